package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Fields lists what a record may say, by the names that --column takes.
var Fields = append([]string{"board", "name", "min_presses", "solution"}, gameFields...)

var gameFields = []string{"rule", "wrap", "game", "size", "states", "shape", "goal", "width", "height"}

// otherNames are the names that stand for a field, in lower case without punctuation.
var otherNames = map[string]*regexp.Regexp{
	"board":       regexp.MustCompile(`^(grid|pattern|layout)$`),
	"min_presses": regexp.MustCompile(`^(par|min|minimum|(par|min|minimum|minimal|optimal|fewest)?(presses|moves|clicks|taps|steps))$`),
	"width":       regexp.MustCompile(`^(cols|columns)$`),
	"height":      regexp.MustCompile(`^rows$`),
}

// ownFields are the other whole numbers in the records that solve prints.
var ownFields = []string{"lights", "solutions", "optimal_solutions"}

// FieldName returns a column's name as a record would spell it: "Min Presses" is min_presses.
func FieldName(column string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(column),
		func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }), "_")
}

// columns says where a record's fields are.
type columns struct {
	names     []string
	at        map[string]int // per field that has a column
	numbering int            // the column that numbers the levels, or -1
	game      []int          // those of gameFields
	claims    []int          // where there is no min_presses, the columns whose name could stand for it
}

func (o Options) findColumns(names []string) (columns, error) {
	c := columns{names: slices.Clone(names), at: map[string]int{}, numbering: slices.IndexFunc(names, IsNumbering)}
	spelled := make([]string, len(names))
	for i, name := range names {
		spelled[i] = FieldName(name)
	}
	for _, field := range Fields {
		want, chosen := o.Columns[field]
		if !chosen {
			want = field
		}
		at := slices.Index(spelled, FieldName(want))
		if at >= 0 && want != "" {
			c.at[field] = at
			if slices.Contains(spelled[at+1:], spelled[at]) && slices.Contains([]string{
				"board", "name", "min_presses", "rule", "wrap",
			}, field) {
				return c, fmt.Errorf("there are two %s columns", spelled[at])
			}
		}
		for i := 0; at < 0 && !chosen && otherNames[field] != nil && i < len(names); i++ {
			switch {
			case !otherNames[field].MatchString(strings.ReplaceAll(spelled[i], "_", "")):
			case field == "min_presses":
				c.claims = append(c.claims, i)
			default:
				c.at[field], at = i, i
			}
		}
	}
	for _, field := range gameFields {
		if c.has(field) {
			c.game = append(c.game, c.at[field])
		}
	}
	// "Moves" may be a player's count, so a name that says "least" goes first.
	slices.SortStableFunc(c.claims, func(a, b int) int {
		return len(plainCount.FindString(spelled[a])) - len(plainCount.FindString(spelled[b]))
	})
	return c, nil
}

var plainCount = regexp.MustCompile(`^(` + pressWords + `)$`)

func (c columns) has(field string) bool {
	_, found := c.at[field]
	return found
}

// value returns a field of a record, or "" if it is absent or null.
func (c columns) value(values []string, field string) string {
	if at, found := c.at[field]; found {
		return valueAt(values, at)
	}
	return ""
}

func valueAt(values []string, at int) string {
	if at >= len(values) {
		return ""
	}
	value := strings.TrimSpace(values[at])
	if strings.EqualFold(value, "null") {
		return ""
	}
	return value
}

// guessColumns returns the flags that would read a record, and false if no value looks like a board.
func (o Options) guessColumns(names, values []string) (flags string, found bool) {
	board, claim, most := -1, -1, 1
	for i, value := range values {
		if level, err := o.Level(value); err == nil && level.Board.Size().Cells() > most {
			board, most = i, level.Board.Size().Cells()
		}
	}
	if board < 0 {
		return "--column board=NAME", false
	}
	for i, value := range values {
		if _, whole := wholeNumber(strings.TrimSpace(value)); whole && i != board && !IsNumbering(names[i]) {
			claim = i
		}
	}
	flag := func(field, name string) string {
		name = strings.TrimSpace(name)
		if strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
		}
		return "--column " + field + "=" + name
	}
	flags = flag("board", names[board])
	if claim >= 0 {
		flags += " " + flag("min_presses", names[claim])
	}
	return flags, true
}

// IsNumbering reports whether a column's name says that it numbers the levels.
func IsNumbering(column string) bool {
	return slices.Contains([]string{"level", "id", "no", "number", "#"}, FieldName(column))
}
