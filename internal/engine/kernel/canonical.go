package kernel

import (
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

// lanesLit[c] marks the lanes in which cell c is lit, for the cells that vary within a word.
var lanesLit = [64]uint64{
	0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
	0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
}

// comparison is of a word's 64 boards with their images under one symmetry. The highest cells mostly settle it, so
// it holds for many words in a row.
type comparison struct {
	pairs      []cellPair
	board      uint64 // of lane 0
	examined   uint64 // the cells that were looked at
	notLowered uint64 // the lanes whose images are no lower
}

// compare goes from the top cell down, until no lane is still tied.
func (c *comparison) compare(board uint64) {
	tied, notLowered, examined := ^uint64(0), ^uint64(0), uint64(0)
	for _, pair := range c.pairs {
		cell, source := pair.cell&63, pair.source&63
		before, after := lanesLit[cell]|-(board>>cell&1), lanesLit[source]|-(board>>source&1)
		notLowered, examined = notLowered&^(tied&before&^after), examined|1<<cell|1<<source
		tied &^= before ^ after
		if tied == 0 {
			break
		}
	}
	c.board, c.examined, c.notLowered = board, examined, notLowered
}

// comparisons has one for each symmetry but the identity.
type comparisons []comparison

func newComparisons(symmetries [][]cellPair) comparisons {
	all := make(comparisons, len(symmetries))
	for i, pairs := range symmetries {
		// No word starts at an odd board, so this matches none.
		all[i] = comparison{pairs: pairs, board: 1, examined: 1}
	}
	return all
}

// canonicalAmong keeps those lanes of a word that no symmetry maps to a lower number.
func (all comparisons) canonicalAmong(board, lanes uint64) uint64 {
	for i := range all {
		c := &all[i]
		if (board^c.board)&c.examined != 0 {
			c.compare(board)
		}
		lanes &= c.notLowered
		if lanes == 0 {
			if i > 0 { // the same symmetry is likely to do for the next word
				all[0], all[i] = all[i], all[0]
			}
			break
		}
	}
	return lanes
}
