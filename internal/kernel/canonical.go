package kernel

import (
	"math/bits"
	"slices"
)

// cellPair is a cell, and the one whose light a symmetry puts there. A group holds the inverse of each member, so a
// list of where lights go serves as one of where they come from.
type cellPair struct{ cell, source uint8 }

// pairsOf lists, from the top cell down, those that can be the highest in which a board and its image differ.
func pairsOf(moves []int) (pairs []cellPair) {
	for cell, source := range slices.Backward(moves) {
		isSwappedBack := source > cell && moves[source] == cell
		if source != cell && !isSwappedBack {
			pairs = append(pairs, cellPair{uint8(cell), uint8(source)})
		}
	}
	return pairs
}

// canonicalLanes compares 64 boards with their images at once.
type canonicalLanes struct {
	symmetries [][]cellPair
	board      uint64     // that of lane 0
	lit        [64]uint64 // per cell, the lanes in which it is lit
}

func newCanonicalLanes(symmetries [][]cellPair) *canonicalLanes {
	return &canonicalLanes{symmetries: slices.Clone(symmetries), lit: [64]uint64{
		0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
		0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
	}}
}

// among keeps those lanes of a word that no symmetry maps to a lower number.
func (c *canonicalLanes) among(board, lanes uint64) uint64 {
	for changed := board ^ c.board; changed != 0; changed &= changed - 1 {
		c.lit[bits.TrailingZeros64(changed)&63] ^= ^uint64(0)
	}
	c.board = board
	for i, pairs := range c.symmetries {
		tied := lanes
		for _, pair := range pairs {
			before, after := c.lit[pair.cell&63], c.lit[pair.source&63]
			lanes &^= tied & before &^ after
			if tied &^= before ^ after; tied == 0 {
				break
			}
		}
		if lanes == 0 { // and the same symmetry is likely to do for the next word, whose high cells are the same
			c.symmetries[0], c.symmetries[i] = pairs, c.symmetries[0]
			break
		}
	}
	return lanes
}
