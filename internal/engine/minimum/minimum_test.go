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

func mapOf(t testing.TB, game string) *linear.Map { return linear.New(testkit.Game(t, game)) }

func allOn(m *linear.Map) linear.Vector {
	presses, _ := m.Solve(m.Need(m.Pack(slices.Repeat([]byte{1}, m.Lights))))
	return presses
}

// twins returns a game in which so many buttons do one thing. Its nullity is one less. Its other lights each have a
// button, so that its boards are too many for a table.
func twins(t *testing.T, buttons, states int) *linear.Map {
	toggles := slices.Repeat([]string{`{"toggles": [0]}`}, buttons)
	for light := 1; light < 40; light++ {
		toggles = append(toggles, fmt.Sprintf(`{"toggles": [%d]}`, light))
	}
	return mapOf(t, fmt.Sprintf(`{"size": "40x1", "states": %d, "buttons": [%s]}`, states, strings.Join(toggles, ",")))
}

func lastOf(f *Finder) *method { return f.plan()[len(f.plan())-1].method }

// finderWith returns a finder that has only one method.
func finderWith(only *method, m *linear.Map) *Finder {
	f := NewFinder(m, pool.Options{})
	f.offers = []offer{{method: only, allowed: math.MaxInt64 / 2}}
	return f
}

func TestTheLimits(t *testing.T) {
	unproven := &byImproving
	for _, c := range []struct {
		nullity, states, effort int
		want                    *method
	}{
		{7, 2, 1, &byWalk}, {8, 2, 1, &byTransform}, {5, 3, 1, &byWalk},
		{24, 2, 0, &byTransform}, {25, 2, 0, unproven}, {32, 2, 1, &byTransform}, {33, 2, 1, unproven},
		{40, 2, 256, &byTransform}, {40, 2, 255, unproven}, {52, 2, math.MaxInt, unproven},
		{12, 4, 0, &byWalk}, {12, 4, 1, &byWalk}, {13, 4, 3, unproven}, {13, 4, 4, &byWalk},
	} {
		m, name := twins(t, c.nullity+1, c.states), fmt.Sprint(c.nullity, c.states, c.effort)
		finder := NewFinder(m, pool.Options{}).SetEffort(c.effort)
		testkit.Want(t, name, lastOf(finder).name, c.want.name)
		needed, exists := EffortNeeded(m)
		testkit.Want(t, fmt.Sprintf("%s needs %d", name, needed), exists && needed <= c.effort, c.want != unproven)
		testkit.Want(t, name+" passes", finder.Check() == nil, c.want != unproven)
	}
	finder := NewFinder(twins(t, 41, 2), pool.Options{})
	testkit.WantError(t, finder.SetEffort(1).Check(),
		"has 2^40 solutions per board, but every minimum is proven only up to 4,294,967,296")
	testkit.WantError(t, finder.SetEffort(6).Check(), "up to 25,769,803,776")
}

// The walk is held to a brute force in its own package.
func TestTheTransformGivesTheWalksSolutionAndTies(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 20))
	maps := []*linear.Map{twins(t, 10, 2), twins(t, 18, 2), twins(t, 24, 2), mapOf(t, "9x9"), mapOf(t, "19x19")}
	for nullity := 8; nullity <= 23; nullity++ {
		maps = append(maps, linear.New(testkit.RandomWiring(random, 1+random.IntN(100), nullity)))
	}
	for _, m := range maps {
		finder, walker := finderWith(&byTransform, m), m.NewWalker()
		for range max(1, 20-m.Nullity()) {
			presses := m.Pack(testkit.RandomDigits(random, 2, m.Buttons))
			want, wantTies := walker.Optimum(presses)
			got, ties := finder.Optimum(t.Context(), presses)
			if !slices.Equal(got, want) || ties != wantTies {
				t.Fatalf("nullity %d: got %x with %d ties, want %x with %d", m.Nullity(), got, ties, want, wantTies)
			}
			// The optimum passes, and none of its neighbours by the highest and the lowest pattern.
			for _, pattern := range []linear.Vector{nil, m.Quiet[0], m.Quiet[m.Nullity()-1]} {
				other := slices.Clone(want)
				other.Xor(pattern)
				got := finder.IsOptimum(t.Context(), other, other.Count())
				if got.IsYes != (pattern == nil) || got.IsYes && got.Ties != wantTies {
					t.Fatalf("nullity %d: IsOptimum(%x) = %+v", m.Nullity(), other, got)
				}
			}
		}
	}
}

// The minima up to side 78 are from OEIS A075464. The others, and the ties, are from a separate program.
func TestEveryLightOn(t *testing.T) {
	for game, want := range map[string][2]int{
		"39x39": {561, 4}, "47x47": {971, 8}, "64x64": {1838, 4}, "61x61": {1629, 8}, "65x65": {1867, 8},
		"119x119": {6409, 8}, "126x126": {7364, 2},
	} {
		if testing.Short() && len(game) > len("64x64") {
			continue
		}
		m := mapOf(t, game)
		best, ties := NewFinder(m, pool.Options{}).Optimum(t.Context(), allOn(m))
		testkit.Want(t, game, [2]int{best.Count(), ties}, want)
		testkit.Want(t, game+"'s lights", m.SolvedBy(best, m.New(m.Lights)).Count(), m.Lights)
	}
}

func TestLongWorkTellsItsProgressAndCanBeCancelled(t *testing.T) {
	for _, m := range []*linear.Map{twins(t, 46, 2), twins(t, 26, 3)} { // each would take an hour or more
		ctx, cancel := context.WithCancel(t.Context())
		var told []int64
		finder := NewFinder(m, pool.Options{Progress: func(done, total int64) {
			testkit.Want(t, "the total", total, m.Solutions.Int64())
			if told = append(told, done); len(told) == 2 {
				cancel()
			}
		}})
		finder.offers = finder.plan()[1:]
		finder.Optimum(ctx, allOn(m))
		cancel()
		if told[0] <= 0 || told[1] != 2*told[0] || len(told) > 4 || told[len(told)-1] != m.Solutions.Int64() {
			t.Errorf("%d states: told %v", m.States, told)
		}
	}
}

func TestIsOptimumEndsAtTheFirstBetterSolution(t *testing.T) {
	m := twins(t, 46, 2)
	presses := m.New(m.Buttons)
	presses.Flip(20) // button 0 does the same, but is not among the first few solutions
	if NewFinder(m, pool.Options{}).IsOptimum(t.Context(), presses, presses.Count()).IsYes {
		t.Error("a higher-numbered solution passed")
	}
}

func BenchmarkOptimum(b *testing.B) {
	for _, game := range []string{"9x9", "16x16", "19x19", "30x30", "62x62", "39x39"} {
		m := mapOf(b, game)
		finder, walker, presses := NewFinder(m, pool.Options{Workers: 1}), m.NewWalker(), allOn(m)
		run := func(name string, work func()) {
			b.Run(game+"/"+name, func(b *testing.B) {
				for b.Loop() {
					work()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(m.Solutions.Int64()), "ns/solution")
			})
		}
		run("finder", func() { finder.Optimum(b.Context(), presses) })
		if ProvesEveryBoard(m, budget.LeastEffort) {
			run("walk", func() { walker.Optimum(presses) })
		}
	}
}
