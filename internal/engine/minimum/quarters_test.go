package minimum

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
)

// splittingGames returns those of many games that split, and are small enough for the transform to check.
func splittingGames(t *testing.T) (maps []*linear.Map) {
	names := []string{"4x4", "5x5", "9x9", "11x11", "14x14", "16x16", "19x19", "30x30", "29x9", "23x11",
		"9x9 goal=same"}
	for _, rule := range testkit.Rules {
		for _, size := range []string{"4x4", "6x4", "5x5", "8x8", "6x6", "9x9", "11x5", "12x12"} {
			names = append(names, size+" "+rule, size+" wrap "+rule)
		}
	}
	for _, name := range names {
		maps = append(maps, mapOf(t, name))
	}
	random := rand.New(rand.NewPCG(40, 40))
	for range 300 {
		maps = append(maps, linear.New(testkit.RandomGame(random, 2)))
	}
	return slices.DeleteFunc(maps, func(m *linear.Map) bool {
		return m.Nullity() == 0 || m.Nullity() > 22 || splitOf(m) == nil
	})
}

// climbed returns presses whose board has a high minimum, and so many solutions of nearly one size.
func climbed(t *testing.T, random *rand.Rand, m *linear.Map, steps int) linear.Vector {
	finder, best := NewFinder(m, pool.Options{}), m.New(m.Buttons)
	for range steps {
		next := slices.Clone(best)
		next.Flip(random.IntN(m.Buttons))
		if found, _ := finder.Optimum(t.Context(), next); found.Count() >= best.Count() {
			best = slices.Clone(found)
		}
	}
	return best
}

func byQuartersAlone(ctx context.Context, m *linear.Map, presses linear.Vector, workers int, steps int64) Outcome {
	return splitOf(m).minimum(ctx, presses, false, workers, &budget.Budget{Steps: steps})
}

func TestQuartersGiveTheTransformsSolutionAndTies(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(41, 41)), map[string]int{}
	for _, m := range splittingGames(t) {
		transform := finderWith(&byTransform, m)
		if m.Nullity() < 8 {
			transform = finderWith(&byWalk, m)
		}
		boards := []linear.Vector{m.New(m.Buttons), climbed(t, random, m, 2000>>(m.Nullity()/3))}
		for range 4 {
			boards = append(boards, m.Pack(testkit.RandomDigits(random, 2, m.Buttons)))
		}
		for _, presses := range boards {
			want, got := transform.Minimum(t.Context(), presses), byQuartersAlone(t.Context(), m, presses, 2, 1<<40)
			// With little room, the optimum is often among the pairs that take a pattern which is not held.
			cramped := splitOf(m)
			for _, q := range slices.Concat(cramped.halves[0][:], cramped.halves[1][:]) {
				q.firstKept = 1 + random.IntN(q.firstKept)
			}
			for _, got := range []Outcome{got,
				cramped.minimum(t.Context(), presses, false, 2, &budget.Budget{Steps: 1 << 40})} {
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Fatalf("%s, from %x: got %+v, want %+v", m.Game, presses, got, want)
				}
			}
			for kind, is := range map[string]bool{
				"boards": true, "with ties": want.Ties > 1, "with holes": m.Game.Dark().HasHoles(),
				"that wrap": strings.Contains(m.Game.String(), "wrap"), "with 2^12 solutions": m.Nullity() >= 12,
			} {
				if is {
					kinds[kind]++
				}
			}
		}
	}
	if least := slices.Min([]int{kinds["with ties"], kinds["with holes"], kinds["that wrap"],
		kinds["with 2^12 solutions"]}); least < 30 || kinds["boards"] < 500 {
		t.Errorf("too few were compared: %v", kinds)
	}
}

func TestQuartersSeeABetterSolutionIfThereIsOne(t *testing.T) {
	m := mapOf(t, "30x30")
	finder := finderWith(&byQuarters, m)
	best, ties := NewFinder(m, pool.Options{}).Optimum(t.Context(), allOn(m))
	testkit.Want(t, "the optimum", finder.IsOptimum(t.Context(), best, best.Count()), Verdict{IsYes: true, Ties: ties})
	for i, pattern := range m.Quiet {
		other := slices.Clone(best)
		other.Xor(pattern)
		found := finder.find(t.Context(), other, true)
		isBetter := found.Presses < other.Count() || found.Presses == other.Count() && found.Best.Compare(other) < 0
		testkit.Want(t, fmt.Sprint("that one beats the optimum plus pattern ", i), isBetter, true)
	}
}

func TestQuartersThatRunOutKeepASolutionAndABoundWithAnyWorkers(t *testing.T) {
	m := mapOf(t, "61x61")
	presses := m.Pack(testkit.RandomDigits(rand.New(rand.NewPCG(42, 42)), 2, m.Buttons))
	proven, bounds := byQuartersAlone(t.Context(), m, presses, 2, math.MaxInt64), map[int]bool{}
	for steps := int64(1 << 22); ; steps += steps / 2 {
		got := byQuartersAlone(t.Context(), m, presses, 1, steps)
		testkit.Want(t, "with more workers", fmt.Sprint(byQuartersAlone(t.Context(), m, presses, 3, steps)),
			fmt.Sprint(got))
		testkit.Want(t, "the board", fmt.Sprint(m.SolvedBy(got.Best, m.New(m.Lights)), got.Presses),
			fmt.Sprint(m.SolvedBy(presses, m.New(m.Lights)), got.Best.Count()))
		if bounds[got.AtLeast] = true; got.AtLeast > proven.Presses || got.Presses < proven.Presses {
			t.Fatalf("%d steps give %d to %d, but the minimum is %d", steps, got.AtLeast, got.Presses, proven.Presses)
		}
		if got.Ties > 0 {
			testkit.Want(t, "the proof", fmt.Sprint(got), fmt.Sprint(proven))
			break
		}
	}
	testkit.Want(t, "that the bound rises by stages", len(bounds) > 2, true)
}

func TestWhichGamesUseQuarters(t *testing.T) {
	for game, want := range map[string]bool{
		"39x39": true, "61x61": true, "119x119": true, "24x24 wrap": true, "19x19": false, "1199x5": false,
		"9x9":        false,
		"31x31 wrap": false, "79x79": false, "39x39 lit-only": false, "17x17 states=3": false,
	} {
		finder := NewFinder(mapOf(t, game), pool.Options{}).SetEffort(budget.DefaultEffort)
		_, isUsed := finder.QuartersSteps()
		testkit.Want(t, game, isUsed, want)
	}
}

func TestAGameThatDoesNotSplitFallsBack(t *testing.T) {
	m := mapOf(t, "17x17 wrap")
	testkit.Want(t, "that an odd torus has no split", splitOf(m) == nil, true)
	finder := NewFinder(m, pool.Options{})
	wantTheWalksOptimum(t, m, func(presses linear.Vector) (linear.Vector, int) {
		return finder.Optimum(t.Context(), presses)
	})
}

func TestTheUsualEffortIsWhatCheckAsksFor(t *testing.T) {
	finder := NewFinder(mapOf(t, "79x79"), pool.Options{}).SetEffort(budget.DefaultEffort)
	usual, _ := finder.UsualEffort()
	testkit.WantError(t, finder.Check(), fmt.Sprint("2^64 solutions per board, so its minima take about --effort ",
		usual))
	testkit.Want(t, "the check at that effort", finder.SetEffort(usual).Check(), nil)
	_, exists := NewFinder(mapOf(t, "31x31 wrap"), pool.Options{}).UsualEffort()
	testkit.Want(t, "that a game with no split has one", exists, false)
}

func TestQuartersTellTheirProgressAndCanBeCancelled(t *testing.T) {
	m, told := mapOf(t, "95x95"), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	finder := NewFinder(m, pool.Options{Progress: func(int64, int64) { told++; cancel() }})
	finder.offers = []offer{{method: &byQuarters, allowed: 1 << 34}}
	if found := finder.Minimum(ctx, allOn(m)); found.IsProven() || told == 0 || told > 3 {
		t.Errorf("it told its progress %d times, and IsProven is %v", told, found.IsProven())
	}
}
