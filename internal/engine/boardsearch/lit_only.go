package boardsearch

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"

	"lightsout/internal/engine/linear"
)

// In lit-only play a board is its own effect, and a press is a step only from a board on which its light is on.

// mostLitOnlyBoards bounds the sets that are kept for each board to tell its ties.
const mostLitOnlyBoards = 1 << 18

func (t *Table) newLitOnlySweep() sweep {
	m := t.m
	t.ownLights = make([]uint64, m.Buttons)
	lights, buttons := m.Game.Lights(), m.Game.Buttons()
	for i := range t.pivots {
		board := effectOf(m, t.Presses(1<<i))
		for number, button := range buttons {
			light, _ := slices.BinarySearch(lights, button.Cell)
			t.ownLights[number] |= uint64(m.At(board, light)) << i
		}
	}
	t.firstSets = sync.OnceValue(func() [][]linear.Vector { return t.optimalSets(2, math.MaxInt) })
	return func(_ context.Context, minimum byte, _ int) (added int) {
		for number, own := range t.minima {
			for button := 0; own == minimum-1 && button < m.Buttons; button++ {
				// A press turns its own light off, so it can be undone only where that is off.
				before := number ^ int(t.points[button][0])
				if !t.isLit(number, button) && t.minima[before] == unreached {
					t.minima[before] = minimum
					added++
				}
			}
		}
		return added
	}
}

func (t *Table) isLit(number, button int) bool {
	return bits.OnesCount64(uint64(number)&t.ownLights[button])%2 == 1
}

// stepsDown yields each legal press that leaves a board of one press fewer, and the number of that board.
func (t *Table) stepsDown(number int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for button, point := range t.points {
			after := number ^ int(point[0])
			if t.isLit(number, button) && t.minima[after]+1 == t.minima[number] && !yield(button, after) {
				return
			}
		}
	}
}

// Order returns a shortest legal order for the board that some presses solve.
func (t *Table) Order(presses linear.Vector) (order []int) {
	for number := t.numberOf(t.pointOf(presses)); number != 0; {
		for button, after := range t.stepsDown(number) {
			order, number = append(order, button), after
			break
		}
	}
	return order
}

// optimalSets lists up to so many of each board's optimal sets. Each is a step down, and an optimal set of the board
// that it leaves. It returns nil if it would have to make more than the most.
func (t *Table) optimalSets(enough, most int) [][]linear.Vector {
	sets, order := make([][]linear.Vector, len(t.minima)), make([]int, len(t.minima))
	for number := range order {
		order[number] = number
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.minima[a], t.minima[b]) })
	sets[0] = []linear.Vector{t.New(t.m.Buttons)}
	for _, number := range order[1:] {
		var own []linear.Vector
		for button, after := range t.stepsDown(number) {
			for _, rest := range sets[after] {
				own = append(own, slices.Clone(rest))
				own[len(own)-1].Flip(button)
			}
		}
		if most -= len(own); most < 0 {
			return nil
		}
		slices.SortFunc(own, linear.Vector.Compare)
		own = slices.CompactFunc(own, slices.Equal)
		sets[number] = slices.Clone(own[:min(enough, len(own))])
	}
	return sets
}
