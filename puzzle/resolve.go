package puzzle

import (
	"cmp"
	"errors"
	"fmt"
)

// Game returns the game. A size left open is the given one or, if that is zero, the classic one.
func (s Spec) Game(size Size) (Game, error) {
	game := Game{Size: cmp.Or(s.Size(), size, Classic().Size), Rule: valueOf(s.rule), Wrap: valueOf(s.wrap)}
	if s.states <= 2 && s.goal == nil && s.shape == nil && s.wiring == nil && !s.allSymmetries {
		return game, nil // the usual case, which a pack meets for each level
	}
	e := extras{moreStates: max(0, s.states-2), goal: valueOf(s.goal), wiring: valueOf(s.wiring)}
	e.allSymmetries = s.allSymmetries
	if e == (extras{}) && valueOf(s.shape) == (drawing{}) {
		return game, nil
	}
	dark, goalBoard, err := s.boardsAt(game.Size)
	if err != nil {
		return Game{}, err
	}
	if dark.HasHoles() {
		e.blank = dark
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
	if wiring := valueOf(s.wiring); wiring != nil && wiring.size() != size {
		return dark, goalBoard, fmt.Errorf("the game is %s, but its buttons are for %s", size, wiring.size())
	}
	dark, shapeErr := valueOf(s.shape).in(size, "shape")
	goalBoard, goalErr := valueOf(s.goal).in(size, "goal")
	if err := cmp.Or(shapeErr, goalErr); err != nil {
		return dark, goalBoard, err
	}
	if s.shape == nil && goalBoard.HasHoles() {
		dark = goalBoard.filled('0')
	}
	if dark = cmp.Or(dark, NewBoard(size)); dark.filled('1').Count() == 0 {
		err = errors.New("the board is all holes")
	}
	return dark, goalBoard, err
}

func valueOf[T any](said *T) (value T) {
	if said != nil {
		value = *said
	}
	return value
}

// fit gives a board the holes of a shape, which it may have written as 0.
func fit(board, blank Board, noun string) (Board, error) {
	symbols := board.symbols()
	for cell, symbol := range symbols {
		switch isHole := blank.IsHole(cell); {
		case isHole && board.Has(cell):
			name := board.Size().CellName(cell)
			return Board{}, fmt.Errorf("the %s has a light on at %s, where the shape has a hole", noun, name)
		case isHole:
			symbols[cell] = hole
		case symbol == hole:
			name := board.Size().CellName(cell)
			return Board{}, fmt.Errorf("the %s has a hole at %s, where the shape has a light", noun, name)
		}
	}
	return fromSymbols(board.Size(), symbols), nil
}

// ParseBoard reads a board, and returns the game that the spec and the board make together: the board
// may give the size and the holes. If on is set, it is the symbol of a light that is on.
func (s Spec) ParseBoard(text string, on rune) (Game, Board, error) {
	board, err := s.Notation(on).Parse(text)
	if err != nil {
		return Game{}, Board{}, err
	}
	if s.shape == nil && board.HasHoles() {
		s.shape = &drawing{board: board.filled('0')}
	}
	game, err := s.Game(board.Size())
	if err == nil && (board.spelled || !game.IsPlain()) {
		board, err = fit(board, game.Dark(), "board")
	}
	return game, board, err
}
