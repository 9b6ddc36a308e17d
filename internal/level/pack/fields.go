package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/level/schema"
)

// field is one thing that the reader takes from a record: its index in fields.
type field int

var fields = slices.DeleteFunc(slices.Clone(schema.Fields), func(f schema.Field) bool { return !f.IsRead() })

var (
	fieldCount = field(len(fields))

	boardField, scrambleField = fieldNamed("board"), fieldNamed("scramble")
	nameField, levelField     = fieldNamed("name"), fieldNamed("level")
	claimField, pressesField  = fieldNamed("min_presses"), fieldNamed("presses")
	litField, solutionField   = fieldNamed("lit"), fieldNamed("solution")
	widthField, heightField   = fieldNamed("width"), fieldNamed("height")
	// attemptField is taken only if the user chooses it, since a column of that name often counts tries.
	attemptField = fieldNamed("attempt")

	// sourceFields are those that give a level, in the order that they are looked for.
	sourceFields = []field{boardField, scrambleField, litField}
)

// fieldNamed returns -1 if there is no such field.
func fieldNamed(name string) field {
	return field(slices.IndexFunc(fields, func(f schema.Field) bool { return f.Name == name }))
}

func (f field) String() string { return fields[f].Name }

func (f field) isOfGame() bool { return fields[f].Role == schema.OfGame }

// mayHoldBoards reports whether a field says what the game is, and a board in it is no sign of a level. One under
// "rows" is.
func (f field) mayHoldBoards() bool { return f.isOfGame() && f != heightField }

// Fields lists what a record may say, by the names that --column takes.
func Fields() (names []string) {
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return names
}

// These match a column's name by its letters and digits.
var (
	aliases = func() map[field]*regexp.Regexp {
		all := map[field]*regexp.Regexp{}
		for f := range fieldCount {
			if fields[f].Aliases != "" {
				all[f] = whole(fields[f].Aliases)
			}
		}
		return all
	}()
	parNames, limitNames = whole(`par` + schema.Moves + `?`), whole(schema.Moves)
)

func whole(names string) *regexp.Regexp { return regexp.MustCompile(`^(` + names + `)$`) }

// FieldName returns a column's name as a record would spell it: "Min Presses" is min_presses.
func FieldName(column string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(column), isGap), "_")
}

// lettersOf returns a name's letters and digits in lower case or, if it has none, the name.
func lettersOf(name string) string {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return cmp.Or(strings.Join(strings.FieldsFunc(strings.ToLower(name), isOther), ""), strings.TrimSpace(name))
}

// shortened cuts a long key, which the name of everything inside it would repeat.
func shortened(key string) string {
	const mostBytes = 200
	if len(key) > mostBytes {
		return strings.ToValidUTF8(key[:mostBytes], "")
	}
	return key
}
