package audit

import (
	"cmp"
	"fmt"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
)

// Fix is a change to one value of a pack. Its fields are a promise to users.
type Fix struct {
	Field string `json:"field"` // the column's name, or "" in a pack of text
	Old   string `json:"old"`
	New   string `json:"new"` // which is empty for null

	Value pack.Value `json:"-"` // that it replaces
	// IsText says that New is a string in JSON.
	IsText bool `json:"-"`
}

func (f *Fix) String() string {
	return fmt.Sprintf("%s %s is now %s", cmp.Or(f.Field, "the claim"), cmp.Or(f.Old, "(empty)"),
		cmp.Or(f.New, "(empty)"))
}

// fixTo writes a cell as the value was written: a list in CSV may have brackets, and a number in JSON quotes.
func fixTo(cell record.Cell, level *answer.Answer, name string, old pack.Value) *Fix {
	fix := &Fix{Field: name, Old: strings.TrimSpace(old.Text), New: cell.Text, Value: old}
	isJSON, isList := name != "" && level.Input.Separator == 0, strings.HasPrefix(cell.JSON, "[")
	// A word such as "TBD" in the place of a number gives no reason to quote that.
	_, wasNumber := pack.WholeNumber(fix.Old)
	fix.IsText = strings.HasPrefix(cell.JSON, `"`) || old.IsText && cell.JSON != "null" && (wasNumber || isList)
	if isList && (isJSON && !old.IsText || strings.HasPrefix(fix.Old, "[")) {
		fix.New = cell.JSON
	}
	return fix
}
