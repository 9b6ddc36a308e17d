// Package output is the table's Parquet format: its schema and footer, writing it and reading it.
// docs/table.md defines the format. No other package imports parquet-go.
package output

import (
	"fmt"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// The columns, in file order.
const (
	boardColumn = iota
	lightsColumn
	solvableColumn
	solutionsColumn
	minPressesColumn
	optimalColumn
	solutionColumn
	canonicalColumn
	columnCount
)

// Column describes one column of the table.
type Column struct {
	Name     string
	Type     format.Type
	Nullable bool
	Meaning  string
}

// Columns lists the table's columns in file order.
var Columns = [columnCount]Column{
	boardColumn:      {"board", format.Int64, false, "The board's number"},
	lightsColumn:     {"lights", format.Int32, false, "Lights on"},
	solvableColumn:   {"solvable", format.Boolean, false, "Whether any set of presses turns every light off"},
	solutionsColumn:  {"solutions", format.Int32, false, "Press sets that solve it; 0 if unsolvable"},
	minPressesColumn: {"min_presses", format.Int32, true, "Size of the smallest solution; NULL if unsolvable"},
	optimalColumn:    {"optimal_solutions", format.Int32, false, "Solutions of that size; 0 if unsolvable"},
	solutionColumn:   {"solution", format.Int64, true, "The lowest-numbered optimal solution; NULL if unsolvable"},
	canonicalColumn:  {"canonical", format.Boolean, false, "No symmetry of the game maps it to a lower number"},
}

// Text writes one of the column's values in Rows as SQL would.
func (c Column) Text(value int64) string {
	switch {
	case value == Null:
		return "NULL"
	case c.Type == format.Boolean:
		return fmt.Sprint(value != 0)
	}
	return fmt.Sprint(value)
}

func (c Column) repetition() format.FieldRepetitionType {
	if c.Nullable {
		return format.Optional
	}
	return format.Required
}

func schemaElements() []format.SchemaElement {
	elements := []format.SchemaElement{{Name: "boards", NumChildren: thrift.New[int32](columnCount)}}
	for _, c := range Columns {
		elements = append(elements, format.SchemaElement{
			Name: c.Name, Type: thrift.New(c.Type), RepetitionType: thrift.New(c.repetition()),
		})
	}
	return elements
}

// checkSchema must pass before any reading, because the library reads a missing column as zeros.
func checkSchema(elements []format.SchemaElement) error {
	for _, want := range Columns {
		if !slices.ContainsFunc(elements[1:], func(got format.SchemaElement) bool { return got.Name == want.Name }) {
			return fmt.Errorf("column %s is missing", want.Name)
		}
	}
	if len(elements)-1 != columnCount {
		return fmt.Errorf("it has %d columns, but a table has %d", len(elements)-1, columnCount)
	}
	for i, want := range Columns {
		switch got := elements[i+1]; {
		case got.Name != want.Name:
			return fmt.Errorf("column %d is %q, but should be %s", i+1, got.Name, want.Name)
		case got.Type != thrift.New(want.Type) || !plainlyTyped(got):
			return fmt.Errorf("column %s is not a plain %s", want.Name, want.Type)
		case got.RepetitionType.V != want.repetition():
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
