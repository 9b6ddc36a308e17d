package site

import (
	"bytes"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"lightsout/internal/prose"
	"lightsout/puzzle"
	"lightsout/report"
)

// page returns index.html, with its style, script, data and charts inside it.
func (c Content) page(charts []*chart, files []string) ([]byte, error) {
	play, err := playOf(c.Figures)
	if err != nil {
		return nil, err
	}
	style, err := assets.ReadFile("assets/page.css")
	if err != nil {
		return nil, err
	}
	script, err := assets.ReadFile("assets/play.js")
	if err != nil {
		return nil, err
	}
	parsed, err := template.New("page.html").Funcs(template.FuncMap{
		"count":       shortCount,
		"isSmallGame": func() bool { return c.Figures.Game.Size.Cells() <= 36 },
		"draw":        drawBoard,
		"words":       func(name string) string { return strings.ReplaceAll(name, "_", " ") },
		"last":        func(counts []*big.Int) *big.Int { return counts[len(counts)-1] },
		"table": func(name string) *report.Table {
			table, _ := c.Figures.Table(name) // the page leaves out a table that the game lacks
			return table
		},
		"chart": func(name string) *chart {
			return charts[slices.IndexFunc(charts, func(c *chart) bool { return c.Name == name })]
		},
	}).ParseFS(assets, "assets/page.html")
	if err != nil {
		return nil, err
	}
	var tableFiles []string
	if c.Table != nil {
		for _, file := range c.Table.Files {
			tableFiles = append(tableFiles, tableName(file.Part))
		}
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, map[string]any{
		"Title": c.Title, "License": c.License, "F": c.Figures, "GameTitle": c.Figures.Game.Title(),
		"Rule": c.Figures.Game.Describe(), "Play": play, "Commands": c.commands(), "Files": files, "TableFiles": tableFiles,
		"Style": template.CSS(style), "Script": template.JS(script),
	})
	return text.Bytes(), err
}

// shortCount writes a count in full if it is short, and otherwise as a power.
func shortCount(n *big.Int) template.HTML {
	switch {
	case n.BitLen() <= 40:
		return template.HTML(prose.Commas(n))
	case n.TrailingZeroBits() == uint(n.BitLen()-1):
		return template.HTML(fmt.Sprintf("2<sup>%d</sup>", n.BitLen()-1))
	}
	digits, exponent, _ := strings.Cut(new(big.Float).SetInt(n).Text('e', 2), "e+")
	return template.HTML(fmt.Sprintf("About %s×10<sup>%s</sup>", digits, exponent))
}

// drawBoard returns a small picture of a board, coloured by the page's style.
func drawBoard(board puzzle.Board) template.HTML {
	size := board.Size()
	var paths [2]strings.Builder
	for cell := range size.Cells() {
		path := &paths[0]
		if board.Has(cell) {
			path = &paths[1]
		}
		fmt.Fprintf(path, "M%d %dh8v8h-8z", cell%size.Width*10+1, cell/size.Width*10+1)
	}
	scale := float64(min(max(100, 7*max(size.Width, size.Height)), 280)) / float64(max(size.Width, size.Height))
	return template.HTML(fmt.Sprintf(
		`<svg viewBox="0 0 %d %d" width="%s" role="img" aria-label="%s"><path class="off" d="%s"/><path class="on" d="%s"/></svg>`,
		10*size.Width, 10*size.Height, humanize.FtoaWithDigits(scale*float64(size.Width), 1), board, &paths[0], &paths[1]))
}
