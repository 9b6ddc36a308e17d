package analyze

import (
	"lightsout/puzzle"
)

// ChaseFrom keeps the top row of some presses and chases the lights down: each later row gets the presses that bring
// the lights above it to the goal. It returns all those presses. It reports false where chasing does not apply: on a
// torus, with holes, a game's own buttons or the goal "same", and unless the only light that a press changes in the
// rows above it is the one overhead.
func (s *Solver) ChaseFrom(board, top puzzle.Board) (puzzle.Board, bool) {
	if !s.m.ChasesByRows() {
		return puzzle.Board{}, false
	}
	presses := s.vectorOf(top)
	s.m.ChaseRows(s.need(board), presses)
	return s.m.PressBoard(presses), true
}
