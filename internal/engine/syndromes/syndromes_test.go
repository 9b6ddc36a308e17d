package syndromes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func count(t *testing.T, game puzzle.Game) (m *linear.Map, counted census.Result) {
	t.Helper()
	m = linear.New(game)
	request := census.Request{Want: census.Distribution, Budget: budget.ForCensus.Times(1), MayOverrun: true}
	return m, testkit.Must(testkit.Must(New(m)).Count(t.Context(), request))
}

func TestTheCountsMatchBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 10, func(t *testing.T, game puzzle.Game) {
		left := testkit.LightsLeft(game)
		want := make([]int, slices.Max(left)+1)
		for _, lights := range left {
			want[lights]++
		}
		_, counted := count(t, game)
		testkit.Want(t, "the boards", fmt.Sprint(counted.ByMinimum, counted.AtMost), fmt.Sprint(want, len(want)-1))
	})
}

func TestTheKnownCountsOfSyndromes(t *testing.T) {
	check := func(game puzzle.Game, want string) {
		m, counted := count(t, game)
		for _, boards := range counted.ByMinimum {
			boards.Quo(boards, m.Solvable())
		}
		testkit.Want(t, game.String(), fmt.Sprint(counted.ByMinimum), want)
	}
	for name, want := range map[string]string{
		"4x4": "[1 12 3]", "14x14": "[1 12 3]", "5x5": "[1 3]", "17x17": "[1 3]", "9x9": "[1 55 200]",
		"19x19": "[1 294 25449 39792]", "30x30": "[1 740 186957 860876 2]", "5x5 wrap": "[1 25 120 100 10]",
		"3x2 states=4": "[1 6 1]", "2x2 states=6": "[1 2]",
	} {
		check(testkit.Game(t, name), want)
	}
	check(testkit.GaleBerlekamp(t, 5), "[1 25 300 2200 10150 26820 24240 1800]")
}

// The values are OEIS A005311.
func TestTheGaleBerlekampGame(t *testing.T) {
	for i, want := range []int{0, 1, 2, 4, 7, 11} {
		if _, counted := count(t, testkit.GaleBerlekamp(t, i+1)); counted.AtLeast != want || counted.AtMost != want {
			t.Errorf("side %d: got from %d to %d, want %d", i+1, counted.AtLeast, counted.AtMost, want)
		}
	}
}

func TestTooManyWaysToChangeALightGiveOnlyBounds(t *testing.T) {
	// No button does anything, so each of the 512 lights has nine ways that differ.
	_, counted := count(t, testkit.Game(t, `{"size": "64x8", "states": 10, "buttons": [{"toggles": []}]}`))
	testkit.Want(t, "the counts and bounds", fmt.Sprint(counted.ByMinimum, counted.AtLeast, counted.AtMost), "[] 1 512")
	_, err := New(linear.New(testkit.Game(t, "5x5 lit-only")))
	testkit.WantError(t, err, "lit-only play cannot reach")
}

func TestASolutionsChangesMakeTheBoardSolvable(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	testkit.EachRandomGame(t, 10, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		second, board := testkit.Must(New(m)), m.Pack(testkit.RandomDigits(random, m.States, m.Lights))
		if second.Map != nil {
			presses, _ := second.LowestSolution(second.Vector(second.BoardOf(m.Need(slices.Clone(board)))))
			m.AddTimes(board, second.Changes(second.PressBoard(presses)), 1)
		}
		_, isSolvable := m.LowestSolution(board)
		testkit.Want(t, "that it is solvable", isSolvable, true)
	})
}
