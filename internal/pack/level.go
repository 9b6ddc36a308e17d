// Package pack reads level packs, by the grammar in docs/boards.md. Each stage has a file:
//
//	source    bytes to lines, or to JSON values
//	text      gives each line to the stage for its kind, which line.go tells
//	csv, json turn records into fields, and fields turns those into a level
//	rows      groups rows of cells into boards
//	headings  gives boards their names, and skips titles
//	preface   checks a first line that gives a count or a size
package pack

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// NoClaim is the Claim of a level that states no minimum.
const NoClaim = -1

// Level is one board as it was read.
type Level struct {
	Line     int
	Name     string
	Number   int // in a column such as Level, or 0
	Game     puzzle.Game
	GameLine int // the line that named the game, if one did
	Board    puzzle.Board
	Claim    int
	Stored   string // its solution, if the pack has one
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

// Options settles what a pack leaves open.
type Options struct {
	Game puzzle.Spec
	// Mixed lets the pack hold other games too. Game then applies only where it fits.
	Mixed bool
	// Known has the buttons that the pack may name by their hash.
	Known   puzzle.Spec
	On      rune
	Numbers bool              // boards are given by their numbers in the table
	Columns map[string]string // the column to take for a field, or "" to ignore the field
	// Note is told, once for each kind, what was skipped or could be read another way.
	Note func(message string)
}

func (o Options) notation() puzzle.Notation { return o.Game.Notation(o.On) }

// with adds what the input says of its game.
func (o Options) with(input puzzle.Spec) (_ Options, err error) {
	if o.Mixed {
		o.Game, o.Mixed = o.Game.Under(input), input.Size() == puzzle.Size{}
		return o, nil
	}
	o.Game, err = o.Game.With(input)
	return o, err
}

// Level reads one board.
func (o Options) Level(text string) (level Level, err error) {
	level.Claim = NoClaim
	if o.Numbers {
		if level.Game, err = o.Game.Game(puzzle.Size{}); err == nil {
			level.Board, err = level.Game.ParseNumber(text)
		}
		return level, err
	}
	level.Game, level.Board, err = o.Game.ParseBoard(text, o.On)
	if err == nil {
		return level, nil
	}
	if o.Mixed {
		for _, looser := range []puzzle.Spec{o.Game.Sized(puzzle.Size{}), {}} {
			if level.Game, level.Board, err = looser.ParseBoard(text, o.On); err == nil {
				return level, nil
			}
		}
	}
	return level, o.advise(text, err)
}

var numberList = regexp.MustCompile(`^(?i)(\s*\b(\d+|0x[\da-f]+|0b[01]+)\b\s*)+$`)

// advise names the flag that may settle a board's error.
func (o Options) advise(text string, err error) error {
	switch {
	case errors.Is(err, puzzle.ErrNeedsSize):
		err = fmt.Errorf("%w with --size", err)
	case errors.Is(err, puzzle.ErrNeedsOn):
		err = fmt.Errorf("%w with --on", err)
	case errors.Is(err, puzzle.ErrNeedsStates):
		err = fmt.Errorf("%w with --states", err)
	}
	text = strings.TrimSpace(text)
	if size := o.Game.Size(); isDigits(text) && (errors.Is(err, puzzle.ErrNeedsSize) || len(text) < size.Cells()) {
		err = fmt.Errorf("%w; leading zeros may have been dropped", err)
	}
	if isRows := strings.Contains(text, "\n") && strings.Trim(text, "01\n") == ""; !isRows &&
		!strings.Contains(text, " ") && numberList.MatchString(text) {
		err = fmt.Errorf("%w; for a table's board numbers, add --numbers", err)
	}
	return err
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
