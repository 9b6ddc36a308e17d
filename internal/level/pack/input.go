package pack

import (
	"strings"

	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/storage/textfile"
)

// Input is a level's record as it was written: a CSV row, a JSON object or a Parquet row.
type Input struct {
	*Header
	Values []Value // one for each of the header's names
}

// Value is one value of a record.
type Value struct {
	textfile.Value
	// Lacks counts the separators that a CSV row is short of this value, which is then empty and stands at its end.
	Lacks int
	// Stored is the value as Parquet has it, and Err says why it has no Text.
	Stored *parquetfile.Value
	Err    error
}

func jsonValueOf(written string, offset int) Value {
	return Value{Value: textfile.JSONValue(written, offset)}
}

// text returns a field's trimmed value, or "" if the record has none.
func (in Input) text(f field) string {
	if !in.has(f) {
		return ""
	}
	return in.Values[in.at[f]].Trimmed()
}

// verbatim is text for a field such as a name, which may well be "null" or "NA".
func (in Input) verbatim(f field) string {
	if !in.has(f) {
		return ""
	}
	return strings.TrimSpace(in.Values[in.at[f]].Text)
}
