package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// field is one thing that a record may say.
type field int

// The fields from ruleField on say what the game is, and are read in this order.
const (
	boardField field = iota
	nameField
	levelField
	claimField
	solutionField
	attemptField
	ruleField
	wrapField
	gameField
	symbolsField
	statesField
	sizeField
	widthField
	heightField
	shapeField
	goalField
	allSymmetriesField
	buttonsField
	edgesField
	fieldCount
)

// fieldTable names the fields for CSV, JSON, a pack's own object and appending. Its patterns match a column's name
// in lower case without punctuation.
var fieldTable = [fieldCount]struct {
	name  string
	also  *regexp.Regexp // the names that stand for it
	hints *regexp.Regexp // those that are not taken for it, but get a note if their values would matter
}{
	boardField: {name: "board", also: whole(`grid|pattern|layout`)},
	nameField:  {name: "name"},
	levelField: {name: "level", also: whole(`id|no|number|#`)},
	claimField: {
		name: "min_presses", also: whole(`par|min|minimum|(par|min|minimum|minimal|optimal|fewest)?` + pressPlurals),
		hints: within(`^min|^par|opt|best|target|few|short|least|perfect|move|press|click|tap|step|turns|length|depth`),
	},
	solutionField:      {name: "solution", hints: within(`solution|answer|hint|key|move|press|click|tap|attempt`)},
	attemptField:       {name: "attempt"}, // only if it is chosen, since a column of that name often counts tries
	ruleField:          {name: "rule", hints: within(`rule|neighbo|stencil|kernel|variant|mode|type|diagonal`)},
	wrapField:          {name: "wrap", hints: within(`wrap|torus|toroid|periodic`)},
	gameField:          {name: "game"},
	symbolsField:       {name: "symbols", hints: within(`symbol|alphabet`)},
	statesField:        {name: "states", hints: within(`states|state(count|num)|colou?r|modul|^mod$|^k$|^base$`)},
	sizeField:          {name: "size", hints: within(`size|dimension|^dims?$|^side$|^n$`)},
	widthField:         {name: "width", also: whole(`cols|columns`), hints: within(`width|cols|column|^w$`)},
	heightField:        {name: "height", also: whole(`rows`), hints: within(`height|rows|rowcount|^h$`)},
	shapeField:         {name: "shape", hints: within(`shape|mask|hole|block|disable|wall`)},
	goalField:          {name: "goal", hints: within(`goal|target|final|desired|^end|^win|solved`)},
	allSymmetriesField: {name: "all_symmetries"},
	buttonsField:       {name: "buttons", hints: within(`button|switch|lever|toggle|wiring`)},
	edgesField:         {name: "edges", hints: within(`edge|link|connection|adjacen`)},
}

const pressPlurals = `(presses|moves|clicks|taps|steps)`

func whole(names string) *regexp.Regexp  { return regexp.MustCompile(`^(` + names + `)$`) }
func within(parts string) *regexp.Regexp { return regexp.MustCompile(parts) }

func (f field) String() string { return fieldTable[f].name }

func (f field) isOfGame() bool { return f >= ruleField }

func matches(pattern *regexp.Regexp, column string) bool {
	return pattern != nil && pattern.MatchString(strings.ReplaceAll(FieldName(column), "_", ""))
}

// Fields lists what a record may say, by the names that --column takes.
func Fields() (names []string) {
	for f := range fieldCount {
		names = append(names, f.String())
	}
	return names
}

// FieldName returns a column's name as a record would spell it: "Min Presses" is min_presses.
func FieldName(column string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(column), isGap), "_")
}

// columns says where a record's fields are.
type columns struct {
	names   []string
	written []string        // the same, in the input's order
	at      [fieldCount]int // or -1
	claims  []int           // where there is no min_presses, the columns whose name could stand for it, best first
	unused  []unusedColumn
}

func (c *columns) has(f field) bool { return c.at[f] >= 0 }

// findColumns gives each field the column that the user chose, or else the one with its name or another of them.
func findColumns(names []string, chosen map[string]string) (c *columns, err error) {
	c = &columns{names: slices.Clone(names)}
	c.written = c.names
	spelled := make([]string, len(names))
	for i, name := range names {
		spelled[i] = FieldName(name)
	}
	for f := range fieldCount {
		want, isChosen := chosen[f.String()]
		if !isChosen && f != attemptField {
			want = f.String()
		}
		at := slices.Index(spelled, FieldName(want))
		switch {
		case want == "":
			at = -1
		case at >= 0 && f.mustBeUnique() && slices.Contains(spelled[at+1:], spelled[at]):
			err = fmt.Errorf("there are two %s columns", spelled[at])
		case at < 0 && !isChosen && f == claimField:
			c.claims = claimColumns(names)
		case at < 0 && !isChosen:
			at = slices.IndexFunc(names, func(name string) bool { return matches(fieldTable[f].also, name) })
		}
		c.at[f] = at
	}
	c.claims = slices.DeleteFunc(c.claims, func(at int) bool { return at == c.at[attemptField] })
	c.unused = unusedColumns(c, chosen)
	return c, err
}

// mustBeUnique reports whether a field is taken whatever it holds, so that two of them cannot be settled.
func (f field) mustBeUnique() bool {
	return f == boardField || f == nameField || f == claimField || f == ruleField || f == wrapField
}

var plainCount = whole(pressPlurals)

// claimColumns puts names such as "Moves" last, since they may be a player's count.
func claimColumns(names []string) []int {
	var least, plain []int
	for at, name := range names {
		if matches(plainCount, name) {
			plain = append(plain, at)
		} else if matches(fieldTable[claimField].also, name) {
			least = append(least, at)
		}
	}
	return append(least, plain...)
}

// record is a CSV row, a JSON object, or what a pack's own object says of all its levels.
type record struct {
	*columns
	values []string
	object members // if it is JSON
}

// value returns a field, or "" if it is absent or null.
func (r record) value(f field) string {
	if r.columns == nil || r.at[f] < 0 {
		return ""
	}
	return r.valueAt(r.at[f])
}

func (r record) valueAt(at int) string {
	if at < 0 || at >= len(r.values) {
		return ""
	}
	value := strings.TrimSpace(r.values[at])
	if strings.EqualFold(value, "null") {
		return ""
	}
	return value
}
