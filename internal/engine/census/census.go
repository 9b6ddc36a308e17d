// Package census counts a game's solvable boards by their minimum, exactly. Count picks from the methods
// that methods.go lists.
package census

import (
	"cmp"
	"context"
	"math/big"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/linear"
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

// Request says what is wanted of a census, and what it may cost.
type Request struct {
	pool.Options
	Want Detail
	// Budget is what the census may spend. Without one, it uses only the methods that take a fraction of a second.
	Budget *budget.Budget
	// MayOverrun also allows a method that is sure to finish, though it costs more than the budget.
	MayOverrun bool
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
	// OptimalSets counts, by size, the press sets that are an optimal solution of the board that they make.
	OptimalSets []*big.Int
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
func Count(ctx context.Context, m *linear.Map, request Request) (result Result, err error) {
	whole := cmp.Or(request.Budget, &budget.Budget{}).Showing(request.Progress)
	defer whole.Finish()
	oneShare := whole.Steps / allShares

	result = Result{Method: OutOfReach, AtMost: hardest.AtMost(m)}
	offers := offersFor(m, request)
	for at, offer := range offers {
		t := task{ctx: ctx, m: m, want: request.Want, workers: request.Workers}
		switch {
		case offer.rank == openEnded:
			t.allowed = whole.Take(shareOf(offers, at, oneShare))
			result, err = offer.run(t, result)
			whole.Return(t.allowed)
		case offer.rank <= quickSteps || request.MayOverrun || whole.Spend(offer.steps, 0):
			t.allowed = (&budget.Budget{Steps: offer.steps}).Showing(request.Progress)
			result, err = offer.run(t, result)
			t.allowed.Finish()
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Result{}, err
		}
		if result.has(offer.detail) {
			break
		}
	}
	return result.forAllGoals(m), nil
}

// forAllGoals is where the goal "same" enters the counts. A method counts the boards that presses bring to one goal.
// With that goal there are as many again for each other state.
func (r Result) forAllGoals(m *linear.Map) Result {
	times := func(counts []*big.Int) (products []*big.Int) {
		for _, count := range counts {
			products = append(products, new(big.Int).Mul(count, big.NewInt(int64(m.Goals))))
		}
		return products
	}
	r.ByMinimum = times(r.ByMinimum)
	if r.Counts != nil {
		r.OptimalSets = r.Counts.weighted(func(ties int) int { return ties })
		for ties, byMinimum := range r.Counts {
			r.Counts[ties] = times(byMinimum)
		}
	}
	return r
}

// resultOf returns all that follows from a method's counts.
func resultOf(method Method, counts Counts, hardest *puzzle.Board) Result {
	return Result{
		Method: method, AtLeast: counts.Maximum(), AtMost: counts.Maximum(), Hardest: hardest,
		ByMinimum: counts.weighted(func(int) int { return 1 }), Counts: counts,
	}
}

// FromTally returns the result of going through every board.
func FromTally(m *linear.Map, tally *Tally) Result { return tally.result(m).forAllGoals(m) }
