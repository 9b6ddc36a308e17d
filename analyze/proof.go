package analyze

import (
	"slices"

	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// Proof shows that a board cannot be solved.
type Proof struct {
	// Cells is a set of which every press changes an even number, and the board has an odd number lit.
	// One of them therefore always stays on.
	Cells puzzle.Board
	// Repairs holds each light that, changed alone, makes the board solvable. It may be empty.
	Repairs puzzle.Board
}

// Disprove returns the proof that a board is unsolvable, or false if it is solvable.
func (s *Solver) Disprove(board puzzle.Board) (Proof, bool) {
	_, residue := s.image(board)
	var smallest linear.Vector
	for failed := range residue.Bits() {
		if check := s.checks()[failed]; smallest == nil || check.Count() < smallest.Count() {
			smallest = check
		}
	}
	if smallest == nil {
		return Proof{}, false
	}
	repairs := linear.NewVector(s.m.Cells())
	for light, own := range s.m.Residues {
		if slices.Equal(own, residue) {
			repairs.Flip(light)
		}
	}
	return Proof{Cells: s.m.Board(smallest), Repairs: s.m.Board(repairs)}, true
}
