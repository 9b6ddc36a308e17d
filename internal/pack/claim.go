package pack

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// splitClaim separates a board from the minimum that may follow it. A claim such as 1 or 10 looks
// like cells, so it counts as one only where the rest is a whole board and the gap is not between cells.
func splitClaim(line string, options Options) (board string, claim int) {
	const gaps = " \t,;"
	beforeDigits := strings.TrimRight(line, "0123456789")
	board = strings.TrimRight(beforeDigits, gaps)
	number, gap := line[len(beforeDigits):], beforeDigits[len(board):]
	if number == "" || len(number) > 4 || gap == "" || board == "" {
		return line, NoClaim
	}
	size, notation := options.Game.Size(), options.notation()
	likeCells, newGap := strings.TrimFunc(number, notation.IsCell) == "", !strings.Contains(board, gap)
	var isClaim bool
	switch cells := cellsIn(board); {
	case strings.HasSuffix(board, "]"), options.Numbers:
		isClaim = true
	case hasSeveralRows(board):
		first, _,
			_ := strings.Cut(strings.NewReplacer("|", "/", ";", "/").Replace(strings.TrimLeft(board, rowEnds)), "/")
		// The digits may be the last row, or the end of it.
		afterRowEnd := strings.Contains(gap, ";") || !newGap && strings.ContainsAny(board[len(board)-1:], rowEnds)
		lastRow := afterRowEnd && len(number) == cellsIn(first)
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

const pressWords = `press(?:es)?|moves?|clicks?|taps?|steps?`

var headingClaim = regexp.MustCompile(
	`(?i)\s*([(\[]?)\s*\b(?:(\d{1,5})\s*(?:` + pressWords + `)|(?:par|min|minimum|` + pressWords + `)\s*[:=]\s*(\d{1,5})|(?:par|min|minimum) (\d{1,5}))\s*[)\]]?$`)

// splitHeading finds the minimum at the end of a name. One in brackets, as in "Level 3 (5 moves)", is
// no part of the name.
func splitHeading(heading string) (name string, claim int) {
	name = strings.TrimSuffix(heading, ":")
	found := headingClaim.FindStringSubmatch(strings.TrimSpace(name))
	if found == nil {
		return name, NoClaim
	}
	claim, _ = strconv.Atoi(found[2] + found[3] + found[4])
	if found[1] != "" {
		name = strings.TrimSuffix(strings.TrimSpace(name), found[0])
	}
	return name, claim
}

// wholeNumber also reads 5.0, 5,0 and 5E+00, as spreadsheets and data frames write them.
func wholeNumber(text string) (int, bool) {
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(number), err == nil && number >= 0 && number <= math.MaxInt32 && number == math.Trunc(number)
}
