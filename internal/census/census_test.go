package census

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func byCosets(m *linear.Map) Counts {
	counts, _, err := newCosets(m).count(context.Background(), pool.Options{})
	return testkit.Must(counts, err)
}

func TestBothMethodsMatchBruteForce(t *testing.T) {
	testkit.EachGame(t, append([]string{"4x4", "5x3", "2x7"}, testkit.SmallSizes...), func(t *testing.T, game puzzle.Game) {
		want := Counts{}
		for _, truth := range testkit.BruteForce(game) {
			if truth.Solutions > 0 {
				want.add(truth.Optimal, truth.Minimum, big.NewInt(1))
			}
		}
		m := linear.New(game)
		if got := byCosets(m); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("cosets gave %v, want %v", got, want)
		}
		checkProfiles(t, m, want)
		if m.Nullity() <= maxClassNullity {
			if got := testkit.Must(NewClasses(m).counts(t.Context())); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("classes gave %v, want %v", got, want)
			}
		}
		if got := testkit.Must(Count(t.Context(), m, Request{})); got.AtLeast != want.Maximum() || minimumOf(m, *got.Hardest) != got.AtMost {
			t.Errorf("the maximum is %d, want %d", got.AtLeast, want.Maximum())
		}
	})
}

func TestTheMethodsAgreeBeyondBruteForce(t *testing.T) {
	compared := 0
	testkit.EachGame(t, []string{"5x5", "3x8", "2x15", "1x29"}, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		if m.Nullity() == 0 || m.Nullity() > maxClassNullity || newCosets(m).steps().BitLen() > 24 {
			return
		}
		if compared++; fmt.Sprint(testkit.Must(NewClasses(m).counts(t.Context()))) != fmt.Sprint(byCosets(m)) {
			t.Error("classes and cosets differ")
		}
		checkProfiles(t, m, byCosets(m))
	})
	if compared < 10 {
		t.Errorf("only %d games were compared", compared)
	}
}

func minimumOf(m *linear.Map, board puzzle.Board) int {
	lowest, _ := m.Solve(m.Need(m.Vector(board)))
	walker := m.NewWalker()
	best, _ := walker.Optimum(lowest)
	return m.Sum(best)
}

// checkProfiles also holds the bounds and the search against the truth.
func checkProfiles(t *testing.T, m *linear.Map, want Counts) {
	t.Helper()
	most := want.Maximum()
	found, presses := hardestFound(t.Context(), m, AtMost(m), &Budget{Steps: 1e5})
	if atLeastByCounting(m) > most || AtMost(m) < most || minimumOf(m, *(counter{m: m}).boardOf(presses)) != found {
		t.Errorf("the bounds %d and %d, or the board found at %d, are wrong of the maximum %d", atLeastByCounting(m), AtMost(m), found, most)
	}
	if !m.SolutionsWithin(512) {
		return
	}
	boards, presses, err := byProfiles(t.Context(), m, NewBudget(1), countAll, pool.Options{})
	if err != nil || fmt.Sprint(boards) != fmt.Sprint(want.Weighted(func(int) int { return 1 })) || minimumOf(m, *(counter{m: m}).boardOf(presses)) != most {
		t.Errorf("profiles gave %v and %v, want %v", boards, err, want)
	}
	for toBeat := max(0, most-1); toBeat <= most; toBeat++ {
		_, presses, err := byProfiles(t.Context(), m, NewBudget(1), toBeat, pool.Options{})
		if err != nil || toBeat < most && presses == nil || presses != nil && minimumOf(m, *(counter{m: m}).boardOf(presses)) != most {
			t.Errorf("beating %d gave %v and %v, but the maximum is %d", toBeat, presses, err, most)
		}
	}
}

func TestProfilesMatchBruteForceOnRandomGames(t *testing.T) {
	testkit.EachRandomGame(t, 60, func(t *testing.T, game puzzle.Game) {
		want := Counts{}
		for _, truth := range testkit.BruteForce(game) {
			if truth.Solutions > 0 {
				want.add(truth.Optimal, truth.Minimum, big.NewInt(1))
			}
		}
		checkProfiles(t, linear.New(game), want)
	})
}

func TestProfilesAgreeWithTheOlderMethodsOnLargerGames(t *testing.T) {
	for _, name := range []string{"5x5 wrap", "5x5 x", "17x17"} {
		m := linear.New(testkit.Game(t, name))
		checkProfiles(t, m, testkit.Must(Count(t.Context(), m, Request{Want: Ties})).Counts)
	}
}

// The minima to match are those that an independent tabu search found.
func TestTheSearchFindsHardBoards(t *testing.T) {
	for name, want := range map[string]int{"14x14": 123, "16x16": 124, "24x24": 374, "29x29": 432} {
		m := linear.New(testkit.Game(t, name))
		if found, presses := hardestFound(t.Context(), m, want, NewBudget(1)); found < want || minimumOf(m, *(counter{m: m}).boardOf(presses)) != found {
			t.Errorf("%s: found %d, want %d", name, found, want)
		}
	}
}

func TestCosetsWithMorePatternsThanOneJob(t *testing.T) {
	// The top row's 24 buttons do nothing, which makes 2^24 patterns.
	if got := byCosets(linear.New(testkit.Game(t, "24x2 010/000/000"))); len(got) != 1 || fmt.Sprint(got[1]) != fmt.Sprint(Binomials(24)) {
		t.Errorf("got %v", got)
	}
}
