// Package pack reads level packs.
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

// Options settles what a pack leaves open.
type Options struct {
	Game puzzle.Spec
	On   rune
}

func (o Options) notation() puzzle.Notation { return puzzle.Notation{Size: o.Game.Size(), On: o.On} }

// Level reads one board.
func (o Options) Level(text string) (Level, error) {
	board, err := o.notation().Parse(text)
	switch {
	case errors.Is(err, puzzle.ErrNeedsSize):
		err = fmt.Errorf("%w with --size", err)
	case errors.Is(err, puzzle.ErrNeedsOn):
		err = fmt.Errorf("%w with --on", err)
	}
	return Level{Game: o.Game.Game(board.Size()), Board: board, Claim: NoClaim}, err
}

// Read yields the levels of a text, CSV or JSON pack as they arrive, in constant memory.
// After a malformed level it goes on where it can, so that a caller may list them all.
func Read(input io.Reader, source string, given Options) iter.Seq2[Level, error] {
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

func (f fields) level(given Options, line int) (Level, error) {
	level, err := f.parse(given)
	level.Line, level.Name = line, strings.TrimSpace(f.name)
	return level, err
}

func (f fields) parse(given Options) (Level, error) {
	var said puzzle.Spec
	for name, text := range map[string]string{"rule": f.rule, "wrap": f.wrap} {
		if present(text) != "" {
			if err := said.Set(name, text); err != nil {
				return Level{}, err
			}
		}
	}
	var err error
	if given.Game, err = given.Game.With(said); err != nil {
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
