package pack

import (
	"io"

	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// Layout is how a pack is written, as far as editing it needs.
type Layout struct {
	Format       string // text, csv, json or jsonl
	End          int    // the offset at which more levels belong, or the largest int for the very end, or NoList
	LevelsBefore int    // that offset, or the largest int

	Game    *puzzle.Game  // named by the last game line
	Symbols prose.Symbols // named by that line
	IsDrawn bool          // the last board was a grid

	Header   *Header // of the last record, if it was one
	Rows     []RowEnd
	IsFramed bool // the rows start and end in a vertical bar

	IsEmptyArray bool
	Paths        []string      // in JSON, that hold levels
	Last         textfile.Line // the last level, if it is a JSON object
	Indent       string        // the white space before the last item of a list
	// OuterGame is what the objects around the last list say of its game, as far as that can be read without a board.
	OuterGame puzzle.Spec
	outer     *Outer
}

// NoList is the End of JSON whose levels are in no list.
const NoList = -1

// RowEnd is where a row of a CSV file ends.
type RowEnd struct {
	Offset, Fields int
	Kind           RowKind
}

// RowKind tells the rows of a CSV file apart.
type RowKind int

// A RuleRow is the line under the header of a Markdown table.
const (
	dataRow RowKind = iota
	HeaderRow
	RuleRow
)

// Text is the package's Text for a pack that is to be added to. It notes the layout, by offsets in the decoded text.
func (l *Layout) Text(input io.Reader, name string, options Options) Source {
	options.keepsLayout = true
	return func(feed *Feed) {
		feed.run(name, options, func(s *sink) {
			newParser(s, options).parse(input)
			s.note(func(o *output) { o.layout.Paths = o.places.paths(sure, bare); *l = o.layout })
		})
	}
}

// RowReader returns a reader of rows that would be added to the pack. The names are those of the last level's columns,
// and then any others.
func (l *Layout) RowReader(options Options, names []string) func(values []textfile.Value) (Level, error) {
	header, _ := newHeader(names, nil, options.Columns) // It has no names twice that the pack's own has not.
	s, game := l.scopeOf(options), new(resolvedGames)
	return func(values []textfile.Value) (Level, error) {
		rec := record{Input: Input{Header: header, Outer: l.outer}}
		for _, value := range values {
			rec.Values = append(rec.Values, Value{Value: value})
		}
		var f levelOrFault
		game.level(&f, s, &rec)
		return f.Level, f.err
	}
}

// ReadsAlike reports whether a level of the pack has the same board under other options.
func (l *Layout) ReadsAlike(options Options, level *Level) bool {
	var f levelOrFault
	if s := l.scopeOf(options); level.Input != nil && level.Input.givesLevel() {
		new(resolvedGames).level(&f, s, &record{Input: *level.Input})
	} else {
		f = s.board(0, level.Text)
	}
	return f.err == nil && f.Board == level.Board
}

// scopeOf adds the game that the last game line names.
func (l *Layout) scopeOf(options Options) *scope {
	if l.Game != nil {
		options.Game = options.Game.OverriddenBy(puzzle.GameFile{Game: *l.Game, Symbols: string(l.Symbols)}.Spec())
	}
	return &scope{Options: options}
}
