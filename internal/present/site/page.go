package site

import (
	"bytes"
	"html/template"
	"maps"
	"math/big"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"lightsout/internal/prose"
	"lightsout/puzzle"
	"lightsout/report"
)

// render returns a page, with its style, script, data and charts inside it.
func render(name string, about About, funcs template.FuncMap, fields map[string]any) ([]byte, error) {
	parsed, err := template.New(name).Funcs(funcs).Funcs(template.FuncMap{
		"presses": func(n int) string { return prose.Count(n, "press") },
	}).ParseFS(assets, "assets/"+name, "assets/parts.html")
	if err != nil {
		return nil, err
	}
	fields["Title"], fields["License"], fields["Description"] = about.Title, about.License, about.File.Description
	fields["Style"] = template.CSS(asset("page.css") + asset("play.css"))
	var text bytes.Buffer
	err = parsed.Execute(&text, fields)
	return text.Bytes(), err
}

type download struct{ Name, Size string }

// page returns a game's page.
func (c Content) page(charts []*chart, files map[string][]byte) ([]byte, error) {
	f := c.Figures
	var downloads []download
	for _, name := range slices.Sorted(maps.Keys(files)) {
		downloads = append(downloads, download{name, humanize.Bytes(uint64(len(files[name])))})
	}
	fields := map[string]any{
		"F": f, "Share": shareInWords(f), "Note": noteForReaders(f), "Commands": c.commands(), "Files": downloads,
		"Summary": "Statistics and a solver for " + f.Game.Title() + ".",
	}
	shown := viewOf(f.Game, c.Symbols)
	fields["View"] = shown
	if rules := rulesOf(shown, true); rules != nil {
		fields["Script"] = script("typing.js", "game_page.js")
		fields["Data"] = map[string]any{"rules": rules, "hardest": f.Hardest, "most": f.AtLeast}
	}
	if c.Table != nil {
		if err := c.describeTable(fields); err != nil {
			return nil, err
		}
	}
	return render("game.html", c.About, template.FuncMap{
		"count":       shortCount,
		"shorten":     shortCell,
		"isSmallGame": func() bool { return len(f.ByMinimum) <= 37 },
		"words":       func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"last":        func(counts []*big.Int) *big.Int { return counts[len(counts)-1] },
		"key":         func(column string) string { return columnKeys[column] },
		"contains":    strings.Contains,
		"address": func(board puzzle.Board) template.URL {
			return template.URL("#" + strings.ReplaceAll(board.String(), "_", "0"))
		},
		"table": func(name string) *report.Table {
			table, _ := f.Table(name) // the page leaves out a table that the game lacks
			return table
		},
		"chart": func(name string) *chart {
			return charts[slices.IndexFunc(charts, func(c *chart) bool { return c.Name == name })]
		},
	}, fields)
}

func (c Content) describeTable(fields map[string]any) error {
	var files []download
	var total uint64
	for _, file := range c.Table.Files {
		info, err := os.Stat(file.Path)
		if err != nil {
			return err
		}
		files = append(files, download{tableName(file.Piece), humanize.Bytes(uint64(info.Size()))})
		total += uint64(info.Size())
	}
	fields["TableFiles"], fields["TableSize"] = files, humanize.Bytes(total)
	fields["TablePattern"], fields["Columns"] = c.tablePattern(), columnsOf(c.Table.Game)
	return nil
}
