package puzzle

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// pieces yields the items of an array, or an object's keys and values in turn. The text must be valid JSON.
//
// The pieces are parts of the text. The library would copy each at every depth, and a game file may have 64 MiB.
func pieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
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
				if piece := strings.TrimSpace(text[start:i]); piece == "" || !yield(piece) {
					return
				}
				start = i + 1
			}
		}
	}
}

func isArray(text string) bool { return strings.HasPrefix(text, "[") }

// parseObject returns the jsonText of each member of some valid JSON.
func parseObject(text string, keys []string) (map[string]string, error) {
	if !strings.HasPrefix(text, "{") {
		return nil, fmt.Errorf("it is not an object with the keys %s", strings.Join(keys, ", "))
	}
	fields, key := map[string]string{}, ""
	for piece := range pieces(text) {
		if key != "" {
			fields[key], key = jsonText(piece), ""
			continue
		}
		key = strings.ToLower(jsonText(piece))
		if _, repeated := fields[key]; repeated {
			return nil, fmt.Errorf("the key %q is given twice", key)
		} else if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%.60q is not a key; use %s", jsonText(piece), strings.Join(keys, ", "))
		}
	}
	return fields, nil
}

// jsonText returns a string's value, "" for null, and anything else as it is written.
func jsonText(value string) string {
	if value[0] != '"' && value != "null" {
		return value
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // it is valid
	return text
}
