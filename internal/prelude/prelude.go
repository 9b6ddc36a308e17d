// Package prelude fills in the DuckDB prelude for one table.
package prelude

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"lightsout/puzzle"
	"lightsout/scripts"
)

// SQL returns the prelude for a game's table. The table is the file at path or, if pattern is set,
// the files that match it in the folder at path.
func SQL(game puzzle.Game, path, pattern string) ([]byte, error) {
	// DuckDB takes any path as a glob, in which brackets make a character literal.
	path = strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(filepath.ToSlash(path))
	if pattern != "" {
		path = strings.TrimPrefix(path+"/", "./") + pattern
	}
	size := game.Size
	var turned []string
	for _, symmetry := range game.Symmetries()[1:] {
		turned = append(turned, linearSQL("n", size.Cells(), func(cell int) []int { return symmetry[cell : cell+1] }))
	}
	parsed, err := template.New("prelude").Parse(scripts.Prelude)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, map[string]any{
		"Game": game, "Width": size.Width, "Height": size.Height, "Cells": size.Cells(),
		"LastBoard":   uint64(1)<<size.Cells() - 1,
		"Path":        quote(path),
		"EndsInSlash": strings.HasSuffix(puzzle.NewBoard(size).String(), "/"),
		"Toggled":     linearSQL("presses", size.Cells(), func(cell int) []int { return game.Toggles(cell).Cells() }),
		"Turned":      turned,
	})
	return text.Bytes(), err
}

// quote writes a string literal on one line, so that DuckDB's shell cannot take part of it for a command.
func quote(text string) string {
	return "'" + strings.NewReplacer("'", "''", "\n", "' || chr(10) || '", "\r", "' || chr(13) || '").Replace(text) + "'"
}

// linearSQL writes a linear map of a number's bits, with one masked shift for each distance moved.
func linearSQL(argument string, cells int, targets func(cell int) []int) string {
	masks := map[int]uint64{}
	for cell := range cells {
		for _, target := range targets(cell) {
			masks[target-cell] |= 1 << cell
		}
	}
	expression := "0"
	for i, distance := range slices.Sorted(maps.Keys(masks)) {
		term := fmt.Sprintf("(%s::BIGINT & %d) << %d", argument, masks[distance], distance)
		if distance < 0 {
			term = fmt.Sprintf("(%s::BIGINT & %d) >> %d", argument, masks[distance], -distance)
		}
		if i > 0 {
			term = fmt.Sprintf("xor(%s,\n        %s)", expression, term)
		}
		expression = term
	}
	return expression
}
