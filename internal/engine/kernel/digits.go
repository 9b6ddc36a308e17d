package kernel

import (
	"context"

	"lightsout/internal/engine/linear"
)

const (
	// maxRun keeps the tables of a run in cache, and maxImages bounds their memory under a large group.
	maxRun    = 4096
	maxImages = 1 << 21
)

// digitKernel solves boards of more than two states, a run at a time.
//
// The boards that share all but their lowest digits are a run. A board's need is its run's need less
// its low digits, so it is solvable exactly when those two have one residue.
type digitKernel struct {
	*linear.Map
	run       int
	moves     [][]int // of the lights, by each symmetry but the identity
	places    []uint64
	byResidue map[string][]lowPart
	moved     [][]uint64 // per symmetry and low part, the number of its image
}

type lowPart struct {
	offset int
	undo   linear.Vector // the negative of its presses
}

func newDigitKernel(m *linear.Map, symmetries [][]int) *digitKernel {
	k := &digitKernel{Map: m, run: 1, moves: symmetries, byResidue: map[string][]lowPart{}}
	for light := range m.Lights {
		k.places = append(k.places, m.Power(light).Uint64())
		if k.run*m.States <= min(maxRun, maxImages/(1+len(symmetries))) {
			k.run *= m.States
		}
	}
	k.moved = make([][]uint64, len(k.moves))
	low := m.New(m.Lights)
	for offset := range k.run {
		m.SetNumber(low, uint64(offset))
		presses, residue := m.Solve(low)
		key := residue.Key()
		k.byResidue[key] = append(k.byResidue[key], lowPart{offset, m.Times(presses, m.States-1)})
		for i, moves := range k.moves {
			k.moved[i] = append(k.moved[i], k.image(low, moves))
		}
	}
	return k
}

func (k *digitKernel) image(board linear.Vector, moves []int) (number uint64) {
	for light, to := range moves {
		number += uint64(k.At(board, light)) * k.places[to]
	}
	return number
}

func (k *digitKernel) fill(ctx context.Context, first uint64, count int, block *Block) error {
	reset(block, first, count, int32(k.Solutions.Int64()))
	clear(block.Solvable)
	clear(block.Canonical)
	walker, high, presses, offsets := k.NewWalker(), k.New(k.Lights), k.New(k.Buttons), make([]int, k.run)
	walker.Stop = func(int64) bool { return ctx.Err() != nil }
	// The first run may start before the block, at a negative row.
	for row := -int(first % uint64(k.run)); row < count; row += k.run {
		start, from, to := first+uint64(row), max(0, -row), min(k.run, count-row)
		k.SetNumber(high, start)
		for i := range offsets[:to-from] {
			offsets[i] = from + i
		}
		for _, offset := range k.keepCanonical(high, start, offsets[:to-from]) {
			linear.Vector(block.Canonical).Flip(row + offset)
		}

		runPresses, residue := k.Solve(k.Need(high))
		for _, low := range k.byResidue[residue.Key()] {
			if low.offset < from || low.offset >= to {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			copy(presses, runPresses)
			k.AddTimes(presses, low.undo, 1)
			best, ties := walker.Optimum(presses)
			linear.Vector(block.Solvable).Flip(row + low.offset)
			block.MinPresses = append(block.MinPresses, int32(k.Sum(best)))
			block.Optimal = append(block.Optimal, int32(ties))
			block.Solution = append(block.Solution, int64(k.Number(best)))
		}
	}
	return ctx.Err()
}

// keepCanonical keeps those of a run's boards that no symmetry maps to a lower number.
func (k *digitKernel) keepCanonical(high linear.Vector, start uint64, offsets []int) []int {
	for i := 0; i < len(k.moves) && len(offsets) > 0; i++ {
		base, moved, kept := k.image(high, k.moves[i]), k.moved[i], 0
		for _, offset := range offsets {
			offsets[kept] = offset
			if base+moved[offset] >= start+uint64(offset) {
				kept++
			}
		}
		offsets = offsets[:kept]
	}
	return offsets
}
