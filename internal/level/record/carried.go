package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
)

// inputFields returns those of the input's own fields that a name stands for.
func (o Options) inputFields(name string, a *answer.Answer) ([]field, error) {
	fields := o.unlisted(a)
	if pack.FieldName(name) == inputName {
		return fields, nil
	}
	at := slices.IndexFunc(fields, isNamed(name))
	if at < 0 {
		at = slices.IndexFunc(fields, func(f field) bool { return pack.FieldName(f.name) == pack.FieldName(name) })
	}
	if at < 0 {
		choices := slices.Concat([]string{defaultName, inputName}, namesOf(o.namedFields()))
		for _, f := range fields {
			if !slices.ContainsFunc(choices, isSpelling(f.name)) {
				choices = append(choices, f.name)
			}
		}
		return nil, fmt.Errorf("--fields: there is no field %q; use %s", name, strings.Join(choices, ", "))
	}
	fields[at].applies = nil
	return fields[at : at+1], nil
}

// unlisted returns the input's fields, but for those whose place is taken by a listed field of the record's own.
func (o Options) unlisted(a *answer.Answer) (fields []field) {
	if a.Input == nil {
		return nil
	}
	var own []string
	for _, name := range o.Fields {
		listed := o.ownFields(name, a)
		own = slices.Concat(own, namesOf(listed), namesOf(flattened(listed)))
	}
	taken := map[string]bool{}
	for place, key := range a.Input.Names {
		if slices.Contains(own, pack.FieldName(key)) {
			continue
		}
		// A header may repeat a name or have none, which JSON and Parquet cannot.
		name := strings.TrimSpace(key)
		for name == "" || taken[name] {
			name = fmt.Sprintf("%s_%d", cmp.Or(name, "column"), place+1)
		}
		taken[name], fields = true, append(fields, carriedField(name, key, place))
	}
	return fields
}

// carriedField passes on the input's value under a key. That is usually at the same place in every record.
func carriedField(name, key string, usualPlace int) field {
	placeIn := func(a *answer.Answer) int {
		switch {
		case a.Input == nil:
			return -1
		case usualPlace < len(a.Input.Names) && a.Input.Names[usualPlace] == key:
			return usualPlace
		}
		if at := slices.Index(a.Input.Names, key); at >= 0 {
			return at
		}
		return slices.IndexFunc(a.Input.Names, func(other string) bool { return strings.EqualFold(other, key) })
	}
	fill := func(v *value, a *answer.Answer) {
		at := placeIn(a)
		if at < 0 {
			return
		}
		v.text, v.json, v.known = a.Input.Texts[at], nil, true
		if a.Input.JSON != nil && a.Input.JSON[at][0] != '"' {
			var compact bytes.Buffer
			_ = json.Compact(&compact, a.Input.JSON[at]) // it was read as JSON
			v.json, v.text, v.known = compact.Bytes(), compact.String(), compact.String() != "null"
		}
	}
	return field{name: name, kind: carried, fill: fill, applies: func(a *answer.Answer) bool { return placeIn(a) >= 0 }}
}
