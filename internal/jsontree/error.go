package jsontree

import (
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth bounds how deeply JSON is nested.
const MaxDepth = 64

var errTooDeep = fmt.Errorf("it is nested past the limit of %d deep", MaxDepth)

// Error says where and why a text is not JSON.
type Error struct {
	Offset int
	cause  error
}

func (e *Error) Error() string { return "cannot read the JSON: " + e.cause.Error() }

// Line returns the fault's line in the text, from 1.
func (e *Error) Line(text string) int { return 1 + LineEnds(text[:min(e.Offset, len(text))]) }

// notANumber is what Python writes for a float that JSON has no form of.
var notANumber = regexp.MustCompile(`^(NaN|Infinity)`)

// errorOf turns the library's error about a text into an *Error. That of a reader stays as it is.
func errorOf(err error, text string) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !isSyntax && errors.Is(err, io.EOF), isSyntax && errors.Is(err, io.ErrUnexpectedEOF):
		return &Error{len(text), errors.New("it ends too soon")}
	case !isSyntax:
		return err
	}
	offset := min(int(syntax.ByteOffset), len(text))
	if word := notANumber.FindString(text[offset:min(offset+10, len(text))]); word != "" {
		return &Error{offset, fmt.Errorf("%s is not JSON; write null for a missing value", word)}
	}
	return &Error{offset, syntax.Err}
}
