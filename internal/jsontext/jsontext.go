// Package jsontext takes apart JSON that is already known to be valid.
//
// Its results are parts of the text, in the order that they were written. The library's decoder would copy each value
// again at every depth.
package jsontext

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"
)

// Items yields the items of an array, or an object's keys and values in turn, each with its offset in the text.
func Items(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		depth, start, inString := 0, 1, false
		for i := 1; i < len(text); i++ {
			switch c := text[i]; {
			case inString && c == '\\':
				i++
			case c == '"':
				inString = !inString
			case inString:
			case c == '[' || c == '{':
				depth++
			case depth > 0 && (c == ']' || c == '}'):
				depth--
			case depth == 0 && (c == ',' || c == ':' || c == ']' || c == '}'):
				fromItem := strings.TrimLeft(text[start:i], " \t\r\n")
				if fromItem == "" || !yield(i-len(fromItem), strings.TrimSpace(fromItem)) {
					return
				}
				start = i + 1
			}
		}
	}
}

// Member is one key of an object, with its value.
type Member struct {
	Key    string
	Value  string // as JSON
	Offset int    // of the value, in the object's text
}

// Members yields those of an object.
func Members(object string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		key := ""
		for offset, item := range Items(object) {
			if key == "" {
				key = item
				continue
			}
			if !yield(Member{Plain(key), item, offset}) {
				return
			}
			key = ""
		}
	}
}

// Plain returns a string's value, "" for null, and anything else as it is written.
func Plain(value string) string {
	switch {
	case value == "" || value == "null":
		return ""
	case value[0] != '"':
		return value
	case !strings.Contains(value, `\`):
		return value[1 : len(value)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // it is valid
	return text
}

// Quote writes a text as a JSON string. Unlike json.Marshal, it leaves <, > and & as they are.
func Quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string cannot fail
	return strings.TrimSuffix(quoted.String(), "\n")
}

// FaultLine returns the line, from 1, of the first syntax error in a text that is not valid, and that error.
func FaultLine(text []byte) (int, error) {
	err := json.Unmarshal(text, new(json.RawMessage))
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	if !isSyntax {
		return 1, err
	}
	return 1 + LineEnds(string(text[:max(0, syntax.Offset-1)])), err
}

// LineEnds counts those of a text, each of which is LF, CRLF or CR.
func LineEnds(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
