package pack

import (
	"errors"
	"fmt"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// levelOf reads a record's board, or makes it from its scramble. A record that has both must agree with itself.
func (s *scope) levelOf(rec record) (f levelOrFault) {
	board, scramble := rec.verbatim(boardField), rec.text(scrambleField)
	if scramble == "" {
		return s.board(rec.line, board)
	}
	if board == "" {
		f = s.goal(rec.line)
	} else {
		f = s.board(rec.line, board)
	}
	if f.err != nil {
		return f
	}
	buttons, _, err := f.Game.ParsePresses(scramble, s.PressesAs)
	if err != nil {
		if err = fmt.Errorf("the scramble: %w", err); board != "" {
			err = passingOver(err, "scramble")
		}
		return fault(rec.line, err)
	}
	made := f.Game.Press(f.Game.Goal(), f.Game.PressesOf(buttons...))
	if board != "" && made != f.Board {
		err := fmt.Errorf("its scramble makes %s, which is not its board", f.Symbols.Board(made.String()))
		return fault(rec.line, passingOver(err, "scramble"))
	}
	f.Board, f.Scrambled = made, len(buttons)
	return f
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

var errScrambleNeedsSize = errors.New("a scramble needs the board's width and height; give them with --size")
