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
	gameField, litField       = fieldNamed("game"), fieldNamed("lit")
	// attemptField is taken only if the user chooses it, since a column of that name often counts tries.
	attemptField = fieldNamed("attempt")
)

// fieldNamed returns -1 if there is no such field.
func fieldNamed(name string) field { return field(slices.Index(Fields(), name)) }

func (f field) String() string { return fields[f].Name }

func (f field) isOfGame() bool { return fields[f].Role == schema.OfGame }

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
