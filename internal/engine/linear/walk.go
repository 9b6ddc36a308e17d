package linear

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// odometer counts through a vector plus each sum of quiet patterns, with one addition for each. It has a
// wheel for each basis pattern, which shows how often that is taken.
type odometer struct {
	sum    Vector
	steps  []Vector // per wheel, what turning it on adds, as the lower ones go back to 0
	orders []int
	wheels []int
	turns  uint64 // since the start
}

// carry turns the wheels on by one, and returns the highest that moved.
func (o *odometer) carry() int {
	wheel := 0
	for ; o.wheels[wheel] == o.orders[wheel]-1; wheel++ {
		o.wheels[wheel] = 0
	}
	o.wheels[wheel]++
	return wheel
}

// odometerSteps returns the steps and the orders of the odometer of a basis.
func (r Ring) odometerSteps(basis []Vector, length int) (steps []Vector, orders []int) {
	undo := r.New(length) // takes every lower pattern from its last multiple back to none
	for _, pattern := range basis {
		step, order := slices.Clone(undo), r.Order(pattern)
		r.AddTimes(step, pattern, 1)
		r.AddTimes(undo, pattern, r.States-(order-1))
		steps, orders = append(steps, step), append(orders, order)
	}
	return steps, orders
}

// Walker tries every solution of one board after another, in memory that it reuses.
type Walker struct {
	// Stop, if set, is told now and then how many more solutions have been tried. Once it says so, results are wrong.
	Stop func(tried int64) bool

	ring     Ring
	last     uint64 // the odometer's turns at the last solution
	odometer odometer
	best     Vector
}

// NewWalker returns a walker, which goes through at most 2^63 solutions.
func (m *Map) NewWalker() Walker {
	last := uint64(math.MaxInt64)
	if m.Solutions.IsInt64() {
		last = m.Solutions.Uint64() - 1
	}
	return Walker{
		ring: m.Ring, last: last, best: m.New(m.Buttons),
		odometer: odometer{sum: m.New(m.Buttons), steps: m.steps, orders: m.orders, wheels: make([]int, len(m.orders))},
	}
}

// next moves to the next solution that has at most so many presses, and reports false if there is none up to the last.
func (w *Walker) next(most int, last uint64) (presses int, found bool) {
	const turnsBetweenAsking = 1 << 16
	for o := &w.odometer; o.turns < last; {
		if o.turns%turnsBetweenAsking == 0 && o.turns > 0 && w.Stop != nil && w.Stop(turnsBetweenAsking) {
			break
		}
		end := min(last, (o.turns/turnsBetweenAsking+1)*turnsBetweenAsking)
		presses = w.ring.advance(o, end, most)
		if presses <= most {
			return presses, true
		}
	}
	return 0, false
}

// Optimum tries every solution, given any one. It returns the lowest-numbered of the smallest, which is
// valid until the next call, and how many are that small.
func (w *Walker) Optimum(presses Vector) (best Vector, ties int) {
	const mostTurns = 1 << 8
	if len(presses) == 1 && w.ring.isBits() && w.last < mostTurns {
		return w.optimumInWord(presses[0])
	}
	least, solution := w.ring.restart(&w.odometer, presses), w.odometer.sum
	copy(w.best, presses)
	for ties = 1; ; ties++ {
		count, found := w.next(least, w.last)
		if !found {
			return w.best, ties
		}
		if count < least || solution.Compare(w.best) < 0 {
			copy(w.best, solution)
		}
		if count < least {
			least, ties = count, 0
		}
	}
}

// optimumInWord keeps the few solutions of a small game in a register, since turning an odometer would take longer.
func (w *Walker) optimumInWord(solution uint64) (_ Vector, ties int) {
	best, least := solution, bits.OnesCount64(solution)
	ties = 1
	for turns := uint64(1); turns <= w.last; turns++ {
		solution ^= w.odometer.steps[bits.TrailingZeros64(turns)][0]
		count, lower, tied := bits.OnesCount64(solution), min(best, solution), ties+1
		if count == least {
			best, ties = lower, tied
		}
		if count < least {
			best, ties, least = solution, 1, count
		}
	}
	w.best[0] = best
	return w.best, ties
}

// IsOptimum reports whether presses is the lowest-numbered of the smallest among its first so many solutions and,
// if so, how many of those are that small.
func (w *Walker) IsOptimum(presses Vector, among uint64) (ties int, ok bool) {
	least, last := w.ring.restart(&w.odometer, presses), min(among-1, w.last)
	for ties = 1; ; ties++ {
		count, found := w.next(least, last)
		if !found {
			return ties, true
		}
		if count < least || w.odometer.sum.Compare(presses) < 0 {
			return 0, false
		}
	}
}

// Within visits each solution that has at most so many presses. The vector is reused.
func (w *Walker) Within(presses Vector, most int, visit func(Vector)) {
	if w.ring.restart(&w.odometer, presses) <= most {
		visit(presses)
	}
	for _, found := w.next(most, w.last); found; _, found = w.next(most, w.last) {
		visit(w.odometer.sum)
	}
}

// Ascending is given a board's lowest-numbered solution, and yields them all, lowest number first. The yielded vector
// is reused.
func (m *Map) Ascending(lowest Vector) iter.Seq[Vector] {
	return func(yield func(Vector) bool) {
		sum, tops := slices.Clone(lowest), make([]int, len(m.orders))
		for i := range tops {
			tops[i] = m.Top(m.Quiet[i])
		}
		// Lower patterns cannot change a higher one's top digit, so that digit goes up in the outer loop.
		var count func(i int) bool
		count = func(i int) bool {
			if i < 0 {
				return yield(sum)
			}
			m.AddTimes(sum, m.Quiet[i], m.States-m.At(sum, tops[i])/m.At(m.Quiet[i], tops[i]))
			for multiple := range m.orders[i] {
				m.AddTimes(sum, m.Quiet[i], min(multiple, 1))
				if !count(i - 1) {
					return false
				}
			}
			return true
		}
		count(len(tops) - 1)
	}
}

// Shrink adds basis quiet patterns to a solution for as long as one makes it smaller. It also returns how many it
// tried.
func (m *Map) Shrink(solution Vector) (_ Vector, tried int) {
	least, other := m.Sum(solution), m.New(m.Buttons)
	for before := least + 1; least < before; tried += len(m.Quiet) {
		before = least
		for _, pattern := range m.Quiet {
			copy(other, solution)
			for range m.States - 1 {
				m.AddTimes(other, pattern, 1)
				if sum := m.Sum(other); sum < least {
					solution, least = slices.Clone(other), sum
				}
			}
		}
	}
	return solution, tried
}
