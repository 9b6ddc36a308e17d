package parquetfile

import (
	"encoding/json"
	"strings"
)

// NullableInteger is a column of whole numbers that may hold nulls.
type NullableInteger struct {
	Name string
	Type string // as pandas has it, such as Int64 or UInt8
}

// PandasKey returns the footer's key that has pandas read such columns as integers. It would otherwise make them
// floats, and so round any number past 2^53.
func PandasKey(integers []NullableInteger) [2]string {
	columns := []any{}
	for _, c := range integers {
		columns = append(columns, map[string]any{
			"name": c.Name, "field_name": c.Name, "pandas_type": strings.ToLower(c.Type), "numpy_type": c.Type,
			"metadata": nil,
		})
	}
	value, _ := json.Marshal(map[string]any{"index_columns": []any{}, "column_indexes": []any{}, "columns": columns})
	return [2]string{"pandas", string(value)}
}
