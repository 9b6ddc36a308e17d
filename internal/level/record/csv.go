package record

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
	"lightsout/internal/storage/textfile"
)

// appendCell appends a value's text in CSV, without quotes. That of a stream is empty.
func (v *value) appendCell(to []byte, of schema.Form) []byte {
	switch {
	case !v.known, of == schema.Stream:
		return to
	case of == schema.Carried && v.carried.IsText:
		return append(to, textfile.GuardFormula(v.carried.Text)...)
	case of == schema.Text, of == schema.Board:
		return append(to, textfile.GuardFormula(v.text)...)
	case of == schema.Count:
		return v.appendCount(to)
	case of != schema.List && of != schema.Presses:
		return v.appendJSON(to, of)
	}
	for i, item := range v.list {
		switch {
		case i == 0:
			to = append(to, textfile.GuardFormula(item)...)
		case len(v.separator) == 1: // spares a call
			to = append(append(to, v.separator[0]), item...)
		default:
			to = append(append(to, v.separator...), item...)
		}
	}
	return to
}

type csvLayout struct {
	selection
	separator byte
	value     value
}

func (l *csvLayout) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if err := l.admitAsText(index, a); err != nil {
		return err
	}
	if index == 0 {
		var header []string
		for _, f := range l.fields {
			header = append(header, QuoteCell(textfile.GuardFormula(f.Name), l.separator))
		}
		out.WriteString(strings.Join(header, string(l.separator)) + "\n")
	}
	return l.writeRow(out, a)
}

func (l *csvLayout) writeRow(out *bufio.Writer, a *answer.Answer) error {
	row := out.AvailableBuffer()
	for i := range l.fields {
		f, start := &l.fields[i], len(row)
		v := f.read(&l.value, a)
		switch {
		case !v.known:
			row = append(row, l.separator)
			continue
		case f.Form == schema.Board: // which is never a formula, and needs no quotes
			row = append(append(row, v.text...), l.separator)
			continue
		}
		row = v.appendCell(row, f.Form)
		if f.Form == schema.Stream {
			out.Write(row)
			if err := writeStream(out, l.value.stream, "", " "); err != nil {
				return err
			}
			row = out.AvailableBuffer()
		} else if f.mayHoldUsersText(a) && !isPlain(row[start:]) {
			row = append(row[:start], QuoteCell(string(row[start:]), l.separator)...)
		}
		row = append(row, l.separator)
	}
	if len(row) == 1 && len(l.fields) == 1 && !l.All { // a blank line would be no row at all
		row = append(row[:0], `"",`...)
	}
	row[len(row)-1] = '\n'
	_, err := out.Write(row)
	return err
}

func (l *csvLayout) another() layout {
	return &csvLayout{selection: l.copied(), separator: l.separator}
}

func (l *csvLayout) finish(*bufio.Writer, int) error { return l.refuseUnmet() }

func (f *field) mayHoldUsersText(a *answer.Answer) bool {
	return f.Form == schema.Text || f.Form == schema.Carried ||
		f.isList() && (!a.NamesAreCells || a.PressesAs.IsNumbers())
}

// isPlain reports whether a cell has only the characters of boards, numbers and cell names, which need no quotes.
func isPlain(cell []byte) bool {
	for _, c := range cell {
		if !isPlainByte[c] {
			return false
		}
	}
	return len(cell) == 0 || cell[0] != ' '
}

var isPlainByte = func() (plain [256]bool) {
	for c := range plain {
		plain[c] = c < utf8.RuneSelf && (unicode.IsLetter(rune(c)) || strings.ContainsRune("0123456789/_= ", rune(c)))
	}
	return plain
}()

// QuoteCell has the library quote a cell if it needs that. A spreadsheet may split a row at a semicolon or a tab too,
// so a cell that holds one is quoted as if that were the separator.
func QuoteCell(cell string, separator byte) string {
	if isPlain([]byte(cell)) {
		return cell
	}
	q := quoters.Get().(*quoter)
	defer quoters.Put(q)
	q.writer.Comma = ','
	if at := strings.IndexAny(cell, ";\t"+string(separator)); at >= 0 {
		q.writer.Comma = rune(cell[at])
	}
	q.line.Reset()
	_ = q.writer.WriteAll([][]string{{cell}}) // a bytes.Buffer cannot fail
	return strings.TrimSuffix(q.line.String(), "\n")
}

// quoter is kept, since the library's writer takes longer to make than to use.
type quoter struct {
	line   bytes.Buffer
	writer *csv.Writer
}

var quoters = sync.Pool{New: func() any {
	q := new(quoter)
	q.writer = csv.NewWriter(&q.line)
	return q
}}
