package pack

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lightsout/internal/level/schema"
)

// Header is the names of a record's columns, and what each means. Records that have the same names share one.
type Header struct {
	Names     []string // in the input's order
	Separator rune     // of CSV, and otherwise 0

	// AreOwnRecords says that lightsout printed the records, so that a column such as lights is not the user's.
	AreOwnRecords bool
	// Needs is the work that it takes to judge or fill the columns.
	Needs schema.Work

	all        []string        // the names, and then those further down, such as settings.wrap
	at         []int           // each field's column, or -1
	fieldAt    []*schema.Field // each column's field, or nil
	claims     []claimColumn
	ofGame     []field        // the fields that it has, of those that say what the game is
	columns    map[string]int // by their names as FieldName spells them
	parents    []int          // of each column that is a member of another, or else -1
	hasMembers []bool
	doubtful   []doubtfulColumn
	// levelLists holds the columns that are named as a list of levels is.
	levelLists []int

	isDescribed bool // in the summary; only the output uses this
}

// doubtfulColumn is one that is not read as a part of the game, but has not been passed over.
type doubtfulColumn struct {
	at        int
	parts     []string // that its name hints at
	mayBeGoal bool
}

// noColumns is the header of a bare board.
var noColumns, _ = newHeader(nil, nil, nil)

type claimColumn struct {
	at   int
	kind ClaimKind
}

// newHeader gives each field the column that the user chose, or else the one with its name, or else one with an alias.
func newHeader(names, nested []string, chosen map[string]string) (h *Header, err error) {
	h = &Header{Names: slices.Clone(names), all: slices.Concat(names, nested), at: make([]int, fieldCount)}
	h.fieldAt = make([]*schema.Field, len(h.all))
	spelled, letters, isChosen := make([]string, len(h.all)), make([]string, len(h.all)), map[string]bool{}
	for field, name := range chosen {
		isChosen[FieldName(cmp.Or(name, field))] = true
	}
	for at, name := range h.all {
		// A column that is chosen for one field stands for no other.
		if spelled[at] = FieldName(name); (at < len(names) || !strings.Contains(name, ".")) && !isChosen[spelled[at]] {
			letters[at] = lettersOf(name)
		}
	}
	for f := range fieldCount {
		want, hasChoice := chosen[f.String()]
		if !hasChoice && f != attemptField && !isChosen[f.String()] {
			want = f.String()
		} else {
			want = FieldName(want)
		}
		var columns []int
		if at := slices.Index(spelled, want); want != "" && at >= 0 {
			columns = append(columns, at)
			if slices.Contains(spelled[at+1:], spelled[at]) && f != levelField {
				err = fmt.Errorf("there are two %s columns", spelled[at])
			}
		}
		if !hasChoice {
			columns = append(columns, matching(letters, aliases[f])...)
		}
		if h.at[f] = append(columns, -1)[0]; h.has(f) {
			h.fieldAt[h.at[f]] = &fields[f]
		}
		if f == claimField {
			h.findClaims(columns, letters, hasChoice)
		} else if f.isOfGame() && h.has(f) {
			h.ofGame = append(h.ofGame, f)
		}
	}
	slices.SortFunc(h.claims, func(a, b claimColumn) int { return a.at - b.at })
	h.findComputed(spelled[:len(names)], isChosen)
	h.findParents(spelled)
	h.findDoubtful(&Options{Columns: chosen})
	return h, err
}

func matching(names []string, pattern *regexp.Regexp) (columns []int) {
	for at := 0; pattern != nil && at < len(names); at++ {
		if pattern.MatchString(names[at]) {
			columns = append(columns, at)
		}
	}
	return columns
}

// findClaims takes a par for the minimum only if no column is named as that, and moves only if there is neither.
func (h *Header) findClaims(minima []int, letters []string, areChosen bool) {
	add := func(columns []int, kind ClaimKind) {
		for _, at := range slices.Compact(slices.Sorted(slices.Values(columns))) {
			if h.claims = append(h.claims, claimColumn{at, kind}); kind != Limit {
				h.fieldAt[at] = &fields[claimField]
			}
		}
	}
	add(minima, Minimum)
	switch pars := matching(letters, parNames); {
	case areChosen:
	case minima != nil:
		add(pars, Allowance)
	case pars != nil:
		add(pars, Minimum)
	default:
		add(matching(letters, limitNames), Limit)
	}
}

func (h *Header) findComputed(names []string, isChosen map[string]bool) {
	h.AreOwnRecords = slices.Contains(names, "solvable") && slices.Contains(names, "solutions") &&
		slices.Contains(names, "optimal_solutions")
	h.Needs = schema.Minimum | schema.Proof
	for at, name := range names {
		if f := schema.Named(name); h.AreOwnRecords && !isChosen[name] && h.fieldAt[at] == nil && isOnlyPrinted(name) {
			if h.fieldAt[at] = f; f.Role == schema.Computed {
				h.Needs |= f.Needs
			}
		}
	}
}

// isOnlyPrinted reports whether a name is that of a field which says nothing new of a level.
func isOnlyPrinted(name string) bool {
	f := schema.Named(name)
	return f != nil && (!f.IsRead() || f.Form == schema.Group)
}

func (h *Header) findParents(spelled []string) {
	h.columns, h.parents, h.hasMembers = map[string]int{}, make([]int, len(h.all)), make([]bool, len(h.all))
	written := map[string]int{}
	for at, name := range h.all {
		h.parents[at] = -1
		for end := len(name); at >= len(h.Names) && end > 0 && h.parents[at] < 0; {
			end = max(0, strings.LastIndex(name[:end], "."))
			if parent, exists := written[name[:end]]; exists {
				h.parents[at], h.hasMembers[parent] = parent, true
			}
		}
		if written[name] = at; h.column(spelled[at]) < 0 {
			h.columns[spelled[at]] = at
		}
		if at < len(h.Names) && isNamedAsLevels(name) {
			h.levelLists = append(h.levelLists, at)
		}
	}
}

// findDoubtful takes in even the columns that are read, since an object may hide a part of the game in any of them.
func (h *Header) findDoubtful(options *Options) {
	isInKnown := make([]bool, len(h.all))
	for at, name := range h.all {
		column, parent := doubtfulColumn{at: at}, h.parents[at]
		if isInKnown[at] = h.isKnown(at) || parent >= 0 && isInKnown[parent]; parent >= 0 {
			name = name[len(h.all[parent])+len("."):]
		}
		if !h.isKnown(at) {
			column.parts, column.mayBeGoal = partsHintedBy(name), !isInKnown[at]
		}
		isParsed := h.fieldAt[at] != nil && (h.fieldAt[at].Role == schema.OfGame || at == h.at[boardField])
		if !isParsed && !options.passesOver(nil, h.all[at]) {
			h.doubtful = append(h.doubtful, column)
		}
	}
}

// leaves returns the names of the columns not taken, nor inside one that is. Members stand for their object.
func (h *Header) leaves(isTaken func(column int) bool) (names []string) {
	taken := make([]bool, len(h.all))
	for at, name := range h.all {
		if taken[at] = h.parents[at] >= 0 && taken[h.parents[at]] || isTaken(at); !taken[at] && !h.hasMembers[at] {
			names = append(names, name)
		}
	}
	return names
}

func (h *Header) has(f field) bool { return h != nil && h.at[f] >= 0 }

// sourceField is the field that gives a record's level: its board or, if it has none, its scramble or its lit cells.
func (h *Header) sourceField() field {
	for _, f := range sourceFields {
		if h.has(f) {
			return f
		}
	}
	return boardField
}

func (h *Header) givesLevel() bool { return h.has(h.sourceField()) }

// isSurelyALevel reports whether that field has its own name, or one that the user chose. An alias may be chance.
func (h *Header) isSurelyALevel(chosen map[string]string) bool {
	f := h.sourceField()
	return h.has(f) && (FieldName(h.nameOf(f)) == f.String() || chosen[f.String()] != "")
}

// Name returns a column's name. The columns of a record go on past Names, with those further down.
func (h *Header) Name(column int) string { return strings.TrimSpace(h.all[column]) }

// Spelling returns a name as its column has it, if there is one.
func (h *Header) Spelling(name string) string {
	if column := h.column(FieldName(name)); column >= 0 {
		return h.Name(column)
	}
	return name
}

// Columns counts them, with those further down.
func (h *Header) Columns() int { return len(h.all) }

// Parent returns the column of the object that a column is a member of, or -1.
func (h *Header) Parent(column int) int { return h.parents[column] }

// HasMembers reports whether a column is an object whose members are columns too.
func (h *Header) HasMembers(column int) bool { return h.hasMembers[column] }

func (h *Header) nameOf(f field) string { return h.Name(h.at[f]) }

func (h *Header) isKnown(column int) bool {
	return h.fieldAt[column] != nil || isOnlyPrinted(FieldName(h.all[column]))
}

// isUsed reports whether a column is read, with any members that it has.
func (h *Header) isUsed(column int) bool {
	if f := h.fieldAt[column]; f != nil && f.Role == schema.OfGame {
		return true
	}
	return h.isKnown(column) && (FieldName(h.all[column]) == "attempt" || !h.hasMembers[column])
}

// column returns the one that has a name as FieldName spells it, or -1.
func (h *Header) column(name string) int {
	if column, exists := h.columns[name]; exists {
		return column
	}
	return -1
}

// FieldAt returns the field that a column holds, or nil.
func (h *Header) FieldAt(column int) *schema.Field { return h.fieldAt[column] }

// IsUsers reports whether a column is the user's own, such as a date, an allowance or the level's number.
func (h *Header) IsUsers(column int) bool {
	return h.fieldAt[column] == nil || column == h.at[levelField] ||
		slices.Contains(h.claims, claimColumn{column, Allowance})
}

// missing returns the error of a --column that names none of the columns.
func (h *Header) missing(chosen map[string]string) error {
	for f := range fieldCount {
		if name := chosen[f.String()]; name != "" && !h.has(f) {
			return fmt.Errorf("--column %s=%s names no column of %.200s", f, name, strings.Join(h.all, ", "))
		}
	}
	return nil
}
