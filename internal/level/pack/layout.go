package pack

import (
	"io"
	"iter"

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

	Header    *Header // of the last record, if it was one
	CountName string  // of the column such as "moves" that holds the claims, if one does
	Rows      []RowEnd
	IsFramed  bool // the rows start and end in a vertical bar

	IsEmptyArray bool
	IsNested     bool              // the last board was an array
	Outer        map[string]string // what the object around the levels says of their game, by field
	OuterGame    puzzle.Spec       // the same, as far as it can be read without a board

	keepsRows bool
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

func (l *Layout) mark(last textfile.Line, fields int, kind RowKind) {
	if l.keepsRows {
		l.Rows = append(l.Rows, RowEnd{last.End(), fields, kind})
	}
}

// Read is the package's Read for a pack that is to be added to. It notes the layout, by offsets in the decoded text.
func (l *Layout) Read(input io.Reader, name string, options Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		p := newParser(name, options, yield)
		p.layout.keepsRows = true
		p.parse(input)
		p.layout.CountName = p.records.countName
		*l = p.layout
	}
}
