package pack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// startsJSON looks for an object, or an array that is not itself one board.
func (r *reader) startsJSON() bool {
	switch opening := r.source.opening(); opening {
	case "{", "[{", `["`, "[]", "[[[", `[["`:
		return true
	default:
		return r.options.Numbers && strings.HasPrefix(opening, "[")
	}
}

// jsonReader reads one value that stands at the top level: a record, an array of levels, or an object
// that holds such an array.
type jsonReader struct {
	*reader
	decoder  *json.Decoder
	start    int     // the offset at which the decoder began
	settings members // what the enclosing object says of the game
}

type members map[string]json.RawMessage

func (r *reader) readJSON() {
	j := &jsonReader{reader: r}
	j.restart()
	var err error
	if r.source.opening() == "{" {
		err = j.readObject()
	} else {
		r.rows.finish()
		_, err = j.readArray(func(json.RawMessage) bool { return true })
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		rest := bytes.TrimLeft(r.source.ahead, ", \t\r\n")
		r.source.takeTo(r.source.offset + len(r.source.ahead) - len(rest))
		r.giveUp(r.source.line, fmt.Errorf("cannot read the JSON: %w", err))
		return
	}
	j.takeDecoded(0)
}

func (j *jsonReader) restart() {
	j.start = j.source.offset
	j.decoder = json.NewDecoder(&lookAhead{j.source, j.start})
}

// takeDecoded takes from the source all that was decoded but the last few bytes.
func (j *jsonReader) takeDecoded(but int) {
	j.source.takeTo(j.start + int(j.decoder.InputOffset()) - but)
}

// value decodes the next value, and leaves the source at its start.
func (j *jsonReader) value() (raw json.RawMessage, err error) {
	if err = j.decoder.Decode(&raw); err == nil {
		j.takeDecoded(len(raw))
	}
	return raw, err
}

// valueOpening returns the first byte of the next value.
func (j *jsonReader) valueOpening() byte {
	j.takeDecoded(0)
	for {
		if rest := bytes.TrimLeft(j.source.ahead, ":, \t\r\n"); len(rest) > 0 {
			return rest[0]
		} else if j.source.more() != nil {
			return 0
		}
	}
}

// readArray reads an array's items as levels if it is wanted, and otherwise skips them.
func (j *jsonReader) readArray(wanted func(first json.RawMessage) bool) (taken bool, err error) {
	if _, err := j.decoder.Token(); err != nil {
		return false, err
	}
	j.takeDecoded(0)
	items, end := 0, j.source.offset
	for ; j.decoder.More() && !j.stopped; items++ {
		if taken && j.valueOpening() == '{' { // decoded once, not twice
			err = j.readRecord()
		} else {
			var raw json.RawMessage
			raw, err = j.value()
			taken = taken || err == nil && items == 0 && wanted(raw)
			if taken && err == nil {
				j.takeItem(raw)
			}
		}
		if err != nil {
			return taken, err
		}
		j.takeDecoded(0)
		end = j.source.offset
	}
	if items == 0 {
		taken = wanted(nil)
	}
	if taken {
		j.rows.finish()
		j.layout.Format, j.layout.End, j.layout.EmptyArray = "json", end, items == 0
	}
	if !j.stopped {
		_, err = j.decoder.Token()
	}
	return taken, err
}

func (j *jsonReader) readRecord() error {
	before, _, _ := bytes.Cut(j.source.ahead, []byte("{"))
	number := j.source.line + bytes.Count(before, []byte("\n"))
	record, err := j.decodeObject()
	if err == nil {
		j.takeRecord(record, number)
	}
	return err
}

// decodeObject reuses one map.
func (j *jsonReader) decodeObject() (members, error) {
	clear(j.fields.object)
	if err := j.decoder.Decode(&j.fields.object); err != nil {
		return nil, err
	}
	return j.fields.object, nil
}

func (j *jsonReader) takeItem(raw json.RawMessage) {
	l := line{number: j.source.line, text: jsonText(raw)}
	var record members
	var cells []string
	switch {
	case raw[0] == '{' && json.Unmarshal(raw, &record) == nil:
		j.takeRecord(record, l.number)
	case len(j.settings) > 0:
		j.takeRecord(members{cmp.Or(j.options.Columns["board"], "board"): raw}, l.number)
	case j.options.Numbers:
		j.rows.takeBoard(l, NoClaim)
	case raw[0] == '[' && json.Unmarshal(raw, &cells) == nil && isColumn(strings.Join(cells, "/")):
		l.text = strings.Join(cells, "/")
		j.rows.takeLine(l, l.text)
	case raw[0] == '[':
		l.text = string(raw)
		if len(cells) > 0 && cells[0] != "" {
			j.rows.takeBoard(l, NoClaim)
		} else {
			j.rows.takeMatrix(l)
		}
	case l.text == "" || hasSeveralRows(l.text) || strings.ContainsAny(l.text, "\n/["):
		j.rows.takeBoard(l, NoClaim)
	default:
		j.rows.takeEnclosed(l)
	}
}

func (j *jsonReader) takeRecord(record members, number int) {
	j.rows.finish()
	c, err := j.columnsOf(record)
	if err != nil {
		j.fail(number, err)
		return
	}
	values := make([]string, len(c.names))
	for i, name := range c.names {
		values[i] = jsonText(record[name])
	}
	j.layout.Header, j.layout.Nested = c.names, strings.HasPrefix(c.value(values, "board"), "[")
	j.fields.take(c, values, number)
}

// columnsOf finds a record's fields, having added the settings of its pack.
func (j *jsonReader) columnsOf(record members) (c columns, err error) {
	for name, raw := range j.settings {
		if _, own := record[name]; !own && record != nil {
			record[name] = raw
		}
	}
	// Records mostly have the same fields as the one before.
	c = j.fields.latest
	if len(c.names) != len(record) ||
		slices.ContainsFunc(c.names, func(name string) bool { return record[name] == nil }) {
		if c, err = j.options.findColumns(slices.Sorted(maps.Keys(record))); err == nil {
			j.fields.latest = c
		}
	}
	return c, err
}

// jsonText returns a string's value, and anything else as it is written.
func jsonText(raw json.RawMessage) string {
	switch {
	case len(raw) == 0 || string(raw) == "null":
		return ""
	case raw[0] != '"':
		return string(raw)
	case bytes.IndexByte(raw, '\\') < 0:
		return string(raw[1 : len(raw)-1])
	}
	var text string
	_ = json.Unmarshal(raw, &text) // the decoder has checked it
	return text
}
