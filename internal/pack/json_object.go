package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// readObject reads an object at the top level: a record, or a pack with one array of levels.
func (j *jsonReader) readObject() error {
	whole, err := j.decodeObject()
	if err != nil && !errors.Is(err, errTooLong) {
		return err
	}
	j.rows.finish()
	if whole != nil && j.isRecord(whole) {
		j.layout.Format = "jsonl"
		j.takeRecord(whole, j.source.line)
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(whole)) {
		j.takeSetting(name, whole[name])
	}
	j.restart()
	return j.readMembers(whole != nil)
}

// isRecord goes by a board under another name only if there are no levels: "layout" may describe a pack.
func (j *jsonReader) isRecord(object members) bool {
	if c, _ := j.columnsOf(object); c.has("board") &&
		(FieldName(c.names[c.at["board"]]) == "board" || j.options.Columns["board"] != "") {
		return true
	}
	for name, raw := range object {
		var items []json.RawMessage
		if raw[0] == '[' && json.Unmarshal(raw, &items) == nil && j.isLevels(name, append(items, nil)[0]) {
			return false
		}
	}
	return true
}

// readMembers streams an object's one array of levels. If the object was too long to be seen whole,
// only the settings before that array can count.
func (j *jsonReader) readMembers(seenWhole bool) error {
	found := ""
	_, err := j.decoder.Token()
	for err == nil && j.decoder.More() && !j.stopped {
		var key json.Token
		if key, err = j.decoder.Token(); err != nil {
			return err
		}
		name, _ := key.(string)
		if j.valueOpening() != '[' {
			var raw json.RawMessage
			raw, err = j.value()
			if err == nil && !seenWhole && j.takeSetting(name, raw) && found != "" {
				return fmt.Errorf("%q comes after the levels, which were answered without it; move it above them", name)
			}
			continue
		}
		var second, taken bool
		taken, err = j.readArray(func(first json.RawMessage) bool {
			second = found != "" && j.isLevels(name, first)
			return found == "" && j.isLevels(name, first)
		})
		if second {
			return fmt.Errorf("both %q and %q hold levels; a pack has one array of them", found, name)
		} else if taken {
			found = name
		}
	}
	if err == nil && !j.stopped {
		_, err = j.decoder.Token()
	}
	if err == nil && found == "" && !j.stopped {
		return errTooLong
	}
	return err
}

// isLevels judges an array by its name and its first item, which is nil if it has none.
func (j *jsonReader) isLevels(name string, first json.RawMessage) bool {
	if slices.Contains([]string{"levels", "boards", "puzzles"}, FieldName(name)) {
		return true
	}
	var record members
	if json.Unmarshal(first, &record) == nil {
		c, _ := j.columnsOf(record)
		return c.has("board")
	}
	level, err := j.options.Level(jsonText(first))
	return err == nil && level.Board.Size().Height > 1 && (first[0] == '"' && hasSeveralRows(jsonText(first)) || bytes.Count(first, []byte("[")) > 1)
}

// takeSetting reports whether a member of the pack's own object says something of its game.
func (j *jsonReader) takeSetting(name string, raw json.RawMessage) bool {
	field := FieldName(name)
	if column, chosen := j.options.Columns[field]; chosen && column == "" || !slices.Contains(gameFields, field) {
		return false
	}
	if j.settings == nil {
		j.settings = members{}
	}
	j.settings[name] = raw
	return true
}
