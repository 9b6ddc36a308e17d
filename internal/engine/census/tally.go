package census

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
)

const hardestKept = 5

// Tally holds all that a full enumeration learns from a game's solvable boards.
type Tally struct {
	Boards    uint64                            // that are solvable
	Canonical [pressesLimit]uint64              // by minimum
	Lights    [digitsLimit][pressesLimit]uint64 // by lights on, then minimum
	// Scrambles is press sets by their size, then the minimum of the board they make. It is only for ordinary
	// play with two states.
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
	t := &Tally{ring: m.Ring, countsScrambles: m.HasTwoStates() && !m.Costs.IsLitOnly}
	if t.countsScrambles {
		t.quiet = m.WordForm().Quiet
	}
	return t
}

// Add counts a block's solvable boards, as if there were so many copies of it with no canonical boards in the
// others. Once the context is cancelled it may count wrongly.
//
// It takes one column at a time, and skips what AddUp can work out at the end: the ties where each board has only
// one solution, and the scrambles that are a board's stored solution.
func (t *Tally) Add(ctx context.Context, block *kernel.Block, copies uint64) {
	minima := block.MinPresses
	for i, solvable := range block.Solvable {
		first, own := block.First+64*uint64(i), minima[:bits.OnesCount64(solvable)]
		t.addLights(first, solvable, own, copies)
		t.addCanonical(first, solvable, block.Canonical[i], own)
		minima = minima[len(own):]
	}
	for i := 0; block.Solutions > 1 && i < len(block.Optimal); i++ {
		t.ties.add(int(block.MinPresses[i]), int(block.Optimal[i]), copies)
	}
	const patternsBetweenAsking = 1 << 8
	for step, pattern := uint64(1), uint64(0); step < 1<<len(t.quiet); step++ {
		if step%patternsBetweenAsking == 0 && ctx.Err() != nil {
			return
		}
		pattern ^= t.quiet[bits.TrailingZeros64(step)] // a Gray code
		for i, minimum := range block.MinPresses[:len(block.Solution)] {
			size := bits.OnesCount64(uint64(block.Solution[i]) ^ pattern)
			t.Scrambles[size%digitsLimit][uint32(minimum)%digitsLimit] += copies
		}
	}
}

// addLights counts the boards of one word of a bitmap.
func (t *Tally) addLights(first, solvable uint64, minima []int32, copies uint64) {
	if t.ring.States == 2 && first%64 == 0 && len(minima) == 64 { // The lanes then add a known number of lights.
		byLights := (*[8][pressesLimit]uint64)(t.Lights[bits.OnesCount64(first):])
		for lane, minimum := range (*[64]int32)(minima) {
			byLights[lightsInLane[lane]%8][uint8(minimum)] += copies
		}
		return
	}
	for _, minimum := range minima {
		board := first + uint64(bits.TrailingZeros64(solvable))
		lights := bits.OnesCount64(board)
		if t.ring.States > 2 {
			lights, _ = t.ring.CountAndSum(board)
		}
		t.Lights[lights][uint8(minimum)] += copies
		solvable &= solvable - 1
	}
}

func (t *Tally) addCanonical(first, solvable, canonical uint64, minima []int32) {
	hardest := int32(-1)
	if solvable&canonical == math.MaxUint64 { // A board's highest lights mostly decide, so whole words are alike.
		for _, minimum := range (*[64]int32)(minima) {
			t.Canonical[uint8(minimum)]++
			hardest = max(hardest, minimum)
		}
		if int(hardest) < t.most {
			return
		}
	}
	for rest := solvable & canonical; rest != 0; rest &= rest - 1 {
		minimum := minima[bits.OnesCount64(solvable&(rest^(rest-1)))-1]
		if hardest < 0 {
			t.Canonical[uint8(minimum)]++
		}
		if int(minimum) >= t.most {
			t.considerHardest(first+uint64(bits.TrailingZeros64(rest)), int(minimum))
		}
	}
}

var lightsInLane = func() (lights [64]uint8) {
	for lane := range lights {
		lights[lane] = uint8(bits.OnesCount(uint(lane)))
	}
	return lights
}()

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

// AddUp adds some tallies of one game into the first, completes that, and returns it.
func AddUp(tallies []*Tally) *Tally {
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	t := tallies[0]
	var byMinimum [pressesLimit]uint64
	for _, ofLights := range &t.Lights {
		for minimum, boards := range &ofLights {
			byMinimum[minimum], t.Boards = byMinimum[minimum]+boards, t.Boards+boards
		}
	}
	for minimum := 0; t.countsScrambles && minimum < digitsLimit; minimum++ {
		t.Scrambles[minimum][minimum] += byMinimum[minimum]
	}
	t.ties.each(func(minimum, _ int, boards uint64) { byMinimum[minimum] -= boards })
	for minimum, boards := range byMinimum {
		if boards > 0 {
			t.ties.add(minimum, 1, boards)
		}
	}
	return t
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
	result.Tally = t
	if len(t.Hardest) > 0 {
		result.Hardest = new(m.Game.BoardNumbered(t.Hardest[0]))
	}
	return result
}
