// Package pack reads, writes and audits level packs and the records of solve and generate.
package pack

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const maxRecordBytes = 1 << 20

var errTooLong = errors.New("the record is longer than the limit of 1 MiB")

// NoClaim is the Claim of a level that states no minimum.
const NoClaim = -1

// Level is one board as it was read.
type Level struct {
	Line  int
	Name  string
	Game  puzzle.Game
	Board puzzle.Board
	Claim int
}

// Place names the level for a message.
func (l Level) Place() string {
	if l.Name == "" {
		return fmt.Sprintf("line %d", l.Line)
	}
	return fmt.Sprintf("line %d (%s)", l.Line, prose.OneLine(l.Name))
}

// Given is what the user's flags say about the boards. What is unset is left to the input.
type Given struct {
	puzzle.Notation
	Rule *puzzle.Rule
	Wrap *bool
}

// Level reads one board, in the game given.
func (g Given) Level(text string) (Level, error) {
	board, err := g.Parse(text)
	switch {
	case errors.Is(err, puzzle.ErrNeedsSize):
		err = fmt.Errorf("%w with --size", err)
	case errors.Is(err, puzzle.ErrNeedsOn):
		err = fmt.Errorf("%w with --on", err)
	}
	return Level{Game: g.Game(board.Size()), Board: board, Claim: NoClaim}, err
}

// Game returns the game given, at the size of a board.
func (g Given) Game(size puzzle.Size) puzzle.Game {
	game := puzzle.Game{Size: size, Wrap: g.Wrap != nil && *g.Wrap}
	if g.Rule != nil {
		game.Rule = *g.Rule
	}
	return game
}

// With adds what the input says of its game, which must not conflict with the flags.
func (g Given) With(size puzzle.Size, rule *puzzle.Rule, wrap *bool) (Given, error) {
	if size != (puzzle.Size{}) {
		if g.Size != (puzzle.Size{}) && g.Size != size {
			return g, fmt.Errorf("its size is %s, but --size is %s", size, g.Size)
		}
		g.Size = size
	}
	if rule != nil {
		if g.Rule != nil && *g.Rule != *rule {
			return g, fmt.Errorf("its rule is %s, but --rule is %s", rule, g.Rule)
		}
		g.Rule = rule
	}
	if wrap != nil {
		if g.Wrap != nil && *g.Wrap != *wrap {
			return g, fmt.Errorf("its wrap is %t, but --wrap is %t", *wrap, *g.Wrap)
		}
		g.Wrap = wrap
	}
	return g, nil
}

// Read yields the levels of a text, CSV or JSON pack as they arrive, in constant memory.
// After a malformed level it goes on where it can, so that a caller may list them all.
func Read(input io.Reader, source string, given Given) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		out := &sink{source: source, yield: yield}
		text := bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		if isJSON(text) {
			readJSON(text, given, out)
		} else {
			readText(newLines(text), given, out)
		}
	}
}

// isJSON looks for an object, or an array that is not itself one board. It waits for no more input
// than it needs, so that boards typed at a terminal are answered line by line.
func isJSON(text *bufio.Reader) bool {
	for length := 1; ; length++ {
		start, err := text.Peek(length)
		switch opening := string(bytes.Join(bytes.Fields(start), nil)); opening {
		case "{", "[{", `["`, "[]", "[[[", `[["`:
			return true
		case "", "[", "[[":
			if err == nil {
				continue
			}
		}
		return false
	}
}

// sink passes levels on until the caller wants no more.
type sink struct {
	source  string
	yield   func(Level, error) bool
	stopped bool
}

func (s *sink) put(level Level, err error) {
	if err != nil {
		err = fmt.Errorf("%s %s: %w", s.source, level.Place(), err)
	}
	s.stopped = s.stopped || !s.yield(level, err)
}

func (s *sink) fail(line int, err error) { s.put(Level{Line: line}, err) }

// fields is a CSV or JSON record, as text. What is absent or null is empty.
type fields struct {
	name, board, rule, wrap, claim string
}

func (f fields) level(given Given, line int) (Level, error) {
	level, err := f.parse(given)
	level.Line, level.Name = line, strings.TrimSpace(f.name)
	return level, err
}

func (f fields) parse(given Given) (Level, error) {
	var rule *puzzle.Rule
	var wrap *bool
	if text := present(f.rule); text != "" {
		parsed, err := puzzle.ParseRule(text)
		if err != nil {
			return Level{}, err
		}
		rule = &parsed
	}
	switch text := present(f.wrap); text {
	case "":
	case "true", "yes", "1":
		wrap = new(true)
	case "false", "no", "0":
		wrap = new(false)
	default:
		return Level{}, fmt.Errorf("wrap is %q, not true or false", f.wrap)
	}
	given, err := given.With(puzzle.Size{}, rule, wrap)
	if err != nil {
		return Level{}, err
	}
	level, err := given.Level(f.board)
	if text := present(f.claim); err == nil && text != "" {
		// Spreadsheets and data frames write a whole number as 5.0, 5,0 or 5E+00.
		claim, parseErr := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if level.Claim = int(claim); parseErr != nil || claim < 0 || claim > math.MaxInt32 || claim != math.Trunc(claim) {
			err = fmt.Errorf("min_presses is %q, not a number of presses", f.claim)
		}
	}
	return level, err
}

func present(value string) string {
	if value = strings.ToLower(strings.TrimSpace(value)); value == "null" {
		return ""
	}
	return value
}
