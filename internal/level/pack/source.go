package pack

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const maxRecordBytes = 1 << 20

var errTooLong = errors.New("the record is longer than the limit of 1 MiB")

// source is the input with a look-ahead of one record. It waits for no more input than it needs, so
// that boards typed at a terminal are answered line by line.
type source struct {
	input  io.Reader
	ahead  []byte // read, but not yet taken
	err    error  // why no more can be read
	offset int    // of ahead, in the whole input
	// damaged is the first line that was not UTF-8, or 0.
	damaged int
	line    int // the number of the line that ahead starts in
}

func newSource(input io.Reader) *source { return &source{input: input, line: 1} }

// more lengthens the look-ahead.
func (s *source) more() error {
	limit := maxRecordBytes + len("\r\n")
	if len(s.ahead) >= limit {
		return errTooLong
	}
	for n := 0; n == 0; {
		if s.err != nil {
			return s.err
		}
		if len(s.ahead) == cap(s.ahead) {
			s.ahead = append(make([]byte, 0, len(s.ahead)+64<<10), s.ahead...)
		}
		n, s.err = s.input.Read(s.ahead[len(s.ahead):min(cap(s.ahead), limit)])
		s.ahead = s.ahead[:len(s.ahead)+n]
	}
	return nil
}

// lineAt returns the line that starts so far ahead, and where the next starts.
// Lines end in LF, CRLF or CR, and the last is followed by io.EOF.
func (s *source) lineAt(start int) (text []byte, next int, err error) {
	for end := start; ; end++ {
		for end < len(s.ahead) && s.ahead[end] != '\n' && s.ahead[end] != '\r' {
			end++
		}
		switch {
		case end-start > maxRecordBytes:
			return nil, 0, errTooLong
		case end == len(s.ahead):
			err := s.more()
			if errors.Is(err, io.EOF) && end > start {
				return s.ahead[start:], end, nil
			} else if err != nil {
				return nil, 0, err
			}
			end--
		case s.ahead[end] == '\r' && (end+1 < len(s.ahead) || s.more() == nil) && s.ahead[end+1] == '\n':
			return s.ahead[start:end], end + 2, nil
		default:
			return s.ahead[start:end], end + 1, nil
		}
	}
}

type line struct {
	number int
	text   string
	start  int // its offset in the input
}

func (s *source) takeLine() (line, error) {
	text, next, err := s.lineAt(0)
	s.checkEncoding(text)
	l := line{s.line, string(text), s.offset}
	s.ahead, s.offset, s.line = s.ahead[next:], s.offset+next, s.line+1
	return l, err
}

// below returns the n'th line ahead that is not blank or a code fence, from 0, without taking it. Past the end it
// returns "".
func (s *source) below(n int) string {
	for start := 0; ; {
		text, next, err := s.lineAt(start)
		if err != nil {
			return ""
		}
		if text = bytes.TrimSpace(text); len(bytes.Trim(text, ",;")) > 0 && !isFence(string(text)) {
			if n == 0 {
				return string(text)
			}
			n--
		}
		start = next
	}
}

// opening returns the next few bytes that are not white space. It stops at the first that is no bracket.
func (s *source) opening() string {
	found := make([]byte, 0, 4)
	for i := 0; len(found) < 3 && (i < len(s.ahead) || s.more() == nil); i++ {
		switch b := s.ahead[i]; {
		case b == '[':
			found = append(found, b)
		case b > ' ':
			return string(append(found, b))
		case len(found) == 0 && (b == '\n' || b == '\r'):
			return ""
		}
	}
	return string(found)
}

// takeTo takes everything before an offset.
func (s *source) takeTo(offset int) {
	taken := s.ahead[:offset-s.offset]
	s.checkEncoding(taken)
	s.line += bytes.Count(taken, []byte("\n"))
	s.ahead, s.offset = s.ahead[len(taken):], offset
}

func (s *source) checkEncoding(taken []byte) {
	if s.damaged > 0 || utf8.Valid(taken) && !bytes.Contains(taken, []byte("\uFFFD")) {
		return
	}
	s.damaged = s.line + bytes.Count(taken[:bytes.IndexRune(taken, utf8.RuneError)], []byte("\n"))
}

// lookAhead reads the source without taking anything.
type lookAhead struct {
	*source
	at int // an offset
}

func (l *lookAhead) Read(into []byte) (int, error) {
	if l.at == l.offset+len(l.ahead) {
		if err := l.more(); err != nil {
			return 0, err
		}
	}
	n := copy(into, l.ahead[l.at-l.offset:])
	l.at += n
	return n, nil
}
