package minimum

import (
	"context"
	"math"
	"slices"
	"sync"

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

	walker    linear.Walker
	transform func() *transform
	short     func() *shortSearch
	orders    *litonly.Solver // in lit-only play

	// These belong to the call under way.
	ctx     context.Context
	allowed budget.Budget
}

// NewFinder returns a finder with the largest effort.
func NewFinder(m *linear.Map, options pool.Options) *Finder {
	f := &Finder{
		Options: options, m: m, effort: -1, walker: m.NewWalker(),
		transform: sync.OnceValue(func() *transform { return newTransform(m) }),
		short:     sync.OnceValue(func() *shortSearch { return newShortSearch(m) }),
	}
	f.SetEffort(budget.MaxEffort)
	f.walker.Stop = func(tried int64) bool { return !f.allowed.Spend(tried, 0) || f.ctx.Err() != nil }
	if !m.Costs.AreSizes {
		f.orders = litonly.NewSolver(m)
	}
	return f
}

// Another returns a finder for another goroutine. It shares any table of costs with this one.
func (f *Finder) Another() *Finder {
	other := NewFinder(f.m, f.Options)
	other.orders = f.orders
	return other
}

// SetEffort changes how much the finder may spend on a board.
func (f *Finder) SetEffort(effort int) {
	if effort != f.effort {
		f.effort, f.methods, f.provesEveryBoard = effort, Choose(f.m, effort), ProvesEveryBoard(f.m, effort)
	}
}

// Minimum is given any solution of a board. The outcome's Best is valid until the next call.
func (f *Finder) Minimum(ctx context.Context, presses linear.Vector) Outcome {
	if f.orders != nil {
		return f.legalMinimum(ctx, presses)
	}
	return f.ordinaryMinimum(ctx, presses)
}

// ordinaryMinimum takes a set of presses to cost its size.
func (f *Finder) ordinaryMinimum(ctx context.Context, presses linear.Vector) Outcome {
	found := f.find(ctx, presses, false)
	if !found.IsProven() {
		found.Best = f.m.Shrink(found.Best)
		found.Presses = f.m.Sum(found.Best)
	}
	return found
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

func (f *Finder) find(ctx context.Context, presses linear.Vector, anyBetter bool) Outcome {
	found := Outcome{Best: presses, Presses: f.m.Sum(presses)}
	for _, method := range f.methods {
		if method == ByShortSolutions {
			f.allowed = budget.Budget{Steps: f.shortSteps()}
			found = f.short().run(ctx, presses, anyBetter, f.stepsForLooking(), f.allowed.Showing(f.Progress))
		} else {
			found = f.tryAll(ctx, method, presses, anyBetter)
		}
		f.allowed.Finish()
		if found.Ties > 0 || anyBetter && !slices.Equal(found.Best, presses) {
			break
		}
	}
	return found
}

func (f *Finder) tryAll(ctx context.Context, method Method, presses linear.Vector, anyBetter bool) (found Outcome) {
	f.ctx, f.allowed = ctx, budget.Budget{Steps: f.m.Solutions.Int64()}
	f.allowed.Showing(f.Progress)
	if method == ByTransform {
		found.Best, found.Ties = f.transform().optimum(ctx, presses, anyBetter, f.Workers, &f.allowed)
	} else {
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
	case ByWalk:
		return f.m.Solutions.Int64() * int64(f.m.Words(f.m.Buttons))
	}
	return budget.ForProof.Times(f.effort).Steps
}

// LookingShare is the part of its budget that is spent on a board which shows no sign of a short solution.
const LookingShare = 6

// stepsForLooking is less where another method follows, since they would all be wasted on a hard board.
func (f *Finder) stepsForLooking() float64 {
	if len(f.methods) > 1 {
		return float64(f.shortSteps()) / 32
	}
	return float64(f.shortSteps()) / LookingShare
}

// ShortProof returns the steps that short solutions take to prove a minimum of so many presses, and whether the
// finder's effort allows that.
func (f *Finder) ShortProof(presses int) (steps int64, isAllowed bool) {
	if len(f.methods) == 0 || f.methods[0] != ByShortSolutions {
		return 0, false
	}
	cost := f.short().steps(0, presses+1)
	return int64(min(cost, math.MaxInt64/2)), cost <= float64(f.shortSteps())
}

// Effort returns what SetEffort was given.
func (f *Finder) Effort() int { return f.effort }
