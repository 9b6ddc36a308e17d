package puzzle

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Symmetry is a rotation, a reflection or another permutation that keeps a game as it is. It moves cell c to cell
// Symmetry[c]. Its methods panic on a board or buttons of another game.
type Symmetry []int

// Apply returns the board with every cell moved.
func (s Symmetry) Apply(board Board) Board {
	s.mustFit(board)
	if board.isText {
		symbols := make([]byte, len(s))
		for cell, to := range s {
			symbols[to] = board.symbol(cell)
		}
		return fromSymbols(board.Size(), symbols)
	}
	return build(board.Size(), func(packed []byte) {
		for cell, to := range s {
			packed[to>>3] |= board.data[cell>>3] >> (cell & 7) & 1 << (to & 7)
		}
	})
}

func (s Symmetry) mustFit(board Board) {
	if board.Size().Cells() != len(s) {
		panic(fmt.Sprintf("puzzle: the board %s does not have the symmetry's %d cells", board, len(s)))
	}
}

// Symmetries is a group of symmetries, with the identity first. Canonical panics on a board of another size.
type Symmetries []Symmetry

// Canonical returns the lowest-numbered board that a symmetry makes of the given one.
func (group Symmetries) Canonical(board Board) Board {
	// A group holds each member's inverse, so each may as well say where a cell comes from.
	group[0].mustFit(board)
	symbols, lowest := board.symbols(), group[0]
	for _, sources := range group[1:] {
		cell := len(symbols) - 1
		for cell > 0 && symbols[sources[cell]] == symbols[lowest[cell]] {
			cell--
		}
		if symbols[sources[cell]] < symbols[lowest[cell]] {
			lowest = sources
		}
	}
	return board.mapped(func(cell int, _ byte) byte { return symbols[lowest[cell]] })
}

// Symmetries returns the distinct rotations and reflections, diagonals included, that keep the shape,
// the goal and the buttons: moving a press and moving its effect come to the same thing.
// They are the same whether or not the game has all its symmetries; Group follows that.
func (g Game) Symmetries() Symmetries {
	goal, lights := g.Goal(), g.Lights()
	var group Symmetries
	for turn, candidate := range g.turns() {
		// On a board one cell thick, different turns move the lights alike.
		known := slices.ContainsFunc(group, func(s Symmetry) bool {
			return !slices.ContainsFunc(lights, func(cell int) bool { return s[cell] != candidate[cell] })
		})
		if known || candidate.Apply(goal) != goal {
			continue
		}
		if turn == 0 || g.keepsButtons(candidate, lights) {
			group = append(group, candidate)
		}
	}
	return group
}

// keepsButtons is for a symmetry that keeps the game's lights.
func (g Game) keepsButtons(s Symmetry, lights []int) bool {
	if g.HasOwnButtons() {
		return s.MoveButtons(g.Buttons(), g.States()) != nil
	}
	before, after := g.reach(), g.reach()
	return !slices.ContainsFunc(lights, func(cell int) bool {
		moved := before.from(cell)
		for i, toggled := range moved {
			moved[i] = s[toggled]
		}
		slices.Sort(moved)
		return !slices.Equal(moved, after.from(s[cell]))
	})
}

// turns returns the rotations and reflections of the grid, with the identity first.
func (g Game) turns() (all []Symmetry) {
	if g.IsHexagonal() {
		return g.hexSymmetries()
	}
	for turn := range 8 {
		if transposes := turn&4 != 0; !transposes || g.Size.Width == g.Size.Height {
			all = append(all, g.Size.gridSymmetry(turn&1 != 0, turn&2 != 0, transposes))
		}
	}
	return all
}

// MoveButtons returns the number of the button that each becomes, or nil if some has no image.
func (s Symmetry) MoveButtons(buttons []Button, states int) []int {
	unmatched := make(map[string][]int, len(buttons))
	for number, button := range buttons {
		own := button.key(states, func(cell int) int { return cell })
		unmatched[own] = append(unmatched[own], number)
	}
	moves := make([]int, len(buttons))
	for number, button := range buttons {
		image := button.key(states, func(cell int) int { return s[cell] })
		if len(unmatched[image]) == 0 {
			return nil
		}
		moves[number], unmatched[image] = unmatched[image][0], unmatched[image][1:]
	}
	return moves
}

// key is the same for buttons that, once their cells are moved, stand in one place and do one thing.
func (b Button) key(states int, move func(cell int) int) string {
	place := NoCell
	if b.Cell != NoCell {
		place = move(b.Cell)
	}
	cells := make([]int, len(b.Toggles))
	for i, cell := range b.Toggles {
		cells[i] = move(cell)
	}
	slices.Sort(cells)
	key := binary.AppendVarint(nil, int64(place))
	for len(cells) > 0 {
		// Adding as much as there are states adds nothing.
		if len(cells) >= states && cells[states-1] == cells[0] {
			cells = cells[states:]
		} else {
			key, cells = binary.AppendVarint(key, int64(cells[0])), cells[1:]
		}
	}
	return string(key)
}

func (s Size) gridSymmetry(mirror, flip, transpose bool) Symmetry {
	moves := make(Symmetry, s.Cells())
	for cell := range moves {
		row, column := cell/s.Width, cell%s.Width
		if mirror {
			column = s.Width - 1 - column
		}
		if flip {
			row = s.Height - 1 - row
		}
		if transpose {
			row, column = column, row
		}
		moves[cell] = row*s.Width + column
	}
	return moves
}
