package analyze

import (
	"math/bits"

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
	m, need := s.m, s.need(board)
	var smallest linear.Vector
	// A repair must make up what the sum of every check lacks. These are the ones that do so far.
	repairs := make([]amounts, m.Lights)
	for light := range repairs {
		repairs[light] = 1<<m.States - 2
	}
	for check := range m.Checks() {
		sum := m.Dot(check, need)
		if sum != 0 && (smallest == nil || m.Sum(check) < m.Sum(smallest)) {
			smallest = check
		}
		var makingUp [puzzle.MaxStates]amounts // by a light's weight
		for weight := range m.States {
			for amount := range m.States {
				if weight*amount%m.States == sum {
					makingUp[weight] |= 1 << amount
				}
			}
		}
		for light := range repairs {
			repairs[light] &= makingUp[m.At(check, light)]
		}
	}
	if smallest == nil {
		return Proof{}, false
	}
	least := m.New(m.Lights)
	for light, left := range repairs {
		if left != 0 {
			m.Set(least, light, bits.TrailingZeros16(uint16(left)))
		}
	}
	return Proof{Cells: m.Board(smallest), Repairs: m.Board(least)}, true
}

// amounts is a set of amounts to add to a light, with a bit for each.
type amounts uint16
