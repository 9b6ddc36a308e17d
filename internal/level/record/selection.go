package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
)

// selection turns the names in --fields into the fields of each record. A name stands for some of the record's own
// fields, or for columns of the input. Only the latter can change from one record to the next, and so the work is
// done again only when the input's header changes.
type selection struct {
	Options
	fields []field
	header *pack.Header // that the fields are for

	requests []request
	doubtful []*doubtfulName // which all the workers share
	isOwn    map[string]bool // of the names of the record's own fields that are printed
}

// doubtfulName is one that the first record lacks, but a later one may have.
type doubtfulName struct {
	name  string
	isMet atomic.Bool
}

// copied returns a selection for another worker, once the first record has been admitted.
func (s *selection) copied() selection {
	other := *s
	other.fields = slices.Clone(s.fields)
	return other
}

// request is one name in --fields.
type request struct {
	name string
	own  []field // or nil, if it stands for columns of the input
	// isFurther says that it is no column of a level's own, but a field inside one, or of an object around the level.
	isFurther bool
}

// admit makes the fields those of the index'th record. The first record fixes the columns of a table.
func (s *selection) admit(index int, a *answer.Answer) error {
	var header *pack.Header
	if a.Input != nil {
		header = a.Input.Header
	}
	for _, d := range s.doubtful {
		if !d.isMet.Load() && a.Input != nil && a.Input.Find(pack.FieldName(d.name)) != nil {
			d.isMet.Store(true)
		}
	}
	if index > 0 && header == s.header {
		return nil
	}
	s.header = header
	columns := columnsOf(header)
	if index == 0 {
		if err := s.readRequests(columns, a.Input); err != nil {
			return err
		}
	}

	fields := s.fieldsWith(columns)
	switch {
	case len(fields) == 0:
		return errors.New("--fields leaves no field to print")
	case index > 0 && s.isTable():
		return s.fillColumns(index, fields)
	}
	s.fields = fields
	return nil
}

// readRequests gives each named column of the input the spelling that the first record has.
func (s *selection) readRequests(first inputColumns, input *pack.Input) error {
	names := s.Fields
	if names == nil {
		names = []string{defaultName}
	}
	s.isOwn = map[string]bool{}
	for _, name := range names {
		r := request{name: name, own: s.ownFields(name)}
		for _, f := range slices.Concat(r.own, flattened(r.own)) {
			s.isOwn[f.Name] = true
		}
		if s.isTable() {
			r.own = flattened(r.own)
		}
		if r.own == nil && !r.isWholeInput() {
			switch at := first.find(name); {
			case at >= 0:
				r.name = first[at]
			case input != nil && input.Find(pack.FieldName(name)) != nil:
				r.isFurther = true
			case input != nil && input.Outer != nil && strings.Contains(name, "."): // A later level may be in a world.
				r.isFurther, s.doubtful = true, append(s.doubtful, &doubtfulName{name: name})
			default:
				return s.noSuchField(name, first)
			}
		}
		s.requests = append(s.requests, r)
	}
	return nil
}

func (r request) isWholeInput() bool { return pack.FieldName(r.name) == inputName }

func (s *selection) noSuchField(name string, columns inputColumns) error {
	choices := slices.Concat([]string{defaultName, inputName}, namesOf(s.namedFields()))
	for _, column := range columns {
		if s.ownFields(column) == nil {
			choices = append(choices, column)
		}
	}
	return fmt.Errorf("--fields: there is no field %q; use %s", name, strings.Join(choices, ", "))
}

// fieldsWith returns the fields of a record whose input has these columns.
func (s *selection) fieldsWith(columns inputColumns) (fields []field) {
	placeOf := map[string]int{}
	add := func(f field) { // A field that is asked for twice keeps its first place.
		if place, isThere := placeOf[f.Name]; !isThere {
			placeOf[f.Name], fields = len(fields), append(fields, f)
		} else if f.isLeftOut == nil {
			fields[place] = f
		}
	}

	saysSymbols := s.isOwn["board"] && s.isOwn["game"] &&
		(s.misreadsDigits() || s.carries("symbols") && columns.find("symbols") >= 0)
	for _, r := range s.requests {
		for _, f := range r.own {
			add(f)
		}
		if r.isFurther {
			add(furtherField(r.name))
		} else if r.own == nil && !r.isWholeInput() {
			add(carriedField(r.name, columns.find(r.name)))
		}
		for at := 0; r.isWholeInput() && at < len(columns); at++ {
			// A field of the record's own takes the place of the column that has its name.
			if name := pack.FieldName(s.header.Names[at]); !s.isOwn[name] && (name != "symbols" || !saysSymbols) {
				add(carriedField(columns[at], at))
			}
		}
	}
	if saysSymbols {
		add(symbolsField(s.misreadsDigits()))
	}
	return fields
}

// fillColumns puts a later record's fields in the columns of a table. One that it lacks is null.
func (s *selection) fillColumns(index int, fields []field) error {
	columnOf := map[string]int{}
	for column, f := range s.fields {
		columnOf[f.Name] = column
		if f.Form == schema.Carried {
			s.fields[column] = carriedField(f.Name, -1)
		}
	}
	for _, f := range fields {
		column, exists := columnOf[f.Name]
		if !exists {
			return fmt.Errorf("record %d has the field %q, but the first had not, so there is no column for it; "+
				"name the fields, or use --format jsonl", index+1, f.Name)
		}
		s.fields[column] = f
	}
	return nil
}

// refuseUnmet is for after the last record.
func (s *selection) refuseUnmet() error {
	for _, d := range s.doubtful {
		if !d.isMet.Load() {
			return fmt.Errorf("--fields: no level of the pack has a field %q", d.name)
		}
	}
	return nil
}

// admitAsText is admit for a format that has the input's values as text, which some of Parquet's cannot be.
func (s *selection) admitAsText(index int, a *answer.Answer) error {
	hasNoText := func(v pack.Value) bool { return v.Err != nil }
	if err := s.admit(index, a); err != nil || a.Input == nil || !slices.ContainsFunc(a.Input.Values, hasNoText) {
		return err
	}
	var v value
	for i := range s.fields {
		if f := &s.fields[i]; f.Form == schema.Carried && f.read(&v, a).carried != nil && v.carried.Err != nil {
			return fmt.Errorf("record %d: %w", index+1, v.carried.Err)
		}
	}
	return nil
}
