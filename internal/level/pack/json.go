package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// jsonReader has the rules for one JSON value at the top level:
//
//	JSON   = record | array | object
//	array  = "[" { record | boards } "]"
//	object = "{" { setting } array { setting } "}"
type jsonReader struct {
	stream  *jsonStream
	scope   *scope
	notes   *notes
	records *recordReader
	objects *objectCache
	layout  *Layout
	emit    emitter

	settings members // of the object, as far as they say what the game is
	pack     record  // the same
}

func (p *parser) json(emit emitter) {
	stream := p.lines.take().json
	p.objects.keepsOrder = p.scope.KeepInput
	j := jsonReader{
		stream: stream, scope: p.scope, notes: p.out.notes,
		records: &p.records, objects: &p.objects, layout: &p.layout, emit: emit,
	}
	var err error
	if first, _ := stream.opening(); first == '{' {
		err = j.recordOrObject()
	} else {
		_, err = j.array(func(json.RawMessage) bool { return true })
	}
	if err == nil {
		j.stream.takeDecoded()
		return
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	_, line := j.stream.opening()
	emit(lastFault(line, fmt.Errorf("cannot read the JSON: %w", err)))
}

// array reads an array's items as levels if they are wanted, and otherwise skips them.
// The first item, which decides that, is nil if there is none.
func (j *jsonReader) array(wanted func(first json.RawMessage) bool) (taken bool, err error) {
	if _, err := j.stream.Token(); err != nil {
		return false, err
	}
	j.stream.takeDecoded()
	items := itemScanner{jsonReader: j, end: j.stream.source.offset}
	first := items.next()
	if items.err == nil && wanted(first.firstItem()) {
		taken = true
		j.levels(&tokens{read: items.next, ahead: []token{first}})
		j.layout.Format, j.layout.End, j.layout.EmptyArray = "json", items.end, first.kind == end
	} else {
		for items.next().kind != end {
			continue
		}
	}
	if items.err == nil && !j.notes.stopped {
		_, items.err = j.stream.Token()
	}
	return taken, items.err
}

func (j *jsonReader) levels(items *tokens) {
	rows := rowReader{tokens: items, scope: j.scope, notes: j.notes, unit: "an item", emit: j.emit}
	for !j.notes.stopped && items.peek(0).kind != end {
		switch item := items.peek(0); {
		case item.kind == jsonRecord:
			j.record(item.members, item.number)
			items.take()
		case j.pack.columns != nil:
			j.record(members{cmp.Or(j.scope.Columns["board"], "board"): json.RawMessage(item.raw)}, item.number)
			items.take()
		default:
			rows.boards()
		}
	}
}

func (j *jsonReader) record(object members, line int) {
	own, err := j.objects.recordOf(object, j.scope.Columns)
	if err == nil && holdsColumns(own) {
		err = errors.New(`the file holds columns, not a record for each level; save it with pandas' orient="records"`)
	}
	if err != nil {
		j.emit(fault(line, err))
		return
	}
	j.layout.columns, j.layout.Nested = own.columns, strings.HasPrefix(own.value(boardField), "[")
	j.emit(j.records.level(j.scope, own, j.pack, line))
}

// holdsColumns reports whether an object has a list of boards where a record has one, as pandas writes a table.
func holdsColumns(r record) bool {
	board := r.value(boardField)
	if !strings.HasPrefix(board, "[") {
		return strings.HasPrefix(board, "{")
	}
	var boards, others []json.RawMessage
	if !strings.Contains(board, `"`) && !strings.HasPrefix(r.value(nameField), "[") ||
		json.Unmarshal([]byte(board), &boards) != nil || len(boards) < 2 {
		return false
	}
	isWhole := boards[0][0] == '"' && hasSeveralRows(jsonText(boards[0])) && !isColumn(jsonText(boards[0]))
	return isWhole || json.Unmarshal([]byte(r.value(nameField)), &others) == nil && len(others) == len(boards)
}

// itemScanner turns an array's items into tokens.
type itemScanner struct {
	*jsonReader
	end int   // the offset after the last item
	err error // that ended the items early
}

func (s *itemScanner) next() token {
	if s.err != nil || !s.stream.More() {
		return token{kind: end}
	}
	first, number := s.stream.opening()
	t := token{kind: jsonRecord, line: line{number: number}}
	if first == '{' {
		t.members, s.err = s.objects.decode(s.stream)
	} else {
		var raw json.RawMessage
		if s.err = s.stream.Decode(&raw); s.err == nil {
			t = itemToken(raw, t.line, &s.scope.Options)
		}
	}
	if s.err != nil {
		return token{kind: end}
	}
	s.stream.takeDecoded()
	s.end = s.stream.source.offset
	return t
}

// firstItem returns a token's JSON, or nil at the end.
func (t token) firstItem() json.RawMessage {
	switch t.kind {
	case end:
		return nil
	case jsonRecord:
		text, _ := json.Marshal(t.members) // they were just decoded
		return text
	}
	return json.RawMessage(t.raw)
}

// itemToken tells a board from a row, among the items that are not records.
func itemToken(raw json.RawMessage, l line, options *Options) token {
	l.text = jsonText(raw)
	t := token{kind: wholeBoard, line: l, board: l.text, claim: NoClaim}
	var texts []string
	isTexts := raw[0] == '[' && json.Unmarshal(raw, &texts) == nil && len(texts) > 0 && texts[0] != ""
	switch {
	case options.Numbers:
	case isTexts && isColumn(strings.Join(texts, "/")): // one row, with a text for each cell
		t.text = strings.Join(texts, "/")
		if t = cellsToken(t, options); slices.Contains(texts, " ") { // a blank is a cell here, even at the row's end
			t.kind, t.column, t.cells = row, true, len(texts)
		}
	case isTexts:
	case raw[0] == '[':
		t = matrixToken(t, options)
	case l.text != "" && !hasSeveralRows(l.text) && !strings.ContainsAny(l.text, "\n/["):
		t.kind, t.cells = enclosedRow, cellsIn(l.text)
	}
	t.raw = string(raw)
	return t
}

// objectCache spares each record the work that the one before needed too.
type objectCache struct {
	object  members
	columns *columns
	values  []string

	keepsOrder bool            // which costs a second pass over each object
	text       json.RawMessage // of the last, if so
}

// decode returns an object that is valid until the next call.
func (c *objectCache) decode(stream *jsonStream) (members, error) {
	clear(c.object)
	var into any = &c.object
	if c.keepsOrder {
		into = &c.text
	}
	err := stream.Decode(into)
	if err == nil && c.keepsOrder {
		err = json.Unmarshal(c.text, &c.object)
	}
	if err != nil {
		return nil, err
	}
	return c.object, nil
}

// recordOf returns a record that is valid until the next call.
func (c *objectCache) recordOf(object members, chosen map[string]string) (record, error) {
	if c.columns != nil && c.takeValues(object) && !slices.ContainsFunc(c.values, isObject) {
		return record{c.columns, c.values, object}, nil
	}
	if all := object.withNested(); c.columns == nil || !c.takeValues(all) {
		found, err := findColumns(slices.Sorted(maps.Keys(all)), chosen)
		if err != nil {
			return record{columns: found}, err
		}
		c.columns, found.written = found, inWrittenOrder(slices.Sorted(maps.Keys(object)), c.text)
		c.takeValues(all)
	}
	return record{c.columns, c.values, object}, nil
}

// takeValues reports false if the object has other keys than the columns.
func (c *objectCache) takeValues(object members) bool {
	c.values = c.values[:0]
	for _, name := range c.columns.names {
		raw, has := object[name]
		if !has {
			return false
		}
		c.values = append(c.values, jsonText(raw))
	}
	return len(c.values) == len(object)
}
