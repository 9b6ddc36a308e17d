package record

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/puzzle"
)

// The names that stand for several fields.
const (
	defaultName = "default"
	inputName   = "input"
)

// Options says how records are printed.
type Options struct {
	Format string
	// Fields names those of a data format, in order. With none, records have their usual fields.
	Fields []string
	// All and Rated say that each record comes with all its solutions, and with a rated attempt.
	All, Rated bool
	// Game is the one that the flags name. A table has the columns that it needs, and those of its first record.
	Game puzzle.Game
	// Solutions is how many each of its solvable boards has. A table with no records needs it, to type that column.
	Solutions *big.Int
}

// isTable reports whether every record has the same columns.
func (o Options) isTable() bool {
	return o.Format == "csv" || o.Format == "tsv" || o.Format == "parquet"
}

// HasFields reports whether the format is one for programs, whose records are made of fields.
func (o Options) HasFields() bool { return o.isTable() || o.Format == "json" || o.Format == "jsonl" }

// Check refuses fields that the format cannot have or, if no input will be carried, that do not exist.
func (o Options) Check(hasInput bool) error {
	switch {
	case o.Fields == nil:
		return nil
	case !o.HasFields():
		return fmt.Errorf("--fields is for csv, tsv, json, jsonl and parquet, not for %s; add --format", o.Format)
	case hasInput:
		return nil
	}
	_, err := o.fieldsFor(&answer.Answer{})
	return err
}

// CarriesInput reports whether some field may come from the input.
func (o Options) CarriesInput() bool {
	return slices.ContainsFunc(o.Fields, func(name string) bool { return o.ownFields(name, &answer.Answer{}) == nil })
}

// Carries reports whether a field of the input is printed.
func (o Options) Carries(name string) bool {
	return slices.ContainsFunc(o.Fields, isSpelling(inputName)) || slices.ContainsFunc(o.Fields, isSpelling(name))
}

// Questions returns what must be found of a level to print it, and no more.
func (o Options) Questions() answer.Questions {
	if o.Fields == nil {
		return answer.Questions{All: o.All}
	}
	var needs work
	for _, name := range o.Fields {
		for _, f := range o.ownFields(name, &answer.Answer{}) {
			needs |= f.needs
		}
	}
	return answer.Questions{
		All: o.All, Canonical: needs&canonicalForm != 0, SkipMinimum: needs&minimum == 0, SkipProof: needs&proof == 0,
		KeepsBadAttempts: needs&attemptError != 0,
	}
}

// gameFields are those that only some games need.
var gameFields = []field{gameField, reachesField}

func (o Options) defaultFields(first *answer.Answer) []field {
	var asked, ofGame []field
	if o.All {
		asked = append(asked, allSolutionsField)
	}
	if o.Rated {
		asked = append(asked, attemptField)
	}
	if !o.isTable() {
		return slices.Concat([]field{nameField}, boardFields, []field{gameField}, resultFields, []field{reachesField},
			asked)
	}
	for _, f := range gameFields {
		if f.applies(first) || f.applies(&answer.Answer{Level: pack.Level{Game: o.Game}}) {
			ofGame = append(ofGame, f)
		}
	}
	return slices.Concat([]field{nameField}, boardFields, resultFields, ofGame, asked)
}

// namedFields lists every field that the records have, as it is when it is asked for by name.
func (o Options) namedFields() (fields []field) {
	usual := Options{All: o.All, Rated: o.Rated}.defaultFields(nil)
	usual = slices.DeleteFunc(usual, func(f field) bool { return f.name == gameField.name })
	fields = slices.Concat(usual, namedOnlyFields)
	if o.Rated {
		fields = slices.Concat(fields, flattened([]field{attemptField}), scoringFields)
	}
	for i := range fields {
		fields[i].applies = nil
	}
	return fields
}

// ownFields returns the record's own fields that a name stands for, or nil.
func (o Options) ownFields(name string, first *answer.Answer) []field {
	if pack.FieldName(name) == defaultName {
		return o.defaultFields(first)
	}
	fields := o.namedFields()
	if at := slices.IndexFunc(fields, isNamed(pack.FieldName(name))); at >= 0 {
		return fields[at : at+1]
	}
	return nil
}

func isNamed(name string) func(field) bool { return func(f field) bool { return f.name == name } }

// fieldsFor returns the fields of the records that start with the given one.
func (o Options) fieldsFor(first *answer.Answer) (fields []field, err error) {
	names := o.Fields
	if names == nil {
		names = []string{defaultName}
	}
	for _, name := range names {
		more := o.ownFields(name, first)
		if more == nil {
			if more, err = o.inputFields(name, first); err != nil {
				return nil, err
			}
		}
		if o.isTable() {
			more = flattened(more)
		}
		// A field keeps its first place, but in the form that is never left out if it is asked for so.
		for _, f := range more {
			if at := slices.IndexFunc(fields, isNamed(f.name)); at < 0 {
				fields = append(fields, f)
			} else if f.applies == nil {
				fields[at] = f
			}
		}
	}
	if len(fields) == 0 {
		return nil, errors.New("--fields leaves no field to print")
	}
	return fields, nil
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

// selection is the fields of one run's records, which the first of them settles.
type selection struct {
	Options
	fields []field
	// missingColumns holds the fields that some records need, but for which a table has no column.
	missingColumns []field
	inputNames     []string // of the last record
}

func (s *selection) has(name string) bool {
	return slices.ContainsFunc(s.Fields, func(other string) bool { return pack.FieldName(other) == name })
}

// admit settles the fields by the first record, and refuses a later one that a table cannot hold.
func (s *selection) admit(index int, a *answer.Answer) (err error) {
	if index == 0 {
		s.fields, err = s.fieldsFor(a)
		for _, f := range gameFields {
			if (s.Fields == nil || s.has(defaultName)) && !slices.ContainsFunc(s.fields, isNamed(f.name)) {
				s.missingColumns = append(s.missingColumns, f)
			}
		}
	}
	for _, f := range s.missingColumns {
		if f.applies(a) {
			return fmt.Errorf("record %d is of the game %s, but there is no %s column; add --fields default,%s",
				index+1, a.Game, f.name, strings.Join(namesOf(s.missingColumns), ","))
		}
	}
	if err != nil || index > 0 && (a.Input == nil || slices.Equal(a.Input.Names, s.inputNames)) {
		return err
	}
	if a.Input != nil {
		s.inputNames = a.Input.Names
	}
	if s.has(inputName) {
		return s.admitInput(index, a)
	}
	return nil
}

// admitInput takes in the fields of a record whose input has other names than the last one's.
func (s *selection) admitInput(index int, a *answer.Answer) error {
	for _, f := range s.unlisted(a) {
		if slices.ContainsFunc(s.fields, isNamed(f.name)) {
			continue
		}
		if s.isTable() {
			return fmt.Errorf("record %d has the field %q, but the first had not, so there is no column for it; "+
				"name the fields, or use --format jsonl", index+1, f.name)
		}
		s.fields = append(s.fields, f)
	}
	return nil
}
