package audit

import (
	"cmp"
	"fmt"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/form"
	"lightsout/internal/level/pack"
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

// fixOf writes a level's field in the form of the value that it replaces, or returns nil if it cannot.
func fixOf(field string, level *answer.Answer, column string, old pack.Value) *Fix {
	isJSON := column != "" && level.Input.Separator == 0
	written, fits := form.Field{Name: field, Level: level,
		IsJSON: isJSON}.Like(form.Model{Value: old.Value, Level: &level.Level})
	if !fits {
		return nil
	}
	return &Fix{Field: column, Old: strings.TrimSpace(old.Text), New: written.Text, Value: old, IsText: written.IsText}
}
