package hardest

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func minimumOf(m *linear.Map, presses linear.Vector) int {
	walker := m.NewWalker()
	best, _ := walker.Optimum(presses)
	return m.Sum(best)
}

func TestBoundsHoldTheTrueMaximum(t *testing.T) {
	testkit.EachSmallGame(t, 20, func(t *testing.T, game puzzle.Game) {
		m, most := linear.New(game), len(testkit.ByMinimum(testkit.BruteForce(game)))-1
		found := Find(t.Context(), m, &budget.Budget{Steps: 1e5})
		if atLeastByCounting(m) > most || found.AtMost < most || minimumOf(m, found.Presses) != found.AtLeast {
			t.Errorf("got %+v, and %d by counting, but the maximum is %d", found, atLeastByCounting(m), most)
		}
	})
}

func TestTheBoundsThatTakeNoSearch(t *testing.T) {
	for name, want := range map[string][2]int{
		// 5x5 has 2^23 solvable boards. The sets of up to 10 presses number 7,119,516, and of 11, 11,576,916.
		// Its five free buttons and half of the other twenty make 15.
		"5x5": {11, 15},
		// Every set is the only solution of its board.
		"3x3": {9, 9}, "3x3 states=3": {18, 18},
		// Four buttons do one thing, so a lowest solution presses only the first.
		"2x2 moore": {1, 1}, "2x2 moore states=4": {1, 3},
	} {
		m := linear.New(testkit.Game(t, name))
		testkit.Want(t, name, [2]int{atLeastByCounting(m), AtMost(m)}, want)
	}
}

func TestNoBoardIsFoundWhereNoMinimumIsProven(t *testing.T) {
	m := linear.New(testkit.Game(t, "21x21 rowcol"))
	found := Find(t.Context(), m, budget.ForCensus.Times(1))
	if found.Presses != nil || found.AtLeast != atLeastByCounting(m) {
		t.Errorf("got %+v", found)
	}
}

// The minima to match are those that an independent tabu search found.
func TestTheSearchFindsHardBoards(t *testing.T) {
	for name, want := range map[string]int{"14x14": 123, "16x16": 124, "24x24": 374, "29x29": 432} {
		m := linear.New(testkit.Game(t, name))
		search := NewSearch(m, rand.New(rand.NewPCG(1, 1)).IntN)
		if !search.Reach(t.Context(), want, budget.ForCensus.Times(1)) || minimumOf(m, search.Presses()) < want {
			t.Errorf("%s: found %d, want %d", name, search.Minimum(), want)
		}
	}
}

func TestDrawingKeepsTheHardestBoard(t *testing.T) {
	m, random := linear.New(testkit.Game(t, "4x4")), rand.New(rand.NewPCG(2, 2))
	const stepsPerBoard = 16 * 3
	found, allowed := Bounds{AtMost: 8}, &budget.Budget{Steps: 2000*stepsPerBoard + 1}
	found.draw(t.Context(), m, random.IntN, allowed)
	testkit.Want(t, "one board in 128 needs 7", [2]int{found.AtLeast, minimumOf(m, found.Presses)}, [2]int{7, 7})
	testkit.Want(t, "the steps left", allowed.Steps, 1)
}

func TestACancelledSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	allowed := budget.ForCensus.Times(1)
	Find(ctx, linear.New(testkit.Game(t, "9x9")), allowed)
	testkit.Want(t, "the budget", *allowed, *budget.ForCensus.Times(1))
}

// TestTheSearchIsPinned holds users' seeds and published boards fixed. Never update these.
func TestTheSearchIsPinned(t *testing.T) {
	for name, want := range map[string]string{
		"9x9":          "37 64dd63eb 1385",
		"24x24":        "375 4ad32d02 444",
		"2000":         "24 2025d7b6 640",
		"4x4 states=4": "21 cec4a94b 1760",
		"9x9 states=3": "98 2dcef87c 9998578",
	} {
		allowed := &budget.Budget{Steps: 1e7}
		found := Find(t.Context(), linear.New(testkit.Game(t, name)), allowed)
		hash := sha256.Sum256(fmt.Append(nil, found.Presses))
		testkit.Want(t, name, fmt.Sprintf("%d %.4x %d", found.AtLeast, hash, allowed.Steps), want)
	}
}

func TestChernoffsBoundIsALittleBelowTheCount(t *testing.T) {
	for _, game := range []string{"61x61", "39x39", "30x30 wrap", "35x35 states=3", "33x33 rowcol", "23x23 states=6"} {
		m := linear.New(testkit.Game(t, game))
		if weak, exact := atLeastByChernoff(m), atLeastByCounting(m); weak > exact || weak < exact*96/100 {
			t.Errorf("%s: got %d, but counting gives %d", game, weak, exact)
		}
	}
}

func TestALargeGamesBoundsMeetWhereItHasFewPatterns(t *testing.T) {
	// The quiet pattern of a strip of 3n+2 holds 2n+2 buttons, of which a hardest board takes half.
	for game, want := range map[string]int{"70x70": 4900, "30002x1": 30002 - 10001} {
		m := linear.New(testkit.Game(t, game))
		found := Find(t.Context(), m, budget.ForQuickCensus.Times(1))
		got := [3]int{found.AtLeast, found.AtMost, minimumOf(m, found.Presses)}
		testkit.Want(t, game, got, [3]int{want, want, want})
	}
}
