// Package census counts a game's solvable boards by their minimum, exactly. Count picks from the methods
// that methods.go lists.
package census

import (
	"context"
	"math/big"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Detail is how much a census tells. Each level holds all those before it.
type Detail int

// The levels of detail.
const (
	Maximum      Detail = iota // the largest minimum, and a board that needs it
	Distribution               // the boards of each minimum
	Ties                       // and by their number of optimal solutions
	Everything                 // that going through every board gives
)

// Cost is how long a method takes on some game.
type Cost int

// The costs, from the least.
const (
	Quick    Cost = iota // a fraction of a second
	Budgeted             // at most a request's Budget, and then the method gives up
	Slow                 // up to minutes
	tooCostly
)

// Request says what is wanted of a census, and what it may cost.
type Request struct {
	pool.Options
	Want   Detail
	Afford Cost
	Budget *budget.Budget // needed unless only Quick methods can be afforded
}

// Result is what a census found, which may be more or less than was wanted.
type Result struct {
	Method Method
	// The largest minimum lies within these proven bounds.
	AtLeast, AtMost int
	// Hardest is a board that needs AtLeast presses, if one is known.
	Hardest   *puzzle.Board
	ByMinimum []*big.Int
	Counts    Counts // with ties
	Tally     *Tally
}

func (r *Result) has(detail Detail) bool {
	switch detail {
	case Maximum:
		return r.AtLeast == r.AtMost
	case Distribution:
		return r.ByMinimum != nil
	case Ties:
		return r.Counts != nil
	}
	return r.Tally != nil
}

// Count uses the cheapest method that gives what is wanted or, failing that, the one that gives the most.
func Count(ctx context.Context, m *linear.Map, request Request) (Result, error) {
	c := &counter{Request: request, ctx: ctx, m: m, result: Result{Method: OutOfReach, AtMost: hardest.AtMost(m)}}
	if request.Budget != nil {
		// Halving and profiles each suit games that the other does not, so halving has half as much again for itself.
		c.halvingBudget = budget.Budget{Steps: request.Budget.Steps / 2, Bytes: request.Budget.Bytes}
		// A part is set aside, so that a census that fails still leaves something for the bounds.
		const searchShare = 6
		c.searchBudget = request.Budget.Share(searchShare)
		defer request.Budget.Return(c.searchBudget)
	}
	for _, offer := range offersFor(m, request) {
		if err := offer.run(c); err != nil {
			return Result{}, err
		}
		if c.result.has(offer.gives) {
			break
		}
	}

	return c.result, ctx.Err()
}

// countEachGoal is for the methods that go by presses, and so count only the boards that those bring to one goal.
func (r *Result) countEachGoal(goals int) {
	if goals == 1 {
		return
	}
	times := func(counts []*big.Int) (products []*big.Int) {
		for _, count := range counts {
			products = append(products, new(big.Int).Mul(count, big.NewInt(int64(goals))))
		}
		return products
	}
	r.ByMinimum = times(r.ByMinimum)
	for ties, byMinimum := range r.Counts {
		r.Counts[ties] = times(byMinimum)
	}
}

// counter is one census under way. Each method that is tried improves its result.
type counter struct {
	Request
	ctx           context.Context
	m             *linear.Map
	searchBudget  *budget.Budget
	halvingBudget budget.Budget
	result        Result
}

// resultOf returns all that follows from a method's counts.
func resultOf(method Method, counts Counts) Result {
	return Result{
		Method: method, AtLeast: counts.Maximum(), AtMost: counts.Maximum(),
		ByMinimum: counts.Weighted(func(int) int { return 1 }), Counts: counts,
	}
}

// FromTally returns the result of going through every board.
func FromTally(game puzzle.Game, tally *Tally) Result {
	result := resultOf(ByEnumeration, tally.ties.counts())
	result.Tally = tally
	if len(tally.Hardest) > 0 {
		result.Hardest = new(game.BoardNumbered(tally.Hardest[0]))
	}
	return result
}

// setHardest records the presses of a board that is proven to be a hardest one.
func (c *counter) setHardest(presses linear.Vector) {
	best, _ := minimum.NewFinder(c.m, pool.Options{}).Optimum(c.ctx, presses)
	c.result.AtLeast, c.result.AtMost, c.result.Hardest = c.m.Sum(best), c.m.Sum(best), c.boardOf(presses)
}

func (c *counter) boardOf(presses linear.Vector) *puzzle.Board {
	if presses == nil {
		return nil
	}
	return new(c.m.Board(c.m.SolvedBy(presses, c.m.New(c.m.Lights))))
}
