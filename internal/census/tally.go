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
	Canonical [64]uint64     // by minimum
	Lights    [64][64]uint64 // by lights on, then minimum
	Scrambles [64][64]uint64 // press sets by their size, then the minimum of the board they make
	Hardest   []uint64       // the lowest-numbered canonical boards with the largest minimum
	most      int
	quiet     []uint64
}

// NewTally starts an empty tally of a game whose boards fit one word.
func NewTally(m *linear.Map) *Tally { return &Tally{quiet: linear.Words(m.Quiet)} }

// Add counts one solvable board, given an optimal solution and how many it has.
// Once the context is cancelled it may count wrongly.
func (t *Tally) Add(ctx context.Context, board, solution uint64, ties int, canonical bool) {
	minimum := bits.OnesCount64(solution)
	t.Ties.add(minimum, ties, 1)
	t.Lights[bits.OnesCount64(board)][minimum]++
	t.Scrambles[minimum][minimum]++
	for step := uint64(1); step < 1<<len(t.quiet); step++ {
		if step%(1<<20) == 0 && ctx.Err() != nil {
			return
		}
		solution ^= t.quiet[bits.TrailingZeros64(step)] // a Gray code
		t.Scrambles[bits.OnesCount64(solution)][minimum]++
	}
	if canonical {
		t.Canonical[minimum]++
		t.considerHardest(board, minimum)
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
	for i := range t.Canonical {
		t.Canonical[i] += other.Canonical[i]
		for j := range t.Lights[i] {
			t.Lights[i][j] += other.Lights[i][j]
			t.Scrambles[i][j] += other.Scrambles[i][j]
		}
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
