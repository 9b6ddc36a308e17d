package pack

import (
	"math"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

const rowEnds = "/|;"

func isRowEnd(r rune) bool { return r == '/' || r == '|' || r == ';' }

func isPunctuation(r rune) bool {
	return isRowEnd(r) || r == ',' || r == '[' || r == ']' || unicode.IsSpace(r)
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func isSquare(n int) bool {
	side := int(math.Sqrt(float64(n)))
	return side*side == n
}

// trimLine removes indentation, and what a spreadsheet adds around a single column.
func trimLine(text string) string {
	text = strings.TrimRight(strings.TrimSpace(text), ", \t")
	if len(text) >= 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	if strings.HasSuffix(text, ";;") {
		text = strings.TrimRight(text, ";")
	}
	return text
}

// cellsIn counts what would be cells on a line, stray characters included.
func cellsIn(text string) int {
	count := 0
	for _, r := range text {
		if !isPunctuation(r) {
			count++
		}
	}
	return count
}

// piecesOf splits a line at its gaps and row ends.
func piecesOf(text string) []string { return strings.FieldsFunc(text, isPunctuation) }

// hasOnlyCells reports whether a line has no stray character.
func hasOnlyCells(text string, notation puzzle.Notation) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isPunctuation(r) && !notation.IsCell(r) })
}

// hasSeveralRows ignores the row ends that may frame a single row, as in "|x-x|".
func hasSeveralRows(text string) bool {
	return strings.ContainsAny(strings.Trim(text, rowEnds+" \t"), rowEnds)
}

// isColumn reports whether every cell on a line has a row end after it, as in "1;1;0" or "|x|x|-|".
func isColumn(text string) bool {
	cells := 0
	for cell := range strings.FieldsFuncSeq(text, isRowEnd) {
		cells++
		if cellsIn(cell) > 1 {
			return false
		}
	}
	return cells > 1
}

// isPlainBoard reports whether a line is several rows of digits, as generate writes them.
func isPlainBoard(text string) bool {
	for i := range len(text) {
		if text[i] < '/' || text[i] > '9' {
			return false
		}
	}
	end := strings.IndexByte(text, '/')
	return end > 1 && strings.TrimRight(text[end:], "/") != ""
}

// isPlainMatrix reports whether a text is an array of rows, with at least nine cells that are all digits.
func isPlainMatrix(text string) bool {
	const fewestCells = 9
	cells := 0
	for _, c := range []byte(text) {
		if c >= '0' && c <= '9' {
			cells++
		} else if c > ' ' && c != ',' && c != '[' && c != ']' && c != '"' {
			return false
		}
	}
	return cells >= fewestCells && isArray(text) && hasRows(text)
}
