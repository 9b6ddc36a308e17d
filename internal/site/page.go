package site

import (
	"bytes"
	"errors"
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

type download struct{ Name, Size string }

// page returns index.html, with its style, script, data and charts inside it.
func (c Content) page(charts []*chart, files map[string][]byte) ([]byte, error) {
	script, scriptErr := script(c.Figures)
	style, styleErr := assets.ReadFile("assets/page.css")
	parsed, parseErr := template.New("page.html").Funcs(template.FuncMap{
		"count":       shortCount,
		"shorten":     shortCell,
		"presses":     func(n int) string { return prose.Count(n, "press") },
		"isSmallGame": func() bool { return len(c.Figures.ByMinimum) <= 37 },
		"draw":        func(board puzzle.Board) template.HTML { return drawBoard(board, c.Figures.Game.States() > 2) },
		"words":       func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"last":        func(counts []*big.Int) *big.Int { return counts[len(counts)-1] },
		"has":         slices.Contains[[]string],
		"contains":    strings.Contains,
		"table": func(name string) *report.Table {
			table, _ := c.Figures.Table(name) // the page leaves out a table that the game lacks
			return table
		},
		"chart": func(name string) *chart {
			return charts[slices.IndexFunc(charts, func(c *chart) bool { return c.Name == name })]
		},
	}).ParseFS(assets, "assets/page.html")
	if err := errors.Join(scriptErr, styleErr, parseErr); err != nil {
		return nil, err
	}
	var downloads []download
	for _, name := range slices.Sorted(maps.Keys(files)) {
		downloads = append(downloads, download{name, humanize.Bytes(uint64(len(files[name])))})
	}
	fields := map[string]any{
		"Title": c.Title, "License": c.License, "F": c.Figures, "Share": shareInWords(c.Figures),
		"Commands": c.commands(),
		"Files":    downloads, "Style": template.CSS(style), "Script": script,
	}
	if c.Table != nil {
		var tableFiles []download
		var total uint64
		for _, file := range c.Table.Files {
			info, err := os.Stat(file.Path)
			if err != nil {
				return nil, err
			}
			tableFiles = append(tableFiles, download{tableName(file.Part), humanize.Bytes(uint64(info.Size()))})
			total += uint64(info.Size())
		}
		fields["TableFiles"], fields["TableSize"] = tableFiles, humanize.Bytes(total)
		fields["TablePattern"] = c.tablePattern()
	}
	var text bytes.Buffer
	err := parsed.Execute(&text, fields)
	return text.Bytes(), err
}

// shareInWords can always name a whole number, since the solvable boards are a subgroup moved by the goal.
func shareInWords(f *report.Figures) template.HTML {
	words := strings.Fields("two three four five six seven eight nine ten")
	switch boards := new(big.Int).Quo(f.Boards, f.Solvable); {
	case boards.Cmp(big.NewInt(1)) == 0:
		return "Every board is solvable."
	case boards.Cmp(big.NewInt(10)) <= 0:
		return template.HTML("One board in " + words[boards.Int64()-2] + " is solvable.")
	default:
		return "One board in " + shortCount(boards) + " is solvable."
	}
}
