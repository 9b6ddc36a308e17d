package census

import (
	"context"
	"math/bits"
	"slices"

	"lightsout/internal/linear"
)

const hardestKept = 5

// Tally holds all that a full enumeration learns from a game's solvable boards.
type Tally struct {
	Ties      TieTally
	Canonical [minima]uint64     // by minimum
	Lights    [64][minima]uint64 // by lights on, then minimum
	Scrambles [64][64]uint64     // with two states: press sets by their size, then the minimum of the board they make
	Hardest   []uint64           // the lowest-numbered canonical boards with the largest minimum
	most      int
	quiet     []uint64
	ring      linear.Ring
}

// NewTally starts an empty tally of a game whose boards fit one word.
func NewTally(m *linear.Map) *Tally {
	return &Tally{quiet: linear.Words(m.Quiet), ring: m.Ring}
}

// Add counts one solvable board, given its minimum, an optimal solution and how many it has.
// Once the context is cancelled it may count wrongly.
func (t *Tally) Add(ctx context.Context, board, solution uint64, minimum, ties int, canonical bool) {
	t.Ties.add(minimum, ties, 1)
	if canonical {
		t.Canonical[minimum]++
		t.considerHardest(board, minimum)
	}
	lights, _ := t.ring.CountAndSum(board)
	t.Lights[lights][minimum]++
	if !(t.ring.States == 2) {
		return
	}
	t.Scrambles[minimum][minimum]++
	for step := uint64(1); step < 1<<len(t.quiet); step++ {
		if step%(1<<20) == 0 && ctx.Err() != nil {
			return
		}
		solution ^= t.quiet[bits.TrailingZeros64(step)] // a Gray code
		t.Scrambles[bits.OnesCount64(solution)][minimum]++
	}
}

func (t *Tally) considerHardest(board uint64, minimum int) {
	if minimum > t.most {
		t.most, t.Hardest = minimum, nil
	}
	if minimum == t.most {
		place, _ := slices.BinarySearch(t.Hardest, board)
		t.Hardest = slices.Insert(t.Hardest, place, board)
		t.Hardest = t.Hardest[:min(len(t.Hardest), hardestKept)]
	}
}

// Merge adds another tally of the same game to this one.
func (t *Tally) Merge(other *Tally) {
	t.Ties.Merge(&other.Ties)
	addTo := func(sums, terms []uint64) {
		for i, term := range terms {
			sums[i] += term
		}
	}
	addTo(t.Canonical[:], other.Canonical[:])
	for i := range t.Lights {
		addTo(t.Lights[i][:], other.Lights[i][:])
		addTo(t.Scrambles[i][:], other.Scrambles[i][:])
	}
	for _, board := range other.Hardest {
		t.considerHardest(board, other.most)
	}
}

// Boards returns the number of boards added.
func (t *Tally) Boards() (total uint64) {
	t.Ties.each(func(_, _ int, boards uint64) { total += boards })
	return total
}
