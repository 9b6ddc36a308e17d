package kernel

import (
	"context"
	"math"
	"math/bits"

	"lightsout/internal/engine/linear"
)

const (
	// batchSize keeps a batch and its results in the first-level cache.
	batchSize = 1024
	// listedBits is how many basis patterns have all their sums listed.
	listedBits = 8
)

// batch collects the lowest-numbered solutions of consecutive solvable boards.
type batch struct {
	presses [batchSize]uint64
	count   int
	// A word's solvable lanes are one of a few sets that share no lane. These are their presses, by first lane.
	lanes [64][]uint64
}

func (b *batch) add(lanes, wordPresses uint64, lanePresses *[1 << laneBits]uint64) {
	if lanes == 0 {
		return
	}
	listed := &b.lanes[bits.TrailingZeros64(lanes)&63]
	if *listed == nil {
		for lane := range (linear.Vector{lanes}).Bits() {
			*listed = append(*listed, lanePresses[lane])
		}
	}
	added := b.presses[b.count:][:len(*listed)]
	b.count += len(added)
	own := *listed
	for ; len(own) >= 4 && len(added) >= 4; own, added = own[4:], added[4:] { // Unrolling halves the loop's work.
		added[0], added[1] = own[0]^wordPresses, own[1]^wordPresses
		added[2], added[3] = own[2]^wordPresses, own[3]^wordPresses
	}
	for i, presses := range own {
		added[i] = presses ^ wordPresses
	}
}

func (b *batch) full() bool { return b.count > batchSize-64 }

// optimise tries every solution of every board in the batch, appends the results to block and
// empties the batch. Solutions come in ascending order, so the first of the smallest is kept.
func (b *batch) optimise(ctx context.Context, k *bitKernel, block *Block) error {

	least, ties := extend(&block.MinPresses, b.count), extend(&block.Optimal, b.count)
	best := extend(&block.Solution, b.count)
	presses := b.presses[:b.count]
	b.count = 0
	if k.isNarrow {
		done := optimiseNarrowInVectors(presses, k.lowPatterns, least, ties, best)
		presses, least, ties, best = presses[done:], least[done:], ties[done:], best[done:]
	}
	if len(presses) == 0 {
		return ctx.Err()
	}
	for i := range least {
		least[i] = math.MaxInt32 // more than any solution has
	}
	for high := range linear.Span(linear.Vector{0}, k.highPatterns) {
		if err := ctx.Err(); err != nil {
			return err
		}
		done := 0
		if k.costs == nil {
			done = improveInVectors(presses, high[0], k.lowPatterns, least, ties, best)
		}
		improve(presses[done:], high[0], k.lowPatterns, k.costs, least[done:], ties[done:], best[done:])
	}
	return nil
}

// improve considers more solutions of each board: its presses, plus high, plus each pattern in turn.
// It is written so as to compile without branches that depend on the board.
func improve(presses []uint64, high uint64, patterns []uint64, costs []byte, least, ties []int32, best []int64) {
	least, ties, best = least[:len(presses)], ties[:len(presses)], best[:len(presses)]
	for i, lowest := range presses {
		fewest, tied, kept := least[i], ties[i], best[i]
		for _, pattern := range patterns {
			solution := lowest ^ high ^ pattern
			count := int32(bits.OnesCount64(solution))
			if costs != nil {
				count = int32(costs[solution])
			}
			if count == fewest {
				tied++
			}
			if count < fewest {
				tied, kept = 1, int64(solution)
			}
			fewest = min(count, fewest)
		}
		least[i], ties[i], best[i] = fewest, tied, kept
	}
}

// extend lengthens a slice by n within its capacity, and returns the new part.
func extend[T any](s *[]T, n int) []T {
	old := len(*s)
	*s = (*s)[:old+n]
	return (*s)[old:]
}
