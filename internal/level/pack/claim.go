package pack

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// claimed is a line that ends in a gap and up to four digits. In "110/100/000 1" those are a claimed minimum, but in
// "1 1 0 1" they are the last cell.
type claimed struct {
	board, gap, number string
	likeCells          bool // the number, such as 1 or 10, could be cells
	newGap             bool // the gap is not one that stands between the board's cells
}

// noClaim stands for the claim of a line that has none.
const noClaim = -1

// splitClaim separates a board from the minimum that may follow it.
func splitClaim(text string, options *Options) (board string, claim int) {
	beforeDigits := strings.TrimRight(text, "0123456789")
	c := claimed{board: strings.TrimRight(beforeDigits, " \t,;"), number: text[len(beforeDigits):]}
	c.gap = beforeDigits[len(c.board):]
	if c.number == "" || len(c.number) > 4 || c.gap == "" || c.board == "" {
		return text, noClaim
	}
	c.likeCells, c.newGap = hasOnlyCells(c.number, options.notation()), !strings.Contains(c.board, c.gap)
	var isClaim bool
	switch {
	case strings.HasSuffix(c.board, "]"), options.Numbers:
		isClaim = true
	case hasSeveralRows(c.board):
		isClaim = !c.likeCells || c.followsWholeRows() || options.notation().IsHexagonal && c.newGap &&
			!strings.Contains(c.gap, ";")
	default:
		isClaim = c.followsFlatBoard(options.Game.Size())
	}
	if !isClaim {
		return text, noClaim
	}
	claim, _ = strconv.Atoi(c.number)
	return c.board, claim
}

// followsWholeRows reports whether the number is neither the board's last row, nor the end of that.
func (c claimed) followsWholeRows() bool {
	width := cellsIn(strings.FieldsFunc(c.board, isRowEnd)[0])
	afterRowEnd := strings.Contains(c.gap, ";") || !c.newGap && isRowEnd(rune(c.board[len(c.board)-1]))
	if afterRowEnd && len(c.number) == width {
		return false
	}
	return cellsIn(c.board)%max(1, width) == 0 && (c.newGap || len(c.number) > 1)
}

// followsFlatBoard reports whether the run before the number is a whole board, of which the number is no part.
func (c claimed) followsFlatBoard(size puzzle.Size) bool {
	const longestWithoutDoubt = 9 // in a shorter run with even gaps, a stray digit is more likely a mistyped cell
	count := cellsIn(c.board)
	isWhole := count == size.Cells() || size == puzzle.Size{} && (isSquare(count) || strings.HasSuffix(c.board, "/"))
	if c.likeCells {
		return isWhole && c.newGap && len(c.number) < count
	}
	return isWhole && (c.newGap || count > longestWithoutDoubt)
}

const pressWords = `press(?:es)?|moves?|clicks?|taps?|steps?`

var headingClaim = regexp.MustCompile(`(?i)\s*([(\[]?)\s*\b(?:` +
	`(\d{1,5})\s*(?:` + pressWords + `)|` +
	`(?:par|min|minimum|` + pressWords + `)\s*[:=]\s*(\d{1,5})|` +
	`(?:par|min|minimum) (\d{1,5})` +
	`)\s*[)\]]?$`)

// splitHeading finds the minimum at the end of a name. One in brackets, as in "Level 3 (5 moves)", is
// no part of the name.
func splitHeading(heading *token) (name string, claims []Claim) {
	name = strings.TrimSuffix(strings.TrimSuffix(heading.Text, ":"), " (unsolvable)")
	if name == "(unsolvable)" {
		return "", nil
	}
	found := headingClaim.FindStringSubmatch(strings.TrimSpace(name))
	if found == nil {
		return name, nil
	}
	presses, _ := strconv.Atoi(found[2] + found[3] + found[4])
	if found[1] != "" {
		name = strings.TrimSuffix(strings.TrimSpace(name), found[0])
	}
	return name, []Claim{{Presses: presses, Before: heading.end}}
}

// WholeNumber also reads 5.0, 5,0 and 5E+00, as spreadsheets and data frames write them.
func WholeNumber(text string) (int, bool) {
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(number), err == nil && number >= 0 && number <= math.MaxInt32 && number == math.Trunc(number)
}
