package pack

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// lines reads and numbers lines that end in LF, CRLF or CR.
type lines struct {
	scanner *bufio.Scanner
	number  int
}

func newLines(text io.Reader) *lines {
	scanner := bufio.NewScanner(text)
	scanner.Buffer(make([]byte, 64<<10), maxRecordBytes+len("\r\n"))
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, err := bufio.ScanLines(data, atEOF)
		if advance == 0 {
			line = bytes.TrimSuffix(data, []byte("\r"))
		}
		if end := bytes.IndexByte(line, '\r'); end >= 0 {
			return end + 1, line[:end], nil
		}
		if advance == 0 {
			line = nil
		}
		return advance, line, err
	})
	return &lines{scanner: scanner}
}

// next returns io.EOF after the last line.
func (l *lines) next() (string, error) {
	l.number++
	if l.scanner.Scan() {
		return l.scanner.Text(), nil
	}
	switch err := l.scanner.Err(); {
	case err == nil:
		return "", io.EOF
	case errors.Is(err, bufio.ErrTooLong):
		return "", errTooLong
	default:
		return "", err
	}
}
