package verify

import (
	"context"
	"math"
	"slices"
)

// digitSolver is the solver for more than two states. Each worker needs its own.
type digitSolver struct {
	*algebra
	wires      []wire
	remainders []int // of every sum that a light can come to, since dividing is slow
	// Every number below chunk is spelled beforehand, for the same reason.
	chunk     uint64
	spellings [][]int

	after, presses, counter []int
}

// wire is an entry of the matrix that is not 0.
type wire struct{ light, button, amount int }

func newDigitSolver(a *algebra) *digitSolver {
	s := &digitSolver{
		algebra: a, chunk: 1,
		after: make([]int, a.lights), presses: make([]int, a.buttons), counter: make([]int, len(a.quiet)),
	}
	for light, row := range a.matrix {
		for button, amount := range row {
			if amount != 0 {
				s.wires = append(s.wires, wire{light, button, amount})
			}
		}
	}
	for sum := range (a.buttons + 1) * a.states * a.states {
		s.remainders = append(s.remainders, sum%a.states)
	}
	const largestChunk = 1024
	digits := 0
	for ; s.chunk*uint64(a.states) <= largestChunk; digits++ {
		s.chunk *= uint64(a.states)
	}
	s.spellings = grid(int(s.chunk), digits, 0)
	for number, spelling := range s.spellings {
		a.spell(uint64(number), spelling)
	}
	return s
}

// spellQuickly is spell, but for a number that the digits can hold.
func (s *digitSolver) spellQuickly(number uint64, digits []int) {
	for ; len(digits) > 0; number /= s.chunk {
		digits = digits[copy(digits, s.spellings[number%s.chunk]):]
	}
}

// solves plays s.presses on a board.
func (s *digitSolver) solves(board uint64) bool {
	s.spellQuickly(board, s.after)
	for _, w := range s.wires {
		s.after[w.light] += w.amount * s.presses[w.button]
	}
	for light, sum := range s.after {
		goal := s.goal[light]
		if s.anyState {
			goal = s.remainders[s.after[0]]
		}
		if s.remainders[sum] != goal {
			return false
		}
	}
	return true
}

func (s *digitSolver) optimum(ctx context.Context, board, claimed uint64) (least, ties, best int64) {
	// A claim with too many digits loses them here, and so differs from the best in the end.
	if s.spellQuickly(claimed, s.presses); !s.solves(board) {
		s.spell(board, s.after)
		copy(s.presses, s.solve(s.need(s.after)))
	}
	least = math.MaxInt64
	for step := int64(1); ; step++ {
		if size := s.size(); size < least {
			least, ties, best = size, 1, s.number()
		} else if size == least {
			ties, best = ties+1, min(best, s.number())
		}
		if step == int64(s.solutions) {
			clear(s.counter)
			return least, ties, best
		}
		if step%stepsBetweenAsking == 0 && ctx.Err() != nil {
			return least, 0, best
		}
		s.nextSolution()
	}
}

func (s *digitSolver) size() (size int64) {
	for _, digit := range s.presses {
		size += int64(digit)
	}
	return size
}

func (s *digitSolver) number() (number int64) {
	for _, digit := range slices.Backward(s.presses) {
		number = number*int64(s.states) + int64(digit)
	}
	return number
}

// nextSolution counts on. A pattern taken its order times is nothing, so a carry needs no undoing.
func (s *digitSolver) nextSolution() {
	presses, remainders := s.presses, s.remainders
	for i, pattern := range s.quiet {
		for button, digit := range pattern[:len(presses)] {
			presses[button] = remainders[presses[button]+digit]
		}
		if s.counter[i]++; s.counter[i] < s.orders[i] {
			return
		}
		s.counter[i] = 0
	}
}
