package puzzle

import (
	"slices"
)

// NoCell is the Cell of a button that stands beside the board.
const NoCell = -1

// Button is one thing to press. Its number is its index in Game.Buttons.
type Button struct {
	Name    string
	Cell    int   // or NoCell
	Toggles []int // the cells that it adds 1 to, in order, each as often as it does so
}

// Buttons returns the game's own buttons, or one for each light.
func (g Game) Buttons() []Button {
	if wiring := g.extra().wiring; wiring != nil {
		buttons := make([]Button, len(wiring.buttons))
		for i, button := range wiring.buttons {
			buttons[i] = Button{button.name, button.cell, button.toggles(g.States())}
		}
		return buttons
	}
	var buttons []Button
	offsets := g.Rule.offsets(g.Size)
	for _, cell := range g.Lights() {
		buttons = append(buttons, Button{g.Size.CellName(cell), cell, g.reach(cell, offsets)})
	}
	return buttons
}

// reach returns the lights at the offsets from a cell.
func (g Game) reach(cell int, offsets []offset) []int {
	width, height, dark := g.Size.Width, g.Size.Height, g.extra().dark
	if g.IsHexagonal() {
		offsets = hexOffsets(cell / width)
	}
	cells := make([]int, 0, len(offsets))
	for _, o := range offsets {
		row, column := cell/width+o.row, cell%width+o.column
		if g.Wrap {
			row, column = (row%height+height)%height, (column%width+width)%width
		}
		onBoard := row >= 0 && row < height && column >= 0 && column < width
		if onBoard && !dark.hasHoleAt(row*width+column) {
			cells = append(cells, row*width+column)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}
