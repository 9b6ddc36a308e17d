package analyze

import "lightsout/puzzle"

// Rating says how a player's presses went.
type Rating struct {
	Presses puzzle.Board // those that remain once repeats cancel
	Left    puzzle.Board // the lights still on; none if the board is solved
	Rest    Result       // the best way on from there
	// Over is how far Presses and the best way on together exceed the board's minimum.
	// It is meaningful only if Known.
	Over  int
	Known bool
}

// Rate plays the cells, in any order and with any repeats, on the board.
func (s *Solver) Rate(board puzzle.Board, cells []int) Rating {
	best := s.Solve(board)
	rating := Rating{Presses: puzzle.BoardOf(board.Size(), cells...)}
	rating.Left = s.m.Game.Press(board, rating.Presses)
	rating.Rest = s.Solve(rating.Left)
	if rating.Known = best.Proven && rating.Rest.Proven; rating.Known {
		rating.Over = rating.Presses.Count() + rating.Rest.MinPresses - best.MinPresses
	}
	return rating
}
