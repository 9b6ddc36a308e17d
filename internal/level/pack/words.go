package pack

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"lightsout/puzzle"
)

var (
	// boardStretch is two rows of cells, or a long run of them.
	boardStretch = regexp.MustCompile(`(?i)[01xo●○·#*.-]{3,}[/|;][01xo●○·#*.-]{3,}|[01]{9}|([01][ ,]+){5}[01]`)
	// generatedHeading is words even if its letters are the user's symbols.
	generatedHeading = regexp.MustCompile(`^(Level \d+ )?\((\d+ press(es)?|unsolvable)\)$`)
	// These start with a capital that no cell looks like: L10, W1-10, Box, Zoo.
	letterAndNumber = regexp.MustCompile(`^[A-HJ-NP-WYZ][ ._-]?\d{1,4}([.-]\d{1,4})?:?$`)
	capitalisedWord = regexp.MustCompile(`^[A-NP-WYZ][ox]{2}$`)
)

// isWords tells a name or a title from a board, however mistyped.
func isWords(text string, notation puzzle.Notation) bool {
	isForeign := func(r rune) bool { return r > '9' && unicode.IsLetter(r) && !notation.IsCell(r) }
	if strings.HasSuffix(text, ")") && generatedHeading.MatchString(text) {
		return true
	}
	if !strings.ContainsFunc(text, isForeign) || isMeantAsBoard(text, notation) {
		return false
	}
	if letterAndNumber.MatchString(text) {
		return true
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := countLetters(word, isForeign)
		if utf8.RuneCountInString(word) >= 3 && letters.different >= 2 || capitalisedWord.MatchString(word) {
			return true
		}
	}
	// One letter repeated, as in "lll01", stands for a cell.
	letters := countLetters(text, isForeign)
	return letters.all >= countLetters(text, notation.IsCell).all && (letters.all == 1 || letters.different > 1)
}

type letterCount struct{ all, different int }

func countLetters(text string, counts func(rune) bool) (count letterCount) {
	seen := map[rune]bool{}
	for _, r := range text {
		if counts(r) {
			count.all++
			seen[unicode.ToLower(r)] = true
		}
	}
	count.different = len(seen)
	return count
}

// isMeantAsBoard reports whether a line was meant as a board or its number, whatever else is on it.
func isMeantAsBoard(text string, notation puzzle.Notation) bool {
	return hasEvenRows(text) || boardStretch.MatchString(text) || isNumbers(text) || usesOn(text, notation.On)
}

// hasEvenRows reports whether a line is split like a board, whatever its symbols.
func hasEvenRows(text string) bool {
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '/' || r == '|' })
	return len(rows) >= 3 && cellsIn(rows[0]) == cellsIn(rows[1]) && !strings.Contains(rows[0]+rows[1], " ")
}

// isNumbers reports whether a line is numbers in any base, with gaps between them.
func isNumbers(text string) bool {
	return isDigits(text[:1]) && !strings.Contains(text, "/") &&
		numberList.MatchString(strings.Join(piecesOf(text), " "))
}

// usesOn reports whether a line is written with the user's symbol for on, and at most one other.
func usesOn(text string, on rune) bool {
	if on == 0 {
		return false
	}
	text = strings.ToLower(text)
	symbols := countLetters(text, func(r rune) bool { return !isPunctuation(r) })
	return strings.ContainsRune(text, unicode.ToLower(on)) && symbols.different <= 2
}
