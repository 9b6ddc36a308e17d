package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"

	"lightsout/internal/storage/textfile"
)

func (t *Table) csv() []byte {
	rows := [][]string{t.columns}
	for _, row := range t.rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			// A name must not run as a formula. The graph of one vertex is called @, which alone is none.
			cells[i] = forPrograms(cell)
			if cells[i] != "@" {
				cells[i] = textfile.GuardFormula(cells[i])
			}
		}
		rows = append(rows, cells)
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows) // a bytes.Buffer cannot fail
	return text.Bytes()
}

// bFile lists a sequence as the OEIS wants it, with no gap: it fills in zeros, and stops at the first
// term that is missing.
func (t *Table) bFile() ([]byte, error) {
	column := slices.Index(t.columns, t.sequence)
	if column < 0 {
		return nil, errNoBFile(t.Name)
	}
	var text []byte
	indices := t.Counts(t.columns[t.index])
	next := indices[0].Int64()
	for i, row := range t.rows {
		for ; next < indices[i].Int64(); next++ {
			text = fmt.Appendln(text, next, 0)
		}
		switch value := row[column].(type) {
		case nil:
			return fmt.Appendf(text, "# term %d is not known\n", next), nil
		case absent:
			return fmt.Appendf(text, "# term %d %s\n", next, value.inABFile), nil
		}
		text = fmt.Appendln(text, next, forPrograms(row[column]))
		next++
	}
	return text, nil
}

func errNoBFile(table string) error {
	return fmt.Errorf("a b-file lists exact figures by one number, which the %s table does not; "+
		"use presses, optimal, lights or --sizes 1-N", table)
}
