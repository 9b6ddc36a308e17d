package puzzle

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// fromJSON rewrites a JSON array as plain text, so that its white space cannot change its meaning.
// An array of numbers is a flat run, and one of strings or arrays is rows.
func fromJSON(text string) (string, error) {
	var items []any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&items); err != nil {
		return "", err
	}
	for len(items) == 1 && holdsArray(items[0]) {
		items = items[0].([]any)
	}
	isRow := func(item any) bool {
		_, isText := item.(string)
		_, isArray := item.([]any)
		return isText || isArray
	}
	if !slices.ContainsFunc(items, isRow) {
		return jsonRow(items, 1)
	}
	var rows strings.Builder
	for i, item := range items {
		cells, isArray := item.([]any)
		if !isArray {
			cells = []any{item}
		}
		row, err := jsonRow(cells, i+1)
		if err != nil {
			return "", err
		}
		rows.WriteString(row + "/\n")
	}
	return rows.String(), nil
}

func holdsArray(item any) bool {
	items, _ := item.([]any)
	return slices.ContainsFunc(items, func(inner any) bool { _, isArray := inner.([]any); return isArray })
}

var jsonCell = regexp.MustCompile(`^(\d+)(\.0+)?$`)

func jsonRow(cells []any, number int) (string, error) {
	var row []string
	for _, cell := range cells {
		var text string
		switch value := cell.(type) {
		case string:
			text = value
		case bool:
			text = "0"
			if value {
				text = "1"
			}
		case json.Number:
			if text = value.String(); len(text) == 1 {
				break
			}
			whole := jsonCell.FindStringSubmatch(value.String())
			if whole == nil {
				return "", &RowError{number, fmt.Errorf("has %s, which is no state of a light", value)}
			}
			text = whole[1]
		case []any:
			return "", &RowError{number, errNestedRows}
		}
		switch {
		case strings.TrimSpace(text) == "":
			return "", &RowError{number, fmt.Errorf("has an empty cell, number %d", len(row)+1)}
		case len(row) > 0 && utf8.RuneCountInString(text) != utf8.RuneCountInString(row[0]):
			return "", &RowError{number, fmt.Errorf("has both %s and %s; write each cell as one symbol", row[0], text)}
		}
		row = append(row, text)
	}
	return strings.Join(row, ""), nil
}
