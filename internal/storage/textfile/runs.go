package textfile

import (
	"errors"
	"io"
	"strings"
	"unicode"

	"lightsout/internal/jsontree"
)

// This file only finds where records end, so that runs of them can be parsed elsewhere.

// Lines yields those of a run.
func (l Line) Lines(yield func(Line) bool) {
	for lines := sourceOf(l); ; {
		if line, err := lines.TakeLine(); err != nil || !yield(line) {
			return
		}
	}
}

// hasLineAt reports whether a whole line has arrived at an offset in the look-ahead, and returns it if so.
func (s *Source) hasLineAt(start int) (text string, next int, isWhole bool) {
	end := start + lineLength(s.ahead[start:])
	switch rest := s.ahead[end:]; {
	case strings.HasPrefix(rest, "\r\n"):
		return s.ahead[start:end], end + 2, true
	case rest == "" || rest == "\r":
		return "", 0, false
	}
	return s.ahead[start:end], end + 1, true
}

// takeRun is take for some lines that have been counted.
func (s *Source) takeRun(length, lines int) Line {
	run := Line{s.line, s.ahead[:length], s.offset}
	s.ahead, s.offset, s.line = s.ahead[length:], run.End(), s.line+lines
	return run
}

// TakeLinesLike takes at most so many lines that have arrived, are of one kind, and are followed by another such.
func (s *Source) TakeLinesLike(isOfKind func(line string) bool, most int) Line {
	length, lines := 0, -1
	for start := 0; lines < most; lines++ {
		text, next, isWhole := s.hasLineAt(start)
		if !isWhole || !isOfKind(text) {
			break
		}
		length, start = start, next
	}
	return s.takeRun(length, max(0, lines))
}

// TakeRows waits for a whole row of CSV, and takes with it any others that have arrived, up to about so many lines. It
// ends no run with a row that needs the next. With an error it gives the line of the fault.
func (s *Source) TakeRows(d Dialect, most int, needsNext func(row string) bool) (Line, error) {
	length, lines := 0, 0 // up to the end of the last whole row
	rowStart, isQuoted := 0, false
	for start, seen := 0, 0; length == 0 || lines < most; seen++ {
		text, next, isWhole := s.hasLineAt(start)
		if !isWhole && length > 0 {
			break
		} else if !isWhole {
			var err error
			text, next, err = s.lineAt(start)
			switch {
			case errors.Is(err, io.EOF) && start > 0:
				return s.takeRun(start, seen), nil
			case err != nil && rowStart > 0:
				return s.takeRun(rowStart, jsontree.LineEnds(s.ahead[:rowStart])), nil
			case errors.Is(err, ErrTooLong):
				return Line{Number: s.line}, err
			case err != nil:
				return Line{Number: s.line + seen}, err
			}
		}
		if start, isQuoted = next, d.endsInQuotes(text, isQuoted); isQuoted {
			continue
		}
		if row := strings.TrimRight(s.ahead[rowStart:next], "\r\n"); !needsNext(row) {
			length, lines = next, seen+1
		}
		rowStart = next
	}
	return s.takeRun(length, lines), nil
}

// endsInQuotes reports whether a line ends inside a quoted field. It need be right only up to the first row that the
// library and Read would refuse.
func (d Dialect) endsInQuotes(line string, isQuoted bool) bool {
	for from := 0; ; from++ {
		skipped := strings.IndexByte(line[from:], '"')
		if skipped < 0 {
			return isQuoted
		}
		from += skipped
		before := line[:from]
		switch {
		case isQuoted && strings.HasPrefix(line[from:], `""`):
			from++
		case isQuoted:
			isQuoted = false
		default: // Only at the start of a field does it open one.
			if d.Separator != '\t' {
				before = strings.TrimRightFunc(before, unicode.IsSpace)
			}
			isQuoted = before == "" || rune(before[len(before)-1]) == d.Separator
		}
	}
}
