package pack

import (
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"lightsout/puzzle"
)

const rowEnds = "/|;"

// tidy removes what a spreadsheet adds around a single column.
func tidy(text string) string {
	text = strings.TrimRight(strings.TrimSpace(text), ", \t")
	if len(text) >= 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	if strings.HasSuffix(text, ";;") {
		text = strings.TrimRight(text, ";")
	}
	return text
}

func isBlank(text string) bool { return strings.Trim(text, ";=_") == "" }

// cellsIn counts what would be cells on a line, stray characters included.
func cellsIn(line string) int {
	count := 0
	for _, r := range line {
		if !unicode.IsSpace(r) && !strings.ContainsRune(rowEnds+",[]", r) {
			count++
		}
	}
	return count
}

func isSquare(n int) bool {
	side := int(math.Sqrt(float64(n)))
	return side*side == n
}

// hasSeveralRows ignores the separators that may frame a single row, as in "|x-x|".
func hasSeveralRows(line string) bool {
	return strings.ContainsAny(strings.Trim(line, rowEnds+" \t"), rowEnds)
}

// isPlainBoard reports whether a line is several rows of digits, as generate writes them.
func isPlainBoard(line string) bool {
	for i := range len(line) {
		if line[i]-'/' > '9'-'/' {
			return false
		}
	}
	end := strings.IndexByte(line, '/')
	return end > 1 && strings.TrimRight(line[end:], "/") != ""
}

// isColumn reports whether every cell on a line has a row end after it, as in "1;1;0" or "|x|x|-|".
func isColumn(line string) bool {
	cells := 0
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(rowEnds, r) }) {
		cells++
		if cellsIn(cell) > 1 {
			return false
		}
	}
	return cells > 1
}

func startsMatrix(line string, notation puzzle.Notation) bool {
	return strings.Contains(line, "[") && (matrixStart.MatchString(line) || line[0] == '[' && !isWords(line, notation))
}

var (
	matrixStart = regexp.MustCompile(`^([A-Za-z_]\w*\s*=\s*)?\[[\s\[]*([01]|-\d|\d\s*[,;]|true|false|$)`)
	// Two rows of cells or a long run of them: whatever else is on the line, it was meant as a board.
	boardStretch = regexp.MustCompile(`(?i)[01xo●○·#*.-]{3,}[/|;][01xo●○·#*.-]{3,}|[01]{9}|([01][ ,]+){5}[01]`)
	shortName    = regexp.MustCompile(`^[A-NP-WYZ][ox]{2}$`) // such as Box or Zoo
	commentedOut = regexp.MustCompile(`^#\s[^#]*\d\d[^#]*$`)
)

// isWords tells a name or title from a board, however mistyped. Words include a real word, or have
// at least as many letters as cells. One letter repeated, as in "lll01", stands for a cell.
func isWords(line string, notation puzzle.Notation) bool {
	isForeignLetter := func(r rune) bool { return r > '9' && unicode.IsLetter(r) && !notation.IsCell(r) }
	if !strings.ContainsFunc(line, isForeignLetter) || boardStretch.MatchString(line) || hasEvenRows(line) ||
		numberList.MatchString(line) || usesOn(line, notation.On) {
		return false
	}
	count := func(text string) (letters, different, cells int) {
		seen := map[rune]bool{}
		for _, r := range text {
			if isForeignLetter(r) {
				letters++
				seen[unicode.ToLower(r)] = true
			} else if notation.IsCell(r) {
				cells++
			}
		}
		return letters, len(seen), cells
	}
	for _, word := range strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if letters, different, cells := count(word); letters+cells >= 3 && different >= 2 ||
			shortName.MatchString(word) {
			return true
		}
	}
	letters, different, cells := count(line)
	return letters >= cells && (letters == 1 || different > 1)
}

// usesOn reports whether a line is written with the user's symbol for on and one other.
func usesOn(line string, on rune) bool {
	on, line = unicode.ToLower(on), strings.ToLower(line)
	others := strings.Map(func(r rune) rune {
		if r == on || cellsIn(string(r)) == 0 {
			return -1
		}
		return r
	}, line)
	other, _ := utf8.DecodeRuneInString(others)
	return on != 0 && strings.ContainsRune(line, on) && strings.Trim(others, string(other)) == ""
}

// hasEvenRows reports whether a line is split like a board, whatever its symbols.
func hasEvenRows(line string) bool {
	rows := strings.FieldsFunc(line, func(r rune) bool { return r == '/' || r == '|' })
	return len(rows) >= 3 && cellsIn(rows[0]) == cellsIn(rows[1]) && !strings.Contains(rows[0]+rows[1], " ")
}

// isComment tells a comment from a row whose first light is written "#".
func isComment(line string, notation puzzle.Notation) bool {
	return line[0] == '#' && (isWords(line[1:], notation) || commentedOut.MatchString(line))
}
