package analyze

import (
	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// Proof shows that a board cannot be solved.
type Proof struct {
	// Cells holds a weight for each light. Every press adds 0, modulo the states, to the weighted sum of the
	// lights, but the board and the goal differ in that sum. With two states it is a set of which every
	// press changes an even number, while an odd number differ from the goal. If the goal is any one state,
	// the weights add up to 0 too.
	Cells puzzle.Board
	// Repairs holds each light that, changed alone, makes the board solvable, with the least amount to add.
	// It may be empty.
	Repairs puzzle.Board
}

// Disprove returns the proof that a board is unsolvable, or false if it is solvable.
func (s *Solver) Disprove(board puzzle.Board) (Proof, bool) {
	m, need, checks := s.m, s.need(board), s.checks()
	var smallest linear.Vector
	sums := make([]int, len(checks))
	for i, check := range checks {
		sums[i] = m.Dot(check, need)
		if sums[i] != 0 && (smallest == nil || m.Sum(check) < m.Sum(smallest)) {
			smallest = check
		}
	}
	if smallest == nil {
		return Proof{}, false
	}
	return Proof{Cells: m.Board(smallest), Repairs: m.Board(s.repairs(sums))}, true
}

// repairs returns, for each light, the least amount that makes up what every check's sum lacks, or 0.
func (s *Solver) repairs(sums []int) linear.Vector {
	m, checks := s.m, s.checks()
	mends := func(light, amount int) bool {
		for i, check := range checks {
			if amount*m.At(check, light)%m.States != sums[i] {
				return false
			}
		}
		return true
	}
	repairs := m.New(m.Lights)
	for light := range m.Lights {
		for amount := 1; amount < m.States; amount++ {
			if mends(light, amount) {
				m.Set(repairs, light, amount)
				break
			}
		}
	}
	return repairs
}
