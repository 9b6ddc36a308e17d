package boardsearch

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
)

// Meeting proves short minima where the boards are too many for a table, by meeting in the middle. It keeps the
// effects of every t presses, and looks up what each s more would leave. That finds any solution of s+t presses.
//
// An effect stands in as its sketch: 64 random sums of its digits, which add as effects do. Equal effects have equal
// sketches, so nothing is missed, and whatever is found is played before it is believed.
type Meeting struct {
	m        *linear.Map
	buttons  []int           // that differ in their effect
	sketches []linear.Vector // of every button
	ways     []float64       // to make each number of presses
	kept     map[int]hashSet // by the number of presses
}

const (
	sketchDigits = 64
	// mostPresses is more than any budget allows on either side.
	mostPresses = 64
	// bytesPerKept is the most that a hashSet takes for each member.
	bytesPerKept = 32
)

// NewMeeting does little, so that a game which turns out to be too large costs nothing.
func NewMeeting(m *linear.Map) *Meeting {
	g := &Meeting{m: m, buttons: m.DistinctButtons(), kept: map[int]hashSet{}}
	for _, ways := range combinatorics.Power(slices.Repeat([]int64{1}, m.States), len(g.buttons), mostPresses) {
		count, _ := ways.Float64()
		g.ways = append(g.ways, count)
	}
	return g
}

// Find is for a board that some presses solve, and whose minimum is at least some number. It rules out one number of
// presses after another, short of the most, until the budget ends. It returns the bound that it came to, and a
// solution of that size if there is one.
func (g *Meeting) Find(
	ctx context.Context, presses linear.Vector, atLeast, most int, allowed *budget.Budget,
) (bound int, solution linear.Vector) {
	stepsPerEffect := float64(56 + 8*g.m.Words(sketchDigits))
	for ; atLeast < min(most, len(g.ways)); atLeast++ {
		half := atLeast / 2
		for g.ways[half]*bytesPerKept > float64(allowed.Bytes) {
			half--
		}
		// What an earlier board has kept is paid for again, so that no answer depends on those before it.
		steps := (g.ways[half] + g.ways[atLeast-half]) * stepsPerEffect
		if steps > float64(allowed.Steps) {
			break
		}
		allowed.Spend(int64(steps), 0)
		solution = g.meet(ctx, presses, half, atLeast-half)
		if solution != nil || ctx.Err() != nil {
			break
		}
	}
	return atLeast, solution
}

// meet returns a solution that is some presses which are kept and some more, or nil.
func (g *Meeting) meet(ctx context.Context, presses linear.Vector, kept, more int) (solution linear.Vector) {
	m, set := g.m, g.keep(ctx, kept)
	need, wanted := m.New(sketchDigits), effectOf(m, presses)
	m.AddImage(need, g.sketches, presses)
	g.each(ctx, need, m.States-1, more, func(left linear.Vector, some []int) bool {
		if !set.has(hashOf(left)) {
			return true
		}
		g.each(ctx, m.New(sketchDigits), 1, kept, func(sum linear.Vector, others []int) bool {
			if slices.Equal(sum, left) {
				both := m.New(m.Buttons)
				for _, button := range slices.Concat(some, others) {
					m.Set(both, button, m.At(both, button)+1)
				}
				if slices.Equal(effectOf(m, both), wanted) {
					solution = both
				}
			}
			return solution == nil
		})
		return solution == nil
	})
	return solution
}

func effectOf(m *linear.Map, presses linear.Vector) linear.Vector {
	effect := m.New(m.Lights)
	for button := range m.Buttons {
		if times := m.At(presses, button); times > 0 {
			m.AddTimes(effect, m.Effect(button), times)
		}
	}
	return effect
}

func (g *Meeting) keep(ctx context.Context, presses int) hashSet {
	if g.sketches == nil {
		g.sketches = sketchesOf(g.m)
	}
	set := g.kept[presses]
	if set != nil {
		return set
	}
	set = make(hashSet, 2<<bits.Len(uint(g.ways[presses])))
	g.each(ctx, g.m.New(sketchDigits), 1, presses, func(sum linear.Vector, _ []int) bool {
		set.add(hashOf(sum))
		return true
	})
	if ctx.Err() == nil {
		g.kept[presses] = set
	}
	return set
}

func sketchesOf(m *linear.Map) (sketches []linear.Vector) {
	random, weights := rand.NewChaCha8([32]byte{}), make([]linear.Vector, m.Lights)
	for light := range weights {
		weights[light] = m.New(sketchDigits)
		for digit := range sketchDigits {
			m.Set(weights[light], digit, int(random.Uint64()%uint64(m.States)))
		}
	}
	for button := range m.Buttons {
		sketches = append(sketches, m.New(sketchDigits))
		m.AddImage(sketches[button], weights, m.Effect(button))
	}
	return sketches
}

// each visits a start plus some multiple of the sketch of every way to make so many presses, until told to stop.
func (g *Meeting) each(
	ctx context.Context, start linear.Vector, multiple, presses int, visit func(sum linear.Vector, buttons []int) bool,
) {
	chosen, sums := make([]int, presses), []linear.Vector{start}
	for range presses {
		sums = append(sums, slices.Clone(start))
	}
	// The button before has been pressed so many times in a row, and may be again if the states allow.
	var choose func(made, before, times int) bool
	choose = func(made, before, times int) bool {
		if made == presses {
			return visit(sums[made], chosen)
		}
		if made+1 < presses && ctx.Err() != nil {
			return false
		}
		for i := before; i < len(g.buttons); i, times = i+1, 0 {
			if times == g.m.States-1 {
				continue
			}
			chosen[made] = g.buttons[i]
			copy(sums[made+1], sums[made])
			g.m.AddTimes(sums[made+1], g.sketches[chosen[made]], multiple)
			if !choose(made+1, i, times+1) {
				return false
			}
		}
		return true
	}
	choose(0, 0, 0)
}

// hashSet holds odd numbers by linear probing, in a power of two of slots of which at least half are empty.
// A map would take three times the memory and the time.
type hashSet []uint64

func hashOf(sketch linear.Vector) (hash uint64) {
	for _, word := range sketch {
		hash = bits.RotateLeft64((hash^word)*0x9E3779B97F4A7C15, 32)
	}
	return hash | 1
}

func (s hashSet) slotOf(hash uint64) *uint64 {
	for at := hash >> 1; ; at++ {
		if slot := &s[at&uint64(len(s)-1)]; *slot == 0 || *slot == hash {
			return slot
		}
	}
}

func (s hashSet) add(hash uint64)      { *s.slotOf(hash) = hash }
func (s hashSet) has(hash uint64) bool { return *s.slotOf(hash) == hash }
