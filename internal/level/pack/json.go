package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/storage/textfile"
)

// jsonReader has the rules for one JSON value at the top level:
//
//	JSON   = record | array | object
//	array  = "[" { record | boards } "]"
//	object = "{" { member } array { member } "}"
type jsonReader struct {
	*parser
	stream *textfile.JSONStream
	emit   emitter
	outer  Input // the object's members, other than its levels
	latest Level
}

func (p *parser) json(emit emitter) {
	p.lines.take()
	j := jsonReader{parser: p, stream: textfile.NewJSONStream(p.source), emit: emit}
	var err error
	if first, _ := j.stream.Opening(); first == '{' {
		err = j.recordOrObject()
	} else {
		_, err = j.array(func(string) bool { return true })
	}
	if err != nil {
		emit(lastFault(j.stream.Fault(err)))
		return
	}
	j.stream.TakeDecoded()
}

// array reads an array's items as levels if they are wanted, which its first item decides. That is "" if it has none.
// Otherwise it returns the array, or as much as one record could hold.
func (j *jsonReader) array(isWanted func(first string) bool) (skipped string, err error) {
	if _, err := j.stream.Token(); err != nil {
		return "", err
	}
	items := itemScanner{stream: j.stream, options: &j.scope.Options, end: j.stream.TakeDecoded()}
	first := items.next()
	if items.err == nil && isWanted(first.raw) {
		j.levels(&tokens{read: items.next, ahead: []token{first}})
		j.layout.Format, j.layout.End, j.layout.IsEmptyArray = "json", items.end, first.kind == end
	} else {
		var texts []string
		for item, length := first, 0; item.kind != end; item = items.next() {
			length += len(item.raw)
			if length < textfile.MaxRecordBytes {
				texts = append(texts, item.raw)
			}
		}
		skipped = "[" + strings.Join(texts, ",") + "]"
	}
	if items.err == nil && !j.out.stopped {
		_, items.err = j.stream.Token()
	}
	return skipped, items.err
}

func (j *jsonReader) levels(items *tokens) {
	rows := rowReader{tokens: items, scope: j.scope, out: j.out, unit: "an item", emit: j.emitUnlessInDoubt}
	for !j.out.stopped && items.peek(0).kind != end {
		item := items.peek(0)
		if item.kind != jsonRecord {
			j.layout.Header, j.layout.IsNested = nil, item.raw[0] == '['
		}
		switch {
		case item.kind == jsonRecord:
			j.record(item.raw, item.Line)
			items.take()
		case j.outer.Header != nil && len(j.outer.ofGame) > 0:
			board := jsontext.Member{Key: cmp.Or(j.scope.Columns["board"], "board"), Value: item.raw}
			in, _ := j.objects.inputOf([]jsontext.Member{board}, item.Start, j.scope.Columns)
			j.emitUnlessInDoubt(j.records.read(j.scope, record{in, j.outer, item.Number}))
			items.take()
		default:
			rows.boards()
		}
	}
}

// emitUnlessInDoubt stops at an outer field in doubt, since that is the same for every level.
func (j *jsonReader) emitUnlessInDoubt(f levelOrFault) {
	if f.err == nil {
		j.latest = f.Level
		f.err = refuseDoubt(j.scope, j.outer, f.Level, false)
		f.isLast = f.err != nil
	}
	j.emit(f)
}

func (j *jsonReader) record(object string, at textfile.Line) {
	in, err := j.objects.read(object, at.Start, j.scope.Columns)
	if err == nil && holdsColumns(in) {
		err = errors.New(`the file holds columns, not a record for each level; save it with pandas' orient="records"`)
	}
	if err != nil {
		j.emit(fault(at.Number, err))
		return
	}
	j.layout.Header, j.layout.IsNested = in.Header, isArray(in.text(boardField))
	j.emitUnlessInDoubt(j.records.read(j.scope, record{in, j.outer, at.Number}))
}

func isArray(text string) bool  { return strings.HasPrefix(text, "[") }
func isObject(text string) bool { return strings.HasPrefix(text, "{") }

func firstItem(array string) string {
	for _, item := range jsontext.Items(array) {
		return item
	}
	return ""
}

// holdsColumns reports whether an object has a list of boards where a record has one, as pandas writes a table.
func holdsColumns(in Input) bool {
	board := in.text(boardField)
	if !isArray(board) || !strings.Contains(board, `"`) && !isArray(in.text(nameField)) {
		return isObject(board)
	}
	var boards, names []json.RawMessage
	if json.Unmarshal([]byte(board), &boards) != nil || len(boards) < 2 {
		return false
	}
	first := jsontext.Plain(string(boards[0]))
	isWhole := boards[0][0] == '"' && hasSeveralRows(first) && !isColumn(first)
	return isWhole || json.Unmarshal([]byte(in.text(nameField)), &names) == nil && len(names) == len(boards)
}

// itemScanner turns an array's items into tokens.
type itemScanner struct {
	stream  *textfile.JSONStream
	options *Options
	end     int   // the offset after the last item
	err     error // that ended the items early
}

func (s *itemScanner) next() token {
	if s.err != nil || !s.stream.More() {
		return token{kind: end}
	}
	raw, at, err := s.stream.Value()
	if s.err = err; err != nil {
		return token{kind: end}
	}
	s.end = s.stream.TakeDecoded()
	if isObject(raw) {
		return token{kind: jsonRecord, Line: at, raw: raw}
	}
	return itemToken(raw, at, s.options)
}

// itemToken tells a board from a row, among the items that are not records.
func itemToken(raw string, l textfile.Line, options *Options) token {
	l.Text = jsontext.Plain(raw)
	t := token{kind: wholeBoard, Line: l, board: l.Text}
	var texts []string
	isTexts := isArray(raw) && json.Unmarshal([]byte(raw), &texts) == nil && len(texts) > 0 && texts[0] != ""
	switch {
	case options.Numbers:
	case isTexts && isColumn(strings.Join(texts, "/")): // one row, with a text for each cell
		t.Text = strings.Join(texts, "/")
		t = cellsToken(t, options)
		if slices.Contains(texts, " ") { // a blank is a cell here, even at the row's end
			t.kind, t.column, t.cells = row, true, len(texts)
		}
	case isTexts:
	case isArray(raw):
		t = matrixToken(t, options)
	case l.Text != "" && !hasSeveralRows(l.Text) && !strings.ContainsAny(l.Text, "\n/["):
		t.kind, t.cells = enclosedRow, cellsIn(l.Text)
	}
	t.raw = raw
	return t
}
