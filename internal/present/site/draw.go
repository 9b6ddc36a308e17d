package site

import (
	"fmt"
	"html"
	"html/template"
	"strings"

	"lightsout/puzzle"
)

// cellUnits is a cell's side in a picture, of which the style's dashes leave 2 as a gap.
const cellUnits = 10

// outlines are the shapes of a light, as SVG paths from its centre. Those on a plain grid are drawn in runs instead.
var outlines = map[string]string{
	"cube":  "m-4-4h8v8h-8z",
	"hex":   "m0-5.2l4.5 2.6v5.2l-4.5 2.6l-4.5-2.6v-5.2z",
	"graph": "m-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0",
}

// Board returns a small picture of a board, coloured by the page's style.
func (l *layout) Board(game puzzle.Game, board puzzle.Board) template.HTML {
	return l.draw(game, board, l.Symbols)
}

// Amounts is Board for how often each button is pressed or each light is changed, which has no symbols.
func (l *layout) Amounts(game puzzle.Game, amounts puzzle.Board) template.HTML {
	if amounts.Size() != game.Size { // The buttons have no cells, and so are shown in a row.
		l = layoutOf(puzzle.Game{Size: amounts.Size()}, "")
	}
	return l.draw(game, amounts, nil)
}

func (l *layout) draw(game puzzle.Game, board puzzle.Board, symbols []string) template.HTML {
	longer := max(l.Width, l.Height)
	scale := min(max(100, 7*longer, 14*min(longer, 12)), 280) / longer
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="picture %s" viewBox="0 0 %.0f %.0f" width="%.0f" role="img" aria-label="%s">`+
		`<rect width="100%%" height="100%%" rx="2"/>`, l.Kind, cellUnits*l.Width+2, cellUnits*l.Height+2, scale*l.Width,
		board)
	const mostEdgeBytes = 4000 // since a pack repeats them in each picture
	if l.Edges != "" && len(l.Edges) <= mostEdgeBytes {
		fmt.Fprintf(&svg, `<path class="edges" transform="matrix(10 0 0 10 1 1)" d="%s"/>`, l.Edges)
	}
	for state := range game.States() {
		// Every light is drawn dark first, so that a plain grid has whole rows, and the others over that.
		path := l.pathOf(board.Size(), func(cell int) bool {
			return !board.IsHole(cell) && (state == 0 || board.At(cell) == state)
		})
		if path != "" {
			fmt.Fprintf(&svg, `<path data-state="%d"%s d="%s"/>`, state, colourOf(symbols, state), path)
		}
	}
	return template.HTML(svg.String() + l.labels(game, board, symbols) + "</svg>")
}

// colourOf lets symbols such as RGB have the colours that they stand for. assets/board.js does the same.
func colourOf(symbols []string, state int) string {
	if len(symbols) == 0 || strings.Trim(strings.Join(symbols, ""), "RGBY") != "" {
		return ""
	}
	return ` data-colour="` + symbols[state] + `"`
}

// pathOf draws a run of a plain grid's cells as one dashed line, which keeps a page of thousands of boards small.
func (l *layout) pathOf(size puzzle.Size, isDrawn func(cell int) bool) string {
	if l.Kind == "grid" {
		return runs(size, isDrawn)
	}
	var path strings.Builder
	for cell, centre := range l.Centres {
		if isDrawn(cell) {
			fmt.Fprintf(&path, "M%.1f %.1f%s", cellUnits*centre[0]+1, cellUnits*centre[1]+1, outlines[l.Kind])
		}
	}
	return path.String()
}

func runs(size puzzle.Size, isDrawn func(cell int) bool) string {
	var path strings.Builder
	for row := range size.Height {
		for column := 0; column < size.Width; column++ {
			start := column
			for column < size.Width && isDrawn(row*size.Width+column) {
				column++
			}
			if column > start {
				fmt.Fprintf(&path, "M%d %dh%d", cellUnits*start+2, cellUnits*row+6, cellUnits*(column-start)-2)
			}
		}
	}
	return path.String()
}

// labels writes each light's symbol or, where there are more than two states, each digit but 0.
func (l *layout) labels(game puzzle.Game, board puzzle.Board, symbols []string) string {
	var xs, ys, texts []string
	for cell, centre := range l.Centres {
		text := fmt.Sprint(board.At(cell))
		if len(symbols) > 0 {
			text = html.EscapeString(symbols[board.At(cell)])
		}
		if !board.IsHole(cell) && (len(symbols) > 0 || game.States() > 2 && board.Has(cell)) {
			xs, ys = append(xs, fmt.Sprint(rounded(cellUnits*centre[0]+1))),
				append(ys, fmt.Sprint(rounded(cellUnits*centre[1]+3.5)))
			texts = append(texts, text)
		}
	}
	if texts == nil {
		return ""
	}
	return fmt.Sprintf(`<text x="%s" y="%s">%s</text>`, strings.Join(xs, " "), strings.Join(ys, " "),
		strings.Join(texts, ""))
}
