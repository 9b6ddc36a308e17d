package pack

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// header is the first line of a CSV pack: one with several fields, of which one is "board".
type header struct {
	separator rune
	names     []string
}

func parseHeader(text string) (header, bool) {
	for _, separator := range ",;\t|" {
		names, _ := newCSVReader(strings.NewReader(text), separator).Read()
		for i, name := range names {
			names[i] = strings.Join(strings.Fields(strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToLower(name))), "_")
		}
		if len(names) > 1 && slices.Contains(names, "board") {
			return header{separator, names}, true
		}
	}
	return header{}, false
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func readCSV(input *lines, h header, given Options, out *sink) {
	headerLine := input.number
	var record fields
	targets := map[string]*string{
		"name": &record.name, "board": &record.board, "rule": &record.rule, "wrap": &record.wrap, "min_presses": &record.claim,
	}
	columns := make([]*string, len(h.names))
	for i, name := range h.names {
		if columns[i] = targets[name]; columns[i] != nil && slices.Index(h.names, name) < i {
			out.fail(headerLine, fmt.Errorf("the header has two %s columns", name))
			return
		}
	}

	source := &recordSource{lines: input}
	reader := newCSVReader(source, h.separator)
	for !out.stopped {
		source.taken = 0
		values, err := reader.Read()
		if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			out.fail(headerLine+syntax.StartLine, syntax.Err)
			continue
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				out.fail(input.number, err)
			}
			return
		}
		for len(values) > 0 && strings.TrimSpace(values[len(values)-1]) == "" {
			values = values[:len(values)-1]
		}
		line, _ := reader.FieldPos(0)
		if len(values) > len(columns) {
			out.fail(headerLine+line, fmt.Errorf("the row has %d fields, but the header has %d; quote a field that holds %q",
				len(values), len(columns), h.separator))
			continue
		}
		record = fields{}
		for i, value := range values {
			if columns[i] != nil {
				*columns[i] = value
			}
		}
		// Joined files repeat the header.
		if len(values) > 0 && !strings.EqualFold(strings.TrimSpace(record.board), "board") {
			record.name = unguardFormula(record.name)
			out.put(record.level(given, headerLine+line))
		}
	}
}

// recordSource feeds lines to the CSV reader, and stops a quoted field that runs on past the limit.
type recordSource struct {
	lines *lines
	rest  string
	taken int
}

func (s *recordSource) Read(into []byte) (int, error) {
	if s.rest == "" {
		text, err := s.lines.next()
		if err != nil {
			return 0, err
		}
		if s.taken += len(text); s.taken > maxRecordBytes {
			return 0, errTooLong
		}
		s.rest = text + "\n"
	}
	n := copy(into, s.rest)
	s.rest = s.rest[n:]
	return n, nil
}

// isFormula reports whether a spreadsheet would run the text, were any leading apostrophes gone.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0]))
}

// GuardFormula adds the apostrophe that makes a spreadsheet keep a cell as text.
func GuardFormula(text string) string {
	if isFormula(text) {
		return "'" + text
	}
	return text
}

func unguardFormula(text string) string {
	if isFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
