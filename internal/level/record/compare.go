package record

import (
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
)

// Comparer holds the values of a pack against an answer's fields, in memory that it reuses. The zero value is ready.
type Comparer struct{ value value }

// IsAsPrinted reports whether a text is a field's value as some format of record has it. It says no to any other
// spelling, and to a field that is not printed.
func (c *Comparer) IsAsPrinted(text, name string, a *answer.Answer) bool {
	f := printedByName[name]
	if f == nil || f.Form == schema.Stream || f.Form == schema.Group {
		return false
	}
	switch v := f.read(&c.value, a); {
	case !v.known:
		return text == ""
	case f.Form == schema.Flag:
		return text == strconv.FormatBool(v.boolean)
	case f.Form == schema.Integer:
		return isInteger(text, v.integer)
	case f.Form == schema.Count:
		return v.count.IsInt64() && isInteger(text, v.count.Int64())
	case !f.isList():
		return text == v.text
	case strings.HasPrefix(text, `["`) && len(text) >= len(`[""]`) && strings.HasSuffix(text, `"]`):
		return isJoined(text[len(`["`):len(text)-len(`"]`)], v.list, `","`)
	default:
		return isJoined(text, v.list, v.separator)
	}
}

func isInteger(text string, want int64) bool {
	if text == "" || text[0] == '+' || text[0] == '0' && len(text) > 1 {
		return false
	}
	number, err := strconv.ParseInt(text, 10, 64)
	return err == nil && number == want
}

func isJoined(text string, items []string, separator string) bool {
	for i, item := range items {
		isThere := true
		if i > 0 {
			text, isThere = strings.CutPrefix(text, separator)
		}
		if !isThere || !strings.HasPrefix(text, item) {
			return false
		}
		text = text[len(item):]
	}
	return text == ""
}
