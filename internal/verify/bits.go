package verify

import (
	"context"
	"math/bits"
)

// bitChecker works out rows for two states, with the algebra in tables. Each worker needs its own.
type bitChecker struct {
	buttons    int
	goal       uint64
	press      byteTable // presses to the lights they change
	parities   byteTable // a need to its parity on each set of lights that no press changes the parity of
	solve      byteTable // a need to some solution; only used to name the right value
	symmetries []byteTable
	quiet      []uint64 // a basis of the press sets that change nothing

	// Boards in a row mostly share all but their lowest byte, so the images of the rest are kept.
	high, highParities uint64
	highImages         [7]uint64
}

func word(digits []int) (number uint64) {
	for i, digit := range digits {
		number |= uint64(digit) << i
	}
	return number
}

func newBitChecker(a *algebra) *bitChecker {
	toggles, parities, solutions := make([]uint64, a.buttons), make([]uint64, a.lights), make([]uint64, a.lights)
	for light := range a.lights {
		for button, entry := range a.matrix[light] {
			toggles[button] |= uint64(entry) << light
		}
		for i, weights := range a.left {
			if a.diagonal[i] == 0 {
				parities[light] |= uint64(weights[light]) << i
			}
		}
		need := make([]int, a.lights)
		need[light] = 1
		solutions[light] = word(a.solve(need))
	}
	c := &bitChecker{
		buttons: a.buttons, goal: word(a.goal),
		press: newByteTable(toggles), parities: newByteTable(parities), solve: newByteTable(solutions),
	}
	for _, pattern := range a.quiet {
		c.quiet = append(c.quiet, word(pattern))
	}
	for _, moves := range a.symmetries {
		moved := make([]uint64, a.lights)
		for light, to := range moves {
			moved[light] = 1 << to
		}
		c.symmetries = append(c.symmetries, newByteTable(moved))
	}
	c.setHigh(0)
	return c
}

func (c *bitChecker) setHigh(high uint64) {
	c.high, c.highParities = high, c.parities.apply(high^c.goal)
	for i, symmetry := range c.symmetries {
		c.highImages[i] = symmetry.apply(high)
	}
}

func (c *bitChecker) rightRow(ctx context.Context, board, claimed uint64, into *row) {
	if high := board &^ 0xFF; high != c.high {
		c.setHigh(high)
	}
	lights, canonical := int64(bits.OnesCount64(board)), int64(0)
	if c.isCanonical(board) {
		canonical = 1
	}
	if c.parities[0][byte(board)] != c.highParities {
		*into = unsolvableRow(lights, canonical)
		return
	}
	if claimed>>c.buttons != 0 || c.press.apply(claimed) != board^c.goal {
		claimed = c.solve.apply(board ^ c.goal)
	}
	best, ties := c.optimum(ctx, claimed)
	*into = row{
		lights: lights, solvable: 1, solutions: 1 << len(c.quiet), canonical: canonical,
		minPresses: int64(bits.OnesCount64(best)), optimal: int64(ties), solution: int64(best),
	}
}

// optimum tries a solution with every quiet pattern, which gives all the solutions of its board.
// It finds no ties once the context is cancelled.
func (c *bitChecker) optimum(ctx context.Context, solution uint64) (best uint64, ties int) {
	best, ties = solution, 1
	for step := uint64(1); step < 1<<len(c.quiet); step++ {
		if step%(1<<12) == 0 && ctx.Err() != nil {
			return best, 0
		}
		solution ^= c.quiet[bits.TrailingZeros64(step)] // a Gray code
		switch size, least := bits.OnesCount64(solution), bits.OnesCount64(best); {
		case size < least:
			best, ties = solution, 1
		case size == least:
			best, ties = min(best, solution), ties+1
		}
	}
	return best, ties
}

func (c *bitChecker) isCanonical(board uint64) bool {
	for i, symmetry := range c.symmetries {
		if symmetry[0][byte(board)]^c.highImages[i] < board {
			return false
		}
	}
	return true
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
