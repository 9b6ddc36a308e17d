package litonly

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func unlimited() *budget.Budget { return budget.ForLegalOrders.Times(1000) }

func TestTheCostsOfAllSetsMatchBruteForce(t *testing.T) {
	check := func(t *testing.T, game puzzle.Game) {
		got := testkit.Must(Costs(t.Context(), linear.New(game), pool.Options{}))
		for set, want := range testkit.LegalCosts(game) {
			if got[set] != byte(want) { // -1 becomes NoOrder
				t.Fatalf("set %b costs %d, want %d", set, got[set], want)
			}
		}
	}
	testkit.EachLitOnlyGame(t, 40, check)
	check(t, testkit.Game(t, "5x4 lit-only")) // which takes several jobs
}

func TestOnlySmallLitOnlyGamesHaveCosts(t *testing.T) {
	_, err := Costs(t.Context(), linear.New(testkit.Game(t, "29x1 lit-only")), pool.Options{})
	testkit.WantError(t, err, "has 29 buttons, but in lit-only play the limit for a table or a count is 28")
	testkit.Check(CheckSize(linear.New(testkit.Game(t, "7x4 lit-only"))))
	testkit.Want(t, "in ordinary play", testkit.Must(Costs(t.Context(), linear.New(testkit.Game(t, "6x6")),
		pool.Options{})) == nil, true)
}

func TestTheSearchAndTheTableGiveTheSameOrderOfEveryBoard(t *testing.T) {
	testkit.EachLitOnlyGame(t, 40, func(t *testing.T, game puzzle.Game) {
		m, distances := linear.New(game), testkit.Distances(game)
		s := NewSolver(m)
		testkit.Must(Costs(t.Context(), m, pool.Options{}))
		for board, truth := range testkit.BruteForce(game) {
			presses, isSolvable := m.LowestSolution(linear.Vector{uint64(board)})
			if testkit.Want(t, "solvable", isSolvable, distances[board] >= 0); !isSolvable {
				continue
			}
			allowed := unlimited()
			byTable := s.Cheapest(t.Context(), upTo(presses, distances[board]), allowed, pool.Options{})
			bySearch := s.deepen(s.newSearch(t.Context(), allowed), upTo(presses, 99), allowed)
			want := Outcome{linear.Vector{truth.Solution}, byTable.Order, truth.Optimal, distances[board]}
			if !reflect.DeepEqual(byTable, want) || !reflect.DeepEqual(bySearch, want) ||
				len(want.Order) != want.AtLeast {
				t.Fatalf("board %d: got %+v by the table and %+v by the search, want %+v", board, byTable, bySearch,
					want)
			}
			testkit.WantLegalOrder(t, m.Game, presses.Bits(), want.Order)
			testkit.WantLegalOrder(t, m.Game, presses.Bits(), s.AnyOrder(presses))
			if below := s.Cheapest(t.Context(), upTo(presses, want.AtLeast-1), allowed,
				pool.Options{}); below.Best != nil {
				t.Fatalf("board %d: got %+v below its minimum", board, below)
			}
		}
	})
}

func TestASmallBoardCostsTheSameInTheCornerOfAnyLargeGame(t *testing.T) {
	for _, side := range []int{8, 15, 31, 63} {
		m := linear.New(testkit.Game(t, fmt.Sprint(side, " lit-only")))
		s, presses := NewSolver(m), m.New(m.Buttons)
		// two pairs, and one alone
		for _, button := range []int{0, 1, m.Buttons - 1, m.Buttons - 1 - side, m.Buttons/2 + 2} {
			presses.Flip(button)
		}
		found := s.Cheapest(t.Context(), upTo(presses, 99), unlimited(), pool.Options{})
		testkit.Want(t, "the cost", fmt.Sprint(found.Ties > 0, len(found.Order)), "true 9")
		testkit.WantLegalOrder(t, m.Game, presses.Bits(), found.Order)

		hard := m.Pack(testkit.RandomDigits(rand.New(rand.NewPCG(1, 1)), 2, m.Buttons))
		found = s.Cheapest(t.Context(), upTo(hard, 9999), &budget.Budget{Steps: 1e3, Bytes: 1e6},
			pool.Options{})
		testkit.Want(t, "proven with no budget", found.Ties > 0, false)
		testkit.WantLegalOrder(t, m.Game, hard.Bits(), s.AnyOrder(hard))
	}
}

func TestTheTableIsBuiltOnlyOnceSearchingHasCostEnough(t *testing.T) {
	m := linear.New(testkit.Game(t, "5x4 lit-only"))
	s, random, boards := NewSolver(m), rand.New(rand.NewPCG(2, 2)), 0
	for isKnown := false; !isKnown; boards++ {
		presses := m.Pack(testkit.RandomDigits(random, 2, m.Buttons))
		testkit.Want(t, "proven", s.Cheapest(t.Context(), Question{Presses: presses, Most: 99, MayBuildTable: true},
			unlimited(),
			pool.Options{}).Ties > 0, true)
		isKnown = m.CostTable.Costs.Load() != nil
	}
	limit := searchStepsBeforeTable(m)
	if spent := s.searched.Load(); boards < 3 || spent > limit || spent < limit*9/10 {
		t.Errorf("it was built after %d boards and %d steps", boards, spent)
	}
}

// BenchmarkSearch solves random boards with no table, and reports the share that the default effort proves.
func BenchmarkSearch(b *testing.B) {
	for _, size := range []string{"5x5", "6x6"} {
		b.Run(size, func(b *testing.B) {
			m := linear.New(testkit.Game(b, size+" lit-only"))
			s, random, proven := NewSolver(m), rand.New(rand.NewPCG(3, 3)), 0
			for b.Loop() {
				presses, allowed := m.Pack(testkit.RandomDigits(random, 2, m.Buttons)), budget.ForLegalOrders.Times(1)
				if s.deepen(s.newSearch(b.Context(), allowed), upTo(presses, 99), allowed).Ties > 0 {
					proven++
				}
			}
			b.ReportMetric(100*float64(proven)/float64(b.N), "%proven")
		})
	}
}

func TestTheSearchAgreesWithTheTableOnTheClassicGame(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a table of 2^25 sets")
	}
	m := linear.New(testkit.Game(t, "5x5 lit-only"))
	s, compared := NewSolver(m), 0
	for set, cost := range testkit.Must(Costs(t.Context(), m, pool.Options{})) {
		repeats := (int(cost) - bits.OnesCount(uint(set))) / 2
		if set%1009 != 0 && (repeats < 4 || cost == NoOrder || set%101 != 0) {
			continue
		}
		presses, allowed := linear.Vector{uint64(set)}, unlimited()
		want := s.Cheapest(t.Context(), upTo(presses, 99), allowed, pool.Options{})
		if got := s.deepen(s.newSearch(t.Context(), allowed), upTo(presses, 99), allowed); !reflect.DeepEqual(got,
			want) {
			t.Fatalf("set %b: got %+v, want %+v", set, got, want)
		}
		compared++
	}
	testkit.Want(t, "the boards compared", compared > 30_000, true)
}

func upTo(presses linear.Vector, most int) Question {
	return Question{Presses: presses, Most: most, NeedsOrder: true}
}

// TestOrdersArePinned holds the order that users are shown, among all those that are as short.
func TestOrdersArePinned(t *testing.T) {
	m := linear.New(testkit.Game(t, "3x3 lit-only"))
	presses, _ := m.LowestSolution(linear.Vector{1})
	s := NewSolver(m)
	testkit.Want(t, "the order", fmt.Sprint(s.Cheapest(t.Context(), upTo(presses, 99), unlimited(),
		pool.Options{}).Order),
		"[0 1 2 1 5 3 6 3 7]")
	testkit.Must(Costs(t.Context(), m, pool.Options{}))
	testkit.Want(t, "the bound", s.Cheapest(t.Context(), upTo(presses, 5), unlimited(), pool.Options{}).AtLeast, 6)
}
