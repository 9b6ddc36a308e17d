package form

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// HasScramble reports whether some presses on the goal make a level's board.
func HasScramble(a *answer.Answer) bool {
	state, _ := a.Reaches()
	return a.Solvable && state == 0
}

// HasLitCells reports whether a level's board can be written as if it were a set of presses.
func HasLitCells(a *answer.Answer) bool {
	return !a.Game.HasOwnButtons() && !a.Game.IsLitOnly() && a.Board.Sum() == a.Board.Count()
}

// buttons returns the presses that the field lists, or false if it is null.
func (f Field) buttons() ([]int, bool) {
	a := f.Level
	switch {
	case f.Name == "lit" && HasLitCells(a):
		return a.Game.ButtonsOf(a.Board), true
	case f.Name == "scramble" && HasScramble(a): // which the solution undoes
		digits, states := a.Game.PressDigits(a.Solution), byte(a.Game.States())
		for button, times := range digits {
			digits[button] = (states - times) % states
		}
		return a.Game.ButtonsOf(a.Game.PressesFrom(digits)), true
	case f.Name == "lit", f.Name == "scramble", !a.Knows(schema.Named(f.Name).Known):
		return nil, false
	case f.Name == "closest_presses":
		return a.Closest.Way.Buttons(a.Game), true
	}
	return a.Buttons(a.Game), a.Solvable
}

// pressesLike writes a set or a list, as the first model that has any presses does.
func (f Field) pressesLike(models []Model) (written textfile.Value, fits bool) {
	buttons, exists := f.buttons()
	if !exists {
		return textfile.Value{}, true
	}
	game := f.Level.Game
	set, hasEmptyList := game.PressText(game.PressesOf(buttons...)), false
	for at, model := range models {
		old, isSet, err := model.Level.Game.ParsePresses(model.Text, f.Level.PressesAs)
		switch hasEmptyList = hasEmptyList || err == nil; {
		case err == nil && isSet:
			return cellsLike(set, "", models[at:], setIn)
		case err == nil && len(old) > 0:
			written = textfile.Value{Text: f.listLike(buttons, model, old), IsText: model.IsText}
			fits = written.Text != "" || len(buttons) == 0
			written.Text = f.orEmptyList(written.Text)
			return written, fits
		}
	}
	cell := record.PressesCell(buttons, f.Level)
	if f.Name == "solution" && !hasEmptyList {
		cell = record.Cell{Text: set, JSON: jsontree.Quote(set)}
	}
	written, fits = f.cellLike(cell, models)
	written.Text = f.orEmptyList(written.Text)
	return written, fits
}

// orEmptyList is for a list that gives the level, where an empty cell would say nothing.
func (f Field) orEmptyList(text string) string {
	if f.Name == "scramble" || f.Name == "lit" {
		return cmp.Or(text, "[]")
	}
	return text
}

func setIn(m Model) string {
	game := m.Level.Game
	buttons, _, _ := game.ParsePresses(m.Text, m.Level.PressesAs)
	return game.PressText(game.PressesOf(buttons...))
}

var firstKey = regexp.MustCompile(`(?i)\{\W*(\w)`)

// wordsOf returns the names or numbers of some presses. A pair has two, in the order of the model's keys if it has any.
func wordsOf(game puzzle.Game, notation puzzle.PressNotation, buttons []int, model string) []string {
	presses := notation.Write(game, buttons)
	if !notation.IsNumbers() {
		return presses
	}
	words := strings.FieldsFunc(strings.Join(presses, ","), func(r rune) bool { return !unicode.IsDigit(r) })
	key := firstKey.FindStringSubmatch(model)
	if key != nil && strings.ContainsAny(key[1], "cCxX") != strings.HasPrefix(notation.String(), "xy") {
		for pair := range slices.Chunk(words, 2) {
			slices.Reverse(pair)
		}
	}
	return words
}

// listLike writes some presses with what stands before, between and after the words of a model that lists the old ones.
func (f Field) listLike(buttons []int, model Model, old []int) string {
	var gaps []string
	text, notation := model.Trimmed(), f.Level.PressesAs
	rest, fraction := text, ""
	for _, word := range wordsOf(model.Level.Game, notation, old, text) {
		at := indexOfWord(rest, word, notation.IsNumbers())
		if at == nil {
			return ""
		}
		gaps, fraction, rest = append(gaps, rest[:at[0]]), zeroFraction.FindString(rest[at[0]:at[1]]), rest[at[1]:]
	}
	perPress, isArray := len(gaps)/len(old), strings.HasPrefix(text, "[") && strings.HasSuffix(rest, "]")
	switch { // A list of one press does not show what parts two.
	case len(old) > 1:
	case isArray:
		gaps = append(gaps, betweenItems(gaps[0], rest))
	default:
		gaps = append(gaps, strings.TrimSuffix(rest, ".")+f.Level.Separator()+gaps[0])
	}
	var list strings.Builder
	isLowerCase := text == strings.ToLower(text) && f.Level.NamesAreCells
	for i, word := range wordsOf(f.Level.Game, notation, buttons, text) {
		if isLowerCase {
			word = strings.ToLower(word)
		}
		list.WriteString(gaps[min(i, (i+perPress-1)%perPress+1)] + word + fraction)
	}
	switch {
	case list.Len() > 0:
		return list.String() + rest
	case isArray:
		return "[]"
	}
	return ""
}

// indexOfWord returns where a name first starts and ends in any letter case, or where any number does.
func indexOfWord(text, word string, isNumber bool) []int {
	if isNumber {
		return wholeNumber.FindStringIndex(text)
	}
	for at := 0; at+len(word) <= len(text); at++ {
		if strings.EqualFold(text[at:at+len(word)], word) {
			return []int{at, at + len(word)}
		}
	}
	return nil
}
