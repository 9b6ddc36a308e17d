package pack

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

const separators = ",;\t|"

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func splitFields(text string, separator rune) []string {
	values, _ := newCSVReader(strings.NewReader(text), separator).Read()
	return values
}

// headerSeparator returns what splits a line into the names of columns, or 0 if it is no header.
func headerSeparator(v *lineContext) rune {
	if !strings.ContainsFunc(v.raw, unicode.IsLetter) {
		return 0
	}
	for _, separator := range separators {
		if names := splitFields(v.raw, separator); len(names) > 1 && isHeader(v, names, separator) {
			return separator
		}
	}
	return 0
}

// isHeader reports whether one of some names is the board's, or they stand above fields of which one holds a board.
func isHeader(v *lineContext, names []string, separator rune) bool {
	c, _ := findColumns(names, v.options.Columns)
	isRemark := isRemark(v.text, v.options.notation())
	if c.has(boardField) && FieldName(names[c.at[boardField]]) == "board" && !isRemark {
		return true
	}
	next := v.below(0)
	values := splitFields(next, separator)
	switch {
	case c.has(boardField) && isRemark: // as NumPy writes its headers
		return len(values) == len(names)
	case c.has(boardField): // a title such as "Grid, easy" is a header only if fields follow it
		return strings.ContainsRune(next, separator)
	case isRemark || len(values) != len(names) || !isWords(v.text, v.options.notation()):
		return false
	}
	board, _ := splitClaim(trimLine(next), v.options)
	_, err := v.options.parse(board)
	return err != nil && len(boardColumns(record{columns: c, values: values}, v.options)) > 0
}

// csv reads the rest of the input as records.
func (p *parser) csv(header token) {
	rows := header.csv
	c, err := findColumns(splitFields(header.raw, rows.Comma), p.scope.Columns)
	if err = cmp.Or(err, missingColumn(c, p.scope.Columns)); err == nil && !c.has(boardField) {
		first := record{columns: c, values: splitFields(rows.next(), rows.Comma)}
		err = fmt.Errorf("no column is the board; %s", adviseBoardColumn(first, &p.scope.Options))
	}
	if err != nil {
		p.giveUp(header.number, err)
		return
	}
	p.skipTitle()
	p.layout.Format, p.layout.Separator, p.layout.columns = "csv", rows.Comma, c
	p.layout.mark(header.start+len(header.raw), len(c.names), true)

	for !p.out.stopped {
		rows.lines.taken = 0
		values, err := rows.Read()
		syntax, isSyntax := errors.AsType[*csv.ParseError](err)
		switch {
		case isSyntax:
			p.emit(fault(header.number+syntax.StartLine, syntax.Err))
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			p.giveUp(rows.lines.last.number, err)
		default:
			first, _ := rows.FieldPos(0)
			p.csvRow(record{columns: c, values: values}, header.number+first, rows)
		}
	}
}

func missingColumn(c *columns, chosen map[string]string) error {
	for f := range fieldCount {
		if name := chosen[f.String()]; name != "" && !c.has(f) {
			return fmt.Errorf("--column %s=%s names no column of %s", f, name, strings.Join(c.names, ", "))
		}
	}
	return nil
}

// csvRow reads the latest row, which starts on the given line.
func (p *parser) csvRow(r record, number int, rows *csvRows) {
	last := rows.lines.last
	// Files that were joined repeat the header.
	isHeader := strings.EqualFold(r.value(boardField), strings.TrimSpace(r.names[r.at[boardField]]))
	p.layout.mark(last.start+len(last.text), len(r.values), isHeader)
	for len(r.values) > 0 && strings.TrimSpace(r.values[len(r.values)-1]) == "" {
		r.values = r.values[:len(r.values)-1]
	}
	sameName := func(a, b string) bool { return FieldName(a) == FieldName(b) }
	switch {
	case len(r.values) == 0, len(r.values) == 1 && (isFence(r.values[0]) || r.values[0] == "~~~"):
	case len(r.values) > len(r.names):
		p.emit(fault(number, fmt.Errorf("the row has %d fields, but the header has %d; quote a field that holds %q",
			len(r.values), len(r.names), p.layout.Separator)))
	case isHeader && !slices.EqualFunc(r.values, r.names[:len(r.values)], sameName):
		p.giveUp(number, errors.New("this header has other columns than the first"))
	case isHeader:
	case len(r.values) == 1 && isEnd(strings.TrimSpace(r.values[0])) && rows.next() == "":
		p.skipEnd(line{number, r.values[0], last.start})
	default:
		for i, value := range r.values {
			r.values[i] = unguardFormula(value)
		}
		p.emit(p.records.level(p.scope, r, record{}, number))
	}
}

// csvRows reads the rows under a header.
type csvRows struct {
	*csv.Reader
	lines recordLines
}

func newCSVRows(source *source, separator rune) *csvRows {
	rows := &csvRows{lines: recordLines{source: source}}
	rows.Reader = newCSVReader(&rows.lines, separator)
	return rows
}

// next returns the next line that is not blank, without taking it.
func (r *csvRows) next() string { return r.lines.source.below(0) }

// recordLines feeds lines to the CSV reader, and stops a quoted field that runs on past the limit.
type recordLines struct {
	source *source
	last   line
	rest   string
	inLine bool // its end is still to be read
	taken  int
}

func (s *recordLines) Read(into []byte) (n int, err error) {
	if !s.inLine {
		next, err := s.source.takeLine()
		if err != nil {
			s.last.number = next.number
			return 0, err
		}
		s.last, s.rest, s.inLine, s.taken = next, next.text, true, s.taken+len(next.text)
		if s.taken > maxRecordBytes {
			return 0, errTooLong
		}
	}
	n = copy(into, s.rest)
	s.rest = s.rest[n:]
	if n < len(into) {
		into[n], s.inLine = '\n', false
		n++
	}
	return n, nil
}
