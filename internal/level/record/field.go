// Package record prints the records of solve and generate. docs/boards.md defines them.
package record

import (
	"iter"
	"math/big"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
)

// kind is the type of a field's values.
type kind int

const (
	text kind = iota
	boolean
	integer
	count   // an integer that may pass 2^63
	list    // of texts
	stream  // a list that may be too long to hold
	group   // of other fields
	carried // from the input, with whatever type it has there
)

// field is one part of a record in the data formats. The names are a promise to users.
type field struct {
	name        string
	kind        kind
	fill        func(v *value, a *answer.Answer)
	parts       []field // of a group
	needs       work
	isOfAttempt bool // and so null where the attempt could not be read
	isBoard     bool // or a set of presses, as text
	// isLeftOut, if set, says which records lack the field in JSON, unless it is asked for by name.
	isLeftOut func(a *answer.Answer) bool
	// largest bounds a count, in a game of so many boards and solutions of each.
	largest func(boards, solutions *big.Int) *big.Int
}

// work is what must be done, beyond finding whether a board is solvable, to fill a field.
type work int

const (
	minimum work = 1 << iota
	proof
	canonicalForm
	attemptError
	closestBoard
)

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
	if !f.isOfAttempt || a.Rating != nil {
		f.fill(v, a)
	}
	return v
}
