package analyze

import (
	"math/big"

	"lightsout/puzzle"
)

// Trial is one chase: some presses in the top row, then in each later row the presses that bring the
// lights above to the goal. Each solution of a board is the trial of its own top row.
//
// Deprecated: Use [Solver.ChaseFrom], and play its presses to see what they leave.
type Trial struct {
	Presses puzzle.Board
	// Left is what the bottom row still needs, as a number with the leftmost light lowest. With two
	// states and no goal, that is the lights left on. It is 0 if the trial succeeds.
	Left uint64
}

// Chase runs the trial whose top row has the given number, with the leftmost cell lowest. It reports
// false where ChaseFrom does, and where a row's number does not fit 64 bits.
//
// Deprecated: Use [Solver.ChaseFrom], which serves a row of any width.
func (s *Solver) Chase(board puzzle.Board, top uint64) (Trial, bool) {
	m, width := s.m, s.m.Game.Size.Width
	if last := new(big.Int).Sub(m.Power(width), big.NewInt(1)); !s.chases || !last.IsUint64() {
		return Trial{}, false
	}
	presses := m.New(m.Buttons)
	for cell := range width {
		m.Set(presses, cell, int(top%uint64(m.States)))
		top /= uint64(m.States)
	}
	left := m.Unpack(m.ChaseDigits(s.need(board), presses), m.Lights)[m.Lights-width:]
	return Trial{Presses: m.PressBoard(presses), Left: m.Number(m.Pack(left))}, true
}

// ChaseFrom keeps the top row of some presses, and returns all those of its trial. It reports false
// where chasing does not apply: on a torus, with holes, a game's own buttons or the goal "same", and unless the
// only light that a press changes in the rows above it is the one overhead.
func (s *Solver) ChaseFrom(board, top puzzle.Board) (puzzle.Board, bool) {
	if !s.chases {
		return puzzle.Board{}, false
	}
	presses := s.m.Vector(top)
	s.m.ChaseDigits(s.need(board), presses)
	return s.m.PressBoard(presses), true
}
