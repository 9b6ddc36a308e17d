package pack

import (
	"regexp"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// This file knows the frames that people draw around a board. They are skipped, and change no cell.

// isFence reports whether a line starts or ends a block of code in Markdown.
func isFence(text string) bool {
	tildes := strings.TrimLeft(text, "~")
	hasLanguage := len(text)-len(tildes) >= 3 &&
		slices.Contains([]string{"text", "txt", "csv", "json", "jsonl"}, tildes)
	return strings.HasPrefix(text, "```") || hasLanguage
}

var (
	bracketedCells = regexp.MustCompile(`^(\[ ?[^][] ?\] *){2,}$`)
	boxEdge        = regexp.MustCompile(`^[-=]*(\+[-=]+)+\+?$|^[\x{2500}-\x{257F}]{3,}$`)
	dashes         = regexp.MustCompile(`^-{3,}$`)
)

// blankCell stands for the space in [ ]. Like any other symbol, it is off if the user has named the one for on.
const blankCell = "␣"

// unframe rewrites the walls of a box as vertical bars, and [1][1][0] as 1|1|0.
func unframe(text string, options *Options) string {
	const walls = "│┃║"
	if strings.HasPrefix(text, "[") && !options.Numbers && bracketedCells.MatchString(text) {
		asBars := strings.NewReplacer("[ ]", blankCell+"|", "[", "", "]", "|", " ", "")
		return strings.TrimSuffix(asBars.Replace(text), "|")
	}
	if !strings.ContainsAny(text, walls) || strings.ContainsFunc(walls, options.notation().IsCell) {
		return text
	}
	return strings.NewReplacer("│", "|", "┃", "|", "║", "|").Replace(text)
}

// isBoxEdge reports whether a line is the top, the bottom or an inner edge of a box, such as +---+---+.
func isBoxEdge(text string, notation puzzle.Notation) bool {
	isNamed := func(r rune) bool { return r != '-' && notation.IsCell(r) }
	couldBeRow := strings.ContainsFunc(text, isNamed) || notation.On == '-'
	return !couldBeRow && boxEdge.MatchString(text) && (text[0] != '-' || strings.Contains(text, "--"))
}

// isRuleUnderLabels reports whether a line parts a grid from the labels of its columns.
func isRuleUnderLabels(text string) bool {
	return tableRule.MatchString(text) || dashes.MatchString(text) || boxEdge.MatchString(text)
}

// isDivider reports whether a line is dashes that are too long to be a row of the board above, or of the one below.
func isDivider(v *lineContext) bool {
	if v.text == "" || v.text[0] != '-' || !dashes.MatchString(v.text) {
		return false
	}
	notation, above, length := v.options.notation(), trimLine(v.above), len(v.text)
	if cellsIn(above) == 0 || isWords(above, notation) || isRemark(above, notation) {
		return false
	}
	if hasSeveralRows(above) && !isColumn(above) { // a whole board, after which dashes may be another
		return length > cellsIn(strings.FieldsFunc(above, isRowEnd)[0]) && isWords(v.below(0), notation)
	}
	if length <= cellsIn(above) {
		return false
	}
	couldBeBoard := isSquare(length) || length == notation.Size.Cells()
	standsApart := strings.TrimSpace(v.previous) == ""
	return isWords(v.below(0), notation) || length != cellsIn(v.below(0)) && (!couldBeBoard || !standsApart)
}
