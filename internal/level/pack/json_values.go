package pack

import (
	"encoding/json"
	"slices"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/storage/textfile"
)

// This file says what a JSON value is, by its key and its text.

func isArray(text string) bool  { return strings.HasPrefix(text, "[") }
func isObject(text string) bool { return strings.HasPrefix(text, "{") }

func isNamedAsLevels(key string) bool {
	return strings.EqualFold(key, "levels") || strings.EqualFold(key, "boards") || strings.EqualFold(key, "puzzles")
}

// headerOf says what a key would be as a record's only column.
func (j *jsonReader) headerOf(key string) *Header {
	header, _ := j.objects.headerOf([]string{key}, nil, j.scope.Columns)
	return header
}

// isNeededWhole reports whether a key names a field whose long values are no lists of levels.
func (j *jsonReader) isNeededWhole(key string) bool {
	header := j.headerOf(key)
	return header.isKnown(0) && !header.has(levelField) && !header.has(gameField) && !header.has(fieldNamed("height"))
}

// isSearched reports whether levels may lie under a key. They do not where an object's board is another's goal or
// solution, nor in what export adds to its levels.
func (j *jsonReader) isSearched(key string) bool {
	name := FieldName(key)
	return !isPassedOver(name, j.scope.Columns) &&
		!slices.Contains([]string{"board", "goal", "target", "solution", exportedFields, exportedGames}, name)
}

func (j *jsonReader) isLevel(n node) bool {
	return n.IsHeld() && isObject(n.Text) && j.isSearched(n.Key) && j.givesLevel("", n.Text)
}

// givesLevel reports whether an object, whose members' names have a prefix, is a level.
func (j *jsonReader) givesLevel(prefix, object string) bool {
	for member := range jsontext.Members(object) {
		if j.givesLevelBy(prefix+member.Key, member.Value) {
			return true
		}
	}
	return false
}

func (j *jsonReader) givesLevelBy(name, value string) bool {
	for _, chosen := range j.scope.Columns {
		if isObject(value) && strings.HasPrefix(FieldName(chosen), FieldName(name)+".") &&
			j.givesLevel(name+".", value) {
			return true
		}
	}
	switch header := j.headerOf(name); {
	case header.has(litField):
		return isArray(value) || value[0] == '"'
	case header.isSurelyALevel(j.scope.Columns):
		return true
	default:
		return header.givesLevel() && j.scope.holdsBoard(jsontext.Plain(value))
	}
}

// holdsLevels looks into a value that is held. Inside a level, a list of boards must be named as one, since it is more
// likely the level's hints or its history.
func (j *jsonReader) holdsLevels(n node, isInLevel bool) bool {
	switch isContainer := isArray(n.Text) || isObject(n.Text); {
	case isArray(n.Text) && isNamedAsLevels(n.Key):
		return j.isSearched(n.Key)
	case !isContainer, isInLevel && !strings.Contains(n.Text, "{"), !j.isSearched(n.Key):
		return false
	case j.isLevel(n):
		return true
	}
	isList := isArray(n.Text) && !isInLevel && len(j.headerOf(n.Key).ofGame) == 0
	for child := range n.Children {
		if isList && j.spellsBoard(child.Text) || j.holdsLevels(child, isInLevel || isArray(n.Text) && !isList) {
			return true
		}
	}
	return false
}

// spellsBoard reports whether a value is a whole board, and not a row of cells or a list of boards.
func (j *jsonReader) spellsBoard(value string) bool {
	for _, item := range jsontext.Items(value) {
		isRow := isArray(item) || item[0] == '"' && cellsIn(jsontext.Plain(item)) > 1 && !hasSeveralRows(item)
		if isArray(value) && !isRow {
			return false
		}
		break
	}
	return j.scope.spellsRows(jsontext.Plain(value))
}

// isNested tells an item of a list that is no board, nor a row of one.
func (j *jsonReader) isNested(item node) bool {
	if !item.IsHeld() || !isArray(item.Text) || strings.Contains(item.Text, "{") {
		return !item.IsHeld() || isArray(item.Text) || isObject(item.Text)
	}
	for _, first := range jsontext.Items(item.Text) {
		return j.spellsBoard(first)
	}
	return true
}

// isDamaged reports whether a member, beside others that are levels, looks like one that has lost its board.
func (j *jsonReader) isDamaged(n node) bool {
	if !isObject(n.Text) || !j.isSearched(n.Key) {
		return false
	}
	in, _ := j.objects.inputOf(slices.Collect(n.Children), j.scope.Columns)
	return j.scope.looksLikeLevel(in)
}

// holdsColumns reports whether an object has a list of boards where a record has one, as pandas writes a table.
func holdsColumns(in Input) bool {
	board := in.text(boardField)
	if !isArray(board) || !strings.Contains(board, `"`) && !isArray(in.text(nameField)) {
		return isObject(board) && in.isSurelyALevel(nil)
	}
	var boards, names []json.RawMessage
	if json.Unmarshal([]byte(board), &boards) != nil || len(boards) < 2 {
		return false
	}
	first := jsontext.Plain(string(boards[0]))
	isWhole := boards[0][0] == '"' && hasSeveralRows(first) && !isColumn(first)
	return isWhole || json.Unmarshal([]byte(in.text(nameField)), &names) == nil && len(names) == len(boards)
}

// itemToken tells a board from a row, among the items that are not nested.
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

// objectReader turns the members of JSON objects into records. Those with the same keys share a header.
type objectReader struct {
	headers map[string]headerOrFault // by their names
	key     []byte
	spare   []node // memory for the next object's members
	names   []string
	values  []Value
}

type headerOrFault struct {
	*Header
	err error
}

// inputOf returns a record that is valid until the next call.
func (r *objectReader) inputOf(members []node, chosen map[string]string) (Input, error) {
	r.names, r.values = r.names[:0], r.values[:0]
	for _, member := range members {
		r.names, r.values = append(r.names, member.Key), append(r.values, jsonValueOf(member.Text, member.Start))
	}
	for at := 0; at < len(r.values); at++ {
		if parent := r.values[at]; !parent.IsText && isObject(parent.Text) && r.names[at] != exportedGames {
			for member := range jsontext.Members(parent.Text) {
				r.names = append(r.names, r.names[at]+"."+member.Key)
				r.values = append(r.values, jsonValueOf(member.Value, parent.Offset+member.Offset))
			}
		}
	}
	header, err := r.headerOf(r.names[:len(members)], r.names[len(members):], chosen)
	return Input{header, r.values}, err
}

func (r *objectReader) headerOf(names, nested []string, chosen map[string]string) (*Header, error) {
	r.key = r.key[:0]
	for _, list := range [][]string{names, {""}, nested} {
		for _, name := range list {
			r.key = append(append(r.key, name...), 0xFF) // which no text has
		}
	}
	known, exists := r.headers[string(r.key)]
	if !exists {
		if known.Header, known.err = newHeader(names, nested, chosen); r.headers == nil || len(r.headers) > 255 {
			r.headers = map[string]headerOrFault{}
		}
		r.headers[string(r.key)] = known
	}
	return known.Header, known.err
}
