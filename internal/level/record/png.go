package record

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"lightsout/internal/level/answer"
	"lightsout/puzzle"
)

// ErrNothingToDraw matches the error of a picture of an unsolvable board.
var ErrNothingToDraw = errors.New("it is unsolvable, so there is no solution to draw")

// pngLayout draws one board's solution. It waits for the end of the input, since a second board is an error.
type pngLayout struct{ picture image.Image }

func (l *pngLayout) write(_ *bufio.Writer, index int, a *answer.Answer) error {
	l.picture = nil
	switch {
	case index > 0:
		return errors.New("a PNG shows one board's solution, but there is a second board")
	case a.Game.IsLitOnly():
		return errors.New("in lit-only play a solution is an order, which a PNG cannot show; use another format")
	case !a.Solvable:
		return fmt.Errorf("%w; %s", ErrNothingToDraw, a.RepairAdvice())
	}
	l.picture = pictureOf(a.Game, a.Solution)
	return nil
}

func (*pngLayout) another() layout { return nil }

func (l *pngLayout) finish(out *bufio.Writer, _ int) error {
	if l.picture == nil {
		return nil
	}
	return png.Encode(out, l.picture)
}

// pictureOf draws each cell as a square, from white for no press to black for the most. A hole is transparent.
func pictureOf(game puzzle.Game, presses puzzle.Board) image.Image {
	const wantedPixels, mostPerCell = 1024, 64
	size, palette := presses.Size(), color.Palette{color.Transparent}
	for digit := range game.States() {
		palette = append(palette, color.Gray{uint8(255 - 255*digit/(game.States()-1))})
	}
	side, stagger := min(max(1, wantedPixels/max(size.Width, size.Height)), mostPerCell), 0
	if game.IsHexagonal() && size.Height > 1 { // Every second row lies half a cell to the right.
		stagger = (side + 1) / 2
		side = 2 * stagger
	}
	picture := image.NewPaletted(image.Rect(0, 0, size.Width*side+stagger, size.Height*side), palette)
	for cell := range size.Width * size.Height {
		if presses.IsHole(cell) {
			continue
		}
		row, column, shade := cell/size.Width, cell%size.Width, uint8(1+presses.At(cell))
		for y := range side {
			for x := range side {
				picture.SetColorIndex(column*side+row%2*stagger+x, row*side+y, shade)
			}
		}
	}
	return picture
}
