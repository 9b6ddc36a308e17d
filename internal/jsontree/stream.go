package jsontree

import (
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// Stream finds where values end, as their text arrives. It reads ahead, but never waits for more than it needs.
type Stream struct {
	decoder jsontext.Decoder
	input   streamInput
}

// streamInput keeps its reader's error, which the library would put into words of its own.
type streamInput struct {
	io.Reader
	err error
}

func (in *streamInput) Read(into []byte) (count int, err error) {
	if count, err = in.Reader.Read(into); !errors.Is(err, io.EOF) {
		in.err = err
	}
	return count, err
}

// Reset starts on an input, whose first byte is that of a value.
func (s *Stream) Reset(input io.Reader) {
	s.input = streamInput{Reader: input}
	s.decoder.Reset(&s.input, leniency)
}

// Enter passes the bracket that opens an array, so that Next finds its items.
func (s *Stream) Enter() { _, _ = s.decoder.ReadToken() } // Next would meet any fault again.

// Next returns the offsets of the next value or, with io.EOF, those of the bracket that closes the array.
func (s *Stream) Next() (start, end int, err error) {
	if s.decoder.PeekKind() == ']' {
		if _, err = s.decoder.ReadToken(); err == nil {
			end = int(s.decoder.InputOffset())
			return end - 1, end, io.EOF
		}
		return 0, 0, err
	}
	if s.decoder.StackDepth() == 0 { // A document may be long, and reading it would make a copy.
		err = s.decoder.SkipValue()
		return 0, int(s.decoder.InputOffset()), err
	}
	value, err := s.decoder.ReadValue()
	end = int(s.decoder.InputOffset())
	return end - len(value), end, err
}

// Explain returns the reader's error, or else an error of Next as an *Error in the text that is unread from an offset.
func (s *Stream) Explain(err error, unread string, offset int) error {
	if s.input.err != nil {
		return s.input.err
	}
	if syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err); isSyntax {
		syntax.ByteOffset = max(0, syntax.ByteOffset-int64(offset))
	}
	return errorOf(err, unread)
}
