package report

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/census"
	"lightsout/puzzle"
)

// csv needs no quoting: every cell is a number or empty.
func (t *Table) csv() []byte {
	text := fmt.Appendln(nil, strings.Join(t.columns, ","))
	for _, row := range t.rows {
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
	column := slices.Index(t.columns, t.sequence)
	if column < 0 {
		return nil, fmt.Errorf("a b-file lists exact figures by one number, which the %s table does not; use presses, optimal, lights or --sizes 1-N", t.Name)
	}
	var text []byte
	indices := t.Counts(t.columns[0])
	next := indices[0].Int64()
	for i, row := range t.rows {
		for ; next < indices[i].Int64(); next++ {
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

// maxNumber is the largest count that survives as a JavaScript number.
var maxNumber = big.NewInt(1 << 53)

func jsonCell(cell figure, countsAsText bool) json.RawMessage {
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
	objects := make([]json.RawMessage, len(t.rows))
	for i, row := range t.rows {
		fields := make([]string, len(row))
		for column, cell := range row {
			fields[column] = fmt.Sprintf("%q:%s", t.columns[column], jsonCell(cell, countsAsText))
		}
		objects[i] = json.RawMessage("{" + strings.Join(fields, ",") + "}")
	}
	return objects
}

// json writes the report, whose field names are a promise to users.
func (f *Figures) json(tables []*Table) ([]byte, error) {
	countsAsText := f.Boards.Cmp(maxNumber) > 0 || f.m.Power(f.m.Buttons).Cmp(maxNumber) > 0
	cell := func(value figure) json.RawMessage { return jsonCell(value, countsAsText) }
	byName := map[string][]json.RawMessage{}
	for _, table := range tables {
		byName[table.Name] = table.objects(countsAsText)
	}
	var maximum figure
	if f.Maximum() >= 0 {
		maximum = f.Maximum()
	}
	var found *string
	hardest := texts(f.Hardest, puzzle.Board.String)
	if len(hardest) > 0 {
		found = &hardest[0]
	}
	if f.Method != string(census.ByEnumeration) {
		hardest = nil
	}
	var note *string
	if f.Note != "" {
		note = &f.Note
	}
	return marshal(struct {
		Size         any                          `json:"size"`
		Rule         any                          `json:"rule"`
		Wrap         any                          `json:"wrap"`
		Game         string                       `json:"game"`
		States       int                          `json:"states"`
		Description  string                       `json:"description"`
		Method       string                       `json:"method"`
		Note         *string                      `json:"note"`
		Boards       json.RawMessage              `json:"boards"`
		Solvable     json.RawMessage              `json:"solvable_boards"`
		Solutions    json.RawMessage              `json:"solutions_per_board"`
		Nullity      figure                       `json:"nullity"`
		Symmetries   int                          `json:"symmetries"`
		Mean         json.RawMessage              `json:"mean_min_presses"`
		Median       json.RawMessage              `json:"median_min_presses"`
		Maximum      json.RawMessage              `json:"max_presses"`
		AtLeast      int                          `json:"max_presses_at_least"`
		AtMost       int                          `json:"max_presses_at_most"`
		Found        *string                      `json:"hardest_found"`
		Sample       *sampleFacts                 `json:"estimate,omitempty"`
		Quiet        []string                     `json:"quiet_patterns"`
		QuietIsBasis bool                         `json:"quiet_patterns_are_basis"`
		Hardest      []string                     `json:"hardest_boards"`
		Tables       map[string][]json.RawMessage `json:"tables"`
	}{
		f.Game.Field("size"), f.Game.Field("rule"), f.Game.Field("wrap"), f.Game.String(), f.m.States, f.Game.Describe(), f.Method, note,
		cell(f.Boards), cell(f.Solvable), cell(f.Solutions), nullityOf(f.m), f.symmetries,
		cell(meanOf(f.Mean)), cell(meanOf(f.Median)), cell(maximum), f.AtLeast, f.AtMost, found, f.sample,
		append([]string{}, texts(f.quiet, f.Game.PressText)...), f.quietIsBasis, hardest, byName,
	})
}

func texts(boards []puzzle.Board, write func(puzzle.Board) string) (texts []string) {
	for _, board := range boards {
		texts = append(texts, write(board))
	}
	return texts
}

func marshal(value any) ([]byte, error) {
	text, err := json.MarshalIndent(value, "", "  ")
	return append(text, '\n'), err
}
