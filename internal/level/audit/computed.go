package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
)

// verdict is what a value in one of lightsout's own records is, beside the answer.
type verdict int

const (
	right verdict = iota
	missing
	wrong
	// undecided is a value that cannot be read, or whose truth is not known. A search that gave up prints such values.
	undecided
)

// differingColumns returns those of a record that are judged, and do not hold just what a record of the answer would.
func differingColumns(level *answer.Answer, comparer *record.Comparer) (columns []int) {
	for at := 0; level.Input != nil && at < len(level.Input.Values); at++ {
		field := level.Input.FieldAt(at)
		if field == nil || field.Role != schema.Computed && !holdsSolution(field) {
			continue
		}
		if !level.Knows(field.Known) || !comparer.IsAsPrinted(level.Input.Values[at].Trimmed(), field.Name, level) {
			columns = append(columns, at)
		}
	}
	return columns
}

// judgeComputed finds the stale fields of one of lightsout's own records. One that is undecided is stale only if
// something else shows that the board was edited.
func (j *judgement) judgeComputed(level *answer.Answer, columns []int) {
	if columns == nil || !level.Input.AreOwnRecords {
		return
	}
	verdicts := make([]verdict, len(columns))
	for i, at := range columns {
		verdicts[i] = judgeField(level, level.Input.FieldAt(at), level.Input.Values[at].Trimmed())
	}
	isEdited := slices.Contains(verdicts, wrong) ||
		slices.ContainsFunc(j.findings, func(f Finding) bool { return f.Kind == "wrong_solution" })
	if isEdited { // Each of these is about to be reported as stale.
		j.findings = slices.DeleteFunc(j.findings, func(f Finding) bool { return f.Kind == "unread_solution" })
	}
	for i, at := range columns {
		if verdicts[i] == right || verdicts[i] == undecided && !isEdited {
			continue
		}
		name, old := level.Input.Name(at), level.Input.Values[at]
		fix := fixOf(level.Input.FieldAt(at).Name, level, name, old)
		message := name + " is stale, and its true value cannot be written in the same form"
		if fix != nil {
			message = fmt.Sprintf("%s is stale: it is %s, but should be %s", name, cmp.Or(fix.Old, "empty"),
				cmp.Or(fix.New, "empty"))
		}
		j.report(Finding{Kind: "stale_field", Message: message, Fix: fix, Column: name})
	}
}

// judgeField leaves a solution that can be read to judgeSolutions.
func judgeField(level *answer.Answer, field *schema.Field, text string) verdict {
	isKnown := level.Knows(field.Known)
	var truth record.Cell
	if isKnown {
		truth = record.CellOf(field.Name, level)
	}
	switch {
	case text == truth.Text || isKnown && isSpelledOtherwise(text, truth.Text):
		return right
	case text == "":
		return missing
	case holdsSolution(field) && level.Solvable, field.Form == schema.Presses && truth.Text != "":
		if _, _, err := level.Game.ParsePresses(text, level.PressesAs); err != nil {
			return undecided
		} else if holdsSolution(field) {
			return right
		}
	}
	if !isKnown {
		return undecided
	}
	return wrong
}

// isSpelledOtherwise allows for what spreadsheets and data frames make of flags, numbers and lists.
func isSpelledOtherwise(text, truth string) bool {
	if flag, err := strconv.ParseBool(text); err == nil && truth == strconv.FormatBool(flag) {
		return true
	}
	number, notNumber := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if exact, err := strconv.ParseFloat(truth, 64); cmp.Or(notNumber, err) == nil && strings.ContainsAny(text, ".,eE") {
		return number == exact
	}
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '/' }
	return slices.EqualFunc(strings.FieldsFunc(text, isGap), strings.FieldsFunc(truth, isGap), strings.EqualFold)
}
