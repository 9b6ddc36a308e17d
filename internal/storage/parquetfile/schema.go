// Package parquetfile writes and reads two kinds of Parquet file: tables, whose columns are integers and booleans, and
// records, whose columns may be of any type. It knows nothing of games, and no other package imports parquet-go.
//
// The library's writer takes one boxed value at a time, which costs far more than solving. So a table's pages,
// chunks and footer are assembled here, following the Parquet specification.
//
// It assumes of parquet-go v0.33.0, as pinned in go.mod, that:
//   - a struct of package format, marshalled with the compact protocol, is its wire form;
//   - a thrift.Value may write a struct's bytes itself, as a list element;
//   - decoding from a bytes.Reader consumes exactly one struct;
//   - Type.NewPage wraps values without copying them, and Page.Bounds is their exact range;
//   - a page's Data holds only its values that are not null, with booleans packed from bit 0;
//   - a ColumnWriter pays no heed to the column that a value says it is of;
//   - reading may panic on a damaged file, and reads a missing column as zeros.
//
// Package output's tests against the library's plain writer, DuckDB, pyarrow and Polars fail if any
// of these stops holding.
package parquetfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// Schema is a file's columns. Rows are sorted by the first.
type Schema struct {
	Name    string
	Columns []Column
}

// Column is one column of a schema.
type Column struct {
	Name     string
	Type     string // BOOLEAN, INT32 or INT64
	Nullable bool
}

func (c Column) physical() format.Type {
	return map[string]format.Type{"BOOLEAN": format.Boolean, "INT32": format.Int32, "INT64": format.Int64}[c.Type]
}

func (c Column) repetition() format.FieldRepetitionType {
	if c.Nullable {
		return format.Optional
	}
	return format.Required
}

func (s Schema) elements() []format.SchemaElement {
	elements := []format.SchemaElement{{Name: s.Name, NumChildren: thrift.New(int32(len(s.Columns)))}}
	for _, c := range s.Columns {
		elements = append(elements, format.SchemaElement{
			Name: c.Name, Type: thrift.New(c.physical()), RepetitionType: thrift.New(c.repetition()),
		})
	}
	return elements
}

func (s Schema) check(elements []format.SchemaElement) error {
	for _, want := range s.Columns {
		if !slices.ContainsFunc(elements[1:], func(got format.SchemaElement) bool { return got.Name == want.Name }) {
			return fmt.Errorf("column %s is missing", want.Name)
		}
	}
	if len(elements)-1 != len(s.Columns) {
		return fmt.Errorf("it has %d columns, but should have %d", len(elements)-1, len(s.Columns))
	}
	if root := elements[0]; int(root.NumChildren.V) != len(s.Columns) || root.Type.Valid || !plainlyTyped(root) {
		return errors.New("its schema is damaged")
	}
	for i, want := range s.Columns {
		switch got := elements[i+1]; {
		case got.Name != want.Name:
			return fmt.Errorf("column %d is %q, but should be %s", i+1, got.Name, want.Name)
		case got.Type != thrift.New(want.physical()) || !plainlyTyped(got) || got.NumChildren.V != 0:
			return fmt.Errorf("column %s is not a plain %s", want.Name, want.Type)
		case !got.RepetitionType.Valid || got.RepetitionType.V != want.repetition():
			return fmt.Errorf("column %s is %s, but should be %s", want.Name, got.RepetitionType.V, want.repetition())
		}
	}
	return nil
}

// plainlyTyped allows only the annotation that other writers add without changing the meaning.
func plainlyTyped(element format.SchemaElement) bool {
	if integer, ok := element.LogicalType.Value.(*format.IntType); ok {
		return integer.IsSigned && integer.BitWidth >= 32
	}
	return element.LogicalType.Value == nil && !element.ConvertedType.Valid
}
