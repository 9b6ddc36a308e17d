package minimum

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
)

func wantTheWalksOptimum(t *testing.T, m *linear.Map, optimum func(linear.Vector) (linear.Vector, int)) {
	t.Helper()
	random, walker := rand.New(rand.NewPCG(7, 7)), m.NewWalker()
	for _, presses := range []linear.Vector{
		m.Pack(testkit.RandomDigits(random, m.States, m.Buttons)), m.Pack(testkit.RandomDigits(random, 2, m.Buttons)),
		m.New(m.Buttons),
	} {
		got, gotTies := optimum(presses)
		if want, ties := walker.Optimum(presses); !slices.Equal(got, want) || gotTies != ties {
			t.Errorf("%s: got %d presses with %d ties, want %d with %d", m.Game, m.Sum(got), gotTies, m.Sum(want), ties)
		}
	}
}

func TestFoldingGivesTheWalksSolutionAndTies(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(3, 4)), 0
	for i := range 900 {
		m := linear.New(testkit.RandomGame(random, 2+i%9))
		if m.Nullity() == 0 || !m.SolutionsWithin(1<<14) {
			continue
		}
		folding := newFolding(m)
		wantTheWalksOptimum(t, m, func(presses linear.Vector) (linear.Vector, int) {
			return folding.optimum(presses, func(int64) bool { return false })
		})
		tried++
	}
	if tried < 200 {
		t.Errorf("only %d games had quiet patterns", tried)
	}
}

func TestALargeGameIsProvenWithoutMakingEachSolution(t *testing.T) {
	for game, method := range map[string]*method{
		"69x69": &byTransform, "1799x9": &byTransform, "1799x11": &byTransform, "1199x5 states=4": &byFolding,
		"134x134": &byWalk, "68x68 states=3": &byWalk,
	} {
		m := mapOf(t, game)
		finder := NewFinder(m, pool.Options{})
		testkit.Want(t, game, lastOf(finder).name, method.name)
		wantTheWalksOptimum(t, m, func(presses linear.Vector) (linear.Vector, int) {
			return finder.Optimum(t.Context(), presses)
		})
	}
}

func TestFoldingStopsWhenItIsTold(t *testing.T) {
	m, asked := mapOf(t, "17x17 states=3"), 0
	newFolding(m).optimum(m.New(m.Buttons), func(int64) bool { asked++; return true })
	testkit.Want(t, "times asked", asked, 1)
}

func TestTheLightsThatAreWrongBoundALargeMinimum(t *testing.T) {
	for _, game := range []string{"256x256", "256x256 goal=same", "120x120 wrap states=4"} {
		m := mapOf(t, game)
		presses := m.New(m.Buttons)
		for button := 1000; button < 9000; button += 800 {
			m.Set(presses, button+3, 1)
		}
		finder := NewFinder(m, pool.Options{})
		finder.SetEffort(budget.LeastEffort)
		found := finder.Minimum(t.Context(), presses)
		testkit.Want(t, game, [2]int{found.AtLeast, found.Presses}, [2]int{10, 10})
	}
}
