package minimum

import (
	"context"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
)

// mostOrderedSolutions bounds the solutions of a board whose legal orders are all searched.
const mostOrderedSolutions = 1 << 20

func (f *Finder) orderBudget() *budget.Budget {
	f.allowed = *budget.ForLegalOrders.Times(f.effort)
	return f.allowed.Showing(f.Progress)
}

// cheapestOrder is for lit-only play. It proves a board's minimum if that is at most so many presses.
func (f *Finder) cheapestOrder(ctx context.Context, presses linear.Vector, most int) Outcome {
	solutions, least := f.m.Ascending(presses), 0
	if !f.m.Costs.HasTable && !f.m.SolutionsWithin(mostOrderedSolutions) {
		// No order is shorter than the ordinary minimum. If one solution alone has that size, only it can cost so
		// little.
		ordinary := f.find(ctx, presses, false)
		solutions, least, most = slices.Values([]linear.Vector{ordinary.Best}), ordinary.AtLeast,
			min(most, ordinary.AtLeast)
		if !ordinary.IsProven || ordinary.Ties > 1 {
			return Outcome{Best: ordinary.Best, AtLeast: least}
		}
		presses = ordinary.Best
	}
	allowed := f.orderBudget()
	defer allowed.Finish()
	before := allowed.Steps
	found := f.orders.Cheapest(ctx, solutions, least, most, allowed, f.Options)
	f.Searched += before - allowed.Steps
	if found.Order == nil {
		found.Best = presses
	}
	return Outcome{found.Best, len(found.Order), found.Ties, found.IsProven, found.AtLeast, found.Order}
}

// legalMinimum is Minimum for lit-only play.
func (f *Finder) legalMinimum(ctx context.Context, presses linear.Vector) Outcome {
	found := f.cheapestOrder(ctx, presses, f.m.Costs.Most)
	if found.Order == nil {
		found.Order = f.orders.AnyOrder(f.m.Shrink(found.Best))
		found.Best, found.Presses = f.m.New(f.m.Buttons), len(found.Order)
		for _, button := range found.Order {
			found.Best.Flip(button)
		}
	}
	return found
}

// isLegalOptimum is IsOptimum for lit-only play.
func (f *Finder) isLegalOptimum(ctx context.Context, presses linear.Vector, cost int) (ties int, ok bool) {
	if own, isKnown := f.orders.Cost(presses); isKnown && own != cost {
		return 0, false
	}
	found := f.cheapestOrder(ctx, presses, cost)
	return found.Ties, found.IsProven && found.Presses == cost && slices.Equal(found.Best, presses)
}

// Order returns a shortest legal order of a set of presses, or nil if it has none or the effort finds none.
func (f *Finder) Order(ctx context.Context, presses linear.Vector) []int {
	allowed := f.orderBudget()
	defer allowed.Finish()
	only := slices.Values([]linear.Vector{presses})
	return f.orders.Cheapest(ctx, only, 0, presses.Count()+2*litonly.NoOrder, allowed, f.Options).Order
}
