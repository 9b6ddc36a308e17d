package kernel

import (
	"context"
	"math/bits"

	"lightsout/internal/linear"
	"lightsout/output"
)

// batchSize keeps a batch and its results in the first-level cache.
const batchSize = 1024

// batch collects the lowest-numbered solutions of consecutive solvable boards.
type batch struct {
	presses [batchSize]uint64
	count   int
}

func (b *batch) add(lanes, wordPresses uint64, lanePresses *[1 << laneBits]uint64) {
	count := b.count
	for ; lanes != 0; lanes &= lanes - 1 {
		b.presses[count%batchSize] = wordPresses ^ lanePresses[bits.TrailingZeros64(lanes)&63]
		count++
	}
	b.count = count
}

func (b *batch) full() bool { return b.count > batchSize-64 }

// optimise tries every solution of every board in the batch, appends the results to block and
// empties the batch. Solutions come in ascending order, so the first of the smallest is kept.
func (b *batch) optimise(ctx context.Context, quiet []linear.Vector, block *output.Block) error {
	if b.count == 0 {
		return nil
	}
	presses := b.presses[:b.count]
	least, ties, best := extend(&block.MinPresses, b.count), extend(&block.Optimal, b.count), extend(&block.Solution, b.count)
	for i := range least {
		least[i] = 64
	}
	for pattern := range linear.Span(linear.Vector{0}, quiet) {
		if err := ctx.Err(); err != nil {
			return err
		}
		improve(presses, pattern[0], least, ties, best)
	}
	b.count = 0
	return nil
}

// improve considers one more solution of each board. It is written so as to compile without branches.
func improve(presses []uint64, pattern uint64, least, ties []int32, best []int64) {
	least, ties, best = least[:len(presses)], ties[:len(presses)], best[:len(presses)]
	for i, lowest := range presses {
		solution := lowest ^ pattern
		count, fewest, tied, kept := int32(bits.OnesCount64(solution)), least[i], ties[i], best[i]
		if count == fewest {
			tied++
		}
		if count < fewest {
			tied, kept = 1, int64(solution)
		}
		least[i], ties[i], best[i] = min(count, fewest), tied, kept
	}
}

// extend lengthens a slice by n within its capacity, and returns the new part.
func extend[T any](s *[]T, n int) []T {
	old := len(*s)
	*s = (*s)[:old+n]
	return (*s)[old:]
}
