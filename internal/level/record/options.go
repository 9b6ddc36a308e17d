package record

import (
	"fmt"
	"math/big"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// The names that stand for several fields.
const (
	defaultName = "default"
	inputName   = pack.WholeInput
)

// Options says how records are printed.
type Options struct {
	Format string
	// Fields names those of a data format, in order. With none, records have their usual fields.
	Fields []string
	// All and Rated say that each record comes with all its solutions, and with a rated attempt.
	All, Rated bool
	// Symbols and On are what the flags name. The output must read back both with them and without.
	Symbols prose.Symbols
	On      rune

	// Game and Solutions, of each solvable board, give the columns their types in a Parquet file of no records.
	Game      puzzle.Game
	Solutions *big.Int
}

// misreadsDigits reports whether the flags would take a board in plain digits for another.
func (o Options) misreadsDigits() bool { return o.Symbols.MisreadDigits() || o.On == '0' }

// isTable reports whether every record has the same columns.
func (o Options) isTable() bool {
	return o.Format == "csv" || o.Format == "tsv" || o.Format == "parquet"
}

// Check refuses fields that the format cannot have or, if no input will be carried, that do not exist.
func (o Options) Check(hasInput bool) error {
	switch hasFields := o.isTable() || o.Format == "json" || o.Format == "jsonl"; {
	case o.Fields == nil:
		return nil
	case !hasFields:
		return fmt.Errorf("--fields is for csv, tsv, json, jsonl and parquet, not for %s; add --format", o.Format)
	case hasInput:
		return nil
	}
	return (&selection{Options: o}).admit(0, &answer.Answer{})
}

// CarriesInput reports whether some field may come from the input.
func (o Options) CarriesInput() bool {
	return slices.ContainsFunc(o.Fields, func(name string) bool { return o.ownFields(name) == nil })
}

// carries reports whether a field of the input is printed.
func (o Options) carries(name string) bool {
	return slices.ContainsFunc(o.Fields, func(listed string) bool {
		return pack.FieldName(listed) == inputName || pack.FieldName(listed) == pack.FieldName(name)
	})
}

// HidesDoubt reports whether a solution is shown with nothing to say that it is not proven minimal.
func (o Options) HidesDoubt() bool {
	has := func(names ...string) bool {
		return slices.ContainsFunc(o.Fields, func(name string) bool {
			return slices.Contains(names,
				pack.FieldName(name))
		})
	}
	return o.Format == "png" || has("solution", "presses") && !has(defaultName, "min_presses")
}

// Questions returns what must be found of a level to print it, and no more.
func (o Options) Questions() answer.Questions {
	if o.Fields == nil {
		return answer.Questions{All: o.All, ClosestIfUnsolvable: o.Format == "text" || o.Format == "grid"}
	}
	var needs schema.Work
	for _, name := range o.Fields {
		for _, f := range o.ownFields(name) {
			needs |= f.Needs
		}
	}
	asked := answer.QuestionsFor(needs)
	asked.All = o.All
	return asked
}

// shownFields returns the fields that are shown in some way, and that these options allow.
func (o Options) shownFields(how schema.Shown) []field {
	return slices.DeleteFunc(slices.Clone(printedFields), func(f field) bool {
		return f.Shown&how == 0 || f.Shown&schema.WithAll != 0 && !o.All || f.Shown&schema.WithAttempt != 0 && !o.Rated
	})
}

// namedFields lists every field that can be asked for by name. None of them is then ever left out.
func (o Options) namedFields() []field {
	fields := o.shownFields(schema.Usually | schema.ByName)
	for i := range fields {
		fields[i].isLeftOut = nil
	}
	return fields
}

// ownFields returns the record's own fields that a name stands for, or nil.
func (o Options) ownFields(name string) []field {
	if pack.FieldName(name) == defaultName {
		return o.shownFields(schema.Usually)
	}
	fields := o.namedFields()
	if at := slices.IndexFunc(fields, func(f field) bool { return f.Name == pack.FieldName(name) }); at >= 0 {
		return fields[at : at+1]
	}
	return nil
}

// flattened puts each group's parts in its place, under names such as attempt_left.
func flattened(fields []field) (flat []field) {
	for _, f := range fields {
		if f.Form != schema.Group {
			flat = append(flat, f)
		}
		for _, part := range f.parts {
			part.Name = f.Name + "_" + part.Name
			flat = append(flat, newField(part.Field, part.finder))
		}
	}
	return flat
}

func namesOf(fields []field) (names []string) {
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return names
}
