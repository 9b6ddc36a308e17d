package puzzle

import (
	"iter"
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
	buttons, wiring := make([]Button, 0, g.buttonCount()), g.extra().wiring
	for cell, toggles := range g.Toggles() {
		button := Button{Cell: cell, Toggles: append([]int{}, toggles...)}
		if wiring != nil {
			button.Name = wiring.buttons[len(buttons)].name
		} else {
			button.Name = g.Size.CellName(cell)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// Toggles yields the Cell and the Toggles of each of the Buttons in turn, without holding them all. The yielded slice
// is reused.
func (g Game) Toggles() iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		if wiring := g.extra().wiring; wiring != nil {
			for _, button := range wiring.buttons {
				if !yield(button.cell, button.toggles(g.States())) {
					return
				}
			}
			return
		}
		rule := g.reach()
		for cell := range g.Size.Cells() {
			if !rule.dark.hasHoleAt(cell) && !yield(cell, rule.from(cell)) {
				return
			}
		}
	}
}

// reach finds the lights that a game's rule toggles, for one press after another.
type reach struct {
	size    Size
	wraps   bool
	isRook  bool
	dark    Board
	offsets [2][]offset // from the rows of even and of odd number
	cells   []int
}

func (g Game) reach() *reach {
	offsets := g.Rule.offsets(g.Size)
	r := &reach{size: g.Size, wraps: g.Wrap, isRook: g.Rule.isRook, dark: g.extra().dark,
		offsets: [2][]offset{offsets, offsets}}
	if g.IsHexagonal() {
		r.offsets = [2][]offset{hexOffsets(0), hexOffsets(1)}
	}
	return r
}

// from returns the lights that a press toggles, in order. They are valid until the next call.
func (r *reach) from(cell int) []int {
	width, height, cells := r.size.Width, r.size.Height, r.cells[:0]
	ownRow, ownColumn := cell/width, cell%width
	reaches := func(o offset) bool {
		row, column := ownRow+o.row, ownColumn+o.column
		if row < 0 || row >= height || column < 0 || column >= width {
			if !r.wraps {
				return false
			}
			row, column = (row%height+height)%height, (column%width+width)%width
		}
		if r.dark.hasHoleAt(row*width + column) {
			return false
		}
		cells = append(cells, row*width+column)
		return true
	}
	if r.isRook {
		for _, way := range []offset{{row: -1}, {row: 1}, {column: -1}, {column: 1}} {
			for steps := 0; steps < max(width, height) && reaches(offset{steps * way.row, steps * way.column}); {
				steps++
			}
		}
	} else {
		for _, o := range r.offsets[ownRow%2] {
			reaches(o)
		}
	}
	slices.Sort(cells)
	r.cells = slices.Compact(cells)
	return r.cells
}
