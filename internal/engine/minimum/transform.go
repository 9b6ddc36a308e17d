package minimum

import (
	"context"
	"errors"
	"math/bits"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
	"lightsout/internal/pool"
)

// A quiet pattern's number q has a bit for each basis pattern in it, and so has a button's class. A solution's
// score is twice its unpressed buttons, so the best has the highest. The scores of presses plus each q are the
// Walsh-Hadamard transform of the classes' sums; docs/how-it-works.md says why.
//
// The bits of q are, from the lowest: the lane within a word, the word within a block, and the block.
const (
	// wordBitsInCache keeps a block within the processor's nearest cache. The bits come in pairs.
	wordBitsInCache = 12
	// jobBits makes a job about a millisecond.
	jobBits = 22
)

// transform scores a two-state game's solutions, a block at a time.
type transform struct {
	packing
	m         *linear.Map
	blockBits int
	buttons   []placedButton
	// classes holds each class but for its lane bits, so those that differ only there count as one.
	classes []uint64
	held    [][]int32 // per bit of a block's number, the classes that have it

	terms  []uint64 // per class, its part in the first block's scores for the board in hand
	lowest linear.Vector
	own    *scorer
}

type placedButton struct {
	class int
	signs uint64 // per lane, 1 or -1: whether that lane's pattern leaves the button as it is
}

func newTransform(m *linear.Map) *transform {
	t := &transform{packing: narrow, m: m, lowest: m.New(m.Buttons)}
	if 2*int64(m.Buttons) >= narrow.laneTop() {
		t.packing = wide
	}
	table, classOf := patterns.Group(m), make([]uint64, m.Buttons)
	for class, buttons := range table.Classes {
		for _, button := range buttons {
			classOf[button] = table.Key(class)
		}
	}
	// Moving on to another block goes through the classes, so it is worth having at least as many words as those.
	wordBits := max(wordBitsInCache, bits.Len(uint(len(table.Classes)))&^1)
	t.blockBits = t.laneBits + min(wordBits, (min(m.Nullity(), jobBits)-t.laneBits)&^1)
	numbers := map[uint64]int{}
	t.held = make([][]int32, m.Nullity()-t.blockBits)
	for _, class := range classOf {
		number, known := numbers[class>>t.laneBits]
		if !known {
			number = len(t.classes)
			numbers[class>>t.laneBits], t.classes = number, append(t.classes, class)
			for bit := range (linear.Vector{class >> t.blockBits}).Bits() {
				t.held[bit] = append(t.held[bit], int32(number))
			}
		}
		t.buttons = append(t.buttons, placedButton{number, t.laneSigns(class)})
	}
	t.terms = make([]uint64, len(t.classes))
	t.own = t.newScorer()
	return t
}

func (p packing) laneSigns(class uint64) (signs uint64) {
	for lane := range 1 << p.laneBits {
		signs += signed(1, class&uint64(lane)) << (lane * p.width)
	}
	return signs
}

// signed negates a word if an odd number of bits are shared between a class and a pattern.
func signed(word, shared uint64) uint64 {
	if bits.OnesCount64(shared)%2 == 1 {
		return -word
	}
	return word
}

// bestSoFar is the best of some solutions.
type bestSoFar struct {
	score   int
	pattern uint64 // the least that has the score
	ties    int
}

func (l bestSoFar) beats(other bestSoFar) bool {
	return l.score > other.score || l.score == other.score && l.pattern < other.pattern
}

func (l *bestSoFar) include(other bestSoFar) {
	if other.score > l.score {
		*l = other
	} else if other.score == l.score {
		l.pattern, l.ties = min(l.pattern, other.pattern), l.ties+other.ties
	}
}

var errBeaten = errors.New("a better solution is found")

// optimum is Finder.Optimum. If any better solution than the presses will do, it may return one that is not the best.
func (t *transform) optimum(
	ctx context.Context, presses linear.Vector, anyBetter bool, workers int, untried *budget.Budget,
) (linear.Vector, int) {
	given := t.start(presses)
	best, jobs := given, 1<<max(0, t.m.Nullity()-jobBits)
	if jobs == 1 {
		best = t.own.run(0, given, anyBetter)
	} else {
		// An error only ends the work early: the caller sees the context, or the better solution.
		_ = pool.Run(ctx, jobs, workers, func() func(int) (bestSoFar, error) {
			s := t.newScorer()
			return func(job int) (bestSoFar, error) { return s.run(job, given, anyBetter), nil }
		}, func(_ int, found bestSoFar) error {
			untried.Spend(1<<jobBits, 0)
			best.include(found)
			if anyBetter && best.beats(given) {
				return errBeaten
			}
			return nil
		})
	}
	t.lowest.AddImage(t.m.Quiet, linear.Vector{best.pattern})
	return t.lowest, best.ties
}

// start sums the classes for the lowest-numbered solution of a board. Counted from that one, solutions are in the
// order of their patterns. It returns the given presses as the best so far, with no ties yet counted.
func (t *transform) start(presses linear.Vector) bestSoFar {
	given := bestSoFar{score: 2 * (t.m.Buttons - presses.Count())}
	copy(t.lowest, presses)
	for i, pattern := range t.m.Quiet {
		if presses.Has(pattern.Top()) { // No other basis pattern holds that button.
			t.lowest.Xor(pattern)
			given.pattern |= 1 << i
		}
	}
	clear(t.terms)
	for button, placed := range t.buttons {
		t.terms[placed.class] += placed.signs
		if t.lowest.Has(button) {
			t.terms[placed.class] -= 2 * placed.signs
		}
	}
	return given
}
