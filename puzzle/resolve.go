package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unique"
)

// Game returns the game. A size left open is the given one or, if that is zero, the classic one.
func (s Spec) Game(size Size) (Game, error) {
	game := Game{Size: cmp.Or(s.Size(), size, Classic().Size), Rule: valueOf(s.rule), Wrap: valueOf(s.wrap)}
	aim, shape := valueOf(s.goal), valueOf(s.shape)
	e := extras{moreStates: max(0, s.states-2), wiring: valueOf(s.wiring)}
	if e == (extras{}) && aim == (goal{}) && shape == (Board{}) {
		return game, nil
	}
	for _, part := range []struct {
		name string
		size Size
	}{{"its buttons are for", e.wiring.size()}, {"its shape is", shape.Size()}, {"its goal is", aim.board.Size()}} {
		if part.size != (Size{}) && part.size != game.Size {
			return Game{}, fmt.Errorf("the game is %s, but %s %s", game.Size, part.name, part.size)
		}
	}
	if s.shape == nil && aim.board.HasHoles() {
		shape = aim.board.filled('0')
	}
	shape = cmp.Or(shape, NewBoard(game.Size))
	if shape.filled('1').Count() == 0 {
		return Game{}, errors.New("the board is all holes")
	}
	if shape.HasHoles() {
		e.blank = shape
	}
	var err error
	if aim.board != (Board{}) {
		if aim.board, err = fit(aim.board, shape, "goal"); err != nil {
			return Game{}, err
		}
		if most := int(slices.Max(game.Digits(aim.board))); most >= 2+e.moreStates {
			return Game{}, fmt.Errorf("the goal has a %d, but the game has %d states; give more with --states", most, 2+e.moreStates)
		}
		aim = goalOf(aim.board)
	}
	e.goalOn, e.goal = aim.on, aim.board
	if e.wiring != nil {
		if game.Rule != (Rule{}) || game.Wrap {
			return Game{}, errOwnButtons
		}
		if e.wiring, err = e.wiring.cutTo(shape); err != nil {
			return Game{}, err
		}
	}
	if e != (extras{}) {
		game.extras = unique.Make(e)
	}
	return game, nil
}

func valueOf[T any](said *T) (value T) {
	if said != nil {
		value = *said
	}
	return value
}

// fit gives a board the holes of a shape, which it may have written as 0.
func fit(board, blank Board, noun string) (Board, error) {
	var err error
	fitted := board.mapped(func(cell int, symbol byte) byte {
		switch isHole := blank.IsHole(cell); {
		case err != nil:
		case isHole && board.Has(cell):
			err = fmt.Errorf("the %s has a light on at %s, where the shape has a hole", noun, board.Size().CellName(cell))
		case isHole:
			return hole
		case symbol == hole:
			err = fmt.Errorf("the %s has a hole at %s, where the shape has a light", noun, board.Size().CellName(cell))
		}
		return symbol
	})
	return fitted, err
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
	if err == nil && (board.wide || !game.IsPlain()) {
		board, err = fit(board, game.Dark(), "board")
	}
	return game, board, err
}
