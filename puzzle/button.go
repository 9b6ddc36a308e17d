package puzzle

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"sync"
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
		buttons := slices.Clone(wiring.buttons)
		for i := range buttons {
			buttons[i].Toggles = slices.Clone(buttons[i].Toggles)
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
	width, height, blank := g.Size.Width, g.Size.Height, g.extra().blank
	cells := make([]int, 0, len(offsets))
	for _, o := range offsets {
		row, column := cell/width+o.row, cell%width+o.column
		if g.Wrap {
			row, column = (row%height+height)%height, (column%width+width)%width
		}
		onBoard := row >= 0 && row < height && column >= 0 && column < width
		if onBoard && !blank.cutsOut(row*width+column) {
			cells = append(cells, row*width+column)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// wiring is a game's own buttons. Equal ones share one pointer, which keeps Game comparable.
type wiring struct {
	blank   Board
	buttons []Button
	hash    string
	placed  bool // each button has a cell of its own
}

var wirings sync.Map // by whole hash

func newWiring(blank Board, buttons []Button) *wiring {
	hash := sha256.New()
	fmt.Fprintln(hash, blank)
	for _, button := range buttons {
		slices.Sort(button.Toggles)
		fmt.Fprintf(hash, "%q %d %d\n", button.Name, button.Cell, button.Toggles)
	}
	wholeHash := hex.EncodeToString(hash.Sum(nil))
	made := &wiring{blank: blank, buttons: buttons, hash: wholeHash[:8], placed: eachHasACell(buttons)}
	shared, _ := wirings.LoadOrStore(wholeHash, made)
	return shared.(*wiring)
}

func eachHasACell(buttons []Button) bool {
	taken := map[int]bool{}
	for _, button := range buttons {
		if button.Cell == NoCell || taken[button.Cell] {
			return false
		}
		taken[button.Cell] = true
	}
	return true
}

func (w *wiring) size() Size {
	if w == nil {
		return Size{}
	}
	return w.blank.Size()
}

// cutTo returns the wiring with more holes: their buttons are gone, and no press spills into them.
func (w *wiring) cutTo(blank Board) (*wiring, error) {
	if blank == w.blank {
		return w, nil
	}
	for cell := range blank.Size().Cells() {
		if w.blank.IsHole(cell) && !blank.IsHole(cell) {
			name := blank.Size().CellName(cell)
			return nil, fmt.Errorf("the shape has a light at %s, where the game's buttons have a hole", name)
		}
	}
	var buttons []Button
	for _, button := range w.buttons {
		if button.Cell == NoCell || !blank.IsHole(button.Cell) {
			button.Toggles = slices.DeleteFunc(slices.Clone(button.Toggles), blank.IsHole)
			buttons = append(buttons, button)
		}
	}
	if len(buttons) == 0 {
		return nil, errors.New("the shape leaves the game no buttons")
	}
	return newWiring(blank, buttons), nil
}
