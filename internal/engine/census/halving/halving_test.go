package halving

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/profiles"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func minimumOf(m *linear.Map, presses linear.Vector) int {
	walker := m.NewWalker()
	best, _ := walker.Optimum(presses)
	return best.Count()
}

func wantMaximum(t *testing.T, m *linear.Map, want int) {
	t.Helper()
	most, presses := FindHarder(t.Context(), m, want-1, budget.ForCensus.Times(1))
	if most != want || presses == nil || minimumOf(m, presses) != want {
		t.Fatalf("%s: got %d and presses %x, want %d", puzzle.GameFile{Game: m.Game}.Bytes(), most, presses, want)
	}
	if most, presses = FindHarder(t.Context(), m, want, budget.ForCensus.Times(1)); most != want || presses != nil {
		t.Fatalf("%s: given its maximum of %d, got %d and presses %x", puzzle.GameFile{Game: m.Game}.Bytes(), want,
			most, presses)
	}
}

func TestHalvingAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		game := testkit.RandomGame(random, 2)
		wantMaximum(t, linear.New(game), len(testkit.ByMinimum(testkit.BruteForce(game)))-1)
	}
}

func TestHalvingAgreesWithTheCensusByProfiles(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		m := linear.New(testkit.RandomWiring(random, 1+random.IntN(24), 1+random.IntN(5)))
		boards, _, err := profiles.Count(t.Context(), m, budget.ForCensus.Times(1), 1)
		wantMaximum(t, m, len(testkit.Must(boards, err))-1)
	}
}

// These are in William Boyles' table, at github.com/wmboyles/LightsOut-Math. It also has 197 for 19×19, which cannot
// be: the mean bounds that by 181, and halving by 176.
func TestThePublishedMaxima(t *testing.T) {
	for side, want := range map[int]int{
		9: 37, 16: 124, 24: 375, 29: 443, 34: 763, 44: 1287, 49: 1397, 50: 1344, 54: 1947,
	} {
		wantMaximum(t, linear.New(testkit.Game(t, fmt.Sprint(side, "x", side))), want)
	}
}

func TestOnlyTheSpanOfTheOddClassesIsSearched(t *testing.T) {
	for game, want := range map[string]int{"11x11": 0, "29x29": 8, "30x30": 20} {
		m := linear.New(testkit.Game(t, game))
		testkit.Want(t, game, fmt.Sprint(split(m).bits, AppliesTo(m)), fmt.Sprint(want, true))
	}
	for _, game := range []string{"62x62", "9x9 states=3", "35x35 rowcol"} {
		testkit.Want(t, game, AppliesTo(linear.New(testkit.Game(t, game))), false)
	}
}

func TestAnUnfinishedSearchGivesTheBoundThatItProved(t *testing.T) {
	m, mean := linear.New(testkit.Game(t, "19x19")), 181
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	bound := func(ctx context.Context, allowed budget.Budget) int {
		most, presses := FindHarder(ctx, m, 0, &allowed)
		testkit.Want(t, "the words of a board", len(presses), 0)
		return most
	}
	testkit.Want(t, "with no steps", bound(t.Context(), budget.Budget{Bytes: 1 << 30}), mean)
	testkit.Want(t, "with no memory", bound(t.Context(), budget.Budget{Steps: 1 << 40, Bytes: 1 << 20}), mean)
	testkit.Want(t, "cancelled", bound(cancelled, *budget.ForCensus.Times(1000)), mean)
	// A board that needs 161 is known.
	if most := bound(t.Context(), *budget.ForQuickCensus.Times(1)); most >= mean || most < 161 {
		t.Errorf("with a quick budget: %d", most)
	}
}
