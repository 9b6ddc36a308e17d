package report

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"lightsout/internal/prose"
)

// Table is one table of figures, apart from any layout.
type Table struct {
	Name, Title string
	columns     []string
	rows        [][]figure
	sequence    string // the column that a b-file lists, if there is one
	index       int    // the column that numbers its terms
}

// figure is an int, a count as a *big.Int, a share, a mean, a name, absent, or nil where the figure is not known.
type figure any

type (
	share struct{ part, whole *big.Int } // not reduced, which would cost a large game minutes
	mean  struct{ *big.Rat }
	// absent stands where there is no number, but more to say than that it is not known.
	absent struct{ inBrief, inABFile string }
)

var (
	unsolvable = absent{"unsolvable", "does not exist: the board is unsolvable"}
	noNullity  = absent{"undefined", "does not exist: nullity is undefined unless the number of states is prime"}
)

// between stands for a figure of which only bounds are proven.
func between(low, high int) absent { return absent{fmt.Sprintf("%d–%d", low, high), "is not known"} }

func shareOf(part, whole *big.Int) figure { return share{part, whole} }

func meanOf(value *big.Rat) figure {
	if value == nil {
		return nil
	}
	return mean{value}
}

// forPeople writes a cell for reading.
func forPeople(cell figure) string {
	switch value := cell.(type) {
	case nil:
		return "-"
	case absent:
		return value.inBrief
	case *big.Int:
		return prose.Commas(value)
	case share:
		return prose.Percent(value.part, value.whole)
	case mean:
		return value.FloatString(4)
	}
	return forPrograms(cell)
}

// forPrograms writes a cell as a plain number. Shares and means are rounded to 12 digits.
func forPrograms(cell figure) string {
	switch value := cell.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	case *big.Int:
		return value.String()
	case share:
		return quotient(value.part, value.whole).Text('g', 12)
	case mean:
		return quotient(value.Num(), value.Denom()).Text('g', 12)
	}
	return ""
}

func quotient(part, whole *big.Int) *big.Float {
	return new(big.Float).SetPrec(128).Quo(new(big.Float).SetInt(part), new(big.Float).SetInt(whole))
}

// Shares returns the shares in the named column, as fractions, with 0 for any other figure.
func (t *Table) Shares(column string) []float64 {
	shares, at := make([]float64, len(t.rows)), slices.Index(t.columns, column)
	for i := 0; at >= 0 && i < len(shares); i++ {
		if value, isShare := t.rows[i][at].(share); isShare {
			shares[i], _ = quotient(value.part, value.whole).Float64()
		}
	}
	return shares
}

// Counts returns the whole numbers in the named column, with nil for any other figure.
func (t *Table) Counts(column string) []*big.Int {
	at := slices.Index(t.columns, column)
	if at < 0 {
		return nil
	}
	counts := make([]*big.Int, len(t.rows))
	for i, row := range t.rows {
		switch value := row[at].(type) {
		case int:
			counts[i] = big.NewInt(int64(value))
		case *big.Int:
			counts[i] = value
		}
	}
	return counts
}

// Readable returns the header and the rows as text for people, without any column that is all unknown.
func (t *Table) Readable() [][]string { return t.readable(func(name string) string { return name }) }

func (t *Table) readable(escape func(name string) string) [][]string {
	text := make([][]string, 1+len(t.rows))
	for column, name := range t.columns {
		isKnown := func(row []figure) bool { return row[column] != nil }
		if !slices.ContainsFunc(t.rows, isKnown) || slices.Contains(boundColumns, name) {
			continue
		}
		text[0] = append(text[0], name)
		for i, row := range t.rows {
			cell := forPeople(row[column])
			if _, isName := row[column].(string); isName {
				cell = escape(cell)
			}
			text[i+1] = append(text[i+1], cell)
		}
	}
	return text
}
