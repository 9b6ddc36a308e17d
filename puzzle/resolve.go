package puzzle

import (
	"cmp"
	"errors"
	"fmt"
)

// Game returns the game. A size left open is the given one or, if that is zero, the classic one.
func (s Spec) Game(size Size) (Game, error) {
	game, err := s.assemble(size)
	if err != nil {
		return Game{}, err
	}
	if err = game.checkPlayable(); err != nil && game.IsHexagonal() && game.Wrap && cmp.Or(s.Size(), size) == (Size{}) {
		err = settledBy{err, ErrNeedsSize}
	}
	return game, err
}

func (s *Spec) assemble(size Size) (Game, error) {
	game := Game{Size: cmp.Or(s.Size(), size, Classic().Size), Rule: s.rule(), Wrap: s.values[wrapPart] == true}
	e := extras{moreStates: max(0, s.states()-2), goal: s.goal(), wiring: s.wiring()}
	for id := wrapPart + 1; id < partCount; id++ {
		e.switches[id] = s.values[id] == true
	}
	if e == (extras{}) && s.shape() == (drawing{}) {
		return game, nil
	}
	dark, goalBoard, err := s.boardsAt(game.Size)
	if err != nil {
		return Game{}, err
	}
	if dark.HasHoles() {
		e.dark = dark
	}
	if e.goal.kind == allAt {
		e.goal.kind, goalBoard = pattern, dark.filled('0'+e.goal.state)
	}
	if e.goal.kind == pattern {
		if e.goal, err = goalOf(goalBoard, dark, 2+e.moreStates); err != nil {
			return Game{}, err
		}
	}
	if e.wiring != nil {
		if game.Wrap {
			return Game{}, errOwnButtons
		}
		if e.wiring, err = e.wiring.under(game.Rule); err != nil {
			return Game{}, err
		}
		game.Rule = Rule{}
		if e.wiring, err = e.wiring.cutTo(dark); err != nil {
			return Game{}, err
		}
	}
	return game.with(e), nil
}

// boardsAt returns the dark board, with the holes of the shape or else of the goal, and the goal if it is a pattern.
func (s Spec) boardsAt(size Size) (dark, goalBoard Board, err error) {
	if wiring := s.wiring(); wiring != nil && wiring.size() != size {
		return dark, goalBoard, fmt.Errorf("the game is %s, but its buttons are for %s", size, wiring.size())
	}
	dark, shapeErr := s.shape().in(size, "shape")
	goalBoard, goalErr := s.goal().in(size, "goal")
	if err := cmp.Or(shapeErr, goalErr); err != nil {
		return dark, goalBoard, err
	}
	if !s.says(shapePart) && goalBoard.HasHoles() {
		dark = goalBoard.filled('0')
	}
	dark = cmp.Or(dark, NewBoard(size))
	if dark.HasHoles() && dark.filled('1').Count() == 0 {
		err = errors.New("the board is all holes")
	}
	return dark, goalBoard, err
}
