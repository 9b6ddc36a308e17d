package textfile

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Dialect is how the rows under a header are written.
type Dialect struct {
	Separator rune
	IsFramed  bool // each line starts and ends in a vertical bar, as in Markdown
}

// CSVRows reads some whole rows. It feeds the library's reader one line at a time, and so knows where in the input each
// value stands.
type CSVRows struct {
	*Source
	dialect   Dialect
	reader    *csv.Reader
	lineAbove int

	taken  []Line // for the current row
	unread string // of the last of them
	isOpen bool   // its end has not been fed
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace, reader.LazyQuotes = separator != '\t', true
	return reader
}

// SplitFields returns those of one line.
func SplitFields(text string, separator rune) []string {
	values, _ := newCSVReader(strings.NewReader(text), separator).Read()
	return values
}

// DialectOf returns that of a header, and its names.
func DialectOf(header Line, separator rune) (d Dialect, names []string) {
	d = Dialect{separator, separator == '|' && strings.HasPrefix(strings.TrimSpace(header.Text), "|")}
	names = SplitFields(d.Unframed(header).Text, separator)
	for i := 0; d.IsFramed && i < len(names); i++ {
		names[i] = strings.TrimSpace(names[i])
	}
	return d, names
}

// Unframed returns a line without any frame.
func (d Dialect) Unframed(l Line) Line {
	if !d.IsFramed {
		return l
	}
	inner, hasFrame := strings.CutPrefix(strings.TrimLeft(l.Text, " \t"), "|")
	if !hasFrame {
		return l
	}
	start := l.Start + len(l.Text) - len(inner)
	return Line{l.Number, strings.TrimSuffix(strings.TrimRight(inner, " \t"), "|"), start}
}

// Rows starts on those that TakeRows has given.
func (d Dialect) Rows(run Line) *CSVRows {
	rows := &CSVRows{Source: sourceOf(run), dialect: d, lineAbove: run.Number - 1}
	rows.reader = newCSVReader(readerFunc(rows.feed), d.Separator)
	return rows
}

// LastLine returns that of the latest row, without any frame.
func (r *CSVRows) LastLine() Line { return r.taken[len(r.taken)-1] }

func (r *CSVRows) feed(into []byte) (int, error) {
	if !r.isOpen {
		next, err := r.TakeLine()
		if err != nil {
			return 0, err
		}
		next = r.dialect.Unframed(next)
		if next.Text != "" || len(r.taken) > 0 { // The library skips an empty line between rows.
			r.taken = append(r.taken, next)
		}
		r.unread, r.isOpen = next.Text, true
	}
	count := copy(into, r.unread)
	if r.unread = r.unread[count:]; count < len(into) {
		into[count], r.isOpen = '\n', false
		count++
	}
	return count, nil
}

// ErrOpenQuote is the error of a quoted field that would take in the rows below it.
var ErrOpenQuote = errors.New("a field starts with a quotation mark, but does not end in one")

// Read asks for a place for each of the next row's values, fills it, and returns the line that the row starts on.
func (r *CSVRows) Read(next func() *Value) (number int, err error) {
	r.taken = r.taken[:0]
	texts, err := r.reader.Read()
	if len(r.taken) == 0 {
		return r.line - 1, err
	}
	number = r.taken[0].Number
	for i := 0; err == nil && i < len(texts); i++ {
		linesDown, column := r.reader.FieldPos(i)
		from := r.taken[r.lineAbove+linesDown-number:]
		before := from[0].Text[:column-1]
		text, start := texts[i], from[0].Start+len(before)
		value := next()
		value.Text, value.IsText, value.Offset, value.End = text, true, start, start+len(text)
		switch value.IsQuoted = strings.HasPrefix(from[0].Text[len(before):], `"`); {
		case !value.IsQuoted && isBare(text) && (before == "" || rune(before[len(before)-1]) == r.reader.Comma):
			continue
		case value.IsQuoted:
			// The library lets a quote stay open, and takes the rows below for part of the field.
			value.End, err = endOf(from, len(before), `"`+strings.ReplaceAll(texts[i], `"`, `""`)+`"`)
		case r.dialect.IsFramed:
			value.Text = strings.TrimSpace(value.Text)
		case r.reader.TrimLeadingSpace: // The library has dropped the white space before it, to find any quote.
			value.Text = before[len(strings.TrimRightFunc(before, unicode.IsSpace)):] + value.Text
		}
		if !value.IsQuoted {
			value.Offset += len(texts[i]) - len(strings.TrimLeftFunc(texts[i], unicode.IsSpace))
			value.End = value.Offset + len(strings.TrimSpace(texts[i]))
		}
		value.Text = unguardFormula(value.Text)
	}
	return number, err
}

// isBare reports whether a text surely has no space at either end, and no guard against a formula.
func isBare(text string) bool {
	last := len(text) - 1
	return last < 0 || min(text[0], text[last]) > '\'' && max(text[0], text[last]) < utf8.RuneSelf
}

// endOf returns the offset after a quoted field, which some lines must have at an offset into the first.
func endOf(lines []Line, offset int, quoted string) (end int, err error) {
	for piece := range strings.SplitSeq(quoted, "\n") {
		if len(lines) == 0 || !strings.HasPrefix(lines[0].Text[offset:], piece) {
			return 0, ErrOpenQuote
		}
		end, lines, offset = lines[0].Start+offset+len(piece), lines[1:], 0
	}
	return end, nil
}
