package analyze

import (
	"context"

	"lightsout/puzzle"
)

// Rating says how a player's presses went.
type Rating struct {
	Best    Result       // of the board before them
	Presses puzzle.Board // those that remain once repeats cancel
	Left    puzzle.Board // the board after them, which is a goal if it is solved
	Rest    Result       // the best way on from there
	// Over is how far Presses and the best way on together exceed the board's minimum.
	// It is meaningful only if Known.
	Over  int
	Known bool
}

// Rate plays buttons, by number, in any order and with any repeats, on the board. In a game with no holes
// and no buttons of its own, a button's number is its cell.
//
// In lit-only play they are played in order, and nothing cancels. Rate panics on a press on a dark light, or on a
// button that the game does not have. RateContext returns an error for those.
func (s *Solver) Rate(board puzzle.Board, buttons []int) Rating {
	return must(s.RateContext(context.Background(), board, buttons))
}

// RateContext is Rate, but stops with the context's error once that is cancelled.
func (s *Solver) RateContext(ctx context.Context, board puzzle.Board, buttons []int) (rating Rating, err error) {
	if rating.Left, err = s.m.Game.Play(board, buttons...); err != nil {
		return Rating{}, err
	}
	if rating.Best, err = s.SolveContext(ctx, board); err != nil {
		return Rating{}, err
	}
	rating.Presses = s.m.Game.PressesOf(buttons...)
	pressed := rating.Presses.Sum()
	if s.m.Game.IsLitOnly() {
		pressed = len(buttons)
	}
	if rating.Rest, err = s.SolveContext(ctx, rating.Left); err != nil {
		return Rating{}, err
	}
	rating.Known = rating.Best.Proven && rating.Rest.Proven
	if rating.Known {
		rating.Over = pressed + rating.Rest.MinPresses - rating.Best.MinPresses
	}
	return rating, nil
}
