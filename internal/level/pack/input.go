package pack

import (
	"bytes"
	"encoding/json"
	"slices"
)

// Input is a CSV row or a JSON object, in its own order.
type Input struct {
	// Names is shared between the levels that have the same, and is never changed.
	Names []string
	Texts []string
	JSON  []json.RawMessage // nil for CSV

	columns *columns
}

// IsUsers reports whether a field is the user's own, such as a date or the level's number, and not one of a record's.
func (i *Input) IsUsers(name string) bool {
	return !i.columns.isKnown(name) || i.columns.has(levelField) && i.columns.names[i.columns.at[levelField]] == name
}

// inputOf copies a record, whose memory is about to be used again.
func inputOf(r record) *Input {
	input := &Input{columns: r.columns, Names: r.written, Texts: make([]string, len(r.written))}
	if r.object == nil {
		copy(input.Texts, r.values)
		return input
	}
	for i, name := range r.written {
		input.Texts[i], input.JSON = jsonText(r.object[name]), append(input.JSON, r.object[name])
	}
	return input
}

// inWrittenOrder sorts some keys as an object's text has them.
func inWrittenOrder(keys []string, object json.RawMessage) []string {
	places, decoder := map[any]int{}, json.NewDecoder(bytes.NewReader(object))
	for _, err := decoder.Token(); err == nil && decoder.More(); {
		key, _ := decoder.Token()
		places[key], err = len(places), decoder.Decode(new(json.RawMessage))
	}
	return slices.SortedStableFunc(slices.Values(keys), func(a, b string) int { return places[a] - places[b] })
}
