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

// readCSV reads the rest of the input if the line is a header: several fields, of which one names the board.
func (r *reader) readCSV(l line) bool {
	if !strings.ContainsFunc(l.text, unicode.IsLetter) {
		return false
	}
	for _, separator := range separators {
		names := splitFields(l.text, separator)
		if len(names) < 2 {
			continue
		}
		c, err := r.options.findColumns(names)
		switch {
		// A title such as "Grid, easy" is a header only if fields follow it.
		case c.has("board") && (FieldName(names[c.at["board"]]) == "board" || strings.ContainsRune(r.source.nextFilled(), separator)):
			r.readRecords(l, separator, c, cmp.Or(err, r.missingColumn(c)))
			return true
		case isWords(tidy(l.text), r.options.notation()) && !isComment(tidy(l.text), r.options.notation()) && r.refuseHeader(l, names, separator):
			return true
		}
	}
	return false
}

func (r *reader) missingColumn(c columns) error {
	for _, field := range Fields {
		if name := r.flags.Columns[field]; name != "" && !c.has(field) {
			return fmt.Errorf("--column %s=%s names no column of %s", field, name, strings.Join(c.names, ", "))
		}
	}
	return nil
}

// refuseHeader reports whether the line heads fields that hold a board, though none is named as one.
func (r *reader) refuseHeader(l line, names []string, separator rune) bool {
	next := r.source.nextFilled()
	values := splitFields(next, separator)
	board, _ := splitClaim(tidy(next), r.options)
	if _, err := r.options.Level(board); err == nil || len(values) != len(names) {
		return false
	}
	flags, found := r.options.guessColumns(names, values)
	if found {
		r.giveUp(l.number, fmt.Errorf("no column is the board; name it with %s", flags))
	}
	return found
}

func (r *reader) readRecords(header line, separator rune, c columns, err error) {
	if err != nil {
		r.giveUp(header.number, err)
		return
	}
	r.headings.skipTitle()
	r.layout.Format, r.layout.Separator, r.layout.Header = "csv", separator, c.names
	r.layout.mark(header.start+len(header.text), len(c.names), true)
	lines := &recordLines{source: r.source}
	reader := newCSVReader(lines, separator)
	for !r.stopped {
		lines.taken = 0
		values, err := reader.Read()
		if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			r.fail(header.number+syntax.StartLine, syntax.Err)
			continue
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				r.fail(lines.last.number, err)
			}
			return
		}
		first, _ := reader.FieldPos(0)
		number, fields := header.number+first, len(values)
		for len(values) > 0 && strings.TrimSpace(values[len(values)-1]) == "" {
			values = values[:len(values)-1]
		}
		// Joined files repeat the header.
		repeated := strings.EqualFold(c.value(values, "board"), strings.TrimSpace(c.names[c.at["board"]]))
		r.layout.mark(lines.last.start+len(lines.last.text), fields, repeated)
		switch {
		case len(values) > len(c.names):
			r.fail(number, fmt.Errorf("the row has %d fields, but the header has %d; quote a field that holds %q",
				len(values), len(c.names), separator))
		case repeated && !slices.EqualFunc(values, c.names[:len(values)], func(a, b string) bool { return FieldName(a) == FieldName(b) }):
			r.giveUp(number, errors.New("this header has other columns than the first"))
		case len(values) == 1 && strings.EqualFold(strings.TrimSpace(values[0]), "end") && r.source.nextFilled() == "":
			r.headings.skipEnd(line{number, values[0], lines.last.start})
		case len(values) > 0 && !repeated:
			if at, named := c.at["name"]; named && at < len(values) {
				values[at] = unguardFormula(values[at])
			}
			r.fields.take(c, values, number)
		}
	}
}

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
