package site

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/dustin/go-humanize"

	"lightsout/puzzle"
)

// drawBoard returns a small picture of a board, coloured by the page's style.
func drawBoard(board puzzle.Board, withDigits bool) template.HTML {
	size := board.Size()
	var off, on, digits strings.Builder
	for cell := range size.Cells() {
		path, x, y := &off, cell%size.Width*10+2, cell/size.Width*10+2
		if board.Has(cell) {
			path = &on
		}
		if !board.IsHole(cell) {
			fmt.Fprintf(path, "M%d %dh8v8h-8z", x, y)
		}
		if withDigits && board.Has(cell) {
			fmt.Fprintf(&digits, `<text x="%d" y="%d.5">%d</text>`, x+4, y+6, board.At(cell))
		}
	}
	longer := max(size.Width, size.Height)
	scale := float64(min(max(100, 7*longer, 14*min(longer, 12)), 280)) / float64(longer)
	return template.HTML(fmt.Sprintf(`<svg viewBox="0 0 %d %d" width="%s" role="img" aria-label="%s">`+
		`<rect class="case" width="100%%" height="100%%" rx="2"/>`+
		`<path class="off" d="%s"/><path class="on" d="%s"/>%s</svg>`,
		10*size.Width+2, 10*size.Height+2, humanize.FtoaWithDigits(scale*float64(size.Width), 1), board, &off, &on,
		&digits))
}
