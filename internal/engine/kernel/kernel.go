// Package kernel solves whole ranges of boards into columns, for games whose boards and solutions have
// numbers that fit one word.
package kernel

import (
	"context"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// Block is the Count boards from First, as whole columns. Bit i of a bitmap is about board First+i.
// The other slices have one entry per solvable board, in board order.
//
// It converts to output.Block. The two are apart so that solving needs no Parquet, and verifying no solver.
type Block struct {
	First               uint64
	Count               int
	Solutions           int32    // of each solvable board
	Solvable, Canonical []uint64 // bitmaps
	MinPresses, Optimal []int32
	Solution            []int64
}

// Fill solves the count boards from first into a block, reusing its memory. It is safe for concurrent use.
type Fill = func(ctx context.Context, first uint64, count int, block *Block) error

// New prepares a game that a table can hold, and whose boards are canonical under the given group.
// In lit-only play it takes the cost of each set of presses. Otherwise costs is nil, and a set costs its size.
func New(m *linear.Map, group puzzle.Symmetries, costs []byte) Fill {
	if m.HasTwoStates() {
		k := newBitKernel(m, m.MoveLights(group[1:]))
		k.costs, k.isNarrow = costs, k.isNarrow && costs == nil
		return k.fill
	}
	return newDigitKernel(m, m.MoveLights(group[1:])).fill
}

// reset empties a block, and sizes its bitmaps.
func reset(block *Block, first uint64, count int, solutions int32) {
	words := (count + 63) / 64
	*block = Block{
		First: first, Count: count, Solutions: solutions,
		Solvable: slices.Grow(block.Solvable[:0], words)[:words], Canonical: slices.Grow(block.Canonical[:0],
			words)[:words],
		// Room for every board costs nothing until it is used, and growing would leave garbage.
		MinPresses: slices.Grow(block.MinPresses[:0], count), Optimal: slices.Grow(block.Optimal[:0], count),
		Solution: slices.Grow(block.Solution[:0], count),
	}
}
