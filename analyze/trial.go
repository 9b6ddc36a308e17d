package analyze

import (
	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// Trial is one chase: some presses in the top row, then in each later row a press under every light
// still on. Each solution of a board is the trial of its own top row.
type Trial struct {
	Presses puzzle.Board
	Left    uint64 // the lights left in the bottom row, with bit 0 leftmost; 0 if the trial succeeds
}

// Chase runs the trial that presses top in the top row, with bit 0 leftmost. It reports false where
// chasing does not apply: on a torus, and unless the only light that a press changes in the rows
// above it is the one overhead.
func (s *Solver) Chase(board puzzle.Board, top uint64) (Trial, bool) {
	chaser, ok := linear.NewChaser(s.m.Game)
	if !ok {
		return Trial{}, false
	}
	presses, left := chaser.Chase(s.vector(board), top&(1<<s.m.Game.Size.Width-1))
	return Trial{Presses: s.m.Board(presses), Left: left}, true
}
