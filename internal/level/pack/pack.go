// Package pack reads level packs, as docs/boards.md shows. Text flows one way:
//
//	textfile  bytes to lines, with a look ahead
//	kind      one pure function gives each line its kind
//	scanner   lines to tokens; only it looks at the lines below
//	parser    one function for each rule, in parser, grids, sizes, csv and json
//	judge     a row of CSV, JSON or Parquet to a level, by itself
//	output    sees the levels in order, keeps all that spans rows, and lets them through
//
// batch.go says which of those steps run on the pool.
package pack

import (
	"errors"
	"fmt"
	"io"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// ErrEmpty is for a caller to give if Read yields nothing.
var ErrEmpty = errors.New("the input holds no boards")

// Level is one board as it was read.
type Level struct {
	Line      int
	Name      string
	ID        string // in a column such as Level or id
	Game      puzzle.Game
	GameLine  int // the line that named the game, if one did
	Board     puzzle.Board
	Text      string               // of its board, as it was written
	Symbols   prose.Symbols        // that it was written in, if they were named
	PressesAs puzzle.PressNotation // in which its presses are read and printed
	Scrambled int                  // the presses of the scramble that it was given as, if any
	Claims    []Claim
	Attempt   *string // a player's presses, if a column was chosen for them
	Input     *Input  // its record as it was written, if that is to be kept

	on          rune // the symbol that was named for a light that is on
	isAsPrinted bool // Text is the board's String
}

// BoardText returns the board's String, which is often at hand.
func (l *Level) BoardText() string {
	if l.isAsPrinted {
		return l.Text
	}
	return l.Board.String()
}

// NamedSymbols returns those that the user or the pack has named for the level's states, with --on too.
func (l *Level) NamedSymbols() prose.Symbols {
	if l.Symbols == "" && l.on != 0 {
		return prose.SymbolsWithOn(l.on)
	}
	return l.Symbols
}

// Place names the level for a message.
func (l Level) Place() string {
	if l.Name == "" {
		return fmt.Sprintf("line %d", l.Line)
	}
	return fmt.Sprintf("line %d (%s)", l.Line, prose.OneLine(l.Name))
}

// UnderGameLine ends the message of a fault, since a line far above may have named the wrong game.
func (l Level) UnderGameLine() string {
	if l.GameLine == 0 {
		return ""
	}
	return fmt.Sprintf(" (in the game %s, named on line %d)", l.Symbols.GameInBrief(l.Game.String()), l.GameLine)
}

// Text returns the levels of a text, CSV or JSON pack, which are given out as they arrive.
// After a malformed level it goes on where it can, so that a caller may list them all.
func Text(input io.Reader, name string, options Options) Source {
	return func(feed *Feed) { feed.run(name, options, func(s *sink) { newParser(s, options).parse(input) }) }
}
