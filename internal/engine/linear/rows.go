package linear

import "slices"

// ChasesByRows reports whether a game can be chased as people do it: once the top row's presses are chosen, the only
// way to put a light right is to press the cell under it. That is so if a press changes, in the rows above it, just the
// light overhead. A hole would leave the light above it with no press, and a goal of any state would force none.
func (m *Map) ChasesByRows() bool {
	game := m.Game
	stencil, ok := game.Rule.Stencil()
	if !ok || game.Wrap || game.GoalIsAnyState() || !game.HasCellButtons() {
		return false
	}
	width, middle := stencil.Size().Width, stencil.Size().Height/2
	above := slices.DeleteFunc(stencil.Cells(), func(cell int) bool { return cell/width >= middle })
	return slices.Equal(above, []int{(middle-1)*width + width/2})
}

// ChaseRows is for a game that ChasesByRows. It makes the presses in the top row, completes them, and returns what is
// still needed.
func (m *Map) ChaseRows(need, presses Vector) Vector {
	width := m.Game.Size.Width
	for cell := range m.Buttons {
		if cell >= width {
			m.Set(presses, cell, m.At(need, cell-width))
		}
		m.wiring.addColumn(need, cell, m.States-m.At(presses, cell))
	}
	return need
}
