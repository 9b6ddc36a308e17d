package packedit

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
)

// verdict is what a value in a pack is, beside the one that its field should have.
type verdict int

const (
	kept verdict = iota // It is the user's own words, or the true value is not known, or both are empty.
	right
	empty
	wrong
)

const (
	cellName    = `[Rr]\d+[Cc]\d+`
	boardText   = `[\d_]+(/[\d_]*)+`
	wholeNumber = `\d+([.,]0*)?`
)

func listOf(item string) string { return `[\s,;"\[\]]*((` + item + `)[\s,;"\[\]]*)*` }

// forms says what reads as each field that can be mended. Presses may also be anything that can be played.
var forms = func() map[string]*regexp.Regexp {
	all := map[string]*regexp.Regexp{}
	for form, fields := range map[string]string{
		wholeNumber: "min_presses lights solutions optimal_solutions reaches number " +
			"min_presses_at_least lights_left",
		`(?i:true|false)`:                  "solvable",
		boardText:                          "canonical_board closest",
		listOf(cellName):                   "proof repairs closest_presses",
		listOf(`[\d_/]+`):                  "all_solutions",
		boardText + "|" + listOf(cellName): "solution presses",
	} {
		for field := range strings.FieldsSeq(fields) {
			all[field] = regexp.MustCompile(`^(` + form + `)$`)
		}
	}
	return all
}()

// judge compares a value with the answer. The example is the latest value of its column that is not empty.
func judge(field string, a *answer.Answer, value, example pack.Value) verdict {
	if forms[field] == nil || !isKnown(field, a) {
		return kept
	}
	text := value.Trimmed()
	isPresses := field == "solution" || field == "presses"
	if _, isCount := pack.WholeNumber(example.Trimmed()); isCount && field == "presses" && !a.PressesAs.IsNumbers() {
		return kept
	}
	if field == "min_presses" && text != "" {
		if claim, isWhole := pack.WholeNumber(text); !isWhole {
			return kept // A column such as "moves" may hold presses too.
		} else if claim != a.MinPresses {
			return wrong
		}
		return right
	}

	want := record.CellOf(field, a)
	switch {
	case text == "" && want.CSV == "":
		return kept
	case text == "":
		return empty
	case strings.EqualFold(text, want.CSV), text == want.JSON:
		return right
	case isPresses:
		return judgePresses(a, text)
	case !forms[field].MatchString(text) && (field != "closest_presses" || !isNumbers(a, text)):
		return kept
	case slices.Equal(itemsOf(text), itemsOf(want.CSV)):
		return right
	}
	return wrong
}

// isKnown reports whether the answer has a field's true value. An unsolvable level keeps its claims, which its maker
// will want when they have repaired it.
func isKnown(field string, a *answer.Answer) bool {
	switch field {
	case "min_presses":
		return a.Proven
	case "lights_left", "closest", "closest_presses":
		return a.Closest != nil && a.Closest.Proven && a.Closest.Way.Proven
	case "optimal_solutions":
		return a.OptimalSolutions > 0 || !a.Solvable
	case "solution", "presses", "reaches", "min_presses_at_least":
		return a.Proven || !a.Solvable
	}
	return true
}

// judgePresses takes any presses that solve the board for right, since they are the user's own choice.
func judgePresses(a *answer.Answer, text string) verdict {
	switch _, left, err := a.Play(text); {
	case errors.Is(err, answer.ErrUnreadable) && !forms["presses"].MatchString(text) && !isNumbers(a, text):
		return kept
	case err == nil && a.Game.IsSolved(left):
		return right
	}
	return wrong
}

var (
	item      = regexp.MustCompile(`[\w/]+`)
	pointZero = regexp.MustCompile(`^(\d+)[.,]0*$`)
)

func itemsOf(text string) []string {
	return item.FindAllString(strings.ToLower(pointZero.ReplaceAllString(text, "$1")), -1)
}

// newCell writes a field as the example of its column is written: a solution may be a board, an array or names.
func newCell(field string, a *answer.Answer, example pack.Value) record.Cell {
	text := example.Trimmed()
	switch isPresses := field == "solution" || field == "presses"; {
	case !isPresses || !a.Solvable || text == "" || text == "[]":
	case field == "solution" && isList(a, text):
		field = "presses"
	case strings.Count(text, "[") > 1 && !isNumbers(a, text):
		return cellOf(rowsOf(a.Solution))
	}
	cell := record.CellOf(field, a)
	if strings.HasPrefix(text, "[") && strings.HasPrefix(cell.JSON, "[") {
		cell.CSV = cell.JSON
	}
	return cell
}

var numberList = regexp.MustCompile(`^[\d\s,;"()\[\]]+$`)

// isNumbers reports whether a text is presses in the pack's notation, though perhaps not of this board.
func isNumbers(a *answer.Answer, text string) bool {
	return a.PressesAs.IsNumbers() && numberList.MatchString(text)
}

// isList tells presses one by one from a set that is written as a board.
func isList(a *answer.Answer, text string) bool {
	if isNumbers(a, text) {
		_, isSet, _ := a.Game.ParsePresses(text, a.PressesAs)
		return !isSet
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	_, err := a.Game.ParseButtons(strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(text))
	return err == nil || nameList.MatchString(text)
}

var nameList = regexp.MustCompile(`^` + listOf(cellName) + `$`)
