package pack

import (
	"errors"
	"fmt"
	"strconv"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// levelOf reads a record's board, or makes it from its scramble or its lit cells. A record that has several of those
// must agree with itself.
func (s *scope) levelOf(f *levelOrFault, rec *record) {
	board := s.boardOf(rec)
	if board == "" {
		*f = s.goal(rec.line)
	} else {
		s.boardInto(f, rec.line, board)
	}
	for _, list := range []field{scrambleField, litField} {
		text := rec.text(list)
		if f.err != nil || text == "" || board != "" && s.listsNothing(list, text) {
			continue
		}
		made, err := f.madeFrom(list, text)
		if err == nil && board != "" && made != f.Board {
			err = fmt.Errorf("its %s makes %s, which is not its board", list, f.Symbols.Board(made.String()))
		}
		if err != nil && board != "" {
			err = passingOver(err, list.String())
		}
		f.Board, f.err, board = made, err, text
	}
}

// boardOf returns a record's board. Beside a list of cells, a column such as "layout" may well hold none.
func (s *scope) boardOf(rec *record) string {
	board := rec.verbatim(boardField)
	hasList := rec.text(scrambleField) != "" || rec.text(litField) != "" && !s.isWordOrColour(rec.text(litField))
	if hasList && (s.isWordOrColour(board) || !rec.isSurelyALevel(s.Columns) && !s.holdsBoard(board)) {
		return ""
	}
	return board
}

// listsNothing reports whether a value under "lit" is a count, a flag, a word or a colour.
func (s *scope) listsNothing(list field, text string) bool {
	_, notAFlag := strconv.ParseBool(text)
	return list == litField && (notAFlag == nil || isDigits(text) || s.isWordOrColour(text))
}

// madeFrom returns the board of a list: presses made on the goal, or the cells that are lit.
func (l *Level) madeFrom(list field, text string) (puzzle.Board, error) {
	game := l.Game
	if list == litField && game.HasOwnButtons() {
		game, _ = game.Spec().Only("size", "shape").Game(puzzle.Size{}) // in which each light is a button
	}
	buttons, _, err := game.ParsePresses(text, l.PressesAs)
	cells := game.PressesOf(buttons...)
	switch {
	case err != nil:
		return cells, fmt.Errorf("the %s: %w", list, err)
	case list == scrambleField:
		l.Scrambled = len(buttons)
		return game.Press(game.Goal(), cells), nil
	case cells.Count() != len(buttons):
		return cells, errors.New("its lit names a cell twice")
	}
	return cells, nil
}

// goal returns the level that a scramble starts from.
func (s *scope) goal(line int) levelOrFault {
	if s.sizeIsOpen() {
		return fault(line, errScrambleNeedsSize)
	}
	game, err := s.Game.Game(puzzle.Size{})
	if err != nil {
		return fault(line, err)
	}
	return levelOrFault{Level: Level{
		Line: line, Game: game, GameLine: s.gameLine, Board: game.Goal(), PressesAs: s.PressesAs,
		Symbols: prose.Symbols(s.notation().Symbols), on: s.On,
	}}
}

var errScrambleNeedsSize = errors.New("a list of cells needs the board's width and height; give them with --size")
