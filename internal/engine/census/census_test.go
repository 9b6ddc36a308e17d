package census

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func countsOf(truths []testkit.Truth) Counts {
	counts := Counts{}
	for _, truth := range truths {
		if truth.Solutions > 0 {
			counts.add(truth.Optimal, truth.Minimum, big.NewInt(1))
		}
	}
	return counts
}

// runAlone runs one method, with nothing known beforehand.
func runAlone(t *testing.T, run func(task, Result) (Result, error), m *linear.Map, want Detail) Result {
	t.Helper()
	given := task{ctx: t.Context(), m: m, want: want, allowed: budget.ForCensus.Times(1)}
	if want == Maximum { // a search that cannot succeed spends all that it has
		given.allowed.Steps = 1e6
	}
	return testkit.Must(run(given, Result{AtLeast: -1, AtMost: hardest.AtMost(m)})).forAllGoals(m)
}

func TestEveryMethodMatchesBruteForce(t *testing.T) {
	check := func(t *testing.T, game puzzle.Game) {
		m, truths := linear.New(game), testkit.BruteForce(game)
		byMinimum := testkit.ByMinimum(truths)
		for _, method := range methods {
			if method.cost(m) == impossible || !m.SolutionsWithin(512) && method.cost(m) == openEnded {
				continue
			}
			gives, name := method.gives(m), method.name
			got := runAlone(t, method.run, m, gives)
			testkit.Want(t, name+"'s board", testkit.Of(truths, game, *got.Hardest).Minimum, got.AtLeast)
			if most := len(byMinimum) - 1; got.AtLeast > most || got.AtMost < most {
				t.Errorf("%s gave the bounds %d and %d of %d", name, got.AtLeast, got.AtMost, most)
			}
			if gives >= Distribution {
				testkit.Want(t, name+" has the maximum", got.has(Maximum), true)
				testkit.Want(t, name, fmt.Sprint(got.ByMinimum), fmt.Sprint(byMinimum))
			}
			if gives >= Ties {
				testkit.Want(t, name, fmt.Sprint(got.Counts), fmt.Sprint(countsOf(truths)))
			}
		}
	}
	testkit.EachSmallGame(t, 8, check)
	testkit.EachGame(t, []string{"2x5", "3x4"}, check)
	check(t, testkit.Game(t, "4x4"))
}

func TestTheMaximumIsFoundWhereTheSearchFallsShort(t *testing.T) {
	testkit.EachRandomGame(t, 12, func(t *testing.T, game puzzle.Game) {
		m, truths := linear.New(game), testkit.BruteForce(game)
		if !m.SolutionsWithin(512) {
			return
		}
		searched := testkit.Must(bySearch(task{ctx: t.Context(), m: m, allowed: &budget.Budget{}}, Result{}))
		result := testkit.Must(byProfiles(task{ctx: t.Context(), m: m, allowed: budget.ForCensus.Times(1)}, searched))
		most := len(testkit.ByMinimum(truths)) - 1
		got := [3]int{result.AtLeast, result.AtMost, testkit.Of(truths, game, *result.Hardest).Minimum}
		testkit.Want(t, "the bounds and the board", got, [3]int{most, most, most})
	})
}

func TestTheMethodsAgreeBeyondBruteForce(t *testing.T) {
	compared := 0
	testkit.EachGame(t, []string{"5x5", "3x8", "2x15", "1x29"}, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		if m.Nullity() == 0 || m.Nullity() > maxClassNullity || newCosets(m).steps() >= 1<<26 {
			return
		}
		compared++
		byClasses := runAlone(t, byButtonClasses, m, Ties)
		profiled := runAlone(t, byProfiles, m, Ties)
		testkit.Want(t, "cosets", fmt.Sprint(runAlone(t, byCosets, m, Ties).Counts),
			fmt.Sprint(byClasses.Counts))
		testkit.Want(t, "profiles", fmt.Sprint(profiled.ByMinimum), fmt.Sprint(byClasses.ByMinimum))
	})
	if compared < 10 {
		t.Errorf("only %d games were compared", compared)
	}
}

func TestCosetsInSeveralJobs(t *testing.T) {
	// The top row's 24 buttons do nothing, which makes more patterns than are measured at a time.
	got := runAlone(t, byCosets, linear.New(testkit.Game(t, "24x2 010/000/000")), Ties).Counts
	testkit.Want(t, "many patterns", fmt.Sprint(got), fmt.Sprint(Counts{1: combinatorics.Binomials(24)}))

	m := linear.New(testkit.RandomWiring(rand.New(rand.NewPCG(7, 7)), 25, 5))
	if jobs := newCosets(m).jobs(); jobs < 4 {
		t.Fatalf("the game takes only %d jobs", jobs)
	}
	found, want := runAlone(t, byCosets, m, Ties), runAlone(t, byProfiles, m, Distribution)
	testkit.Want(t, "the boards", fmt.Sprint(found.ByMinimum), fmt.Sprint(want.ByMinimum))
	lowest, _ := m.LowestSolution(m.Vector(*found.Hardest))
	testkit.Want(t, "the hardest board", task{ctx: t.Context(), m: m}.hardestIs("", lowest).AtLeast, want.AtMost)
}

func TestEveryLongMethodShowsItsProgressToTheEnd(t *testing.T) {
	games := map[string]Detail{"16x16": Maximum, "2000": Distribution, "4x5": Everything}
	if !testing.Short() {
		games["6x6 wrap"] = Ties
	}
	for game, want := range games {
		var shown [][2]int64
		show := func(done, total int64) { shown = append(shown, [2]int64{done, total}) }
		request := Request{pool.Options{Progress: show}, want, budget.ForQuickCensus.Times(1), true}
		testkit.Must(Count(t.Context(), linear.New(testkit.Game(t, game)), request))
		if last := len(shown) - 1; last < 1 || shown[0][0] >= shown[0][1] || shown[last][0] != shown[last][1] {
			t.Errorf("%s showed %v", game, shown)
		}
	}
}

// TestTheChoiceOfMethod follows the table in docs/counting.md.
func TestTheChoiceOfMethod(t *testing.T) {
	for _, c := range []struct {
		game   string
		want   Detail
		afford string
		method Method
		has    Detail
	}{
		{"4x4", Everything, "any", ByEnumeration, Everything},
		{"4x4", Ties, "any", ByCosets, Ties},
		{"8x4", Everything, "budget", ByButtonClasses, Ties},
		{"17x17", Everything, "any", ByButtonClasses, Ties},
		{"17x17", Maximum, "quick", ByButtonClasses, Maximum},
		{"3x2 states=4", Ties, "any", ByBoards, Ties},
		{"2000", Everything, "any", ByProfiles, Distribution},
		{"7x7 states=3", Everything, "any", ByProfiles, Ties},
		{"9x9 wrap", Distribution, "any", ByProfiles, Distribution},
		{"11x11", Maximum, "budget", OutOfReach, Maximum},
	} {
		request := Request{Want: c.want, MayOverrun: c.afford == "any"}
		if c.afford != "quick" {
			request.Budget = budget.ForCensus.Times(1)
		}
		got := testkit.Must(Count(t.Context(), linear.New(testkit.Game(t, c.game)), request))
		if got.Method != c.method || !got.has(c.has) || c.has < Everything && got.has(c.has+1) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestWhatIsOffered(t *testing.T) {
	for name, want := range map[string]Detail{
		"8x4": Everything, "11x3": Ties, "17x1 states=3": Everything, "6x3 states=3": Ties, "6x6 wrap": Ties,
		"9x9": Distribution, "7x7 wrap moore": Ties, "6x8": Distribution, "2000": Distribution, "19x19": Maximum,
	} {
		m := linear.New(testkit.Game(t, name))
		if !Offers(m, want) || want < Everything && Offers(m, want+1) {
			t.Errorf("%s is not offered exactly the detail %d", name, want)
		}
	}
}

func TestWhoseMaximumMayBeProven(t *testing.T) {
	for name, want := range map[string]bool{"2000": true, "19x19": true, "62x62": false, "6x6 rowcol states=5": false} {
		testkit.Want(t, name, MayProveMaximum(linear.New(testkit.Game(t, name))), want)
	}
}

func TestHalvingsBoardIsUsedOnlyIfItIsHarder(t *testing.T) {
	m := linear.New(testkit.Game(t, "9x9"))
	searched := hardest.Find(t.Context(), m, &budget.Budget{Steps: 1e7})
	got := testkit.Must(Count(t.Context(), m,
		Request{Budget: &budget.Budget{Steps: 9e7, Bytes: 1e9}}))
	testkit.Want(t, "the bounds", [2]int{got.AtLeast, got.AtMost}, [2]int{37, 37})
	testkit.Want(t, "the board", *got.Hardest, m.Board(m.SolvedBy(searched.Presses, m.New(m.Lights))))
}

func TestACensusOverBudgetStillGivesBounds(t *testing.T) {
	m, allowed := linear.New(testkit.Game(t, "14x14")), &budget.Budget{Steps: 6e6, Bytes: 1 << 30}
	got := testkit.Must(Count(t.Context(), m, Request{Want: Everything, MayOverrun: true, Budget: allowed}))
	const most = 123 // Boyles
	if got.Method != OutOfReach || got.ByMinimum != nil || got.Hardest == nil || got.AtLeast > most ||
		got.AtMost < most {
		t.Errorf("got %+v", got)
	}
}

func TestCancellingFailsEveryMethod(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range methods {
		given := task{ctx: ctx, m: linear.New(puzzle.Classic()), want: Ties, allowed: budget.ForCensus.Times(1)}
		if _, err := method.run(given, Result{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s gave %v", method.name, err)
		}
	}
}

func TestATallyMatchesBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 5, func(t *testing.T, game puzzle.Game) {
		m, truths := linear.New(game), testkit.BruteForce(game)
		most, want := len(testkit.ByMinimum(truths))-1, NewTally(m)
		parts := []*Tally{NewTally(m), NewTally(m), NewTally(m)}
		for number, truth := range truths {
			if truth.Solutions == 0 {
				continue
			}
			parts[number%len(parts)].Add(t.Context(), blockOf(number, truth), 1)
			board := game.BoardNumbered(uint64(number))
			want.Lights[board.Count()][truth.Minimum]++
			if truth.Canonical {
				want.Canonical[truth.Minimum]++
			}
			if truth.Canonical && truth.Minimum == most && len(want.Hardest) < 5 {
				want.Hardest = append(want.Hardest, uint64(number))
			}
		}
		for number := uint64(0); game.States() == 2 && number < 1<<m.Buttons; number++ {
			presses := game.PressesNumbered(number)
			truth := testkit.Of(truths, game, game.Press(game.Goal(), presses))
			want.Scrambles[presses.Sum()][truth.Minimum] += uint64(m.Goals)
		}
		given, group := task{ctx: t.Context(), m: m, allowed: budget.ForCensus.Times(1)}, testkit.Must(game.Group())
		tallies := []*Tally{AddUp(parts), AddUp(testkit.Must(tallyByKernel(given, group)))}
		tallies = append(tallies, AddUp(testkit.Must(tallyByTrellis(given, group))))
		for _, got := range tallies {
			testkit.Want(t, "the ties", fmt.Sprint(got.ties.counts(1)), fmt.Sprint(countsOf(truths)))
			if got.Lights != want.Lights || got.Canonical != want.Canonical || got.Scrambles != want.Scrambles {
				t.Error("the counts by lights, up to symmetry or of scrambles differ")
			}
			if !slices.Equal(got.Hardest, want.Hardest) || got.Boards != m.Solvable().Uint64() {
				t.Errorf("got the hardest %v of %d boards, want %v", got.Hardest, got.Boards, want.Hardest)
			}
		}
	})
}

func TestEnumerationInSeveralBlocks(t *testing.T) {
	m := linear.New(testkit.Game(t, "4x3 states=3"))
	profiled := runAlone(t, byProfiles, m, Distribution)
	testkit.Want(t, "the boards", fmt.Sprint(runAlone(t, byEnumeration, m, Everything).ByMinimum),
		fmt.Sprint(profiled.ByMinimum))
}

func TestSplitsAddUpToTheWalk(t *testing.T) {
	classes := NewClasses(linear.New(puzzle.Classic()))
	for untied := range uint(8) {
		limits := classes.Limits(untied)
		classes.Walk(limits, func(a, bc int, want *big.Int) {
			sum := new(big.Int)
			classes.Splits(limits, a, bc, func(_ int, count *big.Int) { sum.Add(sum, count) })
			testkit.Want(t, fmt.Sprint(limits, a, bc), sum.Mul(sum, classes.waysA[a]).String(), want.String())
		})
	}
}

func TestATallyCountsEveryOneOfManyScrambles(t *testing.T) {
	tally := NewTally(linear.New(testkit.Game(t, "22x1 rowcol"))) // in which any even number of presses does nothing
	tally.Add(t.Context(), blockOf(0, testkit.Truth{Optimal: 1}), 1)
	testkit.Want(t, "the sets of 10 presses", tally.Scrambles[10][0], combinatorics.Binomials(22)[10].Uint64())
}

func blockOf(board int, truth testkit.Truth) *kernel.Block {
	return &kernel.Block{
		First: uint64(board), Count: 1, Solutions: int32(truth.Solutions), Solvable: []uint64{1},
		Canonical: []uint64{map[bool]uint64{true: 1}[truth.Canonical]}, MinPresses: []int32{int32(truth.Minimum)},
		Optimal: []int32{int32(truth.Optimal)}, Solution: []int64{int64(truth.Solution)},
	}
}

func TestCosetsWithLargeBlocksAgreeWithTheTrellis(t *testing.T) {
	m := linear.New(testkit.RandomWiring(rand.New(rand.NewPCG(8, 8)), 15, 17))
	if newCosets(m).inner <= innerInCache {
		t.Fatal("the blocks are small")
	}
	given := task{ctx: t.Context(), m: m, allowed: budget.ForCensus.Times(1)}
	want := AddUp(testkit.Must(tallyByTrellis(given, m.Game.Symmetries()))).result(m)
	testkit.Want(t, "the counts", fmt.Sprint(runAlone(t, byCosets, m, Ties).Counts), fmt.Sprint(want.Counts))
}

func TestMirroredBlocksCountAsTheyDoOneByOne(t *testing.T) {
	for _, name := range []string{"4x5", "5x4 goal=same", "4x5 wrap all-symmetries", "3x4 states=3",
		"4x5 010/110/000"} {
		m := linear.New(testkit.Game(t, name))
		group, want := testkit.Must(m.Game.Group()), NewTally(m)
		var block kernel.Block
		testkit.Check(kernel.New(m, group, nil)(t.Context(), 0, int(m.Game.Boards().Int64()), &block))
		want.Add(t.Context(), &block, 1)
		testkit.Want(t, name+" has several blocks", lightsInBlock(m) < m.Lights, true)
		testkit.Want(t, name, reflect.DeepEqual(runAlone(t, byEnumeration, m, Everything).Tally, AddUp([]*Tally{want})),
			true)
	}
}

func TestAMethodIsOfferedOnlyWhereItCanWork(t *testing.T) {
	for game, isFit := range map[string]func(o offer) bool{
		"3x3 lit-only":     func(o offer) bool { return !o.needsSizes },
		"4096x1 states=10": func(o offer) bool { return o.holdsNoCounts },
	} {
		offers := offersFor(linear.New(testkit.Game(t, game)), Request{Budget: budget.ForCensus.Times(1)})
		testkit.Want(t, game, len(offers) > 0 &&
			!slices.ContainsFunc(offers, func(o offer) bool { return !isFit(o) }), true)
	}
}
