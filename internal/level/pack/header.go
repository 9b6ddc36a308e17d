package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Header is the names of a record's columns, and what each means. Records that have the same names share one.
type Header struct {
	Names     []string // in the input's order
	Separator rune     // of CSV, and otherwise 0

	all    []string // the names, and then those one level down, such as settings.wrap
	at     []int    // each field's column, or -1
	claims []int    // every column that states a minimum
	counts []int    // if there is none, the columns such as "moves", which may count presses or may list them
	ofGame []field  // the fields that it has, of those that say what the game is
	unused []int
}

// newHeader gives each field the column that the user chose, or else the one with its name, or else one with an alias.
func newHeader(names, nested []string, chosen map[string]string) (h *Header, err error) {
	h = &Header{Names: slices.Clone(names), all: slices.Concat(names, nested), at: make([]int, fieldCount)}
	spelled, isChosen := make([]string, len(h.all)), map[string]bool{}
	for at, name := range h.all {
		spelled[at] = FieldName(name)
	}
	for _, name := range chosen {
		isChosen[FieldName(name)] = true
	}
	// A column that is chosen for one field stands for no other.
	matching := func(pattern *regexp.Regexp) (columns []int) {
		for at := 0; pattern != nil && at < len(names); at++ {
			if !isChosen[spelled[at]] && pattern.MatchString(strings.ReplaceAll(spelled[at], "_", "")) {
				columns = append(columns, at)
			}
		}
		return columns
	}

	for f := range fieldCount {
		want, hasChoice := chosen[f.String()]
		if !hasChoice && f != attemptField && !isChosen[f.String()] {
			want = f.String()
		}
		var columns []int
		if at := slices.Index(spelled, FieldName(want)); want != "" && at >= 0 {
			columns = append(columns, at)
			if slices.Contains(spelled[at+1:], spelled[at]) && f != levelField {
				err = fmt.Errorf("there are two %s columns", spelled[at])
			}
		}
		if !hasChoice {
			columns = append(columns, matching(aliases[f])...)
		}
		h.at[f] = append(columns, -1)[0]
		switch {
		case f == claimField && len(columns) == 0 && !hasChoice:
			h.counts = matching(pressCount)
		case f == claimField:
			h.claims = slices.Compact(slices.Sorted(slices.Values(columns)))
		case f >= widthField && h.has(f):
			h.ofGame = append(h.ofGame, f)
		}
	}
	h.findUnused()
	return h, err
}

// findUnused leaves out the members of an object that is used.
func (h *Header) findUnused() {
	isUsed := map[string]bool{}
	for at, name := range h.all {
		parent, _, _ := strings.Cut(name, ".")
		isUsed[name] = h.isKnown(at) || at >= len(h.Names) && isUsed[parent]
		if !isUsed[name] {
			h.unused = append(h.unused, at)
		}
	}
}

func (h *Header) has(f field) bool { return h != nil && h.at[f] >= 0 }

// sourceField is the field that gives a record's level: its board or, if it has none, its scramble.
func (h *Header) sourceField() field {
	if !h.has(boardField) && h.has(scrambleField) {
		return scrambleField
	}
	return boardField
}

func (h *Header) givesLevel() bool { return h.has(h.sourceField()) }

// isSurelyALevel reports whether that field has its own name, or one that the user chose. An alias may be chance.
func (h *Header) isSurelyALevel(chosen map[string]string) bool {
	f := h.sourceField()
	return h.has(f) && (FieldName(h.nameOf(f)) == f.String() || chosen[f.String()] != "")
}

// Name returns a column's name. The columns of a record go on past Names, with those one level down.
func (h *Header) Name(column int) string { return strings.TrimSpace(h.all[column]) }

func (h *Header) nameOf(f field) string { return h.Name(h.at[f]) }

func (h *Header) isKnown(column int) bool {
	return h.FieldAt(column) != "" || slices.Contains(printedFields, FieldName(h.all[column]))
}

// FieldAt returns the name of the field that a column is read as, or "".
func (h *Header) FieldAt(column int) string {
	if slices.Contains(h.claims, column) {
		return claimField.String()
	}
	if f := slices.Index(h.at, column); f >= 0 {
		return fieldNames[f]
	}
	return ""
}

// IsUsers reports whether a column is the user's own, such as a date or the level's number, and not one of a record's.
func (h *Header) IsUsers(column int) bool { return !h.isKnown(column) || column == h.at[levelField] }

// missing returns the error of a --column that names none of the columns.
func (h *Header) missing(chosen map[string]string) error {
	for f := range fieldCount {
		if name := chosen[f.String()]; name != "" && !h.has(f) {
			return fmt.Errorf("--column %s=%s names no column of %.200s", f, name, strings.Join(h.all, ", "))
		}
	}
	return nil
}

// without returns the header as it would be if --column passed over some fields.
func (h *Header) without(fields []field) *Header {
	if h == nil {
		return nil
	}
	fewer := *h
	fewer.at = slices.Clone(h.at)
	for _, f := range fields {
		fewer.at[f] = -1
	}
	fewer.ofGame = slices.DeleteFunc(slices.Clone(h.ofGame), func(f field) bool { return !fewer.has(f) })
	if slices.Contains(fields, claimField) {
		fewer.claims = nil
	}
	return &fewer
}
