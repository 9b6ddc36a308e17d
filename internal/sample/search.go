package sample

import (
	"lightsout/internal/census/budget"
	"lightsout/internal/census/halving"
	"lightsout/internal/census/hardest"
	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// UseSearch has the stream search for its boards where drawing them could fail. They are then not
// equally likely. Each board may take a default budget times the effort.
func (s *Stream) UseSearch(effort int) {
	if !s.listable && !drawsByCellClasses(s.m) && !s.Symmetric && s.Presses != AnyPresses {
		s.search, s.effort = hardest.NewSearch(s.m, s.random.below), effort
	}
}

// Searches reports whether UseSearch took effect.
func (s *Stream) Searches() bool { return s.search != nil }

// find goes on from the board that halving gives, once the search by itself has failed.
func (s *Stream) find() (board puzzle.Board, found bool) {
	if s.hardest == nil {
		if board, found = s.searchFrom(s.search.Restart); found || !halving.Serves(s.m) {
			return board, found
		}
		if _, s.hardest = halving.Beat(s.ctx, s.m, s.Presses-1, budget.New(s.effort)); s.hardest == nil {
			return board, false
		}
	}
	return s.searchFrom(func() { s.search.StartFrom(s.hardest) })
}

func (s *Stream) searchFrom(restart func()) (puzzle.Board, bool) {
	// A restart measures the distance to every pattern. The constant keeps a tiny game from going on for long.
	stepsPerRestart := 1<<16 + s.m.Solutions.Int64()*int64(s.m.Buttons)
	for spare := budget.New(s.effort); spare.Steps > 0 && s.ctx.Err() == nil; spare.Steps -= stepsPerRestart {
		restart()
		if !s.search.Reach(s.ctx, s.Presses, spare) {
			break
		}
		found := s.cutDown(s.search.Presses())
		if s.Distinct {
			found = s.canonicalPresses(found)
		}
		best, _ := s.finder.Optimum(s.ctx, found) // the one solution that the filter accepts
		copy(s.presses, best)
		if board, isNew := s.acceptNew(&family{}); isNew {
			return board, true
		}
	}
	return puzzle.Board{}, false
}

// cutDown takes random presses from a board's optimal solution until the wanted number are left.
// What is left of an optimal solution is optimal too.
func (s *Stream) cutDown(presses linear.Vector) linear.Vector {
	best, _ := s.finder.Optimum(s.ctx, presses)
	copy(presses, best)
	for excess := s.m.Sum(presses) - s.Presses; excess > 0; {
		if button := s.random.below(s.m.Buttons); s.m.At(presses, button) > 0 {
			s.m.Set(presses, button, s.m.At(presses, button)-1)
			excess--
		}
	}
	return presses
}

// canonicalPresses returns presses that solve the canonical form of the board that some others solve.
func (s *Stream) canonicalPresses(presses linear.Vector) linear.Vector {
	board := s.m.Board(s.m.SolvedBy(presses, s.board))
	need := s.m.Need(s.m.Vector(s.group.Canonical(board)))
	solution, _ := s.m.Solve(need)
	return solution
}
