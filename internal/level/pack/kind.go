package pack

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

// kind is what a line is. The first of these that fits counts. docs/boards.md has an example of each.
type kind int

const (
	// jsonValue starts an object, or an array of objects, strings or boards. It may run over many lines.
	jsonValue kind = iota
	// labels is 0 1 2, 1 2 3 or A B C, above rows that each start with a label of their own.
	labels
	// csvHeader comes above any board. One of its fields names the board, or stands above one.
	csvHeader
	// blank is empty, or a ruled line. Where _ is known to be a hole or off, ___ is a row instead.
	blank
	// gameLine is like "# game: 3x3 wrap". The colon may be left out if the size has its x.
	gameLine
	// comment is # before words, or # and a space before a number or several cells.
	comment
	// matrix is cells in brackets, up to the one that closes them.
	matrix
	// words may name a board. A line with two rows, nine cells or even rows in it is a mistyped board instead.
	words
	// countOrSize comes above any board, and is one or two numbers that cannot be a row.
	countOrSize
	// cells is anything else: a whole board, or one row.
	cells

	// The scanner splits matrices and cells into these.
	wholeBoard
	row
	enclosedRow // in brackets or JSON's quotes

	unreadable
	end
)

// lineContext is all that a line's kind depends on.
type lineContext struct {
	opening  string // the first few characters that are not white space, even if on later lines
	raw      string // the line, unless it opens JSON
	text     string // the same, tidied
	previous string // the line before
	above    string // the last line that is not blank
	// below returns the n'th later line that is not blank, from 0, or "".
	below func(n int) string

	options       *Options
	beforeBoards  bool // no board or row has come yet
	beforeNumbers bool // nor a count or size
}

// kindOf gives a line its kind. The first that fits counts.
func kindOf(v *lineContext) kind {
	switch notation := v.options.notation(); {
	case opensJSON(v.opening, v.options):
		return jsonValue
	case isInNamedSymbols(v.text, notation):
		return cells
	case notation.IsHexagonal && isCentredRow(v):
		return cells
	case isLabels(v):
		return labels
	case v.beforeBoards && headerSeparator(v) != 0:
		return csvHeader
	case isBlank(v):
		return blank
	case isGameLine(v.text):
		return gameLine
	case isComment(v):
		return comment
	case startsMatrix(v.text, notation):
		return matrix
	case isWords(v.text, notation) && !isMistypedRow(v):
		return words
	case v.beforeNumbers && isCountOrSize(v):
		return countOrSize
	}
	return cells
}

// isInNamedSymbols reports whether a line is a row or a board of the game's size, in nothing but the user's symbols.
// Those may look like a comment, a ruled line or a fence.
func isInNamedSymbols(text string, notation puzzle.Notation) bool {
	count, size := cellsIn(text), notation.Size
	isWhole := count == size.Width || count == size.Cells() || notation.IsHexagonal && count < size.Width
	return notation.Symbols != "" && count > 0 && isWhole && strings.Trim(text, notation.Symbols+"_/ ") == ""
}

// isMistypedRow reports whether some words are written just like the line of the user's symbols below them.
func isMistypedRow(v *lineContext) bool {
	notation := v.options.notation()
	if notation.Symbols == "" {
		return false
	}
	next := trimLine(v.below(0))
	both := v.text + next
	return cellsIn(v.text) == cellsIn(next) && len(piecesOf(v.text)) == len(piecesOf(next)) &&
		hasOnlyCells(next, notation) && (both == strings.ToUpper(both) || both == strings.ToLower(both)) &&
		(strings.ContainsAny(v.text, notation.Symbols) || strings.ContainsFunc(next, unicode.IsLetter))
}

// isCentredRow reports whether a line of a hexagonal board is a row, though it looks like a count, labels or dashes.
// It then lies directly beside a row whose length differs by an odd number.
func isCentredRow(v *lineContext) bool {
	isRow := func(text string) bool {
		return cellsIn(text) > 0 && hasOnlyCells(text, v.options.notation()) && !strings.ContainsAny(text, rowEnds+"[")
	}
	isBeside := func(other string) bool { return isRow(other) && (cellsIn(other)-cellsIn(v.text))%2 != 0 }
	isRule := strings.Trim(v.text, "-_") == "" && cellsIn(v.previous) > 0 && len(v.text) > cellsIn(v.previous)+1
	return isRow(v.text) && !isRule && (isBeside(v.previous) || isBeside(v.below(0)))
}

// opensJSON looks for an object, or an array that is not itself one board.
func opensJSON(opening string, options *Options) bool {
	switch opening {
	case "{", "[{", "[[{", `["`, "[]", "[[[", `[["`:
		return true
	}
	return options.Numbers && strings.HasPrefix(opening, "[")
}

// nextLabel returns the label after a number or a letter.
func nextLabel(label string) string {
	if number, err := strconv.Atoi(label); err == nil {
		return strconv.Itoa(number + 1)
	}
	return string(rune(label[0] + 1))
}

var firstLabels = []string{"0", "1", "a", "A"}

// isLabels reports whether a line counts the columns of a grid, and the next has a first label and then those cells.
func isLabels(v *lineContext) bool {
	if !strings.ContainsAny(v.text, " \t,;|") || v.options.Numbers {
		return false
	}
	var last string
	count := 0
	for label := range strings.FieldsFuncSeq(v.text, isPunctuation) {
		if count == 0 && !slices.Contains(firstLabels, label) || count > 0 && label != nextLabel(last) {
			return false
		}
		last = label
		count++
	}
	if count < 2 {
		return false
	}
	next := firstLabelledRow(v.below)
	return len(next) > 1 && slices.Contains(firstLabels, next[0]) && cellsIn(strings.Join(next[1:], "")) == count
}

// firstLabelledRow returns the pieces of the row below a line of labels, past a Markdown table's ruled line.
func firstLabelledRow(below func(int) string) []string {
	if isRuleUnderLabels(below(0)) {
		return piecesOf(below(1))
	}
	return piecesOf(below(0))
}

// isBlank also takes a code fence or a ruled line for blank, unless that is a row of holes or of the user's symbols.
func isBlank(v *lineContext) bool {
	notation, spec := v.options.notation(), v.options.Game
	namesSymbols := notation.On != 0 || strings.ContainsAny(notation.Symbols, v.text)
	switch {
	case isFence(v.text), isDivider(v), cellsIn(v.text) == 0 && strings.Trim(v.text, ";") == "":
		return true
	case strings.Trim(v.text, ";=_") != "" && (len(v.text) < 3 || strings.Trim(v.text, "~") != ""):
		return false
	case spec.HasHoles() && v.text == strings.Repeat("_", spec.Size().Width):
		return false
	}
	return !namesSymbols || !isAmongRowsLikeIt(v) && !hasSeveralRows(v.text)
}

// isAmongRowsLikeIt reports whether a ruled line has a neighbour of its length that it could make a grid with.
func isAmongRowsLikeIt(v *lineContext) bool {
	notation := v.options.notation()
	isLike := func(other string) bool {
		hasSameSymbols := strings.ContainsAny(other, v.text) || other != "" &&
			strings.Trim(other, notation.Symbols+string(notation.On)) == ""
		return hasSameSymbols && cellsIn(other) == len(v.text) && !isWords(other, notation)
	}
	return cellsIn(v.text) > 0 && (isLike(v.previous) || isLike(v.below(0)))
}

// GameComment starts the line that names the game of the boards below it.
const GameComment = "# game:"

var gameLinePattern = regexp.MustCompile(`(?i)^(#+\s*game\b\s*:?)\s*(\d+\s*[x×]\s*\d)?`)

func isGameLine(text string) bool {
	if text[0] != '#' {
		return false
	}
	match := gameLinePattern.FindStringSubmatch(text)
	return match != nil && (strings.HasSuffix(match[1], ":") || match[2] != "")
}

var tableRule = regexp.MustCompile(`^(\| *:?-{3,}:? *){2,}\|$`)

// isComment tells what is skipped from a row whose first light is written "#".
func isComment(v *lineContext) bool {
	notation := v.options.notation()
	switch {
	case v.text == "#":
		below := 0
		for below < usualSide && v.below(below) == "#" {
			below++
		}
		return isRemark(trimLine(v.previous), notation) || isRemark(v.below(below), notation)
	case isBoxEdge(v.text, notation):
		return true
	case v.text[0] == '|':
		return isTableRule(v)
	case v.beforeBoards && strings.EqualFold(v.text, "board"): // the header of a single column
		return true
	}
	return isRemark(v.text, notation)
}

func isTableRule(v *lineContext) bool {
	return isColumn(trimLine(v.previous)) && tableRule.MatchString(v.text)
}

// isRemark reports whether a line is "#" before words, or "#" and a space before anything but one more cell.
func isRemark(text string, notation puzzle.Notation) bool {
	rest, found := strings.CutPrefix(text, "#")
	if !found || rest == "" {
		return false
	}
	if isWords(rest, notation) {
		return true
	}
	pieces := strings.FieldsFunc(rest, isPunctuation)
	if !unicode.IsSpace(rune(rest[0])) || len(pieces) == 0 {
		return false
	}
	return cellsIn(pieces[0]) > 1 || isDigits(pieces[0]) && pieces[0] != "0"
}

var matrixStart = regexp.MustCompile(`^([A-Za-z_]\w*\s*=\s*)?\[[\s\[]*([01]|-\d|\d\s*[,;]|true|false|$)`)

func startsMatrix(text string, notation puzzle.Notation) bool {
	return strings.Contains(text, "[") && (matrixStart.MatchString(text) || text[0] == '[' && !isWords(text, notation))
}
