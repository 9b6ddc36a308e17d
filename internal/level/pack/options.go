package pack

import (
	"fmt"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Options settles what a pack leaves open.
type Options struct {
	Game puzzle.Spec
	// Mixed lets the pack hold other games too. Game then applies only where it fits.
	Mixed bool
	// Known has the buttons that the pack may name by their hash.
	Known     puzzle.Spec
	On        rune
	PressesAs puzzle.PressNotation
	Numbers   bool              // boards are given by their numbers in the table
	Columns   map[string]string // the column to take for a field, or "" to ignore the field
	// Levels holds the paths in JSON at which the levels are, such as worlds[].levels. With none they are searched for.
	Levels []string
	// KeepInput gives each level that is a record its Input, with every field that can be checked.
	KeepInput bool
	// Carried names the fields of the input that the caller passes on. The Input then has them, and they are not
	// unused.
	Carried []string
	// CarriesStored says that those from Parquet go to Parquet, and so need no text.
	CarriesStored bool
	// IsAllThere says that reading the input never waits, so that levels need not be given out before each read.
	IsAllThere bool
	// Summary is given the line that says what was read, if anything was inferred or unused.
	Summary func(message string)
	// UnusedAdvice, if set, is what that line says of unused fields, in place of how to read one.
	UnusedAdvice string

	keepsLayout bool
}

// WholeInput stands, among the names of fields, for all of a level's own.
const WholeInput = "input"

func (o *Options) givesInput() bool { return o.KeepInput || len(o.Carried) > 0 }

func (o *Options) notation() puzzle.Notation { return o.Game.Notation(o.On) }

// parse reads one board.
func (o *Options) parse(text string) (level Level, err error) {
	err = o.parseInto(&level, o.Game.BoardParser(o.On), text)
	return level, err
}

func (o *Options) parseInto(level *Level, boards *puzzle.BoardParser, text string) (err error) {
	if o.Numbers {
		if level.Game, err = o.Game.Game(puzzle.Size{}); err == nil {
			level.Board, err = level.Game.ParseNumber(text)
		}
		return err
	}
	level.Game, level.Board, err = boards.Parse(text)
	if err != nil && o.Mixed {
		level.Game, level.Board, err = o.Game.Sized(puzzle.Size{}).ParseBoard(text, o.On)
	}
	if err != nil && o.Mixed {
		level.Game, level.Board, err = puzzle.Spec{}.ParseBoard(text, o.On)
	}
	return err
}

// scope is how boards are read at one place in a pack: by the options, and by what the pack has said of its
// game. What it says is never changed. Whatever learns more of the game, such as a size line, makes a new scope.
type scope struct {
	Options
	gameLine  int // or 0 if there is none above
	namedGame puzzle.Game
	boards    *puzzle.BoardParser // made for the first board, and kept for those that share its game
	symbols   prose.Symbols       // of that parser
}

// with adds what the pack says of its game.
func (s scope) with(said puzzle.Spec) (_ *scope, err error) {
	s.boards = nil
	if said.Notation(0).Symbols != "" { // The pack knows best how it is written.
		s.On = 0
	}
	if s.Mixed {
		s.Game, s.Mixed = s.Game.OverriddenBy(said), said.Size() == puzzle.Size{}
		return &s, nil
	}
	if s.Game, err = s.Game.Reconcile(said); err != nil && s.gameLine > 0 {
		if _, conflict := s.namedGame.Spec().Reconcile(said); conflict != nil { // No flag is to blame.
			err = fmt.Errorf("its game is not %s, which line %d names", s.namedGame, s.gameLine)
		}
	}
	return &s, err
}

func (s scope) sized(size puzzle.Size) *scope {
	s.Game, s.boards = s.Game.Sized(size), nil
	return &s
}

func (s *scope) size() puzzle.Size { return s.Game.Size() }

func (s *scope) sizeIsOpen() bool { return s.size() == puzzle.Size{} }

// levelOrFault is a level or a fault, on its way from the function that read it to the output.
type levelOrFault struct {
	Level
	err error
	// inferred says, for the summary, how its size was worked out. It is empty if the input or a flag gave that.
	inferred string
	// isLast says that nothing after this fault can be read.
	isLast bool
}

// emitter takes what the parser finds.
type emitter func(levelOrFault)

func fault(line int, err error) levelOrFault { return levelOrFault{Level: Level{Line: line}, err: err} }

func lastFault(line int, err error) levelOrFault {
	return levelOrFault{Level: Level{Line: line}, err: err, isLast: true}
}

// board reads the board that starts on a line.
func (s *scope) board(line int, text string) (f levelOrFault) {
	s.boardInto(&f, line, text)
	return f
}

// boardInto fills an empty level. One is so large that handing it from call to call would cost more than parsing.
func (s *scope) boardInto(f *levelOrFault, line int, text string) {
	if s.boards == nil {
		s.boards = s.Game.BoardParser(s.On)
		s.symbols = prose.Symbols(s.boards.Notation().Symbols)
	}
	if f.err = s.parseInto(&f.Level, s.boards, text); f.err != nil {
		f.err = s.advise(text, f.err)
	}
	f.Line, f.GameLine, f.Symbols, f.on = line, s.gameLine, s.symbols, s.On
	f.PressesAs, f.Text, f.isAsPrinted = s.PressesAs, text, s.boards.IsAsPrinted()
	if f.err != nil && s.gameLine > 0 {
		f.Game = s.namedGame
		f.err = fmt.Errorf("%w%s", f.err, f.UnderGameLine())
	}
	if !showsRows(text, f.Game.Size.Height) {
		s.infer(f, "with no row ends")
	}
}

// showsRows reports whether a board's text ends its rows, or is a list of them.
func showsRows(text string, height int) bool {
	return strings.Contains(text, "/") || strings.ContainsAny(text, rowEnds+"\n") || strings.Count(text, "[") > 1 ||
		isArray(text) && strings.Count(text, ",")+1 == height
}

// infer says how a board's size was worked out, unless the scope gave it.
func (s *scope) infer(f *levelOrFault, how string) {
	if s.size() != f.Game.Size {
		f.inferred = how
	}
}
