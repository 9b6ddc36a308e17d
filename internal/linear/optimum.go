package linear

import (
	"iter"
	"math/bits"
	"slices"
)

// Walker tries every solution of one board after another, in memory that it reuses.
type Walker struct {
	*Map
	// Stop, if set, is asked now and then. Once it says so, results are wrong.
	Stop           func() bool
	best, solution Vector
	counter        []int
}

// NewWalker returns a walker for a game of fewer than 2^63 solutions per board.
func (m *Map) NewWalker() Walker {
	both := make(Vector, 2*m.Words(m.Buttons))
	w := Walker{Map: m, best: both[:len(both)/2], solution: both[len(both)/2:]}
	if !m.IsBits() {
		w.counter = make([]int, m.Nullity())
	}
	return w
}

// advance moves to solution number i, from the one before, and returns its presses.
func (w *Walker) advance(i uint64) int {
	if w.counter == nil {
		return w.solution.xorCount(w.steps[bits.TrailingZeros64(i)])
	}
	place := 0
	for ; w.counter[place] == w.orders[place]-1; place++ {
		w.counter[place] = 0
	}
	w.counter[place]++
	return w.addAndSum(w.solution, w.steps[place])
}

func (w *Walker) start(presses Vector) (least int, solutions uint64) {
	if w.counter == nil { // for so few words, quicker than copy
		for i, word := range presses {
			w.solution[i] = word
			least += bits.OnesCount64(word)
		}
		return least, 1 << len(w.steps)
	}
	copy(w.solution, presses)
	clear(w.counter)
	return w.Sum(presses), w.Solutions.Uint64()
}

// Optimum tries every solution, given any one. It returns the lowest-numbered of the smallest, which is
// valid until the next call, and how many are that small.
func (w *Walker) Optimum(presses Vector) (best Vector, ties int) {
	least, solutions := w.start(presses)
	copy(w.best, presses)
	ties = 1
	for i := uint64(1); i < solutions; i++ {
		count := w.advance(i)
		if i%(1<<16) == 0 && w.Stop != nil && w.Stop() {
			break
		}
		if count > least {
			continue
		}
		if count < least || w.solution.Compare(w.best) < 0 {
			copy(w.best, w.solution)
		}
		if count < least {
			least, ties = count, 0
		}
		ties++
	}
	return w.best, ties
}

// IsOptimum reports whether presses is the lowest-numbered optimal solution of the board that it
// solves and, if so, how many optimal solutions that board has.
func (w *Walker) IsOptimum(presses Vector) (ties int, ok bool) {
	least, solutions := w.start(presses)
	ties = 1
	for i := uint64(1); i < solutions; i++ {
		var count int
		if w.counter == nil { // spares the sampler a call for each pattern
			count = w.solution.xorCount(w.steps[bits.TrailingZeros64(i)])
		} else {
			count = w.advance(i)
		}
		if count > least {
			continue
		}
		if count < least || w.solution.Compare(presses) < 0 {
			return 0, false
		}
		ties++
	}
	return ties, true
}

// xorCount is Xor and Count in one pass.
func (v Vector) xorCount(other Vector) int {
	count := 0
	for i, word := range other[:len(v)] {
		v[i] ^= word
		count += bits.OnesCount64(v[i])
	}
	return count
}

// Ascending yields presses plus each quiet pattern, lowest number first. The yielded vector is reused.
func (m *Map) Ascending(presses Vector) iter.Seq[Vector] {
	return func(yield func(Vector) bool) {
		sum, tops := slices.Clone(presses), make([]int, m.Nullity())
		for i, pattern := range m.Quiet {
			tops[i] = m.Top(pattern)
		}
		// Lower patterns cannot change a higher one's top digit, so that digit goes up in the outer loop.
		var count func(i int) bool
		count = func(i int) bool {
			if i < 0 {
				return yield(sum)
			}
			m.quiet.lower(Row{Output: sum}, tops[i])
			for multiple := range m.orders[i] {
				m.AddTimes(sum, m.Quiet[i], min(multiple, 1))
				if !count(i - 1) {
					return false
				}
			}
			return true
		}
		count(m.Nullity() - 1)
	}
}

// Shrink adds basis quiet patterns to a solution for as long as one makes it smaller.
func (m *Map) Shrink(solution Vector) Vector {
	for shrunk := true; shrunk; {
		shrunk = false
		for _, pattern := range m.Quiet {
			other := slices.Clone(solution)
			for range m.States - 1 {
				m.AddTimes(other, pattern, 1)
				if m.Sum(other) < m.Sum(solution) {
					solution, shrunk = slices.Clone(other), true
				}
			}
		}
	}
	return solution
}
