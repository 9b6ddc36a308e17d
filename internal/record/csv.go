package record

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"lightsout/internal/answer"
	"lightsout/internal/pack"
)

// appendCell appends a value's text in CSV, without quotes. That of a stream is empty.
func (v *value) appendCell(to []byte, of kind) []byte {
	switch {
	case !v.known, of == stream:
		return to
	case of == text:
		return append(to, pack.GuardFormula(v.text)...)
	case of != list:
		return v.appendJSON(to, of)
	}
	for i, item := range v.list {
		if i == 0 {
			to = append(to, pack.GuardFormula(item)...)
		} else {
			to = append(append(to, ' '), item...)
		}
	}
	return to
}

// CSVHeader returns the columns of a pack.
func CSVHeader(withGame bool) []string { return namesOf(csvFields(answer.Questions{}, withGame)) }

// CSVRow returns an answer's cells under CSVHeader.
func CSVRow(a *answer.Answer, withGame bool) (cells []string) {
	for _, f := range csvFields(answer.Questions{}, withGame) {
		cells = append(cells, string(f.read(new(value), a).appendCell(nil, f.kind)))
	}
	return cells
}

type csvLayout struct {
	asked    answer.Questions
	withGame bool
	fields   []field
	value    value
}

func (l *csvLayout) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if index == 0 {
		l.withGame = l.withGame || !a.Game.IsPlain()
		l.fields = csvFields(l.asked, l.withGame)
		out.WriteString(CSVLine(namesOf(l.fields), ','))
	}
	if !l.withGame && !a.Game.IsPlain() {
		return fmt.Errorf("record %d is of the game %s, but the CSV header has no game column; use --format jsonl",
			index+1, a.Game)
	}
	row := out.AvailableBuffer()
	for i := range l.fields {
		f, start := &l.fields[i], len(row)
		row = f.read(&l.value, a).appendCell(row, f.kind)
		if f.kind == stream {
			out.Write(row)
			if err := writeStream(out, l.value.stream, "", " "); err != nil {
				return err
			}
			row = out.AvailableBuffer()
		} else if !isPlain(row[start:]) {
			row = append(row[:start], quoted(string(row[start:]))...)
		}
		row = append(row, ',')
	}
	row[len(row)-1] = '\n'
	_, err := out.Write(row)
	return err
}

func (*csvLayout) finish(*bufio.Writer) error { return nil }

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

// quoted has the library quote a cell. A spreadsheet may split a row at a semicolon or a tab too, so a cell that
// holds one is quoted as if that were the separator.
func quoted(cell string) string {
	separator := ','
	if at := strings.IndexAny(cell, ";\t"); at >= 0 {
		separator = rune(cell[at])
	}
	return strings.TrimSuffix(CSVLine([]string{cell}, separator), "\n")
}

// CSVLine returns one row, with its line break.
func CSVLine(cells []string, separator rune) string {
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = separator
	_ = writer.WriteAll([][]string{cells}) // a strings.Builder cannot fail
	return line.String()
}
