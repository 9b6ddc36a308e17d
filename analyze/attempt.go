package analyze

import "lightsout/puzzle"

// Rating says how a player's presses went.
type Rating struct {
	Best    Result       // of the board before them
	Presses puzzle.Board // those that remain once repeats cancel
	Left    puzzle.Board // the board after them, which is the goal if it is solved
	Rest    Result       // the best way on from there
	// Over is how far Presses and the best way on together exceed the board's minimum.
	// It is meaningful only if Known.
	Over  int
	Known bool
}

// Rate plays buttons, by number, in any order and with any repeats, on the board. In a game with no holes
// and no buttons of its own, a button's number is its cell.
func (s *Solver) Rate(board puzzle.Board, buttons []int) Rating {
	rating := Rating{Best: s.Solve(board), Presses: s.m.Game.PressesOf(buttons...)}
	rating.Left = s.m.Game.Press(board, rating.Presses)
	rating.Rest = s.Solve(rating.Left)
	rating.Known = rating.Best.Proven && rating.Rest.Proven
	if rating.Known {
		rating.Over = rating.Presses.Sum() + rating.Rest.MinPresses - rating.Best.MinPresses
	}
	return rating
}
