package minimum

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestTheLitOnlyOptimumIsTheLowestOfTheCheapestSets(t *testing.T) {
	random := rand.New(rand.NewPCG(32, 32))
	testkit.EachLitOnlyGame(t, 10, func(t *testing.T, game puzzle.Game) {
		m, costs := linear.New(game), testkit.LegalCosts(game)
		costOf := func(set linear.Vector) int { return costs[m.Number(set)] }
		for range 10 {
			presses := m.Pack(testkit.RandomDigits(random, 2, m.Buttons))
			var sets []linear.Vector
			for set := range m.Ascending(presses) {
				if costOf(set) >= 0 {
					sets = append(sets, slices.Clone(set))
				}
			}
			best := slices.MinFunc(sets, func(a, b linear.Vector) int { return costOf(a) - costOf(b) })
			cost := costOf(best)
			costsMore := func(set linear.Vector) bool { return costOf(set) > cost }
			ties := len(slices.DeleteFunc(slices.Clone(sets), costsMore))

			finder := NewFinder(m, pool.Options{})
			found := finder.Minimum(t.Context(), presses)
			testkit.Want(t, "the outcome", fmt.Sprint(found.Best, found.Presses, found.Ties, found.IsProven()),
				fmt.Sprint(best, cost, ties, true))
			testkit.WantLegalOrder(t, m.Game, presses.Bits(), found.Order)
			for _, set := range sets[:min(len(sets), 16)] {
				testkit.Want(t, "the length of a set's order", len(finder.Order(t.Context(), set)), costOf(set))
				for _, claim := range []int{cost, cost + 2} {
					isOptimum := NewFinder(m, pool.Options{}).IsOptimum(t.Context(), set, claim).IsYes
					testkit.Want(t, fmt.Sprintf("that %v at %d is the optimum", set, claim), isOptimum,
						claim == cost && slices.Equal(set, best))
				}
			}
		}
	})
}

// The 9x9 game has 256 solutions for each board, which are all searched. The 39x39 game has 2^32.
func TestALargeLitOnlyGameProvesEasyBoardsAndSolvesHardOnes(t *testing.T) {
	for _, game := range []string{"9x9 lit-only", "39x39 lit-only"} {
		m := mapOf(t, game)
		finder := NewFinder(m, pool.Options{})
		finder.SetEffort(budget.LeastEffort)
		apart := m.New(m.Buttons)
		apart.Flip(0)
		apart.Flip(40)
		found := finder.Minimum(t.Context(), apart)
		testkit.Want(t, game, fmt.Sprint(found.Presses, found.IsProven()), "2 true")
		testkit.WantLegalOrder(t, m.Game, allOn(m).Bits(), finder.Minimum(t.Context(), allOn(m)).Order)
	}

	// Two neighbours leave each other dark, so their order needs another button, pressed twice.
	m := mapOf(t, "9x9 lit-only")
	neighbours := m.New(m.Buttons)
	neighbours.Flip(40)
	neighbours.Flip(41)
	found := NewFinder(m, pool.Options{}).Minimum(t.Context(), neighbours)
	testkit.Want(t, "two neighbours", fmt.Sprint(found.Presses, found.IsProven()), "4 true")
}
