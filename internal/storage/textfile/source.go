package textfile

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"lightsout/internal/jsontree"
)

// MaxRecordBytes bounds a line or a CSV row. It has room to name every press of the largest solution.
const MaxRecordBytes = 128 << 20

// ErrTooLong is the error of one that is longer.
var ErrTooLong = errors.New("the record is longer than the limit of 128 MiB")

// Source is the input with a look-ahead of one record. It waits for no more input than it needs, so
// that boards typed at a terminal are answered line by line.
type Source struct {
	input  io.Reader
	first  *firstBytes
	raw    *bufio.Reader // under the decoder
	ahead  string        // read, but not yet taken
	err    error         // why no more can be read
	offset int           // of ahead, in the whole input
	line   int           // the number of the line that ahead starts in

	// block ends in ahead. What is taken is a part of it, so it is replaced when it is full, and never reused.
	block   strings.Builder
	scratch []byte
	json    JSONValues
}

// blockBytes is what a source asks of its input at a time.
const blockBytes = 128 << 10

// NewSource decodes an input. It calls beforeWaiting whenever it is about to read more of that.
func NewSource(input io.Reader, beforeWaiting func()) *Source {
	first := &firstBytes{Reader: input}
	raw := bufio.NewReaderSize(readerFunc(func(into []byte) (int, error) {
		beforeWaiting()
		return first.Read(into)
	}), blockBytes)
	return &Source{input: Decode(raw), first: first, raw: raw, line: 1, scratch: make([]byte, blockBytes)}
}

// sourceOf returns one that has only some lines of another.
func sourceOf(run Line) *Source {
	return &Source{ahead: run.Text, err: io.EOF, offset: run.Start, line: run.Number}
}

// more lengthens the look-ahead.
func (s *Source) more() error { return s.readUpTo(MaxRecordBytes) }

// readUpTo lengthens the look-ahead, unless that is already past a limit and the line end after it.
func (s *Source) readUpTo(limit int) error {
	if limit += len("\r\n"); len(s.ahead) >= limit {
		return ErrTooLong
	}
	for count := 0; count == 0; {
		if s.err != nil {
			return s.err
		}
		// The decoder gives little at a time, so it is asked for all that has arrived.
		room := s.scratch[:min(len(s.scratch), limit-len(s.ahead))]
		for isFirst := true; s.err == nil && count < len(room) && (isFirst || s.raw.Buffered() > 0); isFirst = false {
			var read int
			read, s.err = s.input.Read(room[count:])
			count += read
		}
		if s.block.Len()+count > s.block.Cap() {
			s.block.Reset()
			s.block.Grow(min(3*len(s.ahead)+count, limit))
			s.block.WriteString(s.ahead)
		}
		s.block.Write(s.scratch[:count])
		s.ahead = s.block.String()[s.block.Len()-count-len(s.ahead):]
	}
	return nil
}

// lineAt returns the line that starts so far ahead, and where the next starts.
// Lines end in LF, CRLF or CR, and the last is followed by io.EOF.
func (s *Source) lineAt(start int) (text string, next int, err error) {
	for end := start; ; end++ {
		switch end += lineLength(s.ahead[end:]); {
		case end-start > MaxRecordBytes:
			return "", 0, ErrTooLong
		case end == len(s.ahead):
			err := s.more()
			if errors.Is(err, io.EOF) && end > start {
				return s.ahead[start:], end, nil
			} else if err != nil {
				return "", 0, err
			}
			end--
		case s.ahead[end] == '\r' && (end+1 < len(s.ahead) || s.more() == nil) && s.ahead[end+1] == '\n':
			return s.ahead[start:end], end + 2, nil
		default:
			return s.ahead[start:end], end + 1, nil
		}
	}
}

// lineLength returns the bytes before a text's first line end.
func lineLength(text string) (length int) {
	// Looking far for either end would take quadratic time in a text that has only the other.
	const window = 512
	for {
		part := text[length:min(len(text), length+window)]
		whole := len(part)
		if at := strings.IndexByte(part, '\n'); at >= 0 {
			part = part[:at]
		}
		if at := strings.IndexByte(part, '\r'); at >= 0 {
			part = part[:at]
		}
		if length += len(part); len(part) < whole || length == len(text) {
			return length
		}
	}
}

// Line is one line without its end, or a run of lines.
type Line struct {
	Number int
	Text   string
	Start  int // its offset in the input
}

// End returns the offset after the line's text.
func (l Line) End() int { return l.Start + len(l.Text) }

// TakeLine returns the next line. After the last it gives io.EOF.
func (s *Source) TakeLine() (Line, error) {
	text, next, err := s.lineAt(0)
	l := Line{s.line, text, s.offset}
	s.ahead, s.offset, s.line = s.ahead[next:], s.offset+next, s.line+1
	return l, err
}

// Below returns the n'th line ahead that counts, from 0, trimmed and without taking it. Past the end it returns "".
func (s *Source) Below(n int, counts func(line string) bool) string {
	for start := 0; ; {
		text, next, err := s.lineAt(start)
		if err != nil {
			return ""
		}
		if trimmed := strings.TrimSpace(text); counts(trimmed) {
			if n == 0 {
				return trimmed
			}
			n--
		}
		start = next
	}
}

// Opening returns the next few bytes that are not white space. It stops at the first that is no bracket.
func (s *Source) Opening() string {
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

// Offset returns how much has been taken.
func (s *Source) Offset() int { return s.offset }

// take takes some bytes of the look-ahead, which do not end within a CRLF.
func (s *Source) take(count int) Line {
	taken := Line{s.line, s.ahead[:count], s.offset}
	s.ahead, s.offset, s.line = s.ahead[count:], taken.End(), s.line+jsontree.LineEnds(taken.Text)
	return taken
}
