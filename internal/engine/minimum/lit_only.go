package minimum

import (
	"context"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
)

// fewSolutions is as many as it is quicker to go through than to pick the small ones from.
const fewSolutions = 1 << 8

// ask has the legal orders searched, within the budget for them.
func (f *Finder) ask(ctx context.Context, q litonly.Question) litonly.Outcome {
	q.MayBuildTable = f.provesEveryBoard
	f.ctx, f.allowed = ctx, *budget.ForLegalOrders.Times(f.effort)
	before := f.allowed.Steps
	found := f.orders.Cheapest(ctx, q, f.allowed.Showing(f.Progress), f.Options)
	f.allowed.Finish()
	f.searched += before - f.allowed.Steps
	return found
}

// questionAbout asks for a board's minimum. No order is shorter than its set, so only small solutions matter.
func (f *Finder) questionAbout(presses linear.Vector, most int) litonly.Question {
	q := litonly.Question{Presses: presses, Most: most}
	if !f.provesEveryBoard && !f.m.SolutionsWithin(fewSolutions) {
		q.Within = func(size int) ([]linear.Vector, bool) { return f.solutionsWithin(presses, size) }
	}
	return q
}

// solutionsWithin lists a board's solutions of at most some size, in order, by whichever way costs less. If the budget
// allows neither, it gives only the presses.
func (f *Finder) solutionsWithin(presses linear.Vector, size int) (solutions []linear.Vector, isWhole bool) {
	const bytesPerSolution = 32 // besides its words
	isWhole = true
	keep := func(solution linear.Vector) {
		bytes := int64(bytesPerSolution + 8*len(solution))
		isWhole = isWhole && f.allowed.Spend(bytes, bytes*int64(len(solutions)))
		if isWhole {
			solutions = append(solutions, slices.Clone(solution))
		}
	}
	all, _ := f.m.Solutions.Float64()
	byWalk, byShort := all*float64(f.m.Words(f.m.Buttons)), f.short().steps(0, size+1)
	steps := min(byWalk, byShort)
	if steps > float64(f.allowed.Steps) {
		return []linear.Vector{presses}, false
	}
	f.allowed.Spend(int64(steps), 0)
	if byShort < byWalk {
		f.short().within(f.ctx, presses, size, keep)
	} else {
		walker := f.m.NewWalker()
		walker.Stop = func(int64) bool { return f.ctx.Err() != nil }
		walker.Within(presses, size, keep)
	}
	slices.SortFunc(solutions, linear.Vector.Compare)
	return solutions, isWhole
}

// legalMinimum is Minimum for lit-only play.
func (f *Finder) legalMinimum(ctx context.Context, presses linear.Vector) Outcome {
	q := f.questionAbout(presses, f.m.Costs.Most)
	if q.Within != nil {
		ordinary := f.find(ctx, presses, false)
		smallest := slices.Clone(ordinary.Best)
		q.Presses, q.Least = smallest, ordinary.AtLeast
		q.Within = func(size int) ([]linear.Vector, bool) {
			if size == ordinary.Presses && ordinary.Ties == 1 {
				return []linear.Vector{smallest}, true
			}
			return f.solutionsWithin(smallest, size)
		}
	}
	q.NeedsOrder = true
	found := f.ask(ctx, q)
	follow := func(order []int) {
		found.Order, found.Best = order, f.m.New(f.m.Buttons)
		for _, button := range order {
			found.Best.Flip(button)
		}
	}
	if (found.Order == nil || len(found.Order) > found.AtLeast) && HasFewBoards(f.m) && f.Table(ctx) != nil {
		follow(f.table.Order(q.Presses))
		found.AtLeast = len(found.Order)
	} else if found.Order == nil {
		small, _ := f.m.Shrink(q.Presses)
		follow(f.orders.AnyOrder(small))
	}
	return Outcome{found.Best, len(found.Order), found.Ties, found.AtLeast, found.Order}
}

// isLegalOptimum is IsOptimum for lit-only play.
func (f *Finder) isLegalOptimum(ctx context.Context, presses linear.Vector, cost int) Verdict {
	if costs := f.m.CostTable.Costs.Load(); costs != nil {
		if int((*costs)[presses[0]]) != cost {
			return Verdict{}
		}
		best, _, ties := f.orders.CheapestIn(*costs, presses[0])
		return verdictOf(ties, best == presses[0])
	}
	// Most sets do not have the cost, whatever the board's other solutions do.
	f.searched = 0
	own := f.ask(ctx, litonly.Question{Presses: presses, Least: presses.Count(), Most: cost, IsAlone: true})
	if own.AtLeast > cost || own.Best != nil && own.AtLeast < cost {
		return Verdict{Searched: f.searched}
	}
	found := f.ask(ctx, f.questionAbout(presses, cost))
	isBeaten := found.Best != nil && (found.AtLeast < cost || found.Best.Compare(presses) < 0)
	return Verdict{
		IsYes: found.Ties > 0 && !isBeaten && slices.Equal(found.Best, presses), Ties: found.Ties,
		IsUndecided: found.Ties == 0 && found.AtLeast <= cost && !isBeaten, Searched: f.searched,
	}
}

// Order returns a shortest legal order of a set of presses, or nil if it has none or the effort finds none.
func (f *Finder) Order(ctx context.Context, presses linear.Vector) []int {
	most := presses.Count() + 2*litonly.NoOrder
	return f.ask(ctx, litonly.Question{Presses: presses, Most: most, IsAlone: true, NeedsOrder: true}).Order
}
