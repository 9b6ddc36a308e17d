// Package minimum finds the smallest of a board's solutions. Choose alone decides how, and whether that is a proof.
package minimum

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/present/prose"
)

// Method is how a game's minima are found.
type Method int

// The methods.
const (
	Unproven    Method = iota // a board has too many solutions to try
	ByWalk                    // which makes each solution in turn
	ByTransform               // which finds only their sizes, many at once
)

// The efforts that have names. Any other multiplies the default's limit, up to MaxEffort.
const (
	LeastEffort   = 0 // at which even the walk takes about a second at most
	DefaultEffort = 1
	MaxEffort     = 1_000_000
)

// Choose returns the quickest method that proves a game's minima within an effort.
func Choose(m *linear.Map, effort int) Method {
	const fewestForTransform = 8 // below this nullity, setting it up takes longer than the walk
	switch {
	case !m.SolutionsWithin(limit(m, effort)):
		return Unproven
	case m.HasTwoStates() && m.Nullity() >= fewestForTransform:
		return ByTransform
	}
	return ByWalk
}

// limit returns the most solutions per board that are all tried.
func limit(m *linear.Map, effort int) int64 {
	times := int64(min(effort, MaxEffort))
	switch {
	case effort <= LeastEffort:
		return 1 << 24
	case m.HasTwoStates():
		return times << 32
	}
	return times << 24
}

// Check says why a game's minima cannot be proven within an effort, or returns nil.
func Check(m *linear.Map, effort int) error {
	if Choose(m, effort) != Unproven {
		return nil
	}
	most := uint64(limit(m, effort))
	text := fmt.Sprint("2^", bits.TrailingZeros64(most))
	if odd := most >> bits.TrailingZeros64(most); odd > 1 {
		text = fmt.Sprintf("%d × %s", odd, text)
	}
	return fmt.Errorf("%s has %s solutions per board, but a minimum is proven only up to %s",
		m.Game, prose.Factors(m.Solutions), text)
}

// EffortNeeded returns the least effort that proves a game's minima, or false if none does.
func EffortNeeded(m *linear.Map) (effort int, exists bool) {
	if Choose(m, MaxEffort) == Unproven {
		return 0, false
	}
	if Choose(m, LeastEffort) != Unproven {
		return LeastEffort, true
	}
	return int((m.Solutions.Int64()-1)/limit(m, DefaultEffort)) + 1, true
}

// Finder goes through the solutions of one board after another, in memory that it reuses.
type Finder struct {
	// Options has the transform's workers, and who is told how many of a board's solutions have been tried.
	pool.Options

	m         *linear.Map
	ctx       context.Context // of the call under way
	hasTold   bool            // of progress that is not yet complete
	walker    linear.Walker
	transform *transform // nil for the walk
}

// NewFinder returns a finder for a game whose minima some effort proves.
func NewFinder(m *linear.Map, options pool.Options) *Finder {
	f := &Finder{Options: options, m: m, walker: m.NewWalker()}
	f.walker.Stop = func(tried uint64) bool {
		f.tell(int64(tried), m.Solutions.Int64())
		return f.ctx.Err() != nil
	}
	if Choose(m, MaxEffort) == ByTransform {
		f.transform = newTransform(m)
	}
	return f
}

// Optimum is given any solution of a board. It returns the lowest-numbered of the smallest, which is valid until
// the next call, and how many are that small. Once the context is cancelled it soon returns, with a wrong result.
func (f *Finder) Optimum(ctx context.Context, presses linear.Vector) (best linear.Vector, ties int) {
	if f.transform == nil {
		f.ctx = ctx
		best, ties = f.walker.Optimum(presses)
	} else {
		best, ties = f.transform.optimum(ctx, presses, false, f.options())
	}
	f.finish()
	return best, ties
}

func (f *Finder) tell(tried, total int64) {
	f.hasTold = tried < total
	f.Report(tried, total)
}

// finish ends with the total any progress that has been told.
func (f *Finder) finish() {
	if f.hasTold {
		f.tell(f.m.Solutions.Int64(), f.m.Solutions.Int64())
	}
}

// IsOptimum reports whether Optimum would return the very presses, and if so their ties.
// It ends at the first solution that is better.
func (f *Finder) IsOptimum(ctx context.Context, presses linear.Vector) (ties int, ok bool) {
	if f.transform == nil {
		f.ctx = ctx
		ties, ok = f.walker.IsOptimum(presses, math.MaxUint64)
	} else {
		ties, ok = f.transform.isOptimum(ctx, presses, &f.walker, f.options())
	}
	f.finish()
	return ties, ok
}

func (f *Finder) options() pool.Options { return pool.Options{Workers: f.Workers, Progress: f.tell} }
