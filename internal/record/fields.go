// Package record prints the records of solve and generate. docs/boards.md defines them.
package record

import (
	"iter"
	"math/big"
	"slices"

	"lightsout/internal/answer"
	"lightsout/internal/linear"
)

// kind is the type of a field's values.
type kind int

const (
	text kind = iota
	boolean
	integer
	count  // an integer that may pass 2^63
	list   // of texts
	stream // a list that may be too long to hold
	group  // of other fields
)

// field is one part of a record in the data formats. The names are a promise to users.
type field struct {
	name  string
	kind  kind
	fill  func(v *value, a *answer.Answer)
	parts []field // of a group
	// optional says that JSON leaves the field out where it is null.
	optional bool
}

// value is a field's value in one record. Its memory is reused for the next.
type value struct {
	known   bool // and otherwise null
	text    string
	boolean bool
	integer int64
	count   *big.Int
	list    []string
	stream  iter.Seq[string]
}

func (v *value) setText(text string, known bool) { v.text, v.known = text, known }
func (v *value) setBoolean(boolean bool)         { v.boolean, v.known = boolean, true }
func (v *value) setInteger(n int, known bool)    { v.integer, v.known = int64(n), known }
func (v *value) setList(list []string)           { v.list, v.known = list, true }

// read returns the field's value for an answer, which is valid until v is used again.
func (f *field) read(v *value, a *answer.Answer) *value {
	v.known = false
	f.fill(v, a)
	return v
}

var (
	nameField = field{name: "name", optional: true, fill: func(v *value, a *answer.Answer) {
		v.setText(a.Name, a.Name != "")
	}}
	gameField = field{name: "game", optional: true, fill: func(v *value, a *answer.Answer) {
		v.setText(a.GameText(), !a.Game.IsPlain())
	}}
	reachesField = field{name: "reaches", kind: integer, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.Reaches())
	}}
	allSolutionsField = field{name: "all_solutions", kind: stream, fill: fillAllSolutions}
	attemptField      = field{name: "attempt", kind: group, parts: attemptParts}
)

// boardFields say which board a record is about.
var boardFields = []field{
	{name: "board", fill: func(v *value, a *answer.Answer) { v.setText(a.Board.String(), true) }},
	{name: "rule", fill: func(v *value, a *answer.Answer) { v.setText(a.RuleText(), a.RuleText() != "") }},
	{name: "wrap", kind: boolean, fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Game.Wrap) }},
}

// resultFields say what was found of it.
var resultFields = []field{
	{name: "lights", kind: integer, fill: func(v *value, a *answer.Answer) { v.setInteger(a.Board.Count(), true) }},
	{name: "solvable", kind: boolean, fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Solvable) }},
	{name: "solutions", kind: count, fill: func(v *value, a *answer.Answer) { v.count, v.known = a.Solutions, true }},
	{name: "min_presses", kind: integer, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.MinPresses, a.Proven)
	}},
	{name: "optimal_solutions", kind: integer, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.OptimalSolutions, a.Proven || !a.Solvable)
	}},
	{name: "solution", fill: func(v *value, a *answer.Answer) {
		if a.Solvable {
			v.setText(a.Game.PressText(a.Solution), true)
		}
	}},
	{name: "presses", kind: list, fill: fillPresses},
	{name: "proof", kind: list, optional: true, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Cells.CellNames())
		}
	}},
	{name: "repairs", kind: list, optional: true, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Repairs.CellNames())
		}
	}},
}

var attemptParts = []field{
	{name: "pressed", kind: integer, fill: func(v *value, a *answer.Answer) { v.setInteger(a.Pressed, true) }},
	{name: "presses", kind: list, fill: func(v *value, a *answer.Answer) {
		v.setList(a.Game.PressNames(a.Rating.Presses))
	}},
	{name: "solved", kind: boolean, fill: func(v *value, a *answer.Answer) {
		v.setBoolean(a.Game.IsSolved(a.Rating.Left))
	}},
	{name: "over_minimum", kind: integer, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.Rating.Over, a.Rating.Known)
	}},
	{name: "left", fill: func(v *value, a *answer.Answer) { v.setText(a.Rating.Left.String(), true) }},
	{name: "rest", kind: list, fill: func(v *value, a *answer.Answer) {
		if a.Rating.Rest.Solvable {
			v.setList(a.Game.PressNames(a.Rating.Rest.Solution))
		}
	}},
}

func fillPresses(v *value, a *answer.Answer) {
	switch {
	case !a.Solvable:
	case !a.Game.IsPlain():
		v.setList(a.Game.PressNames(a.Solution))
	default: // a new list for each record would be the top cost of solve
		names, buttons := v.list[:0], a.Buttons()
		for button := range linear.Vector(a.Solution.Number()).Bits() {
			names = append(names, buttons[button].Name)
		}
		v.setList(names)
	}
}

func fillAllSolutions(v *value, a *answer.Answer) {
	v.known = true
	v.stream = func(yield func(string) bool) {
		for solution := range a.All {
			if !yield(a.Game.PressText(solution)) {
				return
			}
		}
	}
}

func askedFields(asked answer.Questions) (fields []field) {
	if asked.All {
		fields = append(fields, allSolutionsField)
	}
	if asked.Attempt != nil {
		fields = append(fields, attemptField)
	}
	return fields
}

func jsonFields(asked answer.Questions) []field {
	return slices.Concat([]field{nameField}, boardFields, []field{gameField}, resultFields, askedFields(asked))
}

func csvFields(asked answer.Questions, withGame bool) []field {
	fields := slices.Concat([]field{nameField}, boardFields, resultFields)
	if withGame {
		fields = append(fields, gameField)
	}
	return flattened(append(fields, askedFields(asked)...))
}

// flattened puts each group's parts in its place, under names such as attempt_left.
func flattened(fields []field) (flat []field) {
	for _, f := range fields {
		if f.kind != group {
			flat = append(flat, f)
		}
		for _, part := range f.parts {
			part.name = f.name + "_" + part.name
			flat = append(flat, part)
		}
	}
	return flat
}

func namesOf(fields []field) (names []string) {
	for _, f := range fields {
		names = append(names, f.name)
	}
	return names
}
