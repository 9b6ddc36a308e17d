package puzzle

import "slices"

// Symmetry is a rotation or reflection. It moves cell c to cell Symmetry[c].
type Symmetry []int

// Apply returns the board with every cell moved.
func (s Symmetry) Apply(board Board) Board {
	cells := board.Cells()
	for i, cell := range cells {
		cells[i] = s[cell]
	}
	return BoardOf(board.size, cells...)
}

// Symmetries is a group of symmetries, with the identity first.
type Symmetries []Symmetry

// Canonical returns the lowest-numbered board that a symmetry makes of the given one.
func (group Symmetries) Canonical(board Board) Board {
	lowest := board
	for _, symmetry := range group[1:] {
		if image := symmetry.Apply(board); image.compare(lowest) < 0 {
			lowest = image
		}
	}
	return lowest
}

// Symmetries returns the distinct rotations and reflections, diagonals included, that map the game
// onto itself: moving a press and moving its effect come to the same thing.
func (g Game) Symmetries() Symmetries {
	toggles := make([]Board, g.Size.Cells())
	for cell := range toggles {
		toggles[cell] = g.Toggles(cell)
	}
	turns := 4
	if g.Size.Width == g.Size.Height {
		turns = 8
	}
	var group Symmetries
	for turn := range turns {
		candidate := g.Size.turned(turn&1 != 0, turn&2 != 0, turn&4 != 0)
		// On a board one cell thick, different turns move the cells alike.
		known := slices.ContainsFunc(group, func(s Symmetry) bool { return slices.Equal(s, candidate) })
		if !known && candidate.preserves(toggles) {
			group = append(group, candidate)
		}
	}
	return group
}

func (s Symmetry) preserves(toggles []Board) bool {
	for cell, lights := range toggles {
		if s.Apply(lights) != toggles[s[cell]] {
			return false
		}
	}
	return true
}

func (s Size) turned(mirror, upend, transpose bool) Symmetry {
	moves := make(Symmetry, s.Cells())
	for cell := range moves {
		row, column := cell/s.Width, cell%s.Width
		if mirror {
			column = s.Width - 1 - column
		}
		if upend {
			row = s.Height - 1 - row
		}
		if transpose {
			row, column = column, row
		}
		moves[cell] = row*s.Width + column
	}
	return moves
}
