package textfile

import (
	"regexp"
	"strings"
)

// isFormula reports whether a spreadsheet would run the text, were any leading apostrophes gone.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0]))
}

var plainNumber = regexp.MustCompile(`^[-+]((\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?|Infinity)$`)

// GuardFormula adds the apostrophe that makes a spreadsheet keep a cell as text.
func GuardFormula(text string) string {
	if text != "" && (text[0] < '0' || text[0] == '=' || text[0] == '@') && isFormula(text) &&
		!plainNumber.MatchString(text) {
		return "'" + text
	}
	return text
}

func unguardFormula(text string) string {
	if isFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
