package pack

import (
	"bytes"
	"encoding/json"
	"maps"
	"strings"
)

// jsonStream decodes JSON from a source, and keeps the two in step, so that the source's line is that of the value.
type jsonStream struct {
	*json.Decoder
	source *source
	start  int // the offset at which the decoder began
}

func newJSONStream(source *source) *jsonStream {
	return &jsonStream{json.NewDecoder(&lookAhead{source, source.offset}), source, source.offset}
}

// takeDecoded takes from the source all that was decoded.
func (s *jsonStream) takeDecoded() { s.source.takeTo(s.start + int(s.InputOffset())) }

// opening returns the first byte of the next value, or 0 if there is none, and the line that it is on.
func (s *jsonStream) opening() (first byte, line int) {
	s.takeDecoded()
	for {
		rest := bytes.TrimLeft(s.source.ahead, ":, \t\r\n")
		line = s.source.line + bytes.Count(s.source.ahead[:len(s.source.ahead)-len(rest)], []byte("\n"))
		if len(rest) > 0 {
			return rest[0], line
		}
		if s.source.more() != nil {
			return 0, line
		}
	}
}

// members is a JSON object, with its values not yet decoded.
type members map[string]json.RawMessage

// jsonText returns a string's value, and anything else as it is written.
func jsonText(raw json.RawMessage) string {
	switch {
	case len(raw) == 0 || string(raw) == "null":
		return ""
	case raw[0] != '"':
		return string(raw)
	case bytes.IndexByte(raw, '\\') < 0:
		return string(raw[1 : len(raw)-1])
	}
	var text string
	_ = json.Unmarshal(raw, &text) // the decoder has checked it
	return text
}

func isObject(text string) bool { return strings.HasPrefix(text, "{") }

// withNested returns the members and those one level down, which have names such as settings.wrap.
func (m members) withNested() members {
	all := maps.Clone(m)
	for name, raw := range m {
		var nested members
		if raw[0] == '{' && json.Unmarshal(raw, &nested) == nil {
			for own, value := range nested {
				all[name+"."+own] = value
			}
		}
	}
	return all
}
