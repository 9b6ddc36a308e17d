package sample

import (
	"slices"
	"testing"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestSetsOfOneCostComeInTheOrderOfAllSets(t *testing.T) {
	testkit.EachLitOnlyGame(t, 10, func(t *testing.T, game puzzle.Game) {
		m, truths := linear.New(game), testkit.BruteForce(game)
		costs, presses := testkit.Must(litonly.Costs(t.Context(), m, pool.Options{})), m.New(m.Buttons)
		for size := range m.Buttons + 1 {
			all := allSets(m, size).pick(random{}).members.(subsets)
			all.draw(newRandom(1, size), presses) // which reorders the buttons
			for _, cost := range []int{size, size + 2} {
				list := func(sets members) (listed []uint64, optimal []uint64) {
					sets.each(presses, func() bool {
						listed = append(listed, presses[0])
						truth := truths[m.SolvedBy(presses, m.New(m.Lights))[0]]
						if truth.Solution == presses[0] && truth.Minimum == cost {
							optimal = append(optimal, presses[0])
						}
						return true
					})
					return listed, optimal
				}
				_, want := list(all)
				listed, got := list(setsOfCost{all, costs, byte(cost), m.Quiet})
				if !slices.Equal(got, want) || m.Nullity() <= 4 && len(listed) > len(want) {
					t.Fatalf("size %d and cost %d: got %v among %v, want %v", size, cost, got, listed, want)
				}
			}
		}
	})
}
