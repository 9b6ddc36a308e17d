// Package pack reads level packs, as docs/boards.md shows. Text flows one way:
//
//	source    bytes to lines, with a look ahead
//	kind      one pure function gives each line its kind
//	scanner   lines to tokens; only it looks at the lines below
//	parser    one function for each rule, in parser, rows, sizes, csv and json
//	record    a CSV row or JSON object to a level, by the table in fields
//	output    counts each level for the summary, and hands it over
package pack

import (
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

// NoClaim is the Claim of a level that states no minimum.
const NoClaim = -1

// ErrEmpty is for a caller to give if Read yields nothing.
var ErrEmpty = errors.New("the input holds no boards")

// Level is one board as it was read.
type Level struct {
	Line        int
	Name        string
	Number      int // in a column such as Level, or 0
	Game        puzzle.Game
	GameLine    int // the line that named the game, if one did
	Board       puzzle.Board
	Symbols     string // that it was written in, if they were named
	Claim       int
	Stored      string  // its solution, if the pack has one
	StoredOrder string  // its list of presses, if it has one and is lit-only
	Attempt     *string // a player's presses, if a column was chosen for them
	Input       *Input  // its record as it was written, if that is to be kept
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
	return fmt.Sprintf(" (in the game %s, named on line %d)", l.Game, l.GameLine)
}

// Read yields the levels of a text, CSV or JSON pack as they arrive, in constant memory.
// After a malformed level it goes on where it can, so that a caller may list them all.
func Read(input io.Reader, name string, options Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		parse(Decode(input), name, options, Layout{}, yield)
	}
}

// NotUTF8 is the note on a file in another encoding.
const NotUTF8 = "the file is not UTF-8, so some letters are damaged; save it as UTF-8"

// Decode turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 with none.
func Decode(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}
