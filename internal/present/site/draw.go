package site

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/dustin/go-humanize"

	"lightsout/puzzle"
)

// cellUnits is a cell's side in a picture, of which the style's dashes leave 2 as a gap.
const cellUnits = 10

// drawBoard returns a small picture of a board, coloured by the page's style. A run of cells is one dashed line,
// which keeps a page of thousands of boards small.
func drawBoard(game puzzle.Game, board puzzle.Board) template.HTML {
	size := board.Size()
	longer := max(size.Width, size.Height)
	scale := float64(min(max(100, 7*longer, 14*min(longer, 12)), 280)) / float64(longer)
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="picture" viewBox="0 0 %d %d" width="%s" role="img" aria-label="%s">`+
		`<rect width="100%%" height="100%%" rx="2"/>`, cellUnits*size.Width+2, cellUnits*size.Height+2,
		humanize.FtoaWithDigits(scale*float64(size.Width), 1), board)
	for state := range game.States() {
		// Every light is drawn dark first, in whole rows, and the others over that.
		lines := runs(size,
			func(cell int) bool { return !board.IsHole(cell) && (state == 0 || board.At(cell) == state) })
		if lines != "" {
			fmt.Fprintf(&svg, `<path data-state="%d" d="%s"/>`, state, lines)
		}
	}
	if game.States() > 2 && board.Count() > 0 {
		svg.WriteString(digitsOn(board))
	}
	return template.HTML(svg.String() + "</svg>")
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

func digitsOn(board puzzle.Board) string {
	var xs, ys []string
	var digits []byte
	for _, cell := range board.Cells() {
		xs = append(xs, fmt.Sprint(cell%board.Size().Width*cellUnits+6))
		ys = append(ys, fmt.Sprint(cell/board.Size().Width*cellUnits+8, ".5"))
		digits = append(digits, byte('0'+board.At(cell)))
	}
	return fmt.Sprintf(`<text x="%s" y="%s">%s</text>`, strings.Join(xs, " "), strings.Join(ys, " "), digits)
}
