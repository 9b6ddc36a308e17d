package minimum

import (
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/pool"
)

// lightest holds those of a quarter's patterns that leave it the fewest presses. A pattern's weight is those presses.
type lightest struct {
	byWeight [][]uint64
	cutoff   int // Every pattern of at most this weight is held, and no other.
	count    int
	room     int
	least    int // No pattern weighs less. It is set by lightestOf.
}

// mostKept bounds the patterns that are held of one quarter, by each worker.
const mostKept = 1 << 22

// enoughKept is for most boards, in a quarter of some rank. Each pair has one pattern among so many, and nearly all
// have both.
func enoughKept(rank int) int { return min(1<<min(rank, rank/2+3, mostQuarterRank), mostKept) }

func newLightest(buttons, room int) *lightest {
	return &lightest{byWeight: make([][]uint64, buttons+1), cutoff: buttons, room: room}
}

// add is a transform's visitor.
func (l *lightest) add(pattern uint64, weight int) int {
	l.byWeight[weight] = append(l.byWeight[weight], pattern)
	if l.count++; l.count > l.room {
		l.trim(l.cutoff)
	}
	return l.cutoff
}

// trim drops whole weights, down to a cutoff and until the rest have room.
func (l *lightest) trim(cutoff int) {
	for l.cutoff > cutoff || l.count > l.room {
		l.count -= len(l.byWeight[l.cutoff])
		l.byWeight[l.cutoff] = nil
		l.cutoff--
	}
}

// lightestOf goes through a quarter's patterns, unless the budget ends. The result does not depend on the workers.
func lightestOf(
	ctx context.Context, t *transform, terms []uint64, room, workers int, allowed *budget.Budget,
) (_ *lightest, isWhole bool) {
	var parts pool.Parts[*lightest]
	isWhole = allowed.Spend(stepsPerKept*int64(room), 0)
	runJobs(ctx, t.jobs(), workers, func() func(int) bool {
		s, own := t.newScorer(), parts.Add(newLightest(len(t.buttons), room))
		return func(job int) bool { s.run(terms, job, own.cutoff, own.add); return true }
	}, func(bool) bool {
		isWhole = isWhole && allowed.Spend(1<<t.bitsInJob(), 0)
		return isWhole
	})
	if !isWhole || ctx.Err() != nil {
		return nil, false
	}
	all := parts.All[0]
	for _, part := range parts.All[1:] {
		all.trim(part.cutoff)
		for weight, patterns := range part.byWeight[:all.cutoff+1] {
			all.byWeight[weight], all.count = append(all.byWeight[weight], patterns...), all.count+len(patterns)
		}
		all.trim(all.cutoff)
	}
	for i := 0; t.jobs() > 1 && i <= all.cutoff; i++ {
		slices.Sort(all.byWeight[i])
	}
	for all.least <= all.cutoff && all.byWeight[all.least] == nil {
		all.least++
	}
	if all.count == 1<<t.rank {
		all.cutoff = allHeld
	}
	return all, true
}

// allHeld is the cutoff of a quarter that has no other patterns.
const allHeld = math.MaxInt32 / 4

// of returns the patterns that are held of one weight.
func (l *lightest) of(weight int) []uint64 {
	if weight < 0 || weight >= len(l.byWeight) {
		return nil
	}
	return l.byWeight[weight]
}

// about returns how many patterns have a weight. Past the cutoff that is a guess, and grows with the weight.
func (l *lightest) about(weight int) float64 {
	if weight > l.cutoff {
		return float64(l.room) / 4 * float64(weight-l.cutoff)
	}
	return float64(len(l.of(weight)))
}
