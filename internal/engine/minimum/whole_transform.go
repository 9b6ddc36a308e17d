package minimum

import (
	"context"
	"errors"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// wholeTransform finds the size of every solution of a two-state board.
type wholeTransform struct {
	*scorer
	m      *linear.Map
	terms  []uint64 // for the board in hand
	lowest linear.Vector
}

func newWholeTransform(m *linear.Map) *wholeTransform {
	return &wholeTransform{scorer: newTransform(m.Quiet, m.Buttons).newScorer(), m: m, lowest: m.New(m.Buttons)}
}

// bestSoFar is the best of some solutions.
type bestSoFar struct {
	presses int
	pattern uint64 // the least that leaves so many
	ties    int
}

func (b bestSoFar) beats(other bestSoFar) bool {
	return b.presses < other.presses || b.presses == other.presses && b.pattern < other.pattern
}

func (b *bestSoFar) include(other bestSoFar) {
	if other.presses < b.presses {
		*b = other
	} else if other.presses == b.presses {
		b.pattern, b.ties = min(b.pattern, other.pattern), b.ties+other.ties
	}
}

// errEnough only ends a pool's work early.
var errEnough = errors.New("no more jobs are needed")

// runJobs is pool.Run for work whose caller sees a cancelled context for itself. Collecting reports whether to go on.
func runJobs[T any](ctx context.Context, jobs, workers int, newWorker func() func(job int) T, collect func(T) bool) {
	if jobs == 1 { // Starting the pool would take longer than most such jobs.
		collect(newWorker()(0))
		return
	}
	_ = pool.Run(ctx, jobs, workers, func() func(int) (T, error) {
		work := newWorker()
		return func(job int) (T, error) { return work(job), nil }
	}, func(_ int, result T) error {
		if !collect(result) {
			return errEnough
		}
		return nil
	})
}

// optimum is Finder.Optimum. If any better solution than the presses will do, it may return one that is not the best.
func (t *wholeTransform) optimum(
	ctx context.Context, presses linear.Vector, anyBetter bool, workers int, untried *budget.Budget,
) (linear.Vector, int) {
	given := t.start(presses)
	best := given
	runJobs(ctx, t.jobs(), workers, func() func(int) bestSoFar {
		s := t.scorer
		if t.jobs() > 1 {
			s = t.newScorer()
		}
		return func(job int) bestSoFar {
			found := given
			s.run(t.terms, job, given.presses, func(pattern uint64, presses int) int {
				if found.include(bestSoFar{presses, pattern, 1}); anyBetter && found.beats(given) {
					return -1
				}
				return found.presses
			})
			return found
		}
	}, func(found bestSoFar) bool {
		untried.Spend(1<<jobBits, 0)
		best.include(found)
		return !anyBetter || !best.beats(given)
	})
	t.lowest.AddImage(t.m.Quiet, linear.Vector{best.pattern})
	return t.lowest, best.ties
}

// start sums the classes for the lowest-numbered solution of a board. Counted from that one, solutions are in the
// order of their patterns. It returns the given presses as the best so far, with no ties yet counted.
func (t *wholeTransform) start(presses linear.Vector) bestSoFar {
	given := bestSoFar{presses: presses.Count()}
	copy(t.lowest, presses)
	for i, pattern := range t.m.Quiet {
		if presses.Has(pattern.Top()) { // No other basis pattern holds that button.
			t.lowest.Xor(pattern)
			given.pattern |= 1 << i
		}
	}
	t.terms = t.termsOf(t.lowest, t.terms)
	return given
}
