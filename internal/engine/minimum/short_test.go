package minimum

import (
	"encoding/json"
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

func TestShortSolutionsGiveTheWalksSolutionAndTies(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(30, 30)), 0
	check := func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		if !m.IsField() || m.Nullity() == 0 {
			return
		}
		search, walker := newShortSearch(m, disjointSets(m)), m.NewWalker()
		for range 10 {
			presses := m.Pack(testkit.RandomDigits(random, m.States, m.Buttons))
			want, ties := walker.Optimum(presses)
			for _, steps := range []int64{1 << 40, random.Int64N(2000)} {
				got := search.run(t.Context(), presses, false, float64(steps), &budget.Budget{Steps: steps})
				if got.Ties > 0 {
					compared++
					testkit.Want(t, "the optimum", fmt.Sprint(got.Best, got.Ties, got.AtLeast),
						fmt.Sprint(want, ties, m.Sum(want)))
				} else if got.AtLeast > m.Sum(want) || got.Presses < m.Sum(want) || steps > 2000 &&
					m.Buttons > m.Nullity() {
					t.Fatalf("%+v, but the minimum is %d", got, m.Sum(want))
				}
			}
		}
	}
	testkit.EachSmallGame(t, 40, check)
	for _, name := range []string{"9x9", "2000", "5x5 states=5", "4x4 goal=same", "5x5 states=3 goal=same"} {
		check(t, testkit.Game(t, name))
	}
	testkit.Want(t, "over a thousand boards were compared", compared > 1000, true)
}

func TestAShortSolutionIsProvenInAGameOfAnySize(t *testing.T) {
	m, random := mapOf(t, "61x61"), rand.New(rand.NewPCG(31, 31))
	finder := NewFinder(m, pool.Options{})
	finder.SetEffort(budget.DefaultEffort)
	if steps, _ := finder.ShortProof(400); steps > int64(budget.ForProof)/EffortToRefind {
		t.Errorf("a board of 400 presses takes %d steps, and so may be given up", steps)
	}
	for _, count := range []int{2, 250} {
		made := m.New(m.Buttons)
		for _, button := range random.Perm(m.Buttons)[:count] {
			made.Flip(button)
		}
		lowest, _ := m.LowestSolution(m.SolvedBy(made, m.New(m.Lights)))
		testkit.Want(t, "the outcome", fmt.Sprint(finder.Minimum(t.Context(), lowest)),
			fmt.Sprint(Outcome{made, count, 1, count, nil}))
		isOptimum := finder.IsOptimum(t.Context(), made, made.Count()).IsYes
		made.Xor(m.Quiet[39])
		isOtherOptimum := finder.IsOptimum(t.Context(), made, made.Count()).IsYes
		testkit.Want(t, "which is the optimum", [2]bool{isOptimum, isOtherOptimum}, [2]bool{true, false})
	}
	finder.SetEffort(budget.LeastEffort)
	if hard := finder.Minimum(t.Context(), allOn(m)); hard.IsProven() || hard.AtLeast < 100 ||
		hard.AtLeast > hard.Presses {
		t.Errorf("every light on has the bounds %d and %d", hard.AtLeast, hard.Presses)
	}
}

// The minima were found by brute force.
func TestAGameOfThreeButtonsOnEachCell(t *testing.T) {
	var buttons []map[string][]int
	for _, rule := range []string{"000/010/000", "cross", "000/011/011"} {
		for _, button := range testkit.Game(t, "6x6 "+rule).Buttons() {
			buttons = append(buttons, map[string][]int{"toggles": button.Toggles})
		}
	}
	m := mapOf(t, fmt.Sprintf(`{"size": 6, "buttons": %s}`, testkit.Must(json.Marshal(buttons))))
	finder := NewFinder(m, pool.Options{})
	finder.SetEffort(budget.DefaultEffort)
	for board, want := range map[string]int{
		"000000/001000/011100/001000/000000/000000": 1, "000000/001000/010000/000100/000000/000000": 2,
		"000000/001000/000010/000100/000000/000000": 2, "000000/001000/011000/000110/000100/000000": 2,
	} {
		lowest, _ := m.LowestSolution(m.Vector(testkit.Board(board)))
		found := finder.Minimum(t.Context(), lowest)
		testkit.Want(t, board, fmt.Sprint(found.Presses, found.IsProven()), fmt.Sprint(want, true))
	}
}

func TestShortProofForetellsTheStepsThatAProofTakes(t *testing.T) {
	m := mapOf(t, "39x39")
	finder := finderWith(&byShortProof, m)
	for _, count := range []int{1, 30, 100} {
		made := m.New(m.Buttons)
		for button := range count {
			made.Flip(7 * button)
		}
		found := finder.Minimum(t.Context(), made)
		steps, exists := finder.ShortProof(found.Presses)
		testkit.Want(t, "the steps", fmt.Sprint(steps, exists),
			fmt.Sprint(finder.offers[0].allowed-finder.allowed.Steps, true))
	}
	steps, _ := finder.ShortProof(700)
	testkit.Want(t, "that a proof of 700 presses is too long", steps > int64(budget.ForProof), true)
	_, exists := NewFinder(mapOf(t, "5x5"), pool.Options{}).ShortProof(1)
	testkit.Want(t, "that a game of four solutions uses the method", exists, false)
}

func TestAHopelessProofEndsAfterLooking(t *testing.T) {
	m := mapOf(t, "61x61")
	const steps, looking = 1 << 28, 1 << 20
	allowed := budget.Budget{Steps: steps}
	found := newShortSearch(m, disjointSets(m)).run(t.Context(), allOn(m), false, looking, &allowed)
	if spent := steps - allowed.Steps; found.IsProven() || spent < looking/2 || spent > looking {
		t.Errorf("it spent %d steps, and IsProven is %v", spent, found.IsProven())
	}
}

func TestImprovingFindsAPlantedSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(33, 33))
	for _, name := range []string{"21x21 rowcol", "15x15 rowcol states=4", "12x12 moore wrap states=3"} {
		m := mapOf(t, name)
		planted := m.New(m.Buttons)
		for _, button := range random.Perm(m.Buttons)[:8] {
			m.Set(planted, button, 1)
		}
		far := slices.Clone(planted)
		m.AddImage(far, m.Quiet, m.Pack(testkit.RandomDigits(random, m.States, m.Nullity())))
		allowed := budget.ForProof.Times(budget.LeastEffort)
		got := improved(t.Context(), m, Outcome{Best: far, Presses: m.Sum(far)}, allowed)
		if got.Presses > 8 || got.Presses != m.Sum(got.Best) || allowed.Steps > 1e6 ||
			!slices.Equal(m.SolvedBy(got.Best, m.New(m.Lights)), m.SolvedBy(planted, m.New(m.Lights))) {
			t.Errorf("%s: got %d presses, with %d steps left", name, got.Presses, allowed.Steps)
		}
	}
}

func TestAnAnswerDoesNotDependOnWhetherTheTableIsAtHand(t *testing.T) {
	random := rand.New(rand.NewPCG(34, 34))
	m := linear.New(testkit.RandomWiring(random, 12, 20))
	withTable, walker := NewFinder(m, pool.Options{}), m.NewWalker()
	testkit.Want(t, "that finders share it", withTable.Table(t.Context()), withTable.Another().Table(t.Context()))
	for range 20 {
		presses := m.Pack(testkit.RandomDigits(random, 2, m.Buttons))
		best, ties := walker.Optimum(presses)
		for _, finder := range []*Finder{withTable, NewFinder(m, pool.Options{})} {
			testkit.Want(t, "the optimum", fmt.Sprint(finder.Optimum(t.Context(), presses)), fmt.Sprint(best, ties))
			testkit.Want(t, "that it is alone", finder.HasOneOptimum(t.Context(), presses).IsYes, ties == 1)
		}
	}
}

func TestWhichGamesHaveATable(t *testing.T) {
	random := rand.New(rand.NewPCG(35, 35))
	for _, c := range []struct {
		lights, nullity, effort int
		want                    bool
	}{{24, 232, 1, true}, {20, 4076, 1, true}, {26, 230, 1, false}, {26, 230, 3, true}, {24, 232, 0, false},
		{8, 17, 1, false}, {8, 18, 1, true}, {24, 20, 1, false}} {
		m := linear.New(testkit.RandomWiring(random, c.lights, c.nullity))
		testkit.Want(t, fmt.Sprintf("%+v", c), HasTable(m, c.effort), c.want)
	}
}

func TestATradeLeavesAButtonToOnePattern(t *testing.T) {
	m := mapOf(t, "4x4")
	var patterns []linear.Vector
	for _, pattern := range m.Quiet {
		patterns = append(patterns, slices.Clone(pattern))
	}
	solution, button := linear.Vector{1<<16 - 1}, slices.Collect(patterns[0].Bits())[0]
	trade(m, patterns, solution, 0, 0)
	for i, vector := range append(patterns, solution) {
		testkit.Want(t, fmt.Sprint("vector ", i), vector.Has(button), i == 0)
	}
}

func TestWhichGamesHaveFewBoards(t *testing.T) {
	for game, want := range map[string]bool{"4x5": true, "40x1 rowcol": true, "5x5": false} {
		testkit.Want(t, game, HasFewBoards(mapOf(t, game)), want)
	}
}

func TestATableKnowsTheOptimumOnlyAtItsCost(t *testing.T) {
	m := mapOf(t, "4x4")
	finder := NewFinder(m, pool.Options{})
	best, _ := finder.Optimum(t.Context(), allOn(m))
	for cost, want := range map[int]bool{best.Count(): true, best.Count() + 1: false} {
		testkit.Want(t, fmt.Sprint("at ", cost), finder.IsOptimumByTable(t.Context(), slices.Clone(best), cost).IsYes,
			want)
	}
}
