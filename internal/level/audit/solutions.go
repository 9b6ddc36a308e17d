package audit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
)

// judgeSolutions plays a record's stored solution, and its stored list of presses.
func (a *Audit) judgeSolutions(level *answer.Answer) {
	for at, field := range columnsOf(level) {
		if !level.Solvable || !holdsSolution(field) {
			continue
		}
		text, subject := level.Input.Values[at].Trimmed(), "the stored solution"
		if field.Form == schema.Presses {
			subject = "the stored list of presses"
		}
		if text == "" || isCount(level, field, text) || isOwnSolution(level, text) {
			continue
		}
		finding := judgePresses(level, subject, text)
		if finding.Kind == "wrong_solution" && level.Proven {
			finding.Fix = optimalLike(level, at)
		}
		if finding.Kind != "" {
			a.report(finding)
		}
	}
}

// isOwnSolution reports whether a text is the level's solution as a record has it, and so need not be played.
func isOwnSolution(level *answer.Answer, text string) bool {
	return text == level.Game.PressText(level.Solution) || level.IsOwnList(text)
}

// columnsOf yields those of a level's record that hold a field.
func columnsOf(level *answer.Answer) iter.Seq2[int, *schema.Field] {
	return func(yield func(int, *schema.Field) bool) {
		for at := 0; level.Input != nil && at < len(level.Input.Values); at++ {
			if field := level.Input.FieldAt(at); field != nil && !yield(at, field) {
				return
			}
		}
	}
}

func holdsSolution(field *schema.Field) bool {
	return field.Name == "solution" || field.Name == "presses"
}

// isCount reports whether a column called presses says how many, and not which.
func isCount(level *answer.Answer, field *schema.Field, text string) bool {
	if field.Form != schema.Presses || level.PressesAs.IsNumbers() {
		return false
	}
	_, isWhole := pack.WholeNumber(text)
	return isWhole
}

// judgePresses returns the zero Finding for presses that solve a level as well as any can.
func judgePresses(level *answer.Answer, subject, text string) (f Finding) {
	switch buttons, left, err := level.Play(text); {
	case errors.Is(err, answer.ErrUnreadable):
		f.Kind, f.Message = "unread_solution", fmt.Sprintf("could not read %s: %v", subject, err)
	case err != nil:
		f.Kind, f.Message = "wrong_solution", fmt.Sprintf("%s cannot be played: %v", subject, err)
	case !level.Game.IsSolved(left):
		f.Kind = "wrong_solution"
		f.Message = subject + " does not solve it, but leaves " + level.Spell(left) + level.UnderGameLine()
	case level.Proven && len(buttons) > level.MinPresses:
		f.Kind = "long_solution"
		f.Message = fmt.Sprintf("%s has %s, but the minimum is %d", subject, prose.Count(len(buttons), "press"),
			level.MinPresses)
	}
	return f
}

// optimalLike writes the level's solution in the form of the wrong one in a column, or returns nil if it cannot.
func optimalLike(level *answer.Answer, column int) *Fix {
	old := level.Input.Values[column]
	fix := &Fix{Field: level.Input.Name(column), Old: old.Trimmed(), Value: old, IsText: old.IsText}
	switch buttons, isSet, _ := level.Game.ParsePresses(fix.Old, level.PressesAs); {
	case isSet:
		fix.New = level.Game.PressText(level.Solution)
		if plain := level.Game.PressText(level.Game.PressesOf(buttons...)); plain != fix.Old {
			fix.New = setLike(fix.Old, plain, fix.New)
		}
	case len(buttons) == 0:
		fix.New = record.CellOf("presses", level).JSON
	default:
		fix.New = listLike(level, fix.Old, buttons)
	}
	isRight := isOwnSolution(level, fix.New) || judgePresses(level, "", fix.New).Kind == ""
	if !isRight || !fix.IsText && !json.Valid([]byte(fix.New)) {
		return nil
	}
	return fix
}

var (
	cellSymbol  = regexp.MustCompile(`(?i)true|false|\d\.0\b|[^\s,;/|\[\]()"'_]`)
	onlyDigits  = strings.NewReplacer("/", "", "_", "")
	otherSymbol = map[string]string{"true": "false", "false": "true", "True": "False", "False": "True"}
)

// setLike changes the symbols of a set of presses where they stand. Both sets are given as PressText has them.
func setLike(text, old, wanted string) string {
	old, wanted = onlyDigits.Replace(old), onlyDigits.Replace(wanted)
	symbols, symbolOf := cellSymbol.FindAllString(text, -1), map[byte]string{}
	if len(symbols) != len(old) {
		return ""
	}
	for at, symbol := range symbols {
		symbolOf[old[at]] = symbol
	}
	at := -1
	return cellSymbol.ReplaceAllStringFunc(text, func(string) string {
		at++
		return cmp.Or(symbolOf[wanted[at]], otherSymbol[symbols[0]], wanted[at:at+1])
	})
}

// wordsOf returns the names or numbers of some presses. A press that is a pair has two.
func wordsOf(level *answer.Answer, buttons []int) []string {
	presses := level.PressesAs.Write(level.Game, buttons)
	if !level.PressesAs.IsNumbers() {
		return presses
	}
	return strings.FieldsFunc(strings.Join(presses, ","), func(r rune) bool { return !unicode.IsDigit(r) })
}

// listLike writes the level's solution with what stands before, between and after the words of another list.
func listLike(level *answer.Answer, text string, old []int) string {
	var gaps []string
	rest, isLowerCase := text, text == strings.ToLower(text)
	for _, word := range wordsOf(level, old) {
		at := indexOfWord(rest, word, level.PressesAs.IsNumbers())
		if at == nil {
			return ""
		}
		gaps, rest = append(gaps, rest[:at[0]]), rest[at[1]:]
	}
	perPress, isArray := len(gaps)/len(old), strings.HasPrefix(text, "[") && strings.HasSuffix(rest, "]")
	switch { // A list of one press does not show what parts two.
	case len(old) > 1:
	case isArray:
		gaps = append(gaps, rest[:len(rest)-1]+","+gaps[0][1:])
	default:
		gaps = append(gaps, strings.TrimSuffix(rest, ".")+level.Separator()+gaps[0])
	}
	var list strings.Builder
	for i, word := range wordsOf(level, level.Buttons(level.Game)) {
		if isLowerCase && level.NamesAreCells {
			word = strings.ToLower(word)
		}
		list.WriteString(gaps[min(i, (i+perPress-1)%perPress+1)] + word)
	}
	switch {
	case list.Len() > 0:
		return list.String() + rest
	case isArray:
		return "[]"
	}
	return ""
}

var anyNumber = regexp.MustCompile(`\d+`)

// indexOfWord returns where a name first starts and ends in any letter case, or where any number does.
func indexOfWord(text, word string, isNumber bool) []int {
	if isNumber {
		return anyNumber.FindStringIndex(text)
	}
	for at := 0; at+len(word) <= len(text); at++ {
		if strings.EqualFold(text[at:at+len(word)], word) {
			return []int{at, at + len(word)}
		}
	}
	return nil
}
