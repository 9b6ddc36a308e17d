package parquetfile

import (
	"cmp"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/compress/gzip"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/format"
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
	case Integer:
		return parquet.Encoded(parquet.Int(64), &parquet.RLEDictionary)
	case Count:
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

// rowGroupBytes bounds the memory, by the bytes of the values before they are compressed.
const rowGroupBytes = 32 << 20

// Records writes a file of records, with the library's ordinary writer.
type Records struct {
	writer  *parquet.GenericWriter[any]
	inGroup int // bytes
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
		parquet.Compression(&parquet.Snappy), parquet.KeyValueMetadata(pandas[0], pandas[1]))
	return &Records{writer: writer}
}

// Write encodes a batch's records, and empties it.
func (r *Records) Write(b *Batch) error {
	for i, column := range r.writer.ColumnWriters() {
		if _, err := column.WriteRowValues(b.columns[i]); err != nil {
			return err
		}
		clear(b.columns[i]) // They would keep the pages of another file in memory.
		b.columns[i] = b.columns[i][:0]
	}
	r.inGroup += b.bytes + len(b.texts)
	if b.texts, b.bytes = b.texts[:0], 0; r.inGroup < rowGroupBytes {
		return nil
	}
	r.inGroup = 0
	return r.writer.Flush()
}

// Close completes the file.
func (r *Records) Close() error { return r.writer.Close() }
