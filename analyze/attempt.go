package analyze

import "lightsout/puzzle"

// Rating says how a player's presses went.
type Rating struct {
	Best    Result       // of the board before them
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
	rating := Rating{Best: s.Solve(board), Presses: puzzle.BoardOf(board.Size(), cells...)}
	rating.Left = s.m.Game.Press(board, rating.Presses)
	rating.Rest = s.Solve(rating.Left)
	rating.Known = rating.Best.Proven && rating.Rest.Proven
	if rating.Known {
		rating.Over = rating.Presses.Count() + rating.Rest.MinPresses - rating.Best.MinPresses
	}
	return rating
}
