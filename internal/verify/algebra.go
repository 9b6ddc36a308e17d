package verify

import (
	"context"
	"math/bits"

	"lightsout/puzzle"
)

// algebra is what verification knows of a game. It is derived here from the rule alone, by textbook
// row reduction, so that a mistake in the solver cannot hide itself.
type algebra struct {
	cells      int
	press      byteTable // presses to the lights they change
	parities   byteTable // a board to its parity on each set of lights that no press changes the parity of
	solve      byteTable // a solvable board to some solution; only used to name the right value
	symmetries []byteTable
	quiet      []uint64 // a basis of the press sets that change nothing
}

func newAlgebra(game puzzle.Game) *algebra {
	cells := game.Size.Cells()
	toggles := make([]uint64, cells)
	for cell := range toggles {
		toggles[cell] = game.Toggles(cell).Number()[0]
	}

	// One equation per light: the sum of these presses equals the sum of these lights.
	type equation struct{ presses, lights uint64 }
	equations := make([]equation, cells)
	for light, presses := range transpose(toggles, cells) {
		equations[light] = equation{presses, 1 << light}
	}
	var pivots, free []int
	for press := range cells {
		rank, row := len(pivots), len(pivots)
		for row < cells && equations[row].presses>>press&1 == 0 {
			row++
		}
		if row == cells {
			free = append(free, press)
			continue
		}
		equations[rank], equations[row] = equations[row], equations[rank]
		for other := range equations {
			if other != rank && equations[other].presses>>press&1 != 0 {
				equations[other].presses ^= equations[rank].presses
				equations[other].lights ^= equations[rank].lights
			}
		}
		pivots = append(pivots, press)
	}

	a := &algebra{cells: cells, press: newByteTable(toggles)}
	// An equation left with no presses says that an even number of its lights must be on.
	var conditions []uint64
	for _, e := range equations[len(pivots):] {
		conditions = append(conditions, e.lights)
	}
	a.parities = newByteTable(transpose(conditions, cells))
	pressedBy := make([]uint64, cells)
	for row, press := range pivots {
		pressedBy[press] = equations[row].lights
	}
	a.solve = newByteTable(transpose(pressedBy, cells))
	for _, press := range free {
		pattern := uint64(1) << press
		for row, pivot := range pivots {
			pattern |= equations[row].presses >> press & 1 << pivot
		}
		a.quiet = append(a.quiet, pattern)
	}
	for _, symmetry := range game.Symmetries()[1:] {
		moved := make([]uint64, cells)
		for cell, to := range symmetry {
			moved[cell] = 1 << to
		}
		a.symmetries = append(a.symmetries, newByteTable(moved))
	}
	return a
}

// optimum tries a solution with every quiet pattern, which gives all the solutions of its board.
// It finds no ties once the context is cancelled.
func (a *algebra) optimum(ctx context.Context, solution uint64) (best uint64, ties int) {
	best, ties = solution, 1
	for step := uint64(1); step < 1<<len(a.quiet); step++ {
		if step%(1<<12) == 0 && ctx.Err() != nil {
			return best, 0
		}
		solution ^= a.quiet[bits.TrailingZeros64(step)] // a Gray code
		switch size, least := bits.OnesCount64(solution), bits.OnesCount64(best); {
		case size < least:
			best, ties = solution, 1
		case size == least:
			best, ties = min(best, solution), ties+1
		}
	}
	return best, ties
}

func (a *algebra) isCanonical(board uint64) bool {
	for _, symmetry := range a.symmetries {
		if symmetry.apply(board) < board {
			return false
		}
	}
	return true
}

func transpose(rows []uint64, columns int) []uint64 {
	result := make([]uint64, columns)
	for column := range result {
		for i, row := range rows {
			result[column] |= row >> column & 1 << i
		}
	}
	return result
}

// byteTable is a linear map, looked up one byte of its input at a time.
type byteTable [][256]uint64

func newByteTable(images []uint64) byteTable {
	table := make(byteTable, (len(images)+7)/8)
	for bit, image := range images {
		for value := range 256 {
			if value>>(bit%8)&1 != 0 {
				table[bit/8][value] ^= image
			}
		}
	}
	return table
}

func (t byteTable) apply(input uint64) (image uint64) {
	for i := range t {
		image ^= t[i][byte(input)]
		input >>= 8
	}
	return image
}
