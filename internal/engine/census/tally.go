package census

import (
	"context"
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
)

const hardestKept = 5

// Tally holds all that a full enumeration learns from a game's solvable boards.
type Tally struct {
	Canonical [pressesLimit]uint64              // by minimum
	Lights    [digitsLimit][pressesLimit]uint64 // by lights on, then minimum
	// Scrambles is press sets by their size, then the minimum of the board they make. It is only for two states.
	Scrambles [digitsLimit][digitsLimit]uint64
	Hardest   []uint64 // the lowest-numbered canonical boards with the largest minimum

	ties            tieTally
	most            int
	ring            linear.Ring
	quiet           []uint64
	countsScrambles bool
}

// NewTally starts an empty tally of a game whose boards fit one word.
func NewTally(m *linear.Map) *Tally {
	t := &Tally{ring: m.Ring, countsScrambles: m.HasTwoStates()}
	if t.countsScrambles {
		t.quiet = m.WordForm().Quiet
	}
	return t
}

// Solved is a solvable board's row in a table.
type Solved struct {
	Board, Solution uint64
	Minimum, Ties   int
	Canonical       bool
}

// Add counts one board. Once the context is cancelled it may count wrongly.
func (t *Tally) Add(ctx context.Context, row *Solved) {
	t.ties.add(row.Minimum, row.Ties, 1)
	if row.Canonical {
		t.Canonical[row.Minimum]++
		t.considerHardest(row.Board, row.Minimum)
	}
	lights, _ := t.ring.CountAndSum(row.Board)
	t.Lights[lights][row.Minimum]++
	if !t.countsScrambles {
		return
	}
	const stepsBetweenAsking = 1 << 20
	t.Scrambles[row.Minimum][row.Minimum]++
	for step, solution := uint64(1), row.Solution; step < 1<<len(t.quiet); step++ {
		if step%stepsBetweenAsking == 0 && ctx.Err() != nil {
			return
		}
		solution ^= t.quiet[bits.TrailingZeros64(step)] // a Gray code
		t.Scrambles[bits.OnesCount64(solution)][row.Minimum]++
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

// AddUp adds some tallies of one game into the first, and returns it.
func AddUp(tallies []*Tally) *Tally {
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return tallies[0]
}

func (t *Tally) merge(other *Tally) {
	other.ties.each(t.ties.add)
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

// result counts the boards of one goal, as every method does.
func (t *Tally) result(m *linear.Map) Result {
	result := resultOf(ByEnumeration, t.ties.counts(uint64(m.Goals)), nil)
	if result.Tally = t; len(t.Hardest) > 0 {
		result.Hardest = new(m.Game.BoardNumbered(t.Hardest[0]))
	}
	return result
}

// Boards returns the number of boards added.
func (t *Tally) Boards() (total uint64) {
	t.ties.each(func(_, _ int, boards uint64) { total += boards })
	return total
}
