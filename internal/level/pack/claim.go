package pack

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// Claim is a number of presses that a pack states for a level.
type Claim struct {
	Kind    ClaimKind
	Presses int    // or NoNumber
	Name    string // of its column, or "" in a pack of text
	Value   Value  // as it is written, with any word such as "presses" after it
}

// ClaimKind is what a claim's column says that it is.
type ClaimKind int

// The kinds of claim.
const (
	Minimum   ClaimKind = iota
	Allowance           // a par beside a minimum, which may be generous
	Limit               // such as "moves", which is checked as a minimum, but may not be meant as one
)

// NoNumber stands for the presses of a claim that is empty or in words, and of a line that has no claim.
const NoNumber = -1

// isNoClaim reports whether a value in a claim's column is the user's own: a list, an object, or a yes or no.
func isNoClaim(text string) bool {
	return isArray(text) || isObject(text) || !strings.ContainsAny(text, "0123456789") &&
		(saysYes(text) || saysNo(text)) &&
		!slices.Contains(wordsForNothing, strings.ToLower(text))
}

// IsPlaceholder reports whether a text only keeps the place of a number, as "TBD" does.
func IsPlaceholder(text string) bool {
	text = strings.TrimSpace(text)
	return !strings.ContainsAny(text, "0123456789") && !isNoClaim(text)
}

// NonClaims yields the names of the columns that are named as a minimum or a par, but hold the user's own values.
func (in *Input) NonClaims(yield func(name string) bool) {
	for _, column := range in.claims {
		if column.kind != Limit && isNoClaim(in.Values[column.at].Trimmed()) && !yield(in.Name(column.at)) {
			return
		}
	}
}

// claimed is a line that ends in a gap and a few digits. In "110/100/000 1" those are a claimed minimum, but in
// "1 1 0 1" they are the last cell.
type claimed struct {
	board, gap, number string
	likeCells          bool // the number, such as 1 or 10, could be cells
	newGap             bool // the gap is not one that stands between the board's cells
}

// splitClaim separates a board from the minimum that may follow it.
func splitClaim(text string, options *Options) (board string, claim int) {
	beforeDigits := strings.TrimRight(text, "0123456789")
	c := claimed{board: strings.TrimRight(beforeDigits, " \t,;"), number: text[len(beforeDigits):]}
	c.gap = beforeDigits[len(c.board):]
	if c.number == "" || len(c.number) > max(4, 1+len(strconv.Itoa(len(c.board)))) || c.gap == "" || c.board == "" {
		return text, NoNumber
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
		return text, NoNumber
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

// headingClaim finds a number that is labelled, in brackets or set off by punctuation. "The 39 Steps" has none.
var headingClaim = regexp.MustCompile(`(?i)\s*([(\[]?)\s*(?:` +
	`\b(?:(?:par|min|minimum|` + pressWords + `)\s*[:=]\s*|(?:par|min|minimum) )\d{1,7}\s*[)\]]?|` +
	`\b\d{1,7}\s*(?:` + pressWords + `)\s*[)\]]|` +
	`(?:[:;|=–—·]|[,.-]\s)\s*\d{1,7}\s*(?:` + pressWords + `))$`)

// claimStems spare most headings that slow search.
var claimStems = strings.Fields("par min press move click tap step")

// splitHeading finds the minimum at the end of a name. One in brackets, as in "Level 3 (5 moves)", is
// no part of the name.
func splitHeading(heading *token) (name string, claims []Claim) {
	name = strings.TrimSuffix(strings.TrimSuffix(heading.Text, ":"), " (unsolvable)")
	if name == "(unsolvable)" {
		return "", nil
	}
	var found []string
	if lower := strings.ToLower(name); slices.ContainsFunc(claimStems,
		func(stem string) bool { return strings.Contains(lower, stem) }) {
		found = headingClaim.FindStringSubmatch(strings.TrimSpace(name))
	}
	if found == nil {
		return name, nil
	}
	if found[1] != "" {
		name = strings.TrimSuffix(strings.TrimSpace(name), found[0])
	}
	return name, lastNumberOf(heading.last)
}

var wordAfterClaim = regexp.MustCompile(`^(?i)\s*(` + pressWords + `)\b`)

// lastNumberOf returns a line's last number as a claim.
func lastNumberOf(l textfile.Line) []Claim {
	end := strings.LastIndexAny(l.Text, "0123456789") + 1
	start := len(strings.TrimRight(l.Text[:end], "0123456789"))
	presses, _ := strconv.Atoi(l.Text[start:end])
	if end < len(l.Text) {
		end += len(wordAfterClaim.FindString(l.Text[end:]))
	}
	written := textfile.Value{Text: l.Text[start:end], Offset: l.Start + start, End: l.Start + end}
	return []Claim{{Presses: presses, Value: Value{Value: written}}}
}

var thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

// WholeNumber also reads 5.0, 5,0, 5E+00 and 1,000, as spreadsheets and data frames write them.
func WholeNumber(text string) (int, bool) {
	if number, err := strconv.ParseUint(text, 10, 31); err == nil {
		return int(number), true
	}
	if len(text) > 4 && thousands.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(number), err == nil && number >= 0 && number <= math.MaxInt32 && number == math.Trunc(number)
}
