// Package form writes a value as a pack has written another, so that whatever read the pack before an edit reads it
// after. It is the one way in which check --fix and generate --append write into a pack.
package form

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/storage/textfile"
)

// Model is a value of a pack, with the level that it belongs to.
type Model struct {
	textfile.Value
	Level *pack.Level
}

// Field is a field of a level that is to be written.
type Field struct {
	Name  string // in the schema
	Level *answer.Answer
	// IsJSON says that values have types. In CSV and text, all are texts.
	IsJSON bool
}

// Like writes the field in the form of the first model that shows one. With no model it has the form of a record.
// It reports false if the model's form cannot hold the value.
func (f Field) Like(models ...Model) (written textfile.Value, fits bool) {
	filled := slices.DeleteFunc(slices.Clone(models), func(m Model) bool { return m.Trimmed() == "" })
	if len(filled) > 0 && f.saysTheSameAs(filled[0].Level) {
		return filled[0].Value, true
	}
	switch f.Name {
	case "board":
		written, fits = f.boardLike(filled)
	case "solution", "presses", "closest_presses", "scramble", "lit":
		written, fits = f.pressesLike(filled)
	case "size":
		written, fits = f.sizeLike(filled)
	case "goal", "shape":
		written, fits = f.patternLike(filled)
	default:
		written, fits = f.cellLike(f.cell(), filled)
	}
	if f.IsJSON && written.Text == "" && len(models) > 0 && len(filled) == 0 {
		return textfile.Value{IsText: models[0].IsText && written.IsText}, fits
	}
	return written, fits && (!f.IsJSON || written.IsText || written.Text == "" || json.Valid([]byte(written.Text)))
}

// saysTheSameAs reports whether the field is a part of the game that another level has too, in any spelling.
func (f Field) saysTheSameAs(other *pack.Level) bool {
	own, its := f.Level.Game, other.Game
	switch f.Name {
	case "game":
		return own == its
	case "symbols":
		return own.States() == its.States()
	case "graph", "edges":
		return own.Field("buttons") == its.Field("buttons")
	case "goal", "shape":
		return own.Size == its.Size && own.Field(f.Name) == its.Field(f.Name)
	}
	return schema.Named(f.Name).Role == schema.OfGame && own.Field(f.Name) != nil &&
		own.Field(f.Name) == its.Field(f.Name)
}

// cell returns the field as a record has it, or would.
func (f Field) cell() record.Cell {
	game := f.Level.Game
	switch field := schema.Named(f.Name); {
	case f.Name == "width":
		return plain(game.Size.Width)
	case f.Name == "height":
		return plain(game.Size.Height)
	case f.Name == "symbols":
		return plain("0123456789"[:game.States()])
	case f.Name == "buttons", !f.Level.Knows(field.Known): // The game's text names its buttons.
		return plain(nil)
	case field.Shown != 0:
		return record.CellOf(f.Name, f.Level)
	case f.Name == "lit_only" || f.Name == "all_symmetries":
		return plain(game.Field(f.Name) == true)
	}
	return plain(game.Field(f.Name))
}

func plain(value any) record.Cell {
	text, _ := json.Marshal(value) // plain data cannot fail
	return record.Cell{Text: jsontree.Plain(string(text)), JSON: string(text)}
}

// cellLike writes a number, a flag, a text or a list of texts.
func (f Field) cellLike(cell record.Cell, models []Model) (textfile.Value, bool) {
	isText, isList := cell.JSON[0] == '"', cell.JSON[0] == '['
	if !isText && !isList { // A word such as "TBD" in the place of a number or a flag shows no form.
		models = slices.DeleteFunc(slices.Clone(models),
			func(m Model) bool { return m.IsText && pack.IsPlaceholder(m.Text) })
	}
	switch {
	case cell.JSON == "null":
		return textfile.Value{}, true
	case len(models) == 0 && isList && f.IsJSON:
		return textfile.Value{Text: cell.JSON}, true
	case len(models) == 0:
		return textfile.Value{Text: cell.Text, IsText: isText || !f.IsJSON}, true
	}
	old, written := models[0].Trimmed(), textfile.Value{Text: cell.Text, IsText: models[0].IsText || !f.IsJSON}
	switch isOldList := strings.HasPrefix(old, "["); {
	case isList && isOldList:
		written.Text = cell.JSON
	case isList, isText, !written.IsText && (isOldList || old[0] == '{'):
		return written, written.IsText
	case cell.JSON == "true" || cell.JSON == "false":
		written.Text = flagLike(cell.JSON == "true", old)
	default:
		written.Text += zeroFraction.FindString(old)
	}
	return written, true
}

// zeroFraction ends a whole number that a data frame or a spreadsheet has written as a float.
var zeroFraction = regexp.MustCompile(`[.,]0{1,2}$`)

// spellingsOfFlags has the words for false and for true.
var spellingsOfFlags = [][2]string{{"false", "true"}, {"0", "1"}, {"0.0", "1.0"}, {"no", "yes"}, {"n", "y"}, {"f", "t"},
	{"off", "on"}}

func flagLike(flag bool, old string) string {
	at := slices.IndexFunc(spellingsOfFlags, func(pair [2]string) bool {
		return slices.Contains(pair[:], strings.ToLower(old))
	})
	word := spellingsOfFlags[max(at, 0)][0]
	if flag {
		word = spellingsOfFlags[max(at, 0)][1]
	}
	return inCaseOf(old, word)
}

// inCaseOf writes a word in capitals, or with a first one, if another word is.
func inCaseOf(other, word string) string {
	switch {
	case other == strings.ToLower(other):
		return word
	case other == strings.ToUpper(other):
		return strings.ToUpper(word)
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

var wholeNumber = regexp.MustCompile(`\d+(\.0+\b)?`)

// sizeLike keeps a single side, or puts both where the model has them, as in 5x4, [5, 4] or {"rows": 4, "cols": 5}.
func (f Field) sizeLike(models []Model) (textfile.Value, bool) {
	size := f.Level.Game.Size
	sides := []int{size.Width, size.Height}
	if len(models) == 0 {
		return textfile.Value{Text: size.String(), IsText: true}, true
	}
	model, old := models[0], models[0].Level.Game.Size
	numbers := wholeNumber.FindAllString(model.Text, -1)
	if len(numbers) < 2 && size.Width != size.Height {
		return textfile.Value{Text: size.String(), IsText: true}, model.IsText
	}
	first, _ := pack.WholeNumber(append(numbers, "")[0])
	if first != old.Width || rowsFirst.MatchString(model.Text) {
		slices.Reverse(sides)
	}
	model.Text = wholeNumber.ReplaceAllStringFunc(model.Trimmed(), func(number string) string {
		side := sides[0]
		sides = append(sides[1:], side)
		return strconv.Itoa(side) + zeroFraction.FindString(number)
	})
	return model.Value, true
}

var rowsFirst = regexp.MustCompile(`^(?i)\{\s*"(rows|height)"`)

// Blank returns the value of a model's type that says the least, for a field that only the user can fill.
func Blank(model textfile.Value) textfile.Value {
	switch {
	case model.IsText, model.Text == "":
		return textfile.Value{IsText: model.IsText}
	case strings.ContainsAny(model.Text[:1], "-0123456789") && strings.ContainsAny(model.Text, ".eE"):
		return textfile.Value{Text: "0.0"}
	}
	blanks := map[byte]string{'[': "[]", '{': "{}", 't': "false", 'f': "false"}
	return textfile.Value{Text: cmp.Or(blanks[model.Text[0]], "0")}
}

// Label is a name or an id that ends in a number, such as L02.
type Label struct {
	Stem   string
	Number int
	digits int
}

var endsInNumber = regexp.MustCompile(`(?s)^(.*?)(\d{1,18})$`)

// LabelOf reports false if a text does not end in a number.
func LabelOf(text string) (Label, bool) {
	if _, isWhole := pack.WholeNumber(text); isWhole && len(text) > 1 {
		text = strings.TrimSuffix(text, ".0")
	}
	match := endsInNumber.FindStringSubmatch(text)
	if match == nil {
		return Label{}, false
	}
	number, _ := strconv.Atoi(match[2])
	return Label{match[1], number, len(match[2])}, true
}

// With writes the label with another number, of at least as many digits.
func (l Label) With(number int) string {
	digits := strconv.Itoa(number)
	return l.Stem + strings.Repeat("0", max(0, l.digits-len(digits))) + digits
}
