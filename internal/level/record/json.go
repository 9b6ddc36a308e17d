package record

import (
	"bufio"
	"iter"
	"strconv"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
)

// appendJSON appends a value of any kind but a stream or a group.
func (v *value) appendJSON(to []byte, of schema.Form) []byte {
	switch {
	case !v.known:
		return append(to, "null"...)
	case of == schema.Text, of == schema.Board:
		return appendString(to, v.text)
	case of == schema.Carried:
		return v.carried.AppendJSON(to)
	case of == schema.Flag:
		return strconv.AppendBool(to, v.boolean)
	case of == schema.Integer:
		return strconv.AppendInt(to, v.integer, 10)
	case of == schema.Count && v.isQuoted:
		return append(v.appendCount(append(to, '"')), '"')
	case of == schema.Count:
		return v.appendCount(to)
	}
	to = append(to, '[')
	for i, item := range v.list {
		if i > 0 {
			to = append(to, ',')
		}
		if v.areNumbers {
			to = append(to, asJSONArray.Replace(item)...)
		} else {
			to = appendString(to, item)
		}
	}
	return append(to, ']')
}

var asJSONArray = strings.NewReplacer("(", "[", ")", "]")

func (v *value) appendCount(to []byte) []byte {
	if v.count.IsInt64() { // This is much quicker than formatting a big number.
		return strconv.AppendInt(to, v.count.Int64(), 10)
	}
	return v.count.Append(to, 10)
}

// appendString leaves to the library any text with more than the characters of boards and cell names.
func appendString(to []byte, text string) []byte {
	for i := range len(text) {
		if !isPlainByte[text[i]] {
			return jsontree.AppendQuoted(to, text)
		}
	}
	return append(append(append(to, '"'), text...), '"')
}

// jsonLayout prints an object on each line, either as they are or as the items of one array.
type jsonLayout struct {
	selection
	inArray bool
	value   value
}

func (l *jsonLayout) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if err := l.admitAsText(index, a); err != nil {
		return err
	}
	switch {
	case !l.inArray:
		defer out.WriteByte('\n') //nolint:errcheck // the buffer keeps its first error
	case index == 0:
		out.WriteString("[\n")
	default:
		out.WriteString(",\n")
	}
	return l.writeObject(out, l.fields, a)
}

func (l *jsonLayout) another() layout { return &jsonLayout{selection: l.copied(), inArray: l.inArray} }

func (l *jsonLayout) finish(out *bufio.Writer, records int) error {
	if l.inArray && records > 0 {
		out.WriteString("\n]\n")
	}
	return l.refuseUnmet()
}

func (l *jsonLayout) writeObject(out *bufio.Writer, fields []field, a *answer.Answer) error {
	text, comma := append(out.AvailableBuffer(), '{'), ""
	for i := range fields {
		f := &fields[i]
		if f.isLeftOut != nil && f.isLeftOut(a) {
			continue
		}
		text, comma = append(text, f.jsonKey[1-len(comma):]...), ","
		var err error
		switch f.Form {
		case schema.Group:
			out.Write(text)
			err, text = l.writeObject(out, f.parts, a), nil
		case schema.Stream:
			out.Write(append(text, '['))
			err, text = writeStream(out, f.read(&l.value, a).stream, `"`, ","), []byte("]")
		default:
			text = f.read(&l.value, a).appendJSON(text, f.Form)
		}
		if err != nil {
			return err
		}
	}
	_, err := out.Write(append(text, '}'))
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
