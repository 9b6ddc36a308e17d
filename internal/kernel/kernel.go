// Package kernel solves whole ranges of boards into columns, for games whose boards and solutions have
// numbers that fit one word.
package kernel

import (
	"context"

	"lightsout/internal/linear"
	"lightsout/output"
)

// Fill solves the count boards from first into a block, reusing its memory. It is safe for concurrent use.
type Fill = func(ctx context.Context, first uint64, count int, block *output.Block) error

// New prepares a game that a table can hold.
func New(m *linear.Map) Fill {
	if m.HasTwoStates() {
		return newBitKernel(m).fill
	}
	return newDigitKernel(m).fill
}

// reset empties a block, and sizes its bitmaps.
func reset(block *output.Block, first uint64, count int, solutions int32) {
	words := (count + 63) / 64
	*block = output.Block{
		First: first, Count: count, Solutions: solutions,
		Solvable: resized(block.Solvable, words), Canonical: resized(block.Canonical, words),
		// Room for every board costs nothing until it is used, and growing would leave garbage.
		MinPresses: resized(block.MinPresses, count)[:0], Optimal: resized(block.Optimal, count)[:0],
		Solution: resized(block.Solution, count)[:0],
	}
}

func resized[T any](s []T, length int) []T {
	if cap(s) < length {
		return make([]T, length)
	}
	return s[:length]
}
