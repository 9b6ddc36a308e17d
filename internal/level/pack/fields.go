package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

// field is one thing that a record may say: its index in fieldNames.
type field int

// The fields from widthField on say what the game is. After gameField come the graph, and one for each of puzzle.Parts.
const (
	boardField field = iota
	nameField
	levelField
	claimField
	solutionField
	attemptField // taken only if the user chooses it, since a column of that name often counts tries
	widthField
	heightField
	gameField
)

var fieldNames = func() []string {
	names := []string{"board", "name", "level", "min_presses", "solution", "attempt", "width", "height", "game",
		"graph"}
	for _, part := range puzzle.Parts() {
		names = append(names, part.Name)
	}
	return names
}()

var fieldCount = field(len(fieldNames))

// aliases matches the other names that stand for a field, in lower case and without punctuation.
var aliases = map[field]*regexp.Regexp{
	boardField:  whole(`grid|pattern|layout`),
	levelField:  whole(`id|no|number|#`),
	claimField:  whole(`par|min|minimum|(par|min|minimum|minimal|optimal|fewest)?` + pressPlurals),
	widthField:  whole(`cols|columns`),
	heightField: whole(`rows`),
}

const pressPlurals = `(presses|moves|clicks|taps|steps)`

func whole(names string) *regexp.Regexp { return regexp.MustCompile(`^(` + names + `)$`) }

func (f field) String() string { return fieldNames[f] }

func (f field) isOfGame() bool { return f >= widthField }

func matches(pattern *regexp.Regexp, column string) bool {
	return pattern != nil && pattern.MatchString(strings.ReplaceAll(FieldName(column), "_", ""))
}

// Fields lists what a record may say, by the names that --column takes.
func Fields() []string { return slices.Clone(fieldNames) }

// FieldName returns a column's name as a record would spell it: "Min Presses" is min_presses.
func FieldName(column string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(column), isGap), "_")
}

// columns says where a record's fields are.
type columns struct {
	names   []string
	written []string // the same, in the input's order
	at      []int    // by field, or -1
	ofGame  []field  // that it has
	claims  []int    // where there is no min_presses, the columns whose name could stand for it, best first
}

func (c *columns) has(f field) bool { return c.at[f] >= 0 }

// findColumns gives each field the column that the user chose, or else the one with its name or another of them.
func findColumns(names []string, chosen map[string]string) (c *columns, err error) {
	c = &columns{names: slices.Clone(names), at: make([]int, fieldCount)}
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
			at = slices.IndexFunc(names, func(name string) bool { return matches(aliases[f], name) })
		}
		if c.at[f] = at; at >= 0 && f.isOfGame() {
			c.ofGame = append(c.ofGame, f)
		}
	}
	c.claims = slices.DeleteFunc(c.claims, func(at int) bool { return at == c.at[attemptField] })
	return c, err
}

// mustBeUnique reports whether a field is taken whatever it holds, so that two of them cannot be settled.
func (f field) mustBeUnique() bool {
	return f == boardField || f == nameField || f == claimField || isStrict(f.String())
}

var plainCount = whole(pressPlurals)

// claimColumns puts names such as "Moves" last, since they may be a player's count.
func claimColumns(names []string) []int {
	var least, plain []int
	for at, name := range names {
		if matches(plainCount, name) {
			plain = append(plain, at)
		} else if matches(aliases[claimField], name) {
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
