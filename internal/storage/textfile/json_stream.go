package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"lightsout/internal/jsontext"
)

// JSONStream decodes JSON from a source, and keeps the two in step, so that the source's line is that of the value.
type JSONStream struct {
	*json.Decoder
	source *Source
	start  int // the offset at which the decoder began
	raw    json.RawMessage
}

// NewJSONStream starts at the next value.
func NewJSONStream(source *Source) *JSONStream {
	return &JSONStream{Decoder: json.NewDecoder(&lookAhead{source, source.offset}), source: source,
		start: source.offset}
}

// TakeDecoded takes from the source all that was decoded, and returns the offset after it.
func (s *JSONStream) TakeDecoded() (offset int) {
	s.source.takeTo(s.start + int(s.InputOffset()))
	return s.source.offset
}

// Restart returns a stream that starts again at what has not been taken.
func (s *JSONStream) Restart() *JSONStream { return NewJSONStream(s.source) }

// Opening returns the first byte of the next value, or 0 if there is none, and the line that it is on.
func (s *JSONStream) Opening() (first byte, line int) {
	s.TakeDecoded()
	for {
		rest := bytes.TrimLeft(s.source.ahead, jsonGaps)
		line = s.source.line + bytes.Count(s.source.ahead[:len(s.source.ahead)-len(rest)], []byte("\n"))
		if len(rest) > 0 {
			return rest[0], line
		}
		if s.source.more() != nil {
			return 0, line
		}
	}
}

// Value decodes the next value, and says where it starts.
func (s *JSONStream) Value() (text string, at Line, err error) {
	_, at.Number = s.Opening()
	if err := s.Decode(&s.raw); err != nil {
		return "", at, err
	}
	at.Start = s.start + int(s.InputOffset()) - len(s.raw)
	return string(s.raw), at, nil
}

// Fault words an error that ended the stream, and finds its line.
func (s *JSONStream) Fault(cause error) (line int, err error) {
	_, line = s.Opening()
	switch rest := bytes.TrimLeft(s.source.ahead, jsonGaps); {
	case errors.Is(cause, errNotUTF8):
		return s.source.line + bytes.Count(s.source.ahead, []byte("\n")), cause
	case errors.Is(cause, io.EOF), errors.Is(cause, io.ErrUnexpectedEOF):
		cause = io.ErrUnexpectedEOF
	case errors.As(cause, new(*json.SyntaxError)):
		// The decoder's own offset is not reliable, so the value that it stopped in is read again by itself.
		if linesDown, again := jsontext.FaultLine(rest); again != nil && again.Error() == cause.Error() {
			line += linesDown - 1
		}
	default:
		return line, cause
	}
	return line, fmt.Errorf("cannot read the JSON: %w", cause)
}

// jsonGaps are the characters that may stand between two values.
const jsonGaps = ":, \t\r\n"
