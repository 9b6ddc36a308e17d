package pack

import (
	"slices"
	"strings"

	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/storage/textfile"
)

// Input is a level's row as it was written: in CSV, as a JSON object or in Parquet.
type Input struct {
	*Header
	Values []Value // one for each of the header's columns
	Outer  *Outer  // the nearest object around it, or nil
}

// Value is one value of a row.
type Value struct {
	textfile.Value
	// Lacks counts the separators that a CSV row is short of this value, which is then empty and stands at its end.
	Lacks int
	// Stored is the value as Parquet has it, if its Field is set, and Err says why it has no Text.
	Stored parquetfile.Value
	Err    error
}

// Find returns the field that has a name as FieldName spells it, such as meta.date or worlds.name, or nil. The level's
// own comes before that of an object around it.
func (in *Input) Find(name string) *Value {
	if column := in.column(name); column >= 0 {
		return &in.Values[column]
	}
	for outer := in.Outer; outer != nil; outer = outer.Outer {
		if column := outer.columnCalled(name); column >= 0 {
			return &outer.Values[column]
		}
	}
	return nil
}

// Own is Find for the level's own fields, by any spelling.
func (in *Input) Own(name string) *Value {
	column := slices.Index(in.all, name)
	if column < 0 {
		column = in.column(FieldName(name))
	}
	if column < 0 {
		return nil
	}
	return &in.Values[column]
}

// text returns a field's trimmed value, or "" if the row has none.
func (in *Input) text(f field) string {
	if !in.has(f) {
		return ""
	}
	return in.Values[in.at[f]].Trimmed()
}

// verbatim is text for a field such as a name, which may well be "null" or "NA".
func (in *Input) verbatim(f field) string {
	if !in.has(f) {
		return ""
	}
	return strings.TrimSpace(in.Values[in.at[f]].Text)
}
