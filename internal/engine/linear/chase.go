package linear

import "lightsout/puzzle"

// Chaser solves by chasing the lights: once the top row's presses are chosen, the only way to turn
// off a light is to press the cell under it, so every later row is forced. With two states a
// row is one word.
type Chaser struct {
	size  puzzle.Size
	reach []shift
}

type shift struct{ down, right int }

// NewChaser reports false unless a press changes, in the rows above it, just the light overhead.
// A hole would leave the light above it with no press, and a goal of any state would force none.
func NewChaser(game puzzle.Game) (Chaser, bool) {
	stencil, ok := game.Rule.Stencil()
	if !ok || game.Wrap || game.GoalIsAnyState() || game.HasOwnButtons() || len(game.Lights()) < game.Size.Cells() {
		return Chaser{}, false
	}
	chaser, overhead := Chaser{size: game.Size}, false
	width, height := stencil.Size().Width, stencil.Size().Height
	for _, cell := range stencil.Cells() {
		s := shift{down: cell/width - height/2, right: cell%width - width/2}
		if s == (shift{down: -1}) {
			overhead = true
		} else if s.down < 0 {
			return Chaser{}, false
		}
		chaser.reach = append(chaser.reach, s)
	}
	return chaser, overhead
}

// chase presses top in the top row and chases the lights down.
// It returns all the presses, and the lights left in the bottom row.
func (c Chaser) chase(board Vector, top uint64) (presses Vector, left uint64) {
	width, height := c.size.Width, c.size.Height
	lights := make([]uint64, height)
	for cell := range board.Bits() {
		lights[cell/width] |= 1 << (cell % width)
	}
	presses = NewVector(c.size.Cells())
	pressed := top
	for row := range height {
		for _, s := range c.reach {
			if target := row + s.down; target >= 0 && target < height {
				lights[target] ^= pressed << max(s.right, 0) >> max(-s.right, 0) & (1<<width - 1)
			}
		}
		for column := range (Vector{pressed}).Bits() {
			presses.Flip(row*width + column)
		}
		pressed = lights[row]
	}
	return presses, pressed
}

// ChaseDigits does the same in any ring, for a game that has a Chaser. It makes the presses in the top
// row, completes them, and returns what is still needed.
func (m *Map) ChaseDigits(need, presses Vector) Vector {
	width := m.Game.Size.Width
	for cell, lights := range m.Toggles {
		if cell >= width {
			m.Set(presses, cell, m.At(need, cell-width))
		}
		m.AddTimes(need, lights, m.States-m.At(presses, cell))
	}
	return need
}

// invert inverts the whole game by eliminating over one row only: chasing is linear, so what a top
// row leaves in the bottom row is a width-by-width map.
func (c Chaser) invert() *inverseMap {
	leftBy := make([]Vector, c.size.Width)
	for column := range leftBy {
		_, left := c.chase(nil, 1<<column)
		leftBy[column] = Vector{left}
	}
	rows := Ring{2}.Eliminate(leftBy, c.size.Width).invert(c.size.Width)

	whole := &inverseMap{ResidueBits: rows.ResidueBits}
	for _, top := range rows.kernel {
		quiet, _ := c.chase(nil, top[0])
		whole.kernel = append(whole.kernel, quiet)
	}
	for cell := range c.size.Cells() {
		light := NewVector(c.size.Cells())
		light.Flip(cell)
		_, left := c.chase(light, 0)
		top, residue := rows.solve(Vector{left}, c.size.Width)
		presses, _ := c.chase(light, top[0])
		whole.Presses, whole.Residues = append(whole.Presses, presses), append(whole.Residues, residue)
	}
	return whole
}
