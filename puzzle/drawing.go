package puzzle

import (
	"cmp"
	"fmt"
	"math"

	"lightsout/internal/prose"
)

// drawing is a board as it was written. A flat one is a run of cells with no row ends, which takes whatever size
// becomes known, and is otherwise a square.
type drawing struct {
	board  Board // one row, if it is flat
	isFlat bool
}

// size returns the size that the drawing has by itself, which is zero for a flat one that is no square.
func (d drawing) size() Size {
	if !d.isFlat {
		return d.board.Size()
	}
	cells := d.board.Size().Cells()
	if side := int(math.Sqrt(float64(cells))); side*side == cells {
		return Size{Width: side, Height: side}
	}
	return Size{}
}

// at returns the board at a size, or at its own if that is zero. Any single row can be folded.
func (d drawing) at(size Size) (Board, error) {
	written := d.board.Size()
	switch size = cmp.Or(size, d.size()); {
	case size == Size{}:
		return Board{}, settledBy{fmt.Errorf("a run of %d cells is not a square; end each row with /", written.Width),
			ErrNeedsSize}
	case written.Height == 1 && written.Width != size.Cells():
		return Board{}, fmt.Errorf("the board has %s, but %s has %d",
			prose.Count(written.Width, "cell"), size, size.Cells())
	case written.Height > 1 && written != size:
		return Board{}, fmt.Errorf("the board is %s, not %s", written, size)
	}
	// Cells are stored in reading order, so folding changes only the sides.
	d.board.width, d.board.height = int32(size.Width), int32(size.Height)
	return d.board, size.Validate()
}

// in returns a goal or a shape at its game's size. The zero drawing gives the zero board.
func (d drawing) in(size Size, noun string) (Board, error) {
	switch cells := d.board.Size().Cells(); {
	case d == drawing{}:
		return Board{}, nil
	case d.size() == size, d.isFlat && cells == size.Cells():
		return d.at(size)
	case d.size() == Size{}:
		misfit := fmt.Errorf("the game is %s, but its %s has %d cells", size, noun, cells)
		return Board{}, settledBy{misfit, ErrNeedsSize}
	}
	return Board{}, fmt.Errorf("the game is %s, but its %s is %s", size, noun, d.size())
}
