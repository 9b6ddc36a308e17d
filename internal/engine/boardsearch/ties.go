package boardsearch

import (
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// This file counts solutions by taking one button at a time, and keeping some figures for each effect. Coding theory
// calls that the syndrome trellis.

// TiesSteps returns about what a table and its Ties cost. It reports false if they would take too long or too much.
func TiesSteps(m *linear.Map) (steps int64, fits bool) {
	const mostEffects, mostSteps = 1 << 22, 1 << 31
	if steps, fits = Steps(m, 2*mostEffects); !fits {
		return 0, false
	}
	stepsPerButton := int64(4 * (m.States - 1))
	if !m.HasTwoStates() {
		stepsPerButton += int64(m.Effects().BitLen())
	}
	steps += m.Effects().Int64() * int64(m.Buttons) * stepsPerButton
	return steps, steps <= mostSteps
}

// moves yields, for each button in turn, the number of the effect to which it takes each.
func (t *Table) moves(yield func(after []int32) bool) {
	after, width := make([]int32, len(t.minima)), len(t.pivots)
	var digits []byte // of every point
	point := make(linear.Vector, len(t.points[0]))
	for number := 0; !t.m.HasTwoStates() && number < len(after); number++ {
		t.setPoint(point, nil, number)
		digits = append(digits, t.Unpack(point, width)...)
	}
	parts := make([][puzzle.MaxStates]int32, width) // by a pivot and its digit before
	for _, added := range t.points {
		for i, p := range t.pivots {
			for digit := range t.States {
				parts[i][digit] = int32((digit + t.At(added, i)) % t.States / p.step * p.place)
			}
		}
		for number := range after {
			sum := int32(number) ^ int32(added[0])
			if !t.m.HasTwoStates() {
				sum = 0
				for i, digit := range digits[number*width:][:width] {
					sum += parts[i][digit]
				}
			}
			after[number] = sum
		}
		if !yield(after) {
			return
		}
	}
}

// Ties returns the number of optimal solutions of each effect, or nil if they are too many to count.
func (t *Table) Ties(ctx context.Context) []int {
	ties := make([]int, len(t.minima))
	if t.m.Costs.IsLitOnly {
		const mostSetsMade = 1 << 22
		sets := t.optimalSets(math.MaxInt, mostSetsMade)
		if sets == nil {
			return nil
		}
		for number := range sets {
			ties[number] = len(sets[number])
		}
		return ties
	}
	// Whatever is left of an optimal solution is optimal too. So only those presses count that raise the minimum.
	ties[0] = 1
	before, overflow := make([]int, len(ties)), 0
	for after := range t.moves {
		copy(before, ties)
		for number, ways := range before {
			for times, at := 1, int32(number); ways > 0 && times < t.States; times++ {
				if at = after[at]; int(t.minima[at]) != int(t.minima[number])+times {
					break
				}
				ties[at] += ways
				overflow |= ties[at]
			}
		}
		if overflow < 0 || ctx.Err() != nil {
			return nil
		}
	}
	return ties
}

// SetsBySize counts the sets of each size that have each effect, in a game of two states and at most 32 buttons.
func (t *Table) SetsBySize() [][]uint32 {
	sizes := t.m.Buttons + 1
	sets := slices.Collect(slices.Chunk(make([]uint32, len(t.minima)*sizes), sizes))
	sets[0][0] = 1
	for button, point := range t.points {
		for number, a := range sets {
			// Pressing the button joins two effects. Going down from the largest size uses each count before it
			// changes.
			other := number ^ int(point[0])
			for size, b := button, sets[other]; number <= other && size >= 0; size-- {
				a[size+1], b[size+1] = a[size+1]+b[size], b[size+1]+a[size]
			}
		}
	}
	return sets
}
