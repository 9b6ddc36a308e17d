package linear

import (
	"math/bits"
	"slices"

	"lightsout/puzzle"
)

// MaxProvenNullity is the largest nullity at which every solution of a board is tried.
const MaxProvenNullity = 24

// Map is a game as linear algebra. A board is solvable exactly when the Residues of its lights
// cancel. The sum of their Presses is then its lowest-numbered solution, and Span(that sum, Quiet)
// yields all its solutions in ascending order.
type Map struct {
	Game     puzzle.Game
	Toggles  []Vector // per cell, the lights that pressing it changes
	Presses  []Vector // per light
	Residues []Vector // per light
	Quiet    []Vector // the reduced basis of the quiet patterns; its length is the nullity
	steps    []Vector
}

// New builds the map of a game of valid size.
func New(game puzzle.Game) *Map {
	m := &Map{Game: game, Toggles: make([]Vector, game.Size.Cells())}
	for cell := range m.Toggles {
		m.Toggles[cell] = game.Toggles(cell).Number()
	}
	var solved inverse
	if chaser, ok := NewChaser(game); ok {
		solved = chaser.invert()
	} else {
		solved = invert(m.Toggles)
	}
	m.Presses, m.Residues, m.Quiet = solved.preimages, solved.residues, solved.kernel

	// With every pattern's top bit cleared from the presses, those bits alone order the solutions.
	echelon(m.Quiet)
	for _, pattern := range m.Quiet {
		top := pattern.Top()
		for _, presses := range m.Presses {
			if presses.Has(top) {
				presses.Xor(pattern)
			}
		}
	}
	m.steps = countingSteps(m.Quiet)
	return m
}

// Cells returns the number of cells.
func (m *Map) Cells() int { return len(m.Toggles) }

// Nullity returns d, where each solvable board has 2^d solutions.
func (m *Map) Nullity() int { return len(m.Quiet) }

// Board turns a vector into a board of the game's size.
func (m *Map) Board(v Vector) puzzle.Board { return puzzle.NewBoard(m.Game.Size, v...) }

// Solve returns a board's lowest-numbered solution, which is valid if the residue is zero.
func (m *Map) Solve(board Vector) (presses, residue Vector) {
	presses, residue = NewVector(m.Cells()), NewVector(m.Nullity())
	presses.AddImage(m.Presses, board)
	residue.AddImage(m.Residues, board)
	return presses, residue
}

// Checks returns, per residue bit, the lights that carry it. Every press changes an even number of
// the lights in a check, and a board is solvable exactly when it has an even number lit in each.
func (m *Map) Checks() []Vector {
	checks := make([]Vector, m.Nullity())
	for i := range checks {
		checks[i] = NewVector(m.Cells())
	}
	for light, residue := range m.Residues {
		for i := range residue.Bits() {
			checks[i].Flip(light)
		}
	}
	return checks
}

// Optimum tries every solution, given the lowest-numbered one.
// It returns the lowest-numbered of the smallest, and how many are that small.
func (m *Map) Optimum(lowest Vector) (best Vector, ties int) {
	best, solution := slices.Clone(lowest), slices.Clone(lowest)
	least, ties := best.Count(), 1
	for i := uint64(1); i < 1<<m.Nullity(); i++ {
		switch count := solution.xorCount(m.steps[bits.TrailingZeros64(i)]); {
		case count < least:
			copy(best, solution)
			least, ties = count, 1
		case count == least:
			ties++
		}
	}
	return best, ties
}

// IsOptimum reports whether presses is the lowest-numbered optimal solution of the board that it
// solves and, if so, how many optimal solutions that board has. It overwrites scratch.
func (m *Map) IsOptimum(presses, scratch Vector) (ties int, ok bool) {
	copy(scratch, presses)
	least, ties := presses.Count(), 1
	for i := uint64(1); i < 1<<m.Nullity(); i++ {
		count := scratch.xorCount(m.steps[bits.TrailingZeros64(i)])
		if count > least {
			continue
		}
		// The two differ highest at the top bit of the last basis pattern between them.
		if count < least || presses.Has(m.Quiet[bits.Len64(i)-1].Top()) {
			return 0, false
		}
		ties++
	}
	return ties, true
}

// xorCount is Xor and Count in one pass.
func (v Vector) xorCount(other Vector) int {
	count := 0
	for i, word := range other[:len(v)] {
		v[i] ^= word
		count += bits.OnesCount64(v[i])
	}
	return count
}
