package pack

import (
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
	scrambleField
	nameField
	levelField
	claimField
	solutionField
	pressesField
	attemptField // taken only if the user chooses it, since a column of that name often counts tries
	widthField
	heightField
	gameField
)

var partNames = func() (names []string) {
	for _, part := range puzzle.Parts() {
		names = append(names, part.Name)
	}
	return names
}()

var fieldNames = append(strings.Fields(
	"board scramble name level min_presses solution presses attempt width height game graph"), partNames...)

var fieldCount = field(len(fieldNames))

func (f field) String() string { return fieldNames[f] }

// Fields lists what a record may say, by the names that --column takes.
func Fields() []string { return slices.Clone(fieldNames) }

// aliases matches the other names that stand for a field, in lower case and without punctuation.
var aliases = map[field]*regexp.Regexp{
	boardField:  whole(`grid|pattern|layout`),
	levelField:  whole(`id|no|number|#`),
	claimField:  whole(`par|min|minimum|(par|min|minimum|minimal|optimal|fewest)` + pressPlurals),
	widthField:  whole(`cols|columns`),
	heightField: whole(`rows`),
}

const pressPlurals = `(presses|moves|clicks|taps|steps)`

var pressCount = whole(pressPlurals)

func whole(names string) *regexp.Regexp { return regexp.MustCompile(`^(` + names + `)$`) }

// printedFields are the fields that lightsout itself prints, apart from those that it reads. They say nothing new of a
// level.
var printedFields = strings.Fields(`lights solvable solutions optimal_solutions proof repairs all_solutions canonical
	canonical_board reaches number attempt attempt_pressed attempt_presses attempt_solved attempt_over_minimum
	min_presses_at_least attempt_left attempt_rest attempt_optimal attempt_error lights_left closest closest_presses`)

// FieldName returns a column's name as a record would spell it: "Min Presses" is min_presses.
func FieldName(column string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(column), isGap), "_")
}
