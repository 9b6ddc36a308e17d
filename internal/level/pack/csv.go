package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/storage/textfile"
)

const separators = ",;\t|"

// headerSeparator returns what splits a line into the names of columns, or 0 if it is no header.
func headerSeparator(v *lineContext) rune {
	if !strings.ContainsFunc(v.raw, unicode.IsLetter) {
		return 0
	}
	for _, separator := range separators {
		if names := textfile.SplitFields(v.raw, separator); len(names) > 1 && isHeader(v, names, separator) {
			return separator
		}
	}
	// A list of boards may have a title, but presses can only be a column.
	if alone, _ := newHeader([]string{v.text}, nil, v.options.Columns); alone.sourceField() != boardField {
		if _, err := v.options.parse(trimLine(v.below(0))); err != nil || v.options.PressesAs.IsNumbers() {
			return '\t'
		}
	}
	return 0
}

// isHeader reports whether one of some names is the board's, or they stand above fields of which one holds a board.
func isHeader(v *lineContext, names []string, separator rune) bool {
	c, _ := newHeader(names, nil, v.options.Columns)
	isRemark := isRemark(v.text, v.options.notation())
	if c.isSurelyALevel(nil) && !isRemark {
		return true
	}
	next := rowBelow(v)
	values := textfile.SplitFields(next, separator)
	switch {
	case c.givesLevel() && isRemark: // as NumPy writes its headers
		return len(values) == len(names)
	case c.givesLevel(): // a title such as "Grid, easy" is a header only if fields follow it
		return strings.ContainsRune(next, separator)
	case isRemark || len(values) != len(names) || !isWords(v.text, v.options.notation()):
		return false
	}
	board, _ := splitClaim(trimLine(next), v.options)
	_, err := v.options.parse(board)
	return err != nil && len(boardColumns(inputOfTexts(c, values), v.options)) > 0
}

// rowBelow returns the first row under a header, with the few lines that a quoted field of it may run over.
func rowBelow(v *lineContext) string {
	first := 0
	if markdownRule.MatchString(v.below(0)) {
		first++
	}
	text := v.below(first)
	for n := 1; n <= mostQuotedLines && endsInQuotes(text); n++ {
		text += "\n" + v.below(first+n)
	}
	return text
}

func inputOfTexts(header *Header, texts []string) Input {
	in := Input{Header: header, Values: make([]Value, len(header.all))}
	for at := range min(len(texts), len(in.Values)) {
		in.Values[at].Text = texts[at]
	}
	return in
}

// markdownRule is the line under the header of a Markdown table.
var markdownRule = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*$`)

// csv reads the rest of the input as records.
func (p *parser) csv(first token) {
	written := textfile.Line{Number: first.last.Number, Text: first.raw, Start: first.last.End() - len(first.raw)}
	dialect, names := textfile.DialectOf(written, first.separator)
	header, err := newHeader(names, nil, p.scope.Columns)
	if err := cmp.Or(err, header.missing(p.scope.Columns)); err != nil {
		p.giveUp(first.Number, err)
		return
	}
	p.skipTitle()
	header.Separator = first.separator
	p.out.noteLayout(func(l *Layout) { l.Format, l.Header, l.IsFramed = "csv", header, dialect.IsFramed })
	p.reader.in(p.scope, p.emit).markRow(dialect.Unframed(written), len(names), HeaderRow)

	for p.weight = weightOf(len(names)); !p.out.stopped; {
		run, err := p.source.TakeRows(dialect, 1+p.out.room()/p.weight, mayBeEnd)
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			p.giveUp(run.Number, err)
			return
		}
		p.delegate(run.Text, p.emit, func(r *reader) { r.csvRows(dialect.Rows(run), header, first.Number+1) })
	}
}

// mayBeEnd reports whether a row may say "end", or may lie between that and the next. What it means then depends on
// the rows below, so no batch may end with it.
func mayBeEnd(row string) bool {
	if strings.Contains(row, "1") { // as nearly every row does
		return false
	}
	row = strings.Trim(row, separators+`" `)
	return isEnd(row) || !isContent(row)
}

func (r *reader) csvRows(rows *textfile.CSVRows, header *Header, firstLine int) {
	rec := &r.row
	nextValue := func() *textfile.Value {
		rec.Values = append(rec.Values, Value{})
		return &rec.Values[len(rec.Values)-1].Value
	}
	for rec.Header = header; !r.out.stopped; {
		var err error
		rec.Values = rec.Values[:0]
		switch rec.line, err = rows.Read(nextValue); {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			r.emit(lastFault(rec.line, err))
			return
		}
		r.csvRow(rec, rows, rec.line == firstLine)
	}
}

func (r *reader) csvRow(rec *record, rows *textfile.CSVRows, isFirst bool) {
	last, written, filled := rows.LastLine(), len(rec.Values), len(rec.Values)
	for filled > 0 && strings.TrimSpace(rec.Values[filled-1].Text) == "" {
		filled--
	}
	for len(rec.Values) < len(rec.Names) {
		atEnd := textfile.Value{IsText: true, Offset: last.End(), End: last.End()}
		rec.Values = append(rec.Values, Value{Value: atEnd, Lacks: len(rec.Values) + 1 - written})
	}

	kind, alone := dataRow, ""
	if filled == 1 {
		alone = strings.TrimSpace(rec.Values[0].Text)
	}
	isName := func(v Value, name string) bool { return FieldName(v.Text) == FieldName(name) }
	switch {
	case filled == 0, isFence(alone), alone == "~~~":
	case rec.Separator == '|' && isFirst && markdownRule.MatchString(last.Text+"|"):
		kind = RuleRow
	case filled > len(rec.Names):
		r.emit(fault(rec.line, fmt.Errorf("the row has %d fields, but the header has %d; quote a field that holds %q",
			filled, len(rec.Names), rec.Separator)))
	case rec.givesLevel() && strings.EqualFold(rec.verbatim(rec.sourceField()), rec.nameOf(rec.sourceField())):
		kind = HeaderRow // as files that were joined repeat it
		if !slices.EqualFunc(rec.Values[:filled], rec.Names[:filled], isName) {
			r.emit(lastFault(rec.line, errors.New("this header has other columns than the first")))
		}
	case isEnd(alone) && rows.Below(0, isContent) == "":
		r.out.skipEnd(textfile.Line{Number: rec.line, Text: alone, Start: last.Start})
	default:
		rec.Values = rec.Values[:len(rec.Names)]
		r.judgeTableRow(rec)
	}
	r.markRow(last, written, kind)
}

func (r *reader) markRow(last textfile.Line, fields int, kind RowKind) {
	if r.scope.keepsLayout {
		r.out.noteLayout(func(l *Layout) { l.Rows = append(l.Rows, RowEnd{last.End(), fields, kind}) })
	}
}
