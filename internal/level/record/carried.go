package record

import (
	"cmp"
	"fmt"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
)

// inputColumns names the columns of the input as records have them.
type inputColumns []string

// columnsOf calls a column by its place if its name is empty or repeated, which JSON and Parquet do not allow.
func columnsOf(header *pack.Header) (columns inputColumns) {
	isTaken := map[string]bool{}
	for at := 0; header != nil && at < len(header.Names); at++ {
		name := header.Name(at)
		for name == "" || isTaken[name] {
			name = fmt.Sprintf("%s_%d", cmp.Or(name, "column"), at+1)
		}
		isTaken[name], columns = true, append(columns, name)
	}
	return columns
}

// find returns the column that has a name, or else another spelling of it, or else -1.
func (c inputColumns) find(name string) int {
	if at := slices.Index(c, name); at >= 0 {
		return at
	}
	return slices.IndexFunc(c, func(other string) bool { return pack.FieldName(other) == pack.FieldName(name) })
}

// carriedField passes on a column of the input, or is null if that is -1.
func carriedField(name string, column int) field {
	fill := func(v *value, a *answer.Answer) {
		v.carried = nil
		if column >= 0 {
			v.carried = &a.Input.Values[column]
			v.known = v.carried.IsText || v.carried.Text != ""
		}
	}
	return field{Field: schema.Field{Name: name, Form: schema.Carried}, finder: finder{fill: fill}}
}
