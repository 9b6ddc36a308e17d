package pack

import (
	"bytes"

	"lightsout/puzzle"
)

// Layout is how a pack is written, as far as adding to it needs.
type Layout struct {
	Format string // text, csv, json or jsonl
	End    int    // the offset at which more levels belong

	Game  *puzzle.Game // named by the last game line
	Drawn bool         // the last board was a grid

	Header      []string          // the columns, or the last record's fields
	Names       map[string]string // per field, the column that was taken for it
	Separator   rune
	Rows        []RowEnd
	EmptyArray  bool
	Nested      bool // the last record's board was an array
	HasSettings bool // the pack's own object says something of the game

	columns   *columns
	keepsRows bool
}

// RowEnd is where a row of a CSV file ends.
type RowEnd struct {
	Offset, Fields int
	IsHeader       bool
}

func (l *Layout) mark(offset, fields int, isHeader bool) {
	if l.keepsRows {
		l.Rows = append(l.Rows, RowEnd{offset, fields, isHeader})
	}
}

// Inspect reads a whole pack of UTF-8 text, which must have no fault.
func Inspect(text []byte, name string, options Options) (levels []Level, layout Layout, err error) {
	layout = Layout{Format: "text", End: len(text), Names: map[string]string{}, keepsRows: true}
	p := parse(bytes.NewReader(text), name, options, layout, func(level Level, fault error) bool {
		levels, err = append(levels, level), fault
		return fault == nil
	})
	if c := p.layout.columns; c != nil {
		p.layout.Header = c.names
		for f, at := range c.at {
			if at >= 0 {
				p.layout.Names[field(f).String()] = c.names[at]
			}
		}
	}
	if p.records.claimName != "" {
		p.layout.Names[claimField.String()] = p.records.claimName
	}
	return levels, p.layout, err
}
