package textfile

import (
	"cmp"
	"strings"

	"lightsout/internal/jsontree"
)

// Value is one value of a CSV row or a JSON object.
type Value struct {
	// Text is a text itself. Any other value is as JSON has it, but null is empty.
	Text   string
	IsText bool
	// IsQuoted, Offset and End say how and where the input has it. They take in its quotes, but no spaces around it.
	IsQuoted    bool
	Offset, End int
}

// SetJSON makes it the value of some valid JSON that stands at an offset.
func (v *Value) SetJSON(written string, offset int) {
	v.Text, v.IsText, v.IsQuoted = jsontree.Plain(written), written[0] == '"', written[0] == '"'
	v.Offset, v.End = offset, offset+len(written)
}

// AppendJSON appends the value as JSON on one line.
func (v *Value) AppendJSON(to []byte) []byte {
	if v.IsText {
		return jsontree.AppendQuoted(to, v.Text)
	}
	return jsontree.AppendCompact(to, cmp.Or(v.Text, "null"))
}

// JSON returns the value as JSON on one line.
func (v *Value) JSON() string { return string(v.AppendJSON(nil)) }

// Trimmed returns the value's text without the spaces around it, or "" if it is how a program writes a missing value.
func (v *Value) Trimmed() string {
	text := strings.TrimSpace(v.Text)
	if len(text) <= len("null") && (text == "NA" || strings.EqualFold(text, "NaN") || strings.EqualFold(text, "null")) {
		return ""
	}
	return text
}
