package pack

import (
	"io"
	"iter"

	"lightsout/internal/prose"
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

// Read is the package's Read for a pack that is to be added to. It notes the layout, by offsets in the decoded text.
func (l *Layout) Read(input io.Reader, name string, options Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		options.keepsLayout = true
		*l = run(name, options, yield, func(p *parser) { p.parse(input) })
	}
}
