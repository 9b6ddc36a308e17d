package kernel

import (
	"context"
	"math/bits"

	"lightsout/internal/engine/linear"
)

const laneBits = 6

// bitKernel solves boards of two states, 64 at a time.
//
// The 64 boards that share all but their lowest six bits are the lanes of one word. Solving is linear,
// so a board's image is its lane's image XOR its word's, and the next word's
// image is one more XOR.
type bitKernel struct {
	cells        []image // of each single light
	goal         image   // its presses and residue
	lanePresses  [1 << laneBits]uint64
	laneResidue  []uint64 // per residue bit, the lanes that have it
	solutions    int32
	lowPatterns  []uint64        // every sum of the first few basis patterns
	highPatterns []linear.Vector // the rest of the basis
	isNarrow     bool            // there is no such rest, and a set of presses fits 32 bits
	symmetries   [][]cellPair
	costs        []byte // of each set of presses, unless that is its size
}

// image is everything linear about a board.
type image struct {
	presses, residue uint64
}

func (a *image) xor(b *image) {
	a.presses ^= b.presses
	a.residue ^= b.residue
}

func newBitKernel(m *linear.Map, symmetries [][]int) *bitKernel {
	form := m.WordForm()
	k := &bitKernel{
		cells: make([]image, m.Lights), laneResidue: make([]uint64, form.ResidueBits),
		solutions: int32(m.Solutions.Int64()),
	}
	listed := min(m.Nullity(), listedBits)
	for pattern := range linear.Span(linear.Vector{0}, m.Quiet[:listed]) {
		k.lowPatterns = append(k.lowPatterns, pattern[0])
	}
	k.highPatterns, k.isNarrow = m.Quiet[listed:], listed == m.Nullity() && m.Buttons <= 32
	for cell := range k.cells {
		k.cells[cell] = image{presses: form.Presses[cell], residue: form.Residues[cell]}
	}
	for _, moves := range symmetries {
		k.symmetries = append(k.symmetries, pairsOf(moves))
	}
	k.goal = k.imageOf(form.Goal)
	for lane := range 1 << min(laneBits, m.Lights) {
		of := k.imageOf(uint64(lane))
		k.lanePresses[lane] = of.presses
		for bit := range k.laneResidue {
			k.laneResidue[bit] |= of.residue >> bit & 1 << lane
		}
	}
	return k
}

func (k *bitKernel) imageOf(board uint64) image {
	var sum image
	for ; board != 0; board &= board - 1 {
		sum.xor(&k.cells[bits.TrailingZeros64(board)])
	}
	return sum
}

// fill needs a count that is a power of two and divides first, as it does in every table and shard.
func (k *bitKernel) fill(ctx context.Context, first uint64, count int, block *Block) error {
	words := (count + 63) / 64
	reset(block, first, count, k.solutions)
	// A block of under 64 boards is some of one word's lanes.
	skipped := first % 64
	lanes := ^uint64(0) >> (64 - min(count, 64)) << skipped
	board := first - skipped

	// steps[t] takes a word's image to the next word's, when the count carries t places.
	steps := make([]image, bits.Len(uint(words-1)))
	for t := range steps {
		steps[t] = k.imageOf((2<<t - 1) << laneBits)
	}

	var batch batch
	comparisons := newComparisons(k.symmetries)
	current := k.imageOf(board)
	current.xor(&k.goal)
	for word := range words {
		if word > 0 {
			current.xor(&steps[bits.TrailingZeros(uint(word))])
			board += 64
		}
		solvable := lanes
		for bit, odd := range k.laneResidue {
			solvable &^= odd ^ -(current.residue >> (bit & 63) & 1)
		}
		block.Solvable[word] = solvable >> skipped
		block.Canonical[word] = comparisons.canonicalAmong(board, lanes) >> skipped
		batch.add(solvable, current.presses, &k.lanePresses)
		if batch.full() || word == words-1 {
			if err := batch.optimise(ctx, k, block); err != nil {
				return err
			}
		}
	}
	return nil
}
