// Package textfile reads lines, CSV rows and JSON values as they arrive, and says where in the input each stands. It
// knows nothing of games.
package textfile

import (
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 with none. Anything else is an error, after all
// the text before it.
func Decode(input io.Reader) io.Reader {
	// The validator comes last, since the library does not check UTF-8 that has a mark.
	text := transform.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)),
		validator{encoding.UTF8Validator})
	return readerFunc(func(into []byte) (int, error) {
		count, err := text.Read(into)
		if errors.Is(err, encoding.ErrInvalidUTF8) {
			err = errNotUTF8
		}
		return count, err
	})
}

// validator leaves to the library's only the text that is not wholly valid, since that one takes a byte at a time.
type validator struct{ transform.Transformer }

func (v validator) Transform(to, from []byte, atEOF bool) (written, read int, err error) {
	if len(from) <= len(to) && utf8.Valid(from) {
		return copy(to, from), len(from), nil
	}
	return v.Transformer.Transform(to, from, atEOF)
}

var errNotUTF8 = errors.New("the file is not UTF-8; save it as UTF-8")

type readerFunc func(into []byte) (int, error)

func (read readerFunc) Read(into []byte) (int, error) { return read(into) }
