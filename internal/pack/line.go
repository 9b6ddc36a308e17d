package pack

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

const rowEnds = "/|;"

// cellsIn counts what would be cells on a line, stray characters included.
func cellsIn(line string) int {
	count := 0
	for _, r := range line {
		if !unicode.IsSpace(r) && !strings.ContainsRune(rowEnds+",", r) {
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

var (
	matrixStart = regexp.MustCompile(`^([A-Za-z_]\w*\s*=\s*)?\[[\s\[]*([01]|$)`)
	// Two rows of cells or a long run of them: whatever else is on the line, it was meant as a board.
	boardStretch = regexp.MustCompile(`(?i)[01xo●○·#*.-]{3,}[/|;][01xo●○·#*.-]{3,}|[01]{9}|([01][ ,]+){5}[01]`)
	shortName    = regexp.MustCompile(`^[A-NP-WYZ][ox]{2}$`) // such as Box or Zoo
	commentedOut = regexp.MustCompile(`^#\s[^#]*\d\d[^#]*$`)
)

// isWords tells a name or title from a board, however mistyped. Words include a real word, or have
// at least as many letters as cells. One letter repeated, as in "lll01", stands for a cell.
func isWords(line string, notation puzzle.Notation) bool {
	isForeignLetter := func(r rune) bool { return r > '9' && unicode.IsLetter(r) && !notation.IsCell(r) }
	if !strings.ContainsFunc(line, isForeignLetter) || boardStretch.MatchString(line) || hasEvenRows(line) {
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
		if letters, different, cells := count(word); letters+cells >= 3 && different >= 2 || shortName.MatchString(word) {
			return true
		}
	}
	letters, different, cells := count(line)
	return letters >= cells && (letters == 1 || different > 1)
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

// splitClaim separates a board from the minimum that may follow it. A claim such as 1 or 10 looks
// like cells, so it counts as one only where the rest is a whole board and the gap is not between cells.
func splitClaim(line string, size puzzle.Size) (board string, claim int) {
	const gaps = " \t,;"
	beforeDigits := strings.TrimRight(line, "0123456789")
	board = strings.TrimRight(beforeDigits, gaps)
	number, gap := line[len(beforeDigits):], beforeDigits[len(board):]
	if number == "" || len(number) > 4 || gap == "" || board == "" {
		return line, NoClaim
	}
	likeCells, newGap := strings.Trim(number, "01") == "", !strings.Contains(board, gap)
	var isClaim bool
	switch cells := cellsIn(board); {
	case strings.HasSuffix(board, "]"):
		isClaim = true
	case hasSeveralRows(board):
		first, _, _ := strings.Cut(strings.NewReplacer("|", "/", ";", "/").Replace(strings.TrimLeft(board, rowEnds)), "/")
		// The digits may be the last row, or the end of it.
		lastRow := strings.Contains(gap, ";") && len(number) == cellsIn(first)
		isClaim = !likeCells || !lastRow && cells%max(1, cellsIn(first)) == 0 && (newGap || len(number) > 1)
	default:
		whole := cells == size.Cells() || size == puzzle.Size{} && (isSquare(cells) || strings.HasSuffix(board, "/"))
		isClaim = whole && (newGap && (!likeCells || len(number) < cells) || !likeCells && cells > 9)
	}
	if !isClaim {
		return line, NoClaim
	}
	claim, _ = strconv.Atoi(number)
	return board, claim
}

var headingClaim = regexp.MustCompile(`(?i)\s*\((\d{1,4}) press(?:es)?\)$`)

// splitHeading separates a name from the minimum that may follow it, as in "Level 3 (5 presses)".
func splitHeading(heading string) (name string, claim int) {
	found := headingClaim.FindStringSubmatch(heading)
	if found == nil {
		return strings.TrimSuffix(heading, ":"), NoClaim
	}
	claim, _ = strconv.Atoi(found[1])
	return strings.TrimSuffix(heading, found[0]), claim
}
