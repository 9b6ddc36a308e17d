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
	// Options has the transform's workers, and who is told how a long proof is going.
	pool.Options
	// Searched adds up the steps spent on legal orders, whose cost cannot be known beforehand.
	Searched int64
	// Undecided counts the times that IsOptimum has said no only because its budget ended.
	Undecided int

	m                *linear.Map
	effort           int
	methods          []Method
	provesEveryBoard bool

	walker      linear.Walker
	transform   func() *transform
	folding     func() *folding
	short       func() *shortSearch
	meeting     func() *boardsearch.Meeting
	table       *boardsearch.Table // once it is needed
	sharedTable *sharedTable
	tableSteps  int64           // or 0 if the effort has no table
	orders      *litonly.Solver // in lit-only play

	// These belong to the call under way.
	ctx     context.Context
	allowed budget.Budget
}

// NewFinder returns a finder with the largest effort.
func NewFinder(m *linear.Map, options pool.Options) *Finder {
	f := &Finder{
		Options: options, m: m, effort: -1, walker: m.NewWalker(),
		transform:   sync.OnceValue(func() *transform { return newTransform(m) }),
		folding:     sync.OnceValue(func() *folding { return newFolding(m) }),
		short:       sync.OnceValue(func() *shortSearch { return newShortSearch(m) }),
		meeting:     sync.OnceValue(func() *boardsearch.Meeting { return boardsearch.NewMeeting(m) }),
		sharedTable: &sharedTable{},
	}
	f.SetEffort(budget.MaxEffort)
	f.walker.Stop = func(tried int64) bool { return !f.allowed.Spend(tried, 0) || f.ctx.Err() != nil }
	if m.Costs.IsLitOnly {
		f.orders = litonly.NewSolver(m)
	}
	return f
}

// Another returns a finder for another goroutine. It shares any table with this one.
func (f *Finder) Another() *Finder {
	other := NewFinder(f.m, f.Options)
	other.orders, other.sharedTable = f.orders, f.sharedTable
	return other
}

// SetEffort changes how much the finder may spend on a board.
func (f *Finder) SetEffort(effort int) {
	if effort != f.effort {
		f.effort, f.methods, f.provesEveryBoard = effort, Choose(f.m, effort), ProvesEveryBoard(f.m, effort)
		f.tableSteps = 0
		if slices.Contains(f.methods, ByTable) {
			f.tableSteps, _ = boardsearch.Steps(f.m, math.MaxInt64)
		}
	}
}

// Minimum is given any solution of a board. The outcome's Best is valid until the next call.
func (f *Finder) Minimum(ctx context.Context, presses linear.Vector) Outcome {
	if f.orders != nil {
		return f.legalMinimum(ctx, presses)
	}
	return f.find(ctx, presses, false)
}

// Optimum is Minimum for a board that the effort is known to prove.
func (f *Finder) Optimum(ctx context.Context, presses linear.Vector) (best linear.Vector, ties int) {
	found := f.Minimum(ctx, presses)
	return found.Best, found.Ties
}

// IsOptimum reports whether Optimum would return the very presses, at the given cost, and if so their ties.
// It ends at the first solution that is better. In ordinary play the cost must be the size of the presses.
func (f *Finder) IsOptimum(ctx context.Context, presses linear.Vector, cost int) (ties int, ok bool) {
	if f.orders != nil {
		return f.isLegalOptimum(ctx, presses, cost)
	}
	f.ctx = ctx
	if len(f.methods) == 1 && f.methods[0] == ByWalk {
		f.allowed.Steps = math.MaxInt64
		return f.walker.IsOptimum(presses, math.MaxUint64)
	}
	// The first few solutions refute most presses that can be refuted, before another method would have begun.
	const firstFew = 128
	if _, ok := f.walker.IsOptimum(presses, firstFew); !ok {
		return 0, false
	}
	found := f.find(ctx, presses, true)
	isUnbeaten := slices.Equal(found.Best, presses) && found.Presses == cost
	if isUnbeaten && found.Ties == 0 {
		f.Undecided++
	}
	return found.Ties, isUnbeaten && found.Ties > 0
}

// find tries the methods until one knows the ties. With anyBetter it ends at the first solution that beats the presses.
func (f *Finder) find(ctx context.Context, presses linear.Vector, anyBetter bool) Outcome {
	found := Outcome{Best: presses, Presses: f.m.Sum(presses)}
	f.allowed = budget.Budget{}
	if f.methods[len(f.methods)-1] == ByImproving { // Those methods share one budget.
		f.allowed = *budget.ForProof.Times(f.effort).Showing(f.Progress)
	}
	for _, method := range f.methods {
		switch {
		case method == ByShortSolutions:
			found.improve(f.tryShort(ctx, presses, anyBetter))
		case method == ByTable:
			found = f.tryTable(ctx, found)
		case method == ByWalk, method == ByTransform, method == ByFolding:
			found = f.tryAll(ctx, method, presses, anyBetter)
		case anyBetter, found.IsProven(): // The rest cannot count ties.
		case method == ByMeeting:
			found.improve(f.tryMeeting(ctx, found))
		default:
			found.AtLeast = max(found.AtLeast, f.m.FewestPresses(presses))
			found.improve(improved(ctx, f.m, found, &f.allowed))
		}
		if found.Ties > 0 || anyBetter && !slices.Equal(found.Best, presses) {
			break
		}
	}
	f.allowed.Finish()
	return found
}

func (f *Finder) tryShort(ctx context.Context, presses linear.Vector, anyBetter bool) Outcome {
	if f.methods[len(f.methods)-1] != ByImproving { // A method follows that is sure to succeed.
		steps := f.shortSteps()
		if f.tableSteps > 0 {
			steps = min(steps, f.tableSteps)
		}
		f.allowed = budget.Budget{Steps: steps}
		defer f.allowed.Showing(f.Progress).Finish()
		return f.short().run(ctx, presses, anyBetter, float64(steps)/32, &f.allowed)
	}
	return f.short().run(ctx, presses, anyBetter, float64(f.shortSteps())/EffortToRefind, &f.allowed)
}

func (f *Finder) tryMeeting(ctx context.Context, known Outcome) Outcome {
	bound, solution := f.meeting().Find(ctx, known.Best, known.AtLeast, known.Presses, &f.allowed)
	known.AtLeast = bound
	if solution != nil {
		known.Best, known.Presses = solution, bound
	}
	return known
}

func (f *Finder) tryAll(ctx context.Context, method Method, presses linear.Vector, anyBetter bool) (found Outcome) {
	f.ctx, f.allowed = ctx, budget.Budget{Steps: f.m.Solutions.Int64()}
	f.allowed.Showing(f.Progress)
	switch method {
	case ByTransform:
		found.Best, found.Ties = f.transform().optimum(ctx, presses, anyBetter, f.Workers, &f.allowed)
	case ByFolding:
		found.Best, found.Ties = f.folding().optimum(presses, f.walker.Stop)
	default:
		found.Best, found.Ties = f.walker.Optimum(presses)
	}
	found.Presses = f.m.Sum(found.Best)
	found.AtLeast = found.Presses
	return found
}

// shortSteps is the budget for short solutions. Where all the solutions can be tried, it is what that would cost.
func (f *Finder) shortSteps() int64 {
	switch f.methods[len(f.methods)-1] {
	case ByTransform:
		return f.m.Solutions.Int64() / 2
	case ByFolding:
		return f.m.Solutions.Int64() * StepsByFolding
	case ByWalk:
		return f.m.Solutions.Int64() * int64(f.m.Words(f.m.Buttons))
	}
	return budget.ForProof.Times(f.effort).Steps
}

// EffortToRefind is how many times the effort that proves a short solution is sure to find it, starting from any
// other. Only one such part of the budget is spent on a board that shows no sign of one.
const EffortToRefind = 6

// ShortProof returns the steps that short solutions take to prove a minimum of so many presses, and whether the
// finder's effort allows that.
func (f *Finder) ShortProof(presses int) (steps int64, isAllowed bool) {
	if !slices.Contains(f.methods, ByShortSolutions) {
		return 0, false
	}
	cost := f.short().steps(0, presses+1)
	return int64(min(cost, math.MaxInt64/2)), cost <= float64(f.shortSteps())
}

// Effort returns what SetEffort was given.
func (f *Finder) Effort() int { return f.effort }
