// Package prelude fills in the DuckDB prelude for a game, and perhaps its table.
package prelude

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"lightsout/internal/engine/linear"
	"lightsout/internal/limits"
	"lightsout/puzzle"
	"lightsout/scripts"
)

// Files writes where a table is, for SQL: the file at path or, if pattern is set, the files that match it
// in the folder at path. Those are also given by name.
func Files(path, pattern string, names []string) string {
	path = filepath.ToSlash(path)
	if pattern != "" {
		path = strings.TrimPrefix(path+"/", "./")
	}
	// DuckDB takes any path as a glob, in which brackets make a character literal.
	if !strings.Contains(path, `\`) {
		return quote(strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(path) + pattern)
	}
	// But a glob is split at each backslash. One that then matches nothing is taken as it stands.
	if pattern == "" {
		return quote(path)
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(path + name)
	}
	return "[" + strings.Join(quoted, ",\n    ") + "]"
}

// mostSymmetries is the largest group that gets a macro, since DuckDB is slow to plan a long one.
const mostSymmetries = 256

// SQL returns the prelude for a game's table, which is in the given Files. With no files it has only the macros.
func SQL(game puzzle.Game, files string) ([]byte, error) {
	parsed, err := template.New("prelude").Parse(scripts.Prelude)
	if err := cmp.Or(err, limits.NeedsSmall("sql", game.Size.Cells())); err != nil {
		return nil, err
	}
	d, buttons := digits{game.States(), game.Lights()}, game.Buttons()
	if err := d.checkFits(game, max(len(d.lights), len(buttons))); err != nil {
		return nil, err
	}
	var turned, names []string
	group, unlisted := game.Group()
	tooMany := unlisted != nil || len(group) > mostSymmetries
	for i := 1; !tooMany && i < len(group); i++ {
		image := func(light int) []int { return []int{group[i][d.lights[light]]} }
		turned = append(turned, d.linear("n", "", len(d.lights), image))
	}
	var patterns, places []string
	for number, button := range buttons {
		places = append(places, fmt.Sprint(d.power(number), "::BIGINT"))
		names, patterns = append(names, quote(button.Name)), append(patterns, regexp.QuoteMeta(button.Name))
	}
	// Where spaces both part names and stand within them, only trying both sides tells which a space does.
	listPattern := ""
	if anyName := strings.Join(patterns, "|"); strings.Contains(anyName, " ") {
		listPattern = quote(fmt.Sprintf("(?i)(%s)( (%[1]s))*", anyName))
	}
	toggles := func(button int) []int { return buttons[button].Toggles }
	var text bytes.Buffer
	err = parsed.Execute(&text, map[string]any{
		"Game": game, "Size": game.Size, "States": d.states, "Path": files,
		"Lights": len(d.lights), "Buttons": len(buttons),
		"LastBoard": d.power(len(d.lights)) - 1, "LastPresses": d.power(len(buttons)) - 1,
		"Text": d.text(game.Dark().String()), "Pattern": d.pattern(game), "Number": d.number(),
		"Names": strings.Join(names, ", "), "Turned": turned, "TooManySymmetries": tooMany,
		"Separator": game.NameSeparator(), "ListPattern": listPattern, "Places": strings.Join(places, ", "),
		"Quiet":   quietPatterns(game),
		"Pressed": d.linear("presses", "board::BIGINT", len(buttons), toggles),
	})
	return text.Bytes(), err
}

// quietPatterns lists the numbers of all a game's quiet patterns, or returns "" if they are too many for a macro.
func quietPatterns(game puzzle.Game) string {
	const mostSolutions = 4096
	m := linear.New(game)
	if !m.SolutionsWithin(mostSolutions) {
		return ""
	}
	var numbers []string
	for pattern := range m.Ascending(m.New(m.Buttons)) {
		numbers = append(numbers, fmt.Sprint(m.Number(pattern)))
	}
	return strings.Join(numbers, ", ")
}

// quote writes a string literal on one line, so that DuckDB's shell cannot take part of it for a command.
func quote(text string) string {
	escape := strings.NewReplacer("'", "''", "\n", "' || chr(10) || '", "\r", "' || chr(13) || '")
	return "'" + escape.Replace(text) + "'"
}
