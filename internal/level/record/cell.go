package record

import (
	"slices"

	"lightsout/internal/level/answer"
)

// Cell is one field of a record by itself, for an edit to put in a pack.
type Cell struct {
	CSV  string // without quotes
	JSON string
}

var cellFields = func() map[string]field {
	byName := map[string]field{}
	for _, f := range (Options{All: true}).namedFields() {
		byName[f.name] = f
	}
	return byName
}()

// HasField reports whether CellOf knows a name.
func HasField(name string) bool { return cellFields[name].fill != nil }

// CellOf returns an answer's field.
func CellOf(name string, a *answer.Answer) Cell {
	f, v := cellFields[name], new(value)
	f.read(v, a)
	if f.kind == stream {
		f.kind = list
		v.setList(slices.Collect(v.stream), " ")
	}
	return Cell{string(v.appendCell(nil, f.kind)), string(v.appendJSON(nil, f.kind))}
}
