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
	j.takeSettings(whole)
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
		if err = j.stream.Decode(&raw); err != nil {
			return err
		}
		member := members{name: raw}
		if !seenWhole && j.takeSettings(member) && levels != "" {
			return fmt.Errorf("%q comes after the levels, which were answered without it; move it above them", name)
		}
		j.noteUnusedSettings(member)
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
	j.notes.leaveUnused(name)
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
		c, _ := findColumns(slices.Collect(maps.Keys(object.withNested())), j.scope.Columns)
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

// takeSettings keeps those members of the pack's own object that say what the game is, and reports whether there are
// any.
func (j *jsonReader) takeSettings(object members) bool {
	taken := object.withNested()
	if maps.DeleteFunc(taken, func(name string,
		_ json.RawMessage) bool {
		return !j.isGameField(name)
	}); len(taken) == 0 {
		return false
	}
	maps.Copy(taken, j.settings)
	// Two spellings of one field are refused among a record's own, but here the first is taken.
	c, _ := findColumns(slices.Sorted(maps.Keys(taken)), j.scope.Columns)
	j.settings, j.pack, j.layout.HasSettings = taken, record{columns: c}, true
	for _, name := range c.names {
		j.pack.values = append(j.pack.values, jsonText(taken[name]))
	}
	return true
}

func (j *jsonReader) noteUnusedSettings(object members) {
	names := slices.Sorted(maps.Keys(object.withNested()))
	j.notes.noteUnused(names, object, func(name string) bool { return j.isGameField(name) || name == "games" })
}
