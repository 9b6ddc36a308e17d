package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// recordOrObject reads an object at the top level: a record, or a pack with one array of levels.
func (j *jsonReader) recordOrObject() error {
	whole, err := j.objects.decode(j.stream)
	if err != nil && !errors.Is(err, errTooLong) {
		return err
	}
	if whole != nil && j.isRecord(whole) {
		j.layout.Format = "jsonl"
		j.record(whole, j.stream.source.line)
		return nil
	}
	for name, raw := range whole {
		j.takeSetting(name, raw)
	}
	j.stream = newJSONStream(j.stream.source)
	return j.object(whole != nil)
}

// isRecord goes by a board under another name only if there are no levels: "layout" may describe a pack.
func (j *jsonReader) isRecord(object members) bool {
	r, _ := j.objects.recordOf(object, j.scope.Columns)
	if r.has(boardField) && (FieldName(r.names[r.at[boardField]]) == "board" || j.scope.Columns["board"] != "") {
		return true
	}
	for name, raw := range object {
		var items []json.RawMessage
		if raw[0] == '[' && json.Unmarshal(raw, &items) == nil && j.holdsLevels(name, append(items, nil)[0]) {
			return false
		}
	}
	return true
}

// object streams an object's one array of levels. If the object was too long to be seen whole, only the settings
// before that array can count.
func (j *jsonReader) object(seenWhole bool) error {
	levels := "" // the array's name, once it is read
	_, err := j.stream.Token()
	for err == nil && j.stream.More() && !j.notes.stopped {
		var key json.Token
		if key, err = j.stream.Token(); err != nil {
			return err
		}
		name, _ := key.(string)
		if first, _ := j.stream.opening(); first == '[' && !j.isGameField(name) {
			levels, err = j.arrayMember(name, levels)
			continue
		}
		var raw json.RawMessage
		if err = j.stream.Decode(&raw); err == nil && !seenWhole && j.takeSetting(name, raw) && levels != "" {
			if j.isGameField(name) {
				return fmt.Errorf("%q comes after the levels, which were answered without it; move it above them", name)
			}
			j.notes.once("late", j.stream.source.line, "%q comes after the levels, and was not used", name)
		}
	}
	if err != nil || j.notes.stopped {
		return err
	}
	if levels == "" {
		return errTooLong
	}
	_, err = j.stream.Token()
	return err
}

// arrayMember reads an array if it holds levels, and returns the name of the one that does.
func (j *jsonReader) arrayMember(name, levels string) (string, error) {
	var holdsLevels bool
	taken, err := j.array(func(first json.RawMessage) bool {
		holdsLevels = j.holdsLevels(name, first)
		return holdsLevels && levels == ""
	})
	switch {
	case taken:
		return name, err
	case holdsLevels:
		return levels, fmt.Errorf("both %q and %q hold levels; a pack has one array of them", levels, name)
	}
	return levels, err
}

// holdsLevels judges an array by its name and its first item, which is nil if it has none.
func (j *jsonReader) holdsLevels(name string, first json.RawMessage) bool {
	if slices.Contains([]string{"levels", "boards", "puzzles"}, FieldName(name)) {
		return true
	}
	if j.isGameField(name) {
		return false
	}
	var object members
	if json.Unmarshal(first, &object) == nil {
		c, _ := findColumns(slices.Collect(maps.Keys(object)), j.scope.Columns)
		return c.has(boardField)
	}
	level, err := j.scope.parse(jsonText(first))
	if err != nil || level.Board.Size().Height == 1 {
		return false
	}
	return first[0] == '"' && hasSeveralRows(jsonText(first)) || bytes.Count(first, []byte("[")) > 1
}

// isGameField reports whether a member of that name says something of the game.
func (j *jsonReader) isGameField(name string) bool {
	c, _ := findColumns([]string{name}, j.scope.Columns)
	return len(c.ofGame) > 0
}

// takeSetting keeps a member of the pack's own object, and reports true, if it says or hints at what the game is.
func (j *jsonReader) takeSetting(name string, raw json.RawMessage) bool {
	c, _ := findColumns([]string{name}, j.scope.Columns)
	isHinted := len(c.unused) > 0 && slices.ContainsFunc(c.unused[0].hinted, field.isOfGame)
	if !isHinted && !j.isGameField(name) {
		return false
	}
	if j.settings == nil {
		j.settings = members{}
	}
	j.settings[name] = raw
	// Two spellings of one field are refused among a record's own, but here the first is taken.
	c, _ = findColumns(slices.Sorted(maps.Keys(j.settings)), j.scope.Columns)
	j.pack = record{columns: c}
	for _, name := range c.names {
		j.pack.values = append(j.pack.values, jsonText(j.settings[name]))
	}
	j.layout.HasSettings = j.layout.HasSettings || j.isGameField(name)
	return true
}
