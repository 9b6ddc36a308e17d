package puzzle

import (
	"fmt"
	"strings"
)

// Game is one variant of Lights Out. Game{Size: Size{5, 5}} is the classic one.
type Game struct {
	Size Size
	Rule Rule
	Wrap bool // opposite edges are joined, making a torus
}

// ParseGame reads what Game.String writes.
func ParseGame(text string) (Game, error) {
	var game Game
	fields := strings.Fields(text)
	game.Wrap = len(fields) > 1 && strings.EqualFold(fields[len(fields)-1], "wrap")
	if game.Wrap {
		fields = fields[:len(fields)-1]
	}
	if len(fields) < 1 || len(fields) > 2 {
		return Game{}, fmt.Errorf("%q is not a game; write a size, then any rule and wrap, such as \"6x6 moore wrap\"", text)
	}
	var err error
	if game.Size, err = ParseSize(fields[0]); err == nil && len(fields) == 2 {
		game.Rule, err = ParseRule(fields[1])
	}
	return game, err
}

// String names the game, leaving out the classic rule: "5x5", "6x6 wrap", "7x4 knight wrap".
func (g Game) String() string {
	name := g.Size.String()
	if g.Rule != (Rule{}) {
		name += " " + g.Rule.String()
	}
	if g.Wrap {
		name += " wrap"
	}
	return name
}

// Toggles returns the lights that pressing the cell changes.
// A light that wrapping reaches twice is still toggled once.
func (g Game) Toggles(cell int) Board {
	width, height := g.Size.Width, g.Size.Height
	return build(g.Size, func(packed []byte) {
		for _, o := range g.Rule.offsets(g.Size) {
			row, column := cell/width+o.row, cell%width+o.column
			if g.Wrap {
				row, column = (row%height+height)%height, (column%width+width)%width
			}
			if row >= 0 && row < height && column >= 0 && column < width {
				light := row*width + column
				packed[light/8] |= 1 << (light % 8)
			}
		}
	})
}

// Press returns the board after pressing each cell of presses. Both must have the game's size.
func (g Game) Press(board, presses Board) Board {
	cells := board.Cells()
	for _, cell := range presses.Cells() {
		cells = append(cells, g.Toggles(cell).Cells()...)
	}
	return BoardOf(g.Size, cells...)
}
