package sample

import (
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/census/halving"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// searcher is what a stream has once it may pass over boards, or search for them.
type searcher struct {
	search   *hardest.Search // if the search is for hard boards
	effort   int
	progress func(done, total int64)
	hardest  linear.Vector // presses of a hardest board, once the search needs them
}

// CanSearch reports whether drawing the stream's boards could fail, and a search could take its place.
func (s *Stream) CanSearch() bool { return s.canSearchForHardBoards() || !s.m.Costs.AreKnown() }

func (s *Stream) canSearchForHardBoards() bool {
	return s.listing == nil && !drawsByButtonClasses(s.m) && !s.Symmetric && s.Presses != AnyPresses &&
		hardest.CanSearch(s.m)
}

// SearchMayHelp is for a stream that gave up drawing. A search finds boards of a rare minimum, but not of rare lights.
func (s *Stream) SearchMayHelp() bool {
	const rareShare = 100
	return s.canSearchForHardBoards() && s.wrongLights <= rareShare*s.rightLights
}

// UseSearch has the stream search for its boards if it can. They are then not equally likely. In a large lit-only game
// it passes over those that it cannot prove. Otherwise each board may take a default budget times the effort.
func (s *Stream) UseSearch(effort int, progress func(done, total int64)) {
	if s.CanSearch() {
		s.searcher = &searcher{effort: effort, progress: progress}
	}
	if s.canSearchForHardBoards() {
		s.searcher.search = hardest.NewSearch(s.m, s.random.below)
	}
}

// Searches reports whether UseSearch took effect.
func (s *Stream) Searches() bool { return s.searcher != nil }

// find goes on from a board that a proof gives, once the search by itself has failed.
func (s *Stream) find() (board puzzle.Board, found bool) {
	if s.searcher.hardest == nil {
		if len(s.seen) == 0 && s.isHopeless() {
			return board, false
		}
		board, found = s.searchFrom(s.searcher.search.Restart)
		if found {
			return board, true
		}
		s.searcher.hardest = s.provenHardest()
		if s.searcher.hardest == nil {
			return board, false
		}
	}
	return s.searchFrom(func() { s.searcher.search.StartFrom(s.searcher.hardest) })
}

// provenHardest returns the presses of a board that needs as many as are wanted or more, or nil if no proof gives one.
func (s *Stream) provenHardest() linear.Vector {
	if halving.AppliesTo(s.m) {
		allowed := budget.ForSearch.Times(s.searcher.effort).Showing(s.searcher.progress)
		defer allowed.Finish()
		_, presses := halving.FindHarder(s.ctx, s.m, s.Presses-1, allowed)
		return presses
	}
	request := census.Request{Options: pool.Options{Progress: s.searcher.progress},
		Budget: budget.ForCensus.Times(s.searcher.effort)}
	counted, _ := census.Count(s.ctx, s.m, request) // If it is cancelled, it has no board.
	if counted.Hardest == nil || counted.AtLeast < s.Presses {
		return nil
	}
	presses, _ := s.m.LowestSolution(s.m.Vector(*counted.Hardest))
	return presses
}

func (s *Stream) searchFrom(restart func()) (puzzle.Board, bool) {
	// A restart measures the distance to every pattern. The constant keeps a tiny game from going on for long.
	stepsPerRestart := 1<<16 + s.m.Solutions.Int64()*int64(s.m.Buttons)
	allowed := budget.ForSearch.Times(s.searcher.effort).Showing(s.searcher.progress)
	defer allowed.Finish()
	for mayGoOn := true; mayGoOn && s.ctx.Err() == nil; mayGoOn = allowed.Spend(stepsPerRestart, 0) {
		restart()
		if !s.searcher.search.Reach(s.ctx, s.Presses, allowed) {
			break
		}
		s.m.SolvedBy(s.cutDown(s.searcher.search.Presses()), s.board)
		found := s.m.Board(s.m.Shift(s.board, s.drawGoal()))
		if s.Distinct {
			found = s.group.Canonical(found)
		}
		if board, isNew := s.acceptNew(s.solve(found), &family{}); isNew {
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

// solve sets s.presses to the one solution of a board that the filter accepts, and returns the goal that it reaches.
func (s *Stream) solve(board puzzle.Board) (goal int) {
	lowest, _ := s.m.LowestSolution(s.m.Vector(board))
	best, _ := s.finder.Optimum(s.ctx, lowest)
	copy(s.presses, best)
	shift := s.m.Vector(board)
	s.m.Subtract(shift, s.m.SolvedBy(best, s.board))
	return s.m.At(shift, 0)
}
