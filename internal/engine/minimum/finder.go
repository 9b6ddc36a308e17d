package minimum

import (
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// Finder goes through the solutions of one board after another, in memory that it reuses.
type Finder struct {
	// Options has the transform's workers, and who is told how many of a board's solutions have been tried.
	pool.Options

	m         *linear.Map
	walker    linear.Walker
	transform *transform // nil for the walk

	// These belong to the call under way.
	ctx     context.Context
	untried budget.Budget // a step for each solution
}

// NewFinder returns a finder for a game whose minima some effort proves.
func NewFinder(m *linear.Map, options pool.Options) *Finder {
	f := &Finder{Options: options, m: m, walker: m.NewWalker()}
	f.walker.Stop = func(tried int64) bool { return !f.untried.Spend(tried, 0) || f.ctx.Err() != nil }
	if Choose(m, budget.MaxEffort) == ByTransform {
		f.transform = newTransform(m)
	}
	return f
}

func (f *Finder) start(ctx context.Context) {
	f.ctx, f.untried = ctx, budget.Budget{Steps: f.m.Solutions.Int64()}
	f.untried.Showing(f.Progress)
}

// Optimum is given any solution of a board. It returns the lowest-numbered of the smallest, which is valid until
// the next call, and how many are that small. Once the context is cancelled it soon returns, with a wrong result.
func (f *Finder) Optimum(ctx context.Context, presses linear.Vector) (best linear.Vector, ties int) {
	f.start(ctx)
	defer f.untried.Finish()
	if f.transform == nil {
		return f.walker.Optimum(presses)
	}
	return f.transform.optimum(ctx, presses, false, f.Workers, &f.untried)
}

// IsOptimum reports whether Optimum would return the very presses, and if so their ties.
// It ends at the first solution that is better.
func (f *Finder) IsOptimum(ctx context.Context, presses linear.Vector) (ties int, ok bool) {
	f.start(ctx)
	defer f.untried.Finish()
	if f.transform == nil {
		return f.walker.IsOptimum(presses, math.MaxUint64)
	}
	// The first few solutions refute most presses that can be refuted, before the transform would have begun.
	const firstFew = 128
	if _, ok := f.walker.IsOptimum(presses, firstFew); !ok {
		return 0, false
	}
	if best, ties := f.transform.optimum(ctx, presses, true, f.Workers, &f.untried); slices.Equal(best, presses) {
		return ties, true
	}
	return 0, false
}
