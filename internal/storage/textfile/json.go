package textfile

import (
	"errors"
	"io"
	"strings"

	"lightsout/internal/jsontree"
)

// MaxJSONBytes bounds a JSON value that is held: a document, a line of JSON Lines, or an item of a root array.
const MaxJSONBytes = 256 << 20

var errJSONTooLong = errors.New("the JSON value is longer than the limit of 256 MiB; " +
	"JSON Lines, with a level on each line, may have any length")

// JSONValues takes values from a source.
type JSONValues struct {
	*Source
	Indent string // the white space before the latest

	stream       jsontree.Stream
	start, given int // offsets in the source: where the stream began, and how far it has read
}

func (s *Source) startJSON() *JSONValues {
	s.take(strings.IndexAny(s.ahead, "[{"))
	s.json.Source, s.json.start, s.json.given = s, s.offset, s.offset
	s.json.stream.Reset(readerFunc(s.json.feed))
	return &s.json
}

// feed gives the stream the look-ahead, without taking it.
func (in *JSONValues) feed(into []byte) (int, error) {
	at := in.given - in.offset
	if at == len(in.ahead) {
		if err := in.readUpTo(MaxJSONBytes); errors.Is(err, ErrTooLong) {
			return 0, errJSONTooLong
		} else if err != nil {
			return 0, err
		}
	}
	count := copy(into, in.ahead[at:])
	in.given += count
	return count, nil
}

// Next takes a value or, with io.EOF, the bracket after the last. With any other error it gives the line of the fault.
func (in *JSONValues) Next() (Line, error) {
	start, end, err := in.stream.Next()
	if end > start && (err == nil || errors.Is(err, io.EOF)) {
		in.Indent = TrailingSpace(in.take(in.start + start - in.offset).Text)
		return in.take(end - start), err
	}
	err = in.stream.Explain(err, in.ahead, in.offset-in.start)
	if syntax, isSyntax := errors.AsType[*jsontree.Error](err); isSyntax {
		return Line{Number: in.line + syntax.Line(in.ahead) - 1}, err
	} else if errors.Is(err, errJSONTooLong) {
		return Line{Number: in.line}, err
	}
	return Line{Number: in.line + jsontree.LineEnds(in.ahead)}, err
}

// TakeJSON takes the object that Opening has shown.
func (s *Source) TakeJSON() (Line, error) { return s.startJSON().Next() }

// TakeJSONArray takes the bracket of the array that Opening has shown, so that its items can be taken as they arrive.
func (s *Source) TakeJSONArray() *JSONValues {
	in := s.startJSON()
	in.stream.Enter()
	s.take(len("["))
	return in
}

// TrailingSpace returns the white space that some JSON ends in.
func TrailingSpace(text string) string {
	start := len(text)
	for start > 0 && text[start-1] <= ' ' {
		start--
	}
	return text[start:]
}
