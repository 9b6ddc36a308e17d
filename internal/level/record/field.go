// Package record prints the records of solve and generate. docs/boards.md defines them.
package record

import (
	"iter"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
)

// field is a row of the schema, with the way to find its value.
type field struct {
	schema.Field
	finder
	parts   []field // of a group
	jsonKey string  // with the comma before it and the colon after
}

func newField(row schema.Field, by finder) field {
	return field{Field: row, finder: by, jsonKey: "," + jsontree.Quote(row.Name) + ":"}
}

// finder finds a field's value.
type finder struct {
	fill func(v *value, a *answer.Answer)
	// isOfRating says that it is a part of the attempt's group.
	isOfRating bool
	// isLeftOut, if set, says which records lack the field in JSON, unless it is asked for by name.
	isLeftOut func(a *answer.Answer) bool
	// largest bounds a count, in a game of so many boards and solutions of each.
	largest func(boards, solutions *big.Int) *big.Int
}

// printedFields are those of the schema that a record may have.
var printedFields = func() (fields []field) {
	var rating []field
	for _, row := range schema.Fields {
		f := newField(row, finders[row.Name])
		if row.Shown != 0 {
			fields = append(fields, f)
		}
		if f.isOfRating {
			row.Name = strings.TrimPrefix(row.Name, "attempt_")
			rating = append(rating, newField(row, f.finder))
		}
	}
	fields[slices.IndexFunc(fields, func(f field) bool { return f.Form == schema.Group })].parts = rating
	return fields
}()

func (f *field) isList() bool { return f.Form == schema.List || f.Form == schema.Presses }

// value is a field's value in one record. Its memory is reused for the next.
type value struct {
	known   bool // and otherwise null
	text    string
	boolean bool
	integer int64
	count   *big.Int
	list    []string
	stream  iter.Seq[string]

	isQuoted   bool   // in JSON, though it is a count
	areNumbers bool   // in JSON, the items of a list: 7, or [1,2] for (1,2)
	separator  string // of a list's items in CSV
	carried    *pack.Value
}

func (v *value) setText(text string, known bool) { v.text, v.known = text, known }
func (v *value) setBoolean(boolean bool)         { v.boolean, v.known = boolean, true }
func (v *value) setInteger(n int, known bool)    { v.integer, v.known = int64(n), known }
func (v *value) setList(list []string, separator string) {
	v.list, v.separator, v.known = list, separator, true
}

func (v *value) setPresses(presses []string, a *answer.Answer) {
	v.setList(presses, a.Separator())
	v.areNumbers = a.PressesAs.IsNumbers()
}

// read returns the field's value for an answer, which is valid until v is used again.
func (f *field) read(v *value, a *answer.Answer) *value {
	v.known, v.isQuoted, v.areNumbers = false, false, false
	f.fill(v, a)
	return v
}
