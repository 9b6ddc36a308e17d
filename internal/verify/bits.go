package verify

import (
	"context"
	"math/bits"
)

// bitSolver is the solver for two states, with the algebra in tables.
type bitSolver struct {
	buttons int
	goal    uint64
	allOn   uint64    // if every light on is a goal too, and otherwise 0
	press   byteTable // presses to the lights they change
	solve   byteTable // a need to some solution; only used to name the right value
	quiet   []uint64  // a basis of the press sets that change nothing
	costs   []byte    // of each press set, in lit-only play
}

func (s *bitSolver) cost(presses uint64) int64 {
	if s.costs != nil {
		return int64(s.costs[presses])
	}
	return int64(bits.OnesCount64(presses))
}

func word(digits []int) (number uint64) {
	for i, digit := range digits {
		number |= uint64(digit) << i
	}
	return number
}

func newBitSolver(a *algebra) *bitSolver {
	toggles, solutions := make([]uint64, a.buttons), make([]uint64, a.lights)
	for light := range a.lights {
		for button, entry := range a.matrix[light] {
			toggles[button] |= uint64(entry) << light
		}
		need := make([]int, a.lights)
		need[light] = 1
		solutions[light] = word(a.solve(need))
	}
	s := &bitSolver{
		buttons: a.buttons, goal: word(a.goal), press: newByteTable(toggles), solve: newByteTable(solutions),
	}
	if a.anyState {
		s.allOn = 1<<a.lights - 1
	}
	for _, pattern := range a.quiet {
		s.quiet = append(s.quiet, word(pattern))
	}
	return s
}

func (s *bitSolver) optimum(ctx context.Context, board, claimed uint64) (least, ties, best int64) {
	solution := claimed
	if after := board ^ s.press.apply(claimed); claimed>>s.buttons != 0 || after != s.goal && after != s.goal^s.allOn {
		solution = s.solve.apply(board ^ s.goal)
	}
	least, ties, best = s.cost(solution), 1, int64(solution)
	for step := uint64(1); step < 1<<len(s.quiet); step++ {
		if step%stepsBetweenAsking == 0 && ctx.Err() != nil {
			return least, 0, best
		}
		solution ^= s.quiet[bits.TrailingZeros64(step)] // a Gray code
		switch size := s.cost(solution); {
		case size < least:
			least, ties, best = size, 1, int64(solution)
		case size == least:
			ties, best = ties+1, min(best, int64(solution))
		}
	}
	return least, ties, best
}

// byteTable is a linear map, looked up one byte of its input at a time.
type byteTable [][256]uint64

func newByteTable(images []uint64) byteTable {
	table := make(byteTable, (len(images)+7)/8)
	for bit, image := range images {
		for value := range 256 {
			if value>>(bit%8)&1 != 0 {
				table[bit/8][value] ^= image
			}
		}
	}
	return table
}

func (t byteTable) apply(input uint64) (image uint64) {
	for i := range t {
		image ^= t[i][byte(input)]
		input >>= 8
	}
	return image
}
