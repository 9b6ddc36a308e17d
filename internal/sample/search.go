package sample

import (
	"context"

	"lightsout/internal/census/budget"
	"lightsout/internal/census/hardest"
	"lightsout/puzzle"
)

// UseSearch has the stream search for its boards where drawing them could fail. They are then not
// equally likely. Each board may take a default budget times the effort.
func (s *Stream) UseSearch(effort int) {
	exactSource := s.m.HasTwoStates() && s.m.Nullity() <= maxClassNullity
	if !s.listable && !exactSource && !s.Symmetric && s.Presses != AnyPresses {
		s.search, s.effort = hardest.NewSearch(s.m, s.random.below), effort
	}
}

// Searches reports whether UseSearch took effect.
func (s *Stream) Searches() bool { return s.search != nil }

func (s *Stream) find() (puzzle.Board, bool) {
	const costOfRestart = 1 << 16
	for spare := budget.New(s.effort); spare.Steps > 0; spare.Steps -= costOfRestart + s.m.Solutions.Int64()*int64(s.m.Buttons) {
		s.search.Restart()
		if !s.search.Reach(context.Background(), s.Presses, spare) {
			break
		}
		// Taking one press from an optimal solution leaves one that is optimal too.
		best, _ := s.walker.Optimum(s.search.Presses())
		for excess := s.m.Sum(best) - s.Presses; excess > 0; {
			if button := s.random.below(s.m.Buttons); s.m.At(best, button) > 0 {
				s.m.Set(best, button, s.m.At(best, button)-1)
				excess--
			}
		}
		if s.Distinct {
			best, _ = s.m.Solve(s.m.Need(s.m.Vector(s.group.Canonical(s.m.Board(s.m.SolvedBy(best, s.board))))))
		}
		copy(s.presses, best)
		best, _ = s.walker.Optimum(s.presses)
		copy(s.presses, best)
		if board, isNew := s.acceptNew(&family{}); isNew {
			return board, true
		}
	}
	return puzzle.Board{}, false
}
