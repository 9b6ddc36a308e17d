package report

import (
	"math/big"
	"slices"
	"strconv"

	"lightsout/internal/prose"
)

// Table is one table of figures, apart from any layout.
type Table struct {
	Name, Title string
	Columns     []string
	Rows        [][]Cell
	sequence    string // the column that a b-file lists against the first, if there is one
}

// Cell is an int, a count as a *big.Int, a share, a mean, or nil where the figure is not known.
type Cell any

type (
	share struct{ *big.Rat }
	mean  struct{ *big.Rat }
)

func shareOf(part, whole *big.Int) Cell { return share{new(big.Rat).SetFrac(part, whole)} }

func meanOf(value *big.Rat) Cell {
	if value == nil {
		return nil
	}
	return mean{value}
}

// forPeople writes a cell for reading.
func forPeople(cell Cell) string {
	switch value := cell.(type) {
	case nil:
		return "-"
	case *big.Int:
		return prose.Commas(value)
	case share:
		return prose.Percent(value.Rat)
	case mean:
		return value.FloatString(4)
	}
	return forPrograms(cell)
}

// forPrograms writes a cell as a plain number. Shares and means are rounded to 12 digits.
func forPrograms(cell Cell) string {
	rounded := func(r *big.Rat) string { return new(big.Float).SetPrec(128).SetRat(r).Text('g', 12) }
	switch value := cell.(type) {
	case int:
		return strconv.Itoa(value)
	case *big.Int:
		return value.String()
	case share:
		return rounded(value.Rat)
	case mean:
		return rounded(value.Rat)
	}
	return ""
}

// Readable returns the header and the rows as text for people, without any column that is all unknown.
func (t *Table) Readable() [][]string {
	text := make([][]string, 1+len(t.Rows))
	for column, name := range t.Columns {
		if !slices.ContainsFunc(t.Rows, func(row []Cell) bool { return row[column] != nil }) {
			continue
		}
		text[0] = append(text[0], name)
		for i, row := range t.Rows {
			text[i+1] = append(text[i+1], forPeople(row[column]))
		}
	}
	return text
}
