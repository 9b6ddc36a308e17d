package record

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/answer"
	"lightsout/internal/pack"
)

// cell returns a value's text in CSV, which is empty for a stream.
func (v *value) cell(of kind) string {
	switch {
	case !v.known:
	case of == text:
		return pack.GuardFormula(v.text)
	case of == boolean:
		return strconv.FormatBool(v.boolean)
	case of == integer:
		return strconv.FormatInt(v.integer, 10)
	case of == count && v.count.IsInt64():
		return strconv.FormatInt(v.count.Int64(), 10)
	case of == count:
		return v.count.String()
	case of == list:
		return pack.GuardFormula(strings.Join(v.list, " "))
	}
	return ""
}

// CSVHeader returns the columns of a pack.
func CSVHeader(withGame bool) []string { return namesOf(csvFields(answer.Questions{}, withGame)) }

// CSVRow returns an answer's cells under CSVHeader.
func CSVRow(a *answer.Answer, withGame bool) (cells []string) {
	for _, f := range csvFields(answer.Questions{}, withGame) {
		cells = append(cells, f.read(new(value), a).cell(f.kind))
	}
	return cells
}

type csvLayout struct {
	asked    answer.Questions
	withGame bool

	fields []field
	values []value
	cells  []string
	rows   *csv.Writer
}

func (l *csvLayout) start(out *bufio.Writer, first *answer.Answer) error {
	l.withGame = l.withGame || !first.Game.IsPlain()
	l.fields = csvFields(l.asked, l.withGame)
	l.values, l.cells = make([]value, len(l.fields)), make([]string, len(l.fields))
	l.rows = csv.NewWriter(out) // which writes straight into out, since that is buffered
	return l.rows.Write(namesOf(l.fields))
}

func (l *csvLayout) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if index == 0 {
		if err := l.start(out, a); err != nil {
			return err
		}
	}
	if !l.withGame && !a.Game.IsPlain() {
		return fmt.Errorf("record %d is of the game %s, but the CSV header has no game column; use --format jsonl",
			index+1, a.Game)
	}
	for i := range l.fields {
		l.cells[i] = l.fields[i].read(&l.values[i], a).cell(l.fields[i].kind)
	}
	if a.All != nil || slices.ContainsFunc(l.cells[:1], hasOtherSeparator) {
		return l.writeCellByCell(out)
	}
	return l.rows.Write(l.cells)
}

func (*csvLayout) finish(*bufio.Writer) error { return nil }

// otherSeparators are those that a spreadsheet may split a row at, besides the comma.
const otherSeparators = ";\t"

func hasOtherSeparator(cell string) bool { return strings.ContainsAny(cell, otherSeparators) }

// writeCellByCell holds no stream in memory, and quotes a cell for whichever separator it holds.
func (l *csvLayout) writeCellByCell(out *bufio.Writer) error {
	for i, cell := range l.cells {
		if i > 0 {
			out.WriteString(",")
		}
		separator := ','
		if at := strings.IndexAny(cell, otherSeparators); at >= 0 {
			separator = rune(cell[at])
		}
		out.WriteString(strings.TrimSuffix(CSVLine([]string{cell}, separator), "\n"))
		if l.fields[i].kind != stream {
			continue
		}
		if err := writeStream(out, l.values[i].stream, "", " "); err != nil {
			return err
		}
	}
	_, err := out.WriteString("\n")
	return err
}

// CSVLine returns one row, with its line break.
func CSVLine(cells []string, separator rune) string {
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = separator
	_ = writer.WriteAll([][]string{cells}) // a strings.Builder cannot fail
	return line.String()
}
