// Package output says what a table is: its game, format version, columns and shards. It reads a
// table's rows, and encodes them for package enumerate. docs/table.md defines the format.
//
// The library is [Open], the Game and Rows of the [Table] that it gives, and the fields of a [Piece]. The other names
// serve the lightsout command, and may change in any release.
package output

import (
	"slices"

	"lightsout/internal/storage/parquetfile"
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
	Type     string // BOOLEAN, INT32 or INT64
	Nullable bool
	Meaning  string
}

var columns = [columnCount]Column{
	boardColumn:      {"board", "INT64", false, "The board's number"},
	lightsColumn:     {"lights", "INT32", false, "Lights on: those that are not 0"},
	solvableColumn:   {"solvable", "BOOLEAN", false, "Whether any presses reach the goal"},
	solutionsColumn:  {"solutions", "INT32", false, "Press sets that solve it; 0 if unsolvable"},
	minPressesColumn: {"min_presses", "INT32", true, "Presses in the smallest solution; NULL if unsolvable"},
	optimalColumn:    {"optimal_solutions", "INT32", false, "Solutions of that size; 0 if unsolvable"},
	solutionColumn: {
		"solution", "INT64", true,
		"The lowest-numbered optimal solution, so ties favour the first buttons; NULL if unsolvable",
	},
	canonicalColumn: {"canonical", "BOOLEAN", false, "No symmetry of the game maps it to a lower number"},
}

// Columns lists the table's columns in file order.
func Columns() []Column { return slices.Clone(columns[:]) }

var pandasKey = func() [2]string {
	var integers []parquetfile.NullableInteger
	for _, c := range columns {
		if c.Nullable {
			integers = append(integers, parquetfile.NullableInteger{Name: c.Name, Type: "Int" + c.Type[len("INT"):]})
		}
	}
	return parquetfile.PandasKey(integers)
}()

var schema = func() parquetfile.Schema {
	s := parquetfile.Schema{Name: "boards"}
	for _, c := range columns {
		s.Columns = append(s.Columns, parquetfile.Column{Name: c.Name, Type: c.Type, Nullable: c.Nullable})
	}
	return s
}()
