package census

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// The choice is judged by its estimated steps. Whatever is tried before a method that is sure to finish is capped.
func TestAGameOfFewBoardsIsCountedInFewSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(47, 47))
	for range 400 {
		states := []int{2, 2, 2, 3, 4, 5, 6, 10}[random.IntN(8)]
		lights := 1 + random.IntN(int(16/math.Log2(float64(states))))
		buttons := 1 + random.IntN([]int{32, 64, 300}[random.IntN(3)])
		m := linear.New(testkit.FewBoardsGame(random, states, lights, buttons))
		for want := range Everything + 1 {
			request := Request{Want: want, Budget: budget.ForCensus.Times(1)}
			offers, steps := offersFor(m, request), int64(0)
			for at, o := range offers {
				if o.budgetShare == 0 {
					steps += o.steps
					break
				}
				steps += shareOf(offers, at, request.Budget.Steps/allShares)
			}
			if steps > 1<<30 || offers[0].detail < min(want, Ties) {
				t.Fatalf("%d states, %d lights and %d buttons take %d steps for detail %d", states, lights, buttons,
					steps, want)
			}
		}
	}
}

func TestTheLitRowHasATieForEachButton(t *testing.T) {
	for _, game := range []string{"36x1 rowcol", "36x1 rowcol lit-only"} {
		m := linear.New(testkit.Game(t, game))
		got := testkit.Must(Count(t.Context(), m, Request{Want: Everything, Budget: budget.ForCensus.Times(1)}))
		testkit.Want(t, game, fmt.Sprint(got.Counts), "map[1:[1] 36:[0 1]]")
	}
}

func TestTiesPastAWordAreLeftOut(t *testing.T) {
	amounts := make([][]byte, 13*32) // All on has 32^13 optimal solutions.
	for button := range amounts {
		amounts[button] = make([]byte, 13)
		amounts[button][button%13] = 1
	}
	m := linear.New(testkit.Must(puzzle.NewWiredGame(2, amounts)))
	got := testkit.Must(Count(t.Context(), m, Request{Want: Everything, Budget: budget.ForCensus.Times(1)}))
	testkit.Want(t, "the counts", fmt.Sprint(got.Counts, got.ByMinimum),
		fmt.Sprint(Counts(nil), combinatorics.Binomials(13)))
}

func TestTheTrellisAgreesWithTheTableOfCostsInLitOnlyPlay(t *testing.T) {
	testkit.EachLitOnlyGame(t, 30, func(t *testing.T, game puzzle.Game) {
		given := task{ctx: t.Context(), m: linear.New(game), allowed: budget.ForCensus.Times(1)}
		got := AddUp(testkit.Must(tallyByTrellis(given, game.Symmetries())))
		want := AddUp(testkit.Must(tallyByKernel(given, game.Symmetries())))
		testkit.Want(t, "the counts", fmt.Sprint(got.ties.counts(1), got.Lights, got.Canonical, got.Hardest),
			fmt.Sprint(want.ties.counts(1), want.Lights, want.Canonical, want.Hardest))
	})
}
