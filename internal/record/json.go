package record

import (
	"bufio"
	"encoding/json"
	"iter"
	"strconv"

	"lightsout/internal/answer"
)

// appendJSON appends a value of any kind but a stream or a group.
func (v *value) appendJSON(to []byte, of kind) []byte {
	switch {
	case !v.known:
		return append(to, "null"...)
	case of == text:
		return appendString(to, v.text)
	case of == boolean:
		return strconv.AppendBool(to, v.boolean)
	case of == integer:
		return strconv.AppendInt(to, v.integer, 10)
	case of == count && v.count.IsInt64():
		return strconv.AppendInt(to, v.count.Int64(), 10)
	case of == count:
		return v.count.Append(to, 10)
	}
	to = append(to, '[')
	for i, item := range v.list {
		if i > 0 {
			to = append(to, ',')
		}
		to = appendString(to, item)
	}
	return append(to, ']')
}

// appendString leaves to the library any text with more than the characters of boards and cell names.
func appendString(to []byte, text string) []byte {
	for i := range len(text) {
		if !isPlainByte[text[i]] {
			quoted, _ := json.Marshal(text) // a string cannot fail
			return append(to, quoted...)
		}
	}
	return append(append(append(to, '"'), text...), '"')
}

// Member is one member of a JSON object.
type Member struct {
	Name  string
	Value json.RawMessage
}

// Members returns an answer's record as a pack in JSON has it.
func Members(a *answer.Answer) (members []Member) {
	for _, f := range jsonFields(answer.Questions{}) {
		if v := f.read(new(value), a); v.known || !f.optional {
			members = append(members, Member{f.name, v.appendJSON(nil, f.kind)})
		}
	}
	return members
}

// jsonLayout prints an object on each line, either as they are or as the items of one array.
type jsonLayout struct {
	fields  []field
	inArray bool
	value   value
}

func (l *jsonLayout) write(out *bufio.Writer, index int, a *answer.Answer) error {
	switch {
	case !l.inArray:
		defer out.WriteString("\n")
	case index == 0:
		out.WriteString("[\n")
	default:
		out.WriteString(",\n")
	}
	return l.writeObject(out, l.fields, a)
}

func (l *jsonLayout) finish(out *bufio.Writer) error {
	if l.inArray {
		out.WriteString("\n]\n")
	}
	return nil
}

func (l *jsonLayout) writeObject(out *bufio.Writer, fields []field, a *answer.Answer) (err error) {
	out.WriteString("{")
	comma := ""
	for i := 0; i < len(fields) && err == nil; i++ {
		f := &fields[i]
		if f.kind != group && !f.read(&l.value, a).known && f.optional {
			continue
		}
		out.Write(append(appendString(append(out.AvailableBuffer(), comma...), f.name), ':'))
		comma = ","
		switch f.kind {
		case group:
			err = l.writeObject(out, f.parts, a)
		case stream:
			out.WriteString("[")
			err = writeStream(out, l.value.stream, `"`, ",")
			out.WriteString("]")
		default:
			out.Write(l.value.appendJSON(out.AvailableBuffer(), f.kind))
		}
	}
	out.WriteString("}")
	return err
}

// writeStream lists solutions' texts, which need no escaping in any format.
func writeStream(out *bufio.Writer, items iter.Seq[string], quote, separator string) error {
	before := ""
	for item := range items {
		if _, err := out.WriteString(before + quote + item + quote); err != nil {
			return err
		}
		before = separator
	}
	return nil
}
