package minimum

import (
	"context"
	"math"
	"slices"
	"sync"
	"weak"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// sharedTable lets a game's finders build one table between them. It lasts only as long as one of them does.
type sharedTable struct {
	sync.Mutex
	weak.Pointer[boardsearch.Table]
}

// Table returns the minima of all boards, for a game that HasTable or HasFewBoards, or nil once the context is
// cancelled.
func (f *Finder) Table(ctx context.Context) *boardsearch.Table {
	if f.table != nil {
		return f.table
	}
	f.sharedTable.Lock()
	defer f.sharedTable.Unlock()
	f.table = f.sharedTable.Value()
	if f.table == nil {
		allowed := (&budget.Budget{Steps: f.tableSteps}).Showing(f.Progress)
		f.table, _ = boardsearch.NewTable(ctx, f.m, allowed)
		f.sharedTable.Pointer = weak.Make(f.table)
		allowed.Finish()
	}
	if f.table != nil && f.tableSteps > 0 && f.methods[0] == ByShortSolutions { // From now on the table is the quicker.
		f.methods = slices.Concat([]Method{ByTable, ByShortSolutions}, f.methods[2:])
	}
	return f.table
}

// tiesBudget is for counting one board's optimal solutions in the table, which may be astronomically many.
func (f *Finder) tiesBudget() *budget.Budget { return (budget.ForProof / 128).Times(f.effort) }

func (f *Finder) tryTable(ctx context.Context, known Outcome) Outcome {
	table := f.Table(ctx)
	if table == nil {
		return known
	}
	best, ties, isWhole := table.Optimum(known.Best, math.MaxInt, f.tiesBudget())
	if !isWhole {
		ties = 0
	}
	return Outcome{Best: best, Presses: f.m.Sum(best), Ties: ties, AtLeast: f.m.Sum(best)}
}

// HasOneOptimum reports whether a board, which the effort is known to prove, has only one optimal solution.
func (f *Finder) HasOneOptimum(ctx context.Context, presses linear.Vector) bool {
	if f.table == nil && (f.tableSteps == 0 || f.Table(ctx) == nil) {
		return f.Minimum(ctx, presses).Ties == 1
	}
	hasOne, isKnown := f.table.HasOneOptimum(presses, f.tiesBudget())
	if !isKnown {
		f.Undecided++
	}
	return hasOne
}

// IsOptimumByTable is IsOptimum for ordinary play in a game that HasFewBoards. It counts ties only up to 2.
func (f *Finder) IsOptimumByTable(ctx context.Context, presses linear.Vector, cost int) (ties int, ok bool) {
	table := f.Table(ctx)
	if table == nil || table.Minimum(presses) != cost {
		return 0, false
	}
	best, ties, isWhole := table.Optimum(presses, 2, f.tiesBudget())
	if !isWhole && ties < 2 {
		return f.IsOptimum(ctx, presses, cost)
	}
	return ties, slices.Equal(best, presses)
}
