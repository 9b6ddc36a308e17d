package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"strings"

	"lightsout/internal/engine/census"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// maxNumber is the largest count that survives as a JavaScript number.
var maxNumber = big.NewInt(1 << 53)

func jsonCell(cell figure, countsAsText bool) json.RawMessage {
	text := forPrograms(cell)
	_, isCount := cell.(*big.Int)
	if _, isName := cell.(string); isName || isCount && countsAsText {
		quoted, _ := json.Marshal(text) // a string cannot fail
		return quoted
	}
	return json.RawMessage(cmp.Or(text, "null"))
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

// jsonReport's field names are a promise to users.
type jsonReport struct {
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
	Symmetries   *big.Int                     `json:"symmetries"`
	All          *string                      `json:"all_symmetries"`
	Mean         json.RawMessage              `json:"mean_min_presses"`
	Median       json.RawMessage              `json:"median_min_presses"`
	Maximum      *int                         `json:"max_presses"`
	AtLeast      int                          `json:"max_presses_at_least"`
	AtMost       int                          `json:"max_presses_at_most"`
	Found        *puzzle.Board                `json:"hardest_found"`
	Sample       *sampleFacts                 `json:"estimate,omitempty"`
	Quiet        []string                     `json:"quiet_patterns"`
	QuietIsBasis bool                         `json:"quiet_patterns_are_basis"`
	Hardest      []puzzle.Board               `json:"hardest_boards"`
	Tables       map[string][]json.RawMessage `json:"tables"`
}

func (f *Figures) json(tables []*Table) ([]byte, error) {
	countsAsText := f.Boards.Cmp(maxNumber) > 0 || f.m.Power(f.m.Buttons).Cmp(maxNumber) > 0
	cell := func(value figure) json.RawMessage {
		if count, isCount := value.(*big.Int); isCount && f.m.IsLarge() && prose.IsHuge(count) {
			value = prose.Factors(count)
		}
		return jsonCell(value, countsAsText)
	}
	r := jsonReport{
		Size: f.Game.Field("size"), Rule: f.Game.Field("rule"), Wrap: f.Game.Field("wrap"),
		Game: f.Game.String(), States: f.m.States, Description: f.Game.Describe(), Method: f.Method,
		Boards: cell(f.Boards), Solvable: cell(f.Solvable), Solutions: cell(f.Solutions),
		Nullity: nullityOf(f.m), Symmetries: big.NewInt(int64(len(f.Game.Symmetries()))),
		Mean: cell(meanOf(f.Mean)), Median: cell(meanOf(f.Median)), AtLeast: f.AtLeast, AtMost: f.AtMost,
		Sample: f.sample, Quiet: []string{}, QuietIsBasis: f.quietIsBasis, Tables: map[string][]json.RawMessage{},
	}
	if order := f.groupOrder(); order != nil {
		r.All = new(order.String())
	}
	if f.Game.HasAllSymmetries() {
		r.Symmetries = f.groupOrder()
	}
	if f.Note != "" {
		r.Note = &f.Note
	}
	if f.Maximum() >= 0 {
		r.Maximum = &f.AtMost
	}
	if len(f.Hardest) > 0 {
		r.Found = &f.Hardest[0]
	}
	if f.Method == string(census.ByEnumeration) {
		r.Hardest = f.Hardest
	}
	if f.m.IsLarge() {
		r.Quiet = nil
	}
	for _, pattern := range f.quiet {
		r.Quiet = append(r.Quiet, f.Game.PressText(pattern))
	}
	for _, table := range tables {
		r.Tables[table.Name] = table.objects(countsAsText)
	}
	return marshal(r)
}

func marshal(value any) ([]byte, error) {
	text, err := json.MarshalIndent(value, "", "  ")
	return append(text, '\n'), err
}
