package report

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// csv needs no quoting: every cell is a number or empty.
func (t *Table) csv() []byte {
	text := fmt.Appendln(nil, strings.Join(t.Columns, ","))
	for _, row := range t.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = forPrograms(cell)
		}
		text = fmt.Appendln(text, strings.Join(cells, ","))
	}
	return text
}

// bFile lists a sequence as the OEIS wants it, with no gap: it fills in zeros, and stops at the first
// term that is not known.
func (t *Table) bFile() ([]byte, error) {
	column := slices.Index(t.Columns, t.sequence)
	if column < 0 {
		return nil, fmt.Errorf("a b-file lists boards by one number, which the %s table does not; use presses, optimal or lights", t.Name)
	}
	var text []byte
	next := t.Rows[0][0].(int)
	for _, row := range t.Rows {
		for ; next < row[0].(int); next++ {
			text = fmt.Appendln(text, next, 0)
		}
		if row[column] == nil {
			return fmt.Appendf(text, "# term %d is not known\n", next), nil
		}
		text = fmt.Appendln(text, next, forPrograms(row[column]))
		next++
	}
	return text, nil
}

// maxNumberCells is the largest game whose counts survive as JavaScript numbers.
const maxNumberCells = 53

func jsonCell(cell Cell, countsAsText bool) json.RawMessage {
	text := forPrograms(cell)
	if _, isCount := cell.(*big.Int); isCount && countsAsText {
		text = `"` + text + `"`
	} else if cell == nil {
		text = "null"
	}
	return json.RawMessage(text)
}

// objects writes each row by hand, to keep the columns in order.
func (t *Table) objects(countsAsText bool) []json.RawMessage {
	objects := make([]json.RawMessage, len(t.Rows))
	for i, row := range t.Rows {
		fields := make([]string, len(row))
		for column, cell := range row {
			fields[column] = fmt.Sprintf("%q:%s", t.Columns[column], jsonCell(cell, countsAsText))
		}
		objects[i] = json.RawMessage("{" + strings.Join(fields, ",") + "}")
	}
	return objects
}

// json writes the report, whose field names are a promise to users.
func (f *Figures) json(tables []*Table) ([]byte, error) {
	countsAsText := f.Game.Size.Cells() > maxNumberCells
	cell := func(value Cell) json.RawMessage { return jsonCell(value, countsAsText) }
	byName := map[string][]json.RawMessage{}
	for _, table := range tables {
		byName[table.Name] = table.objects(countsAsText)
	}
	var maximum Cell
	if f.Method != OutOfReach {
		maximum = f.Maximum()
	}
	var note *string
	if f.Note != "" {
		note = &f.Note
	}
	return marshal(struct {
		Size         string                       `json:"size"`
		Rule         string                       `json:"rule"`
		Wrap         bool                         `json:"wrap"`
		Method       Method                       `json:"method"`
		Note         *string                      `json:"note"`
		Boards       json.RawMessage              `json:"boards"`
		Solvable     json.RawMessage              `json:"solvable_boards"`
		Solutions    json.RawMessage              `json:"solutions_per_board"`
		Nullity      int                          `json:"nullity"`
		Symmetries   int                          `json:"symmetries"`
		Mean         json.RawMessage              `json:"mean_min_presses"`
		Median       json.RawMessage              `json:"median_min_presses"`
		Maximum      json.RawMessage              `json:"max_presses"`
		Quiet        []string                     `json:"quiet_patterns"`
		QuietIsBasis bool                         `json:"quiet_patterns_are_basis"`
		Hardest      []string                     `json:"hardest_boards"`
		Tables       map[string][]json.RawMessage `json:"tables"`
	}{
		f.Game.Size.String(), f.Game.Rule.String(), f.Game.Wrap, f.Method, note,
		cell(f.Boards), cell(f.Solvable), cell(f.Solutions), f.Nullity, f.Symmetries,
		cell(meanOf(f.Mean)), cell(meanOf(f.Median)), cell(maximum),
		append([]string{}, texts(f.Quiet)...), f.QuietIsBasis, texts(f.Hardest), byName,
	})
}

func texts(boards []puzzle.Board) (texts []string) {
	for _, board := range boards {
		texts = append(texts, board.String())
	}
	return texts
}

func marshal(value any) ([]byte, error) {
	text, err := json.MarshalIndent(value, "", "  ")
	return append(text, '\n'), err
}
