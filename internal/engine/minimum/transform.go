package minimum

import (
	"math/bits"

	"lightsout/internal/engine/linear"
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
	// fewestBits makes the smallest block that can be transformed. A shorter basis is padded to it.
	fewestBits = 6
)

// transform counts the presses among some buttons, for every sum of some patterns, a block at a time.
type transform struct {
	packing
	rank      int // the patterns in the basis
	blockBits int
	buttons   []placedButton
	// classes holds each class but for its lane bits, so those that differ only there count as one.
	classes []uint64
	held    [][]int32 // per bit of a block's number, the classes that have it
}

type placedButton struct {
	class int
	signs uint64 // per lane, 1 or -1: whether that lane's pattern leaves the button as it is
}

// newTransform takes a basis of at most 62 patterns, each with a bit for each of so many buttons.
func newTransform(basis []linear.Vector, buttons int) *transform {
	t := &transform{packing: narrow, rank: len(basis)}
	if 2*int64(buttons) >= narrow.laneTop() {
		t.packing = wide
	}
	classOf, numbers := make([]uint64, buttons), map[uint64]int{}
	for i, pattern := range basis {
		for button := range pattern.Bits() {
			classOf[button] |= 1 << i
		}
	}
	for _, class := range classOf {
		number, known := numbers[class>>t.laneBits]
		if !known {
			number = len(t.classes)
			numbers[class>>t.laneBits], t.classes = number, append(t.classes, class)
		}
		t.buttons = append(t.buttons, placedButton{number, t.laneSigns(class)})
	}
	// Moving on to another block goes through the classes, so it is worth having at least as many words as those.
	wordBits := max(wordBitsInCache, bits.Len(uint(len(t.classes)))&^1)
	t.blockBits = t.laneBits + min(wordBits, (t.bitsInJob()-t.laneBits)&^1)
	t.held = make([][]int32, max(t.rank, fewestBits)-t.blockBits)
	for number, class := range t.classes {
		for bit := range (linear.Vector{class >> t.blockBits}).Bits() {
			t.held[bit] = append(t.held[bit], int32(number))
		}
	}
	return t
}

func (t *transform) bitsInJob() int { return min(max(t.rank, fewestBits), jobBits) }

func (t *transform) jobs() int { return 1 << max(0, t.rank-jobBits) }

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

// termsOf returns each class's part in the first block's scores, for the presses that the patterns are added to.
func (t *transform) termsOf(presses linear.Vector, terms []uint64) []uint64 {
	terms = append(terms[:0], make([]uint64, len(t.classes))...)
	for button, placed := range t.buttons {
		terms[placed.class] += placed.signs
		if presses.Has(button) {
			terms[placed.class] -= 2 * placed.signs
		}
	}
	return terms
}
