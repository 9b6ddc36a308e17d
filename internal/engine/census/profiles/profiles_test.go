package profiles

import (
	"errors"
	"fmt"
	"math/big"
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

func TestProfilesMatchBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 25, func(t *testing.T, game puzzle.Game) {
		m, want := linear.New(game), testkit.ByMinimum(testkit.BruteForce(game))
		if !m.SolutionsWithin(256) {
			return
		}
		most := len(want) - 1
		for i := range want {
			want[i] /= m.Goals
		}
		boards, presses, err := Count(t.Context(), m, budget.ForCensus.Times(1), 0)
		testkit.Want(t, "the boards", fmt.Sprint(testkit.Must(boards, err)), fmt.Sprint(want))
		testkit.Want(t, "the hardest", minimumOf(m, presses), most)

		presses = testkit.Must(FindHarder(t.Context(), m, most-1, budget.ForCensus.Times(1), 0))
		testkit.Want(t, "one less is beaten by", minimumOf(m, presses), most)
		if presses := testkit.Must(FindHarder(t.Context(), m, most, budget.ForCensus.Times(1), 0)); m.Nullity() > 0 {
			testkit.Want(t, "the maximum is unbeaten", presses == nil, true)
		}
	})
}

// The distribution is Jaap Scherphuis' (OEIS A079875), and 199 is Boyles'.
func TestPublishedFigures(t *testing.T) {
	const want = "[1 25 325 2900 19850 110630 520948 2125078 7644164 24561916 71147752 186876765 446015084 " +
		"964537892 1872111656 3203446007 4709112417 5767439109 5710406148 4433675458 2590026921 1073252214 " +
		"279734731 36143633 2147985]"
	for workers := 1; workers <= 2; workers++ {
		boards, _, err := Count(t.Context(), linear.New(testkit.Game(t, "2000")), budget.ForCensus.Times(1), workers)
		testkit.Want(t, "2000", fmt.Sprint(testkit.Must(boards, err)), want)
	}

	// These counts take five words.
	m, sum := linear.New(testkit.Game(t, "17x17")), new(big.Int)
	boards, _, err := Count(t.Context(), m, budget.ForCensus.Times(1), 0)
	for _, count := range testkit.Must(boards, err) {
		sum.Add(sum, count)
	}
	testkit.Want(t, "17x17", fmt.Sprint(len(boards)-1, sum), fmt.Sprint(199, m.Solvable()))
}

// TestChargesArePinned holds fixed which games are within the budget, and which hardest board each shows.
// A release must not lose a count that an earlier one gave, so these may fall but never rise.
func TestChargesArePinned(t *testing.T) {
	for name, want := range map[string]struct {
		counting, beating budget.Budget
		board             string
	}{
		"2000": {
			budget.Budget{Steps: 7957304, Bytes: 542260},
			budget.Budget{Steps: 2626715, Bytes: 157612},
			"22210/02001/11000/11000/22220",
		},
		"cube": {
			budget.Budget{Steps: 11732695, Bytes: 525672},
			budget.Budget{Steps: 11232849, Bytes: 516376},
			"___011______/___111______/___110______/011110110011/001100001100/" +
				"011110110011/___011______/___111______/___110______",
		},
	} {
		m := linear.New(testkit.Game(t, name))
		count := func(allowed *budget.Budget) error {
			_, presses, err := Count(t.Context(), m, allowed, 0)
			if err == nil {
				testkit.Want(t, name, m.Board(m.SolvedBy(presses, m.New(m.Lights))).String(), want.board)
			}
			return err
		}
		beat := func(allowed *budget.Budget) error {
			_, err := FindHarder(t.Context(), m, 23, allowed, 0)
			return err
		}
		wantLeastBudget(t, count, want.counting)
		wantLeastBudget(t, beat, want.beating)
	}
}

func wantLeastBudget(t *testing.T, run func(*budget.Budget) error, least budget.Budget) {
	t.Helper()
	for allowed, fits := range map[budget.Budget]bool{
		least: true, {Steps: least.Steps - 1, Bytes: least.Bytes}: false,
		{Steps: least.Steps, Bytes: least.Bytes - 1}: false,
	} {
		if given := allowed; errors.Is(run(&given), ErrOverBudget) == fits {
			t.Errorf("fitting the budget %+v is not %t", allowed, fits)
		}
	}
}
