package minimum

import (
	"context"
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
		allowed := (&budget.Budget{Steps: tableSteps(f.m)}).Showing(f.Progress)
		f.table, _ = boardsearch.NewTable(ctx, f.m, allowed)
		f.sharedTable.Pointer = weak.Make(f.table)
		allowed.Finish()
	}
	return f.table
}

// tiesBudget is for counting one board's optimal solutions in the table, which may be astronomically many.
func (f *Finder) tiesBudget() *budget.Budget { return (budget.ForProof / 128).Times(f.effort) }

func (f *Finder) tryTable(ctx context.Context, known Outcome, _ bool) Outcome {
	table := f.Table(ctx)
	if table == nil {
		return known
	}
	best, ties := table.CountedOptimum(known.Best, f.tiesBudget(), budget.ForProof.Times(f.effort))
	return Outcome{Best: best, Presses: f.m.Sum(best), Ties: ties, AtLeast: f.m.Sum(best)}
}

// HasOneOptimum says whether a board has only one optimal solution.
func (f *Finder) HasOneOptimum(ctx context.Context, presses linear.Vector) Verdict {
	if f.searched = 0; f.table == nil && (!f.plans(&byTable) || f.Table(ctx) == nil) {
		found := f.Minimum(ctx, presses)
		return Verdict{IsYes: found.Ties == 1, IsUndecided: found.Ties == 0 && f.orders == nil, Searched: f.searched}
	}
	hasOne, isKnown := f.table.HasOneOptimum(presses, f.tiesBudget())
	return Verdict{IsYes: hasOne, IsUndecided: !isKnown}
}

// IsOptimumByTable is IsOptimum for ordinary play in a game that HasFewBoards. It counts ties only up to 2.
func (f *Finder) IsOptimumByTable(ctx context.Context, presses linear.Vector, cost int) Verdict {
	table := f.Table(ctx)
	if table == nil || table.Minimum(presses) != cost {
		return Verdict{}
	}
	best, ties, isWhole := table.Optimum(presses, 2, f.tiesBudget())
	if !isWhole && ties < 2 {
		return f.IsOptimum(ctx, presses, cost)
	}
	return verdictOf(ties, slices.Equal(best, presses))
}
