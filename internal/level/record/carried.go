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
	return fieldOfInput(name, func(in *pack.Input) *pack.Value {
		if column < 0 {
			return nil
		}
		return &in.Values[column]
	})
}

// furtherField passes on one such as meta.date or worlds.name.
func furtherField(name string) field {
	spelled := pack.FieldName(name)
	return fieldOfInput(name, func(in *pack.Input) *pack.Value { return in.Find(spelled) })
}

func fieldOfInput(name string, find func(*pack.Input) *pack.Value) field {
	fill := func(v *value, a *answer.Answer) {
		if v.carried = nil; a.Input != nil {
			v.carried = find(a.Input)
		}
		v.known = v.carried != nil && (v.carried.IsText || v.carried.Text != "")
	}
	return newField(schema.Field{Name: name, Form: schema.Carried}, finder{fill: fill})
}
