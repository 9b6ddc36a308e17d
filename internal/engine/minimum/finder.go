package minimum

import (
	"context"
	"math"
	"slices"
	"sync"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/pool"
)

// Finder goes through the solutions of one board after another, in memory that it reuses.
// Once a context is cancelled its methods soon return, with wrong results.
type Finder struct {
	// Options has the workers of one proof, and who is told how a long one is going.
	pool.Options
	*shared

	m                *linear.Map
	effort           int
	offers           []offer // or nil until they are needed
	provesEveryBoard bool
	hasFewSolutions  bool

	walker    linear.Walker
	transform func() *wholeTransform
	folding   func() *folding
	short     func() *shortSearch
	meeting   func() *boardsearch.Meeting
	table     *boardsearch.Table // once it is needed

	// These belong to the call under way.
	ctx      context.Context
	allowed  budget.Budget
	searched int64 // on legal orders
}

// shared is what all of a game's finders work out once between them.
type shared struct {
	sharedTable sharedTable
	orders      *litonly.Solver // in lit-only play
	split       func() *split   // or nil, if the game has none
	sets        func() []informationSet
}

// NewFinder returns a finder with the largest effort.
func NewFinder(m *linear.Map, options pool.Options) *Finder {
	s := &shared{
		split: sync.OnceValue(func() *split { return splitOf(m) }),
		sets:  sync.OnceValue(func() []informationSet { return disjointSets(m) }),
	}
	if m.Costs.IsLitOnly {
		s.orders = litonly.NewSolver(m)
	}
	return (&Finder{Options: options, shared: s, m: m}).Another()
}

// Another returns a finder for another goroutine, with the largest effort.
func (f *Finder) Another() *Finder {
	m, s := f.m, f.shared
	other := &Finder{
		Options: f.Options, shared: s, m: m, effort: -1, walker: m.NewWalker(),
		hasFewSolutions: m.SolutionsWithin(fewestForSizes - 1),
		transform:       sync.OnceValue(func() *wholeTransform { return newWholeTransform(m) }),
		folding:         sync.OnceValue(func() *folding { return newFolding(m) }),
		short:           sync.OnceValue(func() *shortSearch { return newShortSearch(m, s.sets()) }),
		meeting:         sync.OnceValue(func() *boardsearch.Meeting { return boardsearch.NewMeeting(m) }),
	}
	other.walker.Stop = func(tried int64) bool { return !other.allowed.Spend(tried, 0) || other.ctx.Err() != nil }
	return other.SetEffort(budget.MaxEffort)
}

// SetEffort changes how much the finder may spend on a board, and returns it.
func (f *Finder) SetEffort(effort int) *Finder {
	if effort != f.effort {
		f.effort, f.offers, f.provesEveryBoard = effort, nil, ProvesEveryBoard(f.m, effort)
	}
	return f
}

// Effort returns what SetEffort was given.
func (f *Finder) Effort() int { return f.effort }

func (f *Finder) plan() []offer {
	if f.offers == nil {
		f.offers = planFor(f)
	}
	return f.offers
}

func (f *Finder) plans(m *method) bool {
	return slices.ContainsFunc(f.plan(), func(o offer) bool { return o.method == m })
}

// Minimum is given any solution of a board. The outcome's Best is valid until the next call.
func (f *Finder) Minimum(ctx context.Context, presses linear.Vector) Outcome {
	if f.orders != nil {
		return f.legalMinimum(ctx, presses)
	}
	if f.hasFewSolutions { // Starting a budget would take as long as the walk.
		return f.proven(f.walker.Optimum(presses))
	}
	return f.find(ctx, presses, false)
}

// Optimum is Minimum for a board that the effort is known to prove.
func (f *Finder) Optimum(ctx context.Context, presses linear.Vector) (best linear.Vector, ties int) {
	found := f.Minimum(ctx, presses)
	return found.Best, found.Ties
}

// IsOptimum says whether Optimum would return the very presses, at the given cost. It ends at the first solution that
// is better. In ordinary play the cost must be the size of the presses.
func (f *Finder) IsOptimum(ctx context.Context, presses linear.Vector, cost int) Verdict {
	if f.orders != nil {
		return f.isLegalOptimum(ctx, presses, cost)
	}
	f.ctx = ctx
	if f.plan()[0].method == &byWalk {
		f.allowed.Steps = math.MaxInt64
		return verdictOf(f.walker.IsOptimum(presses, math.MaxUint64))
	}
	// The first few solutions refute most presses that can be refuted, before another method would have begun.
	const firstFew = 128
	if _, ok := f.walker.IsOptimum(presses, firstFew); !ok {
		return Verdict{}
	}
	found := f.find(ctx, presses, true)
	isUnbeaten := slices.Equal(found.Best, presses) && found.Presses == cost
	return Verdict{IsYes: isUnbeaten && found.Ties > 0, IsUndecided: isUnbeaten && found.Ties == 0, Ties: found.Ties}
}

// find tries the methods until one knows the ties. With anyBetter it ends at the first solution that beats the presses.
func (f *Finder) find(ctx context.Context, presses linear.Vector, anyBetter bool) Outcome {
	found, plan := Outcome{Best: presses, Presses: f.m.Sum(presses)}, f.plan()
	f.ctx, f.allowed = ctx, budget.Budget{}
	for at, offer := range plan {
		switch {
		case !offer.findsTies && (anyBetter || found.IsProven()):
			continue
		// The table is quicker once it exists.
		case offer.method == &byShortLook && f.table != nil && f.plans(&byTable):
			continue
		case offer.kind == sure:
			f.start(f.m.Solutions.Int64())
		case offer.kind == venture || at == 0 || plan[at-1].kind == venture: // The last resorts share one budget.
			f.start(offer.allowed)
		}
		found = offer.run(f, ctx, found, anyBetter)
		if found.Ties > 0 || ctx.Err() != nil || anyBetter && !slices.Equal(found.Best, presses) {
			break
		}
	}
	f.allowed.Finish()
	return found
}

// start ends one method's budget, with its progress bar, and starts the next.
func (f *Finder) start(steps int64) {
	f.allowed.Finish()
	f.allowed = budget.Budget{Steps: steps, Bytes: budget.ForProof.Bytes(f.effort)}
	f.allowed.Showing(f.Progress)
}

// lookForShort spends little on a board that shows no sign of a short solution, since another method follows.
func (f *Finder) lookForShort(ctx context.Context, known Outcome, anyBetter bool) Outcome {
	const share = 64
	return known.improvedBy(f.short().run(ctx, known.Best, anyBetter, float64(f.allowed.Steps)/share, &f.allowed))
}

// EffortToRefind is the multiple of an effort that is sure to find a short solution again, from any other solution, if
// that effort could prove it. The search looks with only this fraction of its budget before it gives up.
const EffortToRefind = 6

func (f *Finder) proveShort(ctx context.Context, known Outcome, anyBetter bool) Outcome {
	looking := float64(f.allowed.Steps) / EffortToRefind
	return known.improvedBy(f.short().run(ctx, known.Best, anyBetter, looking, &f.allowed))
}

// ShortProof returns the steps that short solutions take to prove a minimum of so many presses, or false if the game
// has no such proofs.
func (f *Finder) ShortProof(presses int) (steps int64, exists bool) {
	if shortPrice(f) == impossible {
		return 0, false
	}
	return int64(min(f.short().steps(0, presses+1), math.MaxInt64/2)), true
}

func (f *Finder) tryQuarters(ctx context.Context, known Outcome, anyBetter bool) Outcome {
	return known.improvedBy(f.split().minimum(ctx, known.Best, anyBetter, f.Workers, &f.allowed))
}

func (f *Finder) tryMeeting(ctx context.Context, known Outcome, _ bool) Outcome {
	bound, solution := f.meeting().Find(ctx, known.Best, known.AtLeast, known.Presses, &f.allowed)
	known.AtLeast = bound
	if solution != nil {
		known.Best, known.Presses = solution, bound
	}
	return known
}

func (f *Finder) tryImproving(ctx context.Context, known Outcome, _ bool) Outcome {
	known.AtLeast = max(known.AtLeast, f.m.FewestPresses(known.Best))
	return known.improvedBy(improved(ctx, f.m, known, &f.allowed))
}

func (f *Finder) tryWalk(_ context.Context, known Outcome, _ bool) Outcome {
	return f.proven(f.walker.Optimum(known.Best))
}

func (f *Finder) tryTransform(ctx context.Context, known Outcome, anyBetter bool) Outcome {
	return f.proven(f.transform().optimum(ctx, known.Best, anyBetter, f.Workers, &f.allowed))
}

func (f *Finder) tryFolding(_ context.Context, known Outcome, _ bool) Outcome {
	return f.proven(f.folding().optimum(known.Best, f.walker.Stop))
}

func (f *Finder) proven(best linear.Vector, ties int) Outcome {
	presses := f.m.Sum(best)
	return Outcome{Best: best, Presses: presses, Ties: ties, AtLeast: presses}
}
