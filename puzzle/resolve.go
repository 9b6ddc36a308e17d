package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"unique"
)

// Game returns the game. A size left open is the given one or, if that is zero, the classic one.
func (s Spec) Game(size Size) (Game, error) {
	game := Game{Size: cmp.Or(s.Size(), size, Classic().Size), Rule: valueOf(s.rule), Wrap: valueOf(s.wrap)}
	e := extras{moreStates: max(0, s.states-2), wiring: valueOf(s.wiring)}
	if e == (extras{}) && valueOf(s.goal) == (goal{}) && valueOf(s.shape) == (Board{}) {
		return game, nil
	}
	dark, err := s.dark(game.Size)
	if err != nil {
		return Game{}, err
	}
	if dark.HasHoles() {
		e.blank = dark
	}
	if e.goal, err = valueOf(s.goal).fitted(dark, 2+e.moreStates); err != nil {
		return Game{}, err
	}
	if e.wiring != nil {
		if game.Rule != (Rule{}) || game.Wrap {
			return Game{}, errOwnButtons
		}
		if e.wiring, err = e.wiring.cutTo(dark); err != nil {
			return Game{}, err
		}
	}
	if e != (extras{}) {
		game.extras = unique.Make(e)
	}
	return game, nil
}

// dark returns the dark board at a size, with the holes of the shape or else of the goal.
func (s Spec) dark(size Size) (Board, error) {
	shape, goalBoard := valueOf(s.shape), valueOf(s.goal).board
	for _, part := range []struct {
		says string
		size Size
	}{
		{"its buttons are for", valueOf(s.wiring).size()},
		{"its shape is", shape.Size()},
		{"its goal is", goalBoard.Size()},
	} {
		if part.size != (Size{}) && part.size != size {
			return Board{}, fmt.Errorf("the game is %s, but %s %s", size, part.says, part.size)
		}
	}
	if s.shape == nil && goalBoard.HasHoles() {
		shape = goalBoard.filled('0')
	}
	shape = cmp.Or(shape, NewBoard(size))
	if shape.filled('1').Count() == 0 {
		return Board{}, errors.New("the board is all holes")
	}
	return shape, nil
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
		s.shape = new(board.filled('0'))
	}
	game, err := s.Game(board.Size())
	if err == nil && (board.spelled || !game.IsPlain()) {
		board, err = fit(board, game.Dark(), "board")
	}
	return game, board, err
}
