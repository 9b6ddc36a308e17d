package pack

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/jsontree"
	"lightsout/internal/storage/textfile"
)

// This file says what a JSON value is, by its key and its text.

func isArray(text string) bool  { return strings.HasPrefix(text, "[") }
func isObject(text string) bool { return strings.HasPrefix(text, "{") }

func isOneOf(key string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(key, name) })
}

func isNamedAsLevels(key string) bool    { return isOneOf(key, "levels", "boards", "puzzles") }
func isGoalKey(key string) bool          { return isOneOf(key, "goal", "target") }
func mayBelongToAnother(key string) bool { return isGoalKey(key) || isOneOf(key, "solution") }

// namesPart reports whether a key is that of a part of the game, or has a word for the goal.
func namesPart(key string) bool {
	own := fieldNamed(FieldName(key))
	return own >= 0 && own.mayHoldBoards() || slices.Contains(partsHintedBy(key), "goal")
}

// isExportedGames reports whether a member is the data of the solvers that export prints beside a pack's levels.
func isExportedGames(member node) bool {
	if member.Key != "games" {
		return false
	}
	for game := range member.Children {
		return slices.Contains(sortedKeys(game), "step_presses")
	}
	return false
}

// sourceKeys remembers which keys give a level.
type sourceKeys map[string]source

type source int

const (
	noSource source = iota
	ownName         // of a board or a scramble, or the name that the user chose
	alias           // such as layout, which may be chance
	litCells
)

func (s *sourceKeys) of(key string, o *Options) source {
	known, isKnown := (*s)[key]
	if isKnown {
		return known
	}
	name, isTaken := FieldName(key), o.chooses(key) || o.passesOver(nil, key)
	isFor := func(f field) bool {
		chosen, hasChoice := o.Columns[f.String()]
		return hasChoice && chosen != "" && FieldName(chosen) == name || !hasChoice && !isTaken && name == f.String()
	}
	switch {
	case isFor(boardField), isFor(scrambleField):
		known = ownName
	case isFor(litField):
		known = litCells
	case o.Columns["board"] == "" && !isTaken && aliases[boardField].MatchString(lettersOf(key)):
		known = alias
	}
	if *s == nil || len(*s) > 1000 {
		*s = sourceKeys{}
	}
	(*s)[strings.Clone(key)] = known
	return known
}

// giveLevel reports whether an object, whose members' names have a prefix, has a board, a scramble or lit cells.
func (s *sourceKeys) giveLevel(o *Options, prefix string, object node) bool {
	for member := range object.Children {
		name, text := prefix+member.Key, member.Text
		if member.IsObject() {
			if o.looksInside(name) && s.giveLevel(o, name+".", member) {
				return true
			}
			continue
		}
		switch source := s.of(name, o); {
		case source == noSource, text == "null", text == "true", text == "false", text == `""`:
		case source == litCells && isDigits(text), member.IsArray() && s.listLevels(o, member):
		case source == alias && (o.isListOfLevels(text) || !o.holdsBoard(jsontree.Plain(text))):
		case text[0] != '"' || !o.isWordOrColour(jsontree.Plain(text)):
			return true
		}
	}
	return false
}

// listLevels reports whether an array has a level object, as a world that is called Board would.
func (s *sourceKeys) listLevels(o *Options, array node) bool {
	if !strings.Contains(array.Text, "{") {
		return false
	}
	for item := range array.Children {
		if item.IsObject() && s.giveLevel(o, "", item) {
			return true
		}
	}
	return false
}

// looksInside reports whether --column takes the board, the scramble or the lit cells from inside an object.
func (o *Options) looksInside(name string) bool {
	return len(o.Columns) > 0 && slices.ContainsFunc(sourceFields, func(f field) bool {
		return strings.HasPrefix(FieldName(o.Columns[f.String()]), FieldName(name)+".")
	})
}

var colour = regexp.MustCompile(`^(?i)(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|0x[\da-f]{6}|(rgb|hsl)a?\(.*\))$`)

// isWordOrColour tells a text such as "wood" or "#fc0" from a board or presses, however mistyped.
func (o *Options) isWordOrColour(text string) bool {
	if isPlainBoard(text) || o.Numbers && numberList.MatchString(text) {
		return false
	}
	if colour.MatchString(text) {
		return true
	}
	// A board may be in symbols that the pack names elsewhere. Unlike a word, it then has few different ones.
	letters := countLetters(text, unicode.IsLetter)
	hasFewSymbols := letters.all >= 4 && letters.different <= min(10, letters.all*3/4) &&
		!strings.Contains(text, " ") &&
		(isSquare(letters.all) && letters.all > 4 || hasEvenRows(text+"/"+text))
	return text != "" && !hasFewSymbols && !pressName.MatchString(text) && isWords(text, o.notation())
}

// spellsBoard reports whether an item is a whole board, however mistyped, and not a row of cells or a list of boards.
func (o *Options) spellsBoard(item string) bool {
	return mayBeWhole(item) && o.spellsRows(jsontree.Plain(item))
}

// mayBeWhole reports whether a value is no array, or is one whose first item is a row.
func mayBeWhole(value string) bool {
	if !isArray(value) {
		return true
	}
	for _, item := range jsontree.Items(value) {
		return isArray(item) || item[0] == '"' && cellsIn(jsontree.Plain(item)) > 1 && !hasSeveralRows(item)
	}
	return true
}

// isListOfLevels tells an array that is no board, nor a row of one.
func (o *Options) isListOfLevels(value string) bool {
	if !isArray(value) || strings.Contains(value, "{") {
		return isArray(value)
	}
	for _, first := range jsontree.Items(value) {
		return o.spellsBoard(first)
	}
	return true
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
	first := jsontree.Plain(string(boards[0]))
	isWhole := boards[0][0] == '"' && hasSeveralRows(first) && !isColumn(first)
	return isWhole || json.Unmarshal([]byte(in.text(nameField)), &names) == nil && len(names) == len(boards)
}

// itemToken tells a board from a row, among the items that are not nested.
func itemToken(l textfile.Line, options *Options) token {
	raw := l.Text
	l.Text = jsontree.Plain(raw)
	t := token{kind: wholeBoard, Line: l, board: l.Text}
	var texts []string
	isTexts := isArray(raw) && strings.Contains(raw, `"`) && json.Unmarshal([]byte(raw), &texts) == nil &&
		texts[0] != ""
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
