package parquetfile

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/compress/gzip"
	"github.com/parquet-go/parquet-go/compress/zstd"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/format"
	"golang.org/x/sync/errgroup"
)

// Type is that of a column of records. Any value may be null.
type Type int

// The types.
const (
	Text   Type = iota
	Digits      // a text of a few symbols, in which a search for repeats would be wasted
	Flag
	Integer
	Count  // an integer that is never null
	Texts  // a list
	Labels // a list whose texts are few
)

func (t Type) node() parquet.Node {
	switch t {
	case Digits:
		return parquet.Compressed(Text.node(), &gzip.Codec{Level: gzip.HuffmanOnly})
	case Flag:
		return parquet.Leaf(parquet.BooleanType)
	case Integer, Count:
		return parquet.Int(64)
	case Texts:
		return parquet.List(Text.node())
	case Labels:
		return parquet.List(parquet.Encoded(parquet.String(), &parquet.RLEDictionary))
	}
	return parquet.Encoded(parquet.String(), &parquet.Plain)
}

// RecordColumn is one column of records: of a Type, or else like a column of another file.
type RecordColumn struct {
	Name string
	Type Type
	Like *Field
}

// nullableInteger returns the type that pandas has for the column if it is such, and otherwise "".
func (c RecordColumn) nullableInteger() string {
	if c.Like == nil && c.Type == Integer {
		return "Int64"
	} else if c.Like == nil || !c.Like.column.Leaf() || !c.Like.column.Optional() {
		return ""
	}
	of := c.Like.column.Type()
	switch logical := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(type) {
	case *format.IntType:
		return fmt.Sprint(map[bool]string{true: "Int", false: "UInt"}[logical.IsSigned], logical.BitWidth)
	case nil:
		return map[parquet.Kind]string{parquet.Int32: "Int32", parquet.Int64: "Int64"}[of.Kind()]
	}
	return ""
}

// copiedNode has the type of a field, but leaves its encoding and compression to the writer.
type copiedNode struct {
	parquet.Field
	fields []parquet.Field
}

func copyOf(f *Field) copiedNode {
	node := copiedNode{Field: f.column}
	for _, child := range f.children {
		node.fields = append(node.fields, copyOf(child))
	}
	return node
}

func (n copiedNode) Fields() []parquet.Field   { return n.fields }
func (copiedNode) Compression() compress.Codec { return nil }

func (n copiedNode) Encoding() encoding.Encoding {
	if !n.Leaf() {
		return nil
	}
	return &parquet.Plain
}

func (n copiedNode) Type() parquet.Type {
	if of := n.Field.Type(); !n.Leaf() || of.Kind() >= 0 {
		return of
	}
	return allNull{parquet.Int32Type}
}

// allNull stands in for the library's type of a column of nulls, whose kind of -1 would be written into the file.
type allNull struct{ parquet.Type }

func (allNull) LogicalType() *format.LogicalType         { return parquet.NullType.LogicalType() }
func (allNull) ConvertedType() *deprecated.ConvertedType { return nil }

// CheckCarriable returns an error if Records cannot have a column like the field. The library panics at some schemas
// that the format allows, such as a map with no values.
func (f *Field) CheckCarriable() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the column %q has a type that cannot be carried into Parquet: %v", f.Name, cause)
		}
	}()
	return NewRecords(io.Discard, []RecordColumn{{Name: f.Name, Like: f}}).Close()
}

// orderedGroup keeps its fields in order, which the library's own group would sort by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

// These bound the memory, by the bytes of the values before they are compressed.
const (
	batchBytes    = 256 << 10
	rowGroupBytes = 32 << 20
	bytesPerValue = 8 // besides any text
)

// Records writes a file of records, with the library's ordinary writer. Add a value for each column, in order.
type Records struct {
	writer  *parquet.GenericWriter[any]
	columns [][]parquet.Value // of the batch, one for each leaf
	texts   []byte            // that those point into
	starts  []int             // of the record under way, in the columns that it has come to

	inBatch, inGroup int // bytes

	// One batch is encoded on another goroutine while the next is filled.
	encoding [][]parquet.Value
	encoder  errgroup.Group
}

// NewRecords starts a file.
func NewRecords(to io.Writer, columns []RecordColumn) *Records {
	root := orderedGroup{Group: parquet.Group{}}
	var integers []NullableInteger
	for _, column := range columns {
		if name := column.nullableInteger(); name != "" {
			integers = append(integers, NullableInteger{column.Name, name})
		}
		node := parquet.Optional(column.Type.node())
		if column.Like != nil {
			node = copyOf(column.Like)
		}
		root.Group[column.Name], root.fields = node, append(root.fields, parquet.Group{column.Name: node}.Fields()...)
	}
	pandas := PandasKey(integers)
	// fastparquet fails on pages of version 2 that hold lists or nulls.
	writer := parquet.NewGenericWriter[any](to, parquet.NewSchema("record", root), parquet.DataPageVersion(1),
		parquet.Compression(&zstd.Codec{Level: zstd.SpeedFastest}), parquet.KeyValueMetadata(pandas[0], pandas[1]))
	leaves := len(writer.ColumnWriters())
	return &Records{writer: writer, columns: make([][]parquet.Value, leaves), encoding: make([][]parquet.Value, leaves)}
}

// add starts the next column's value. Its definition level is how far down it exists: 0 for null, 1 for a value or an
// empty list, and 2 for an item.
func (r *Records) add(value parquet.Value, definition int) {
	column, columns := len(r.starts), r.columns
	r.starts = append(r.starts, len(columns[column]))
	columns[column] = append(columns[column], value.Level(0, definition, column))
	r.inBatch += bytesPerValue
}

func (r *Records) text(text string) parquet.Value {
	if !utf8.ValidString(text) { // for which readers would refuse the file
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	r.texts = append(r.texts, text...)
	return parquet.ByteArrayValue(r.texts[len(r.texts)-len(text):])
}

// AddList adds a list of texts.
func (r *Records) AddList(items []string) {
	if len(items) == 0 {
		r.add(parquet.NullValue(), 1)
		return
	}
	column := len(r.starts)
	r.add(r.text(items[0]), 2)
	for _, item := range items[1:] { // A repetition level of 1 says that a value goes on with a list.
		r.columns[column] = append(r.columns[column], r.text(item).Level(1, 2, column))
	}
	r.inBatch += bytesPerValue * (len(items) - 1)
}

// AddStored adds a value of another file, unchanged, to a column that is like its field.
func (r *Records) AddStored(stored *Value) {
	for _, values := range stored.leaves {
		column := len(r.starts)
		r.starts = append(r.starts, len(r.columns[column]))
		for _, v := range values {
			r.columns[column] = append(r.columns[column], v.Level(v.RepetitionLevel(), v.DefinitionLevel(), column))
			r.inBatch += bytesPerValue
			if v.Kind() == parquet.ByteArray || v.Kind() == parquet.FixedLenByteArray {
				r.inBatch += len(v.ByteArray())
			}
		}
	}
}

// Drop takes back the values of the record under way.
func (r *Records) Drop() {
	for column, start := range r.starts {
		r.columns[column] = r.columns[column][:start]
	}
	r.starts = r.starts[:0]
}

// EndRecord follows a record's last value.
func (r *Records) EndRecord() error {
	r.starts = r.starts[:0]
	if r.inBatch+len(r.texts) < batchBytes {
		return nil
	}
	return r.encodeBatch()
}

func (r *Records) encodeBatch() error {
	if err := r.encoder.Wait(); err != nil {
		return err
	}
	r.inGroup += r.inBatch + len(r.texts)
	r.columns, r.encoding, r.texts, r.inBatch = r.encoding, r.columns, make([]byte, 0, cap(r.texts)), 0
	r.encoder.Go(func() error {
		for i, column := range r.writer.ColumnWriters() {
			if _, err := column.WriteRowValues(r.encoding[i]); err != nil {
				return err
			}
			r.encoding[i] = r.encoding[i][:0]
		}
		if r.inGroup < rowGroupBytes {
			return nil
		}
		r.inGroup = 0
		return r.writer.Flush()
	})
	return nil
}

// Close completes the file.
func (r *Records) Close() error { return cmp.Or(r.encodeBatch(), r.encoder.Wait(), r.writer.Close()) }

// AddNull adds the unknown, to a column of any type.
func (r *Records) AddNull() { r.add(parquet.NullValue(), 0) }

// AddFlag adds true or false.
func (r *Records) AddFlag(flag bool) { r.add(parquet.BooleanValue(flag), 1) }

// AddInteger adds a number.
func (r *Records) AddInteger(n int64) { r.add(parquet.Int64Value(n), 1) }

// AddText adds a text.
func (r *Records) AddText(text string) { r.add(r.text(text), 1) }
