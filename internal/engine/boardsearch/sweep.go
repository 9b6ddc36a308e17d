package boardsearch

import (
	"context"
	"math"
	"math/bits"

	"lightsout/internal/engine/linear"
)

// sweep gives a minimum to every effect that is one press from those of the minimum before, and counts them.
// It may stop once it has reached all that are left.
type sweep func(ctx context.Context, minimum byte, left int) (added int)

// effectsBetweenAsking is how often a sweep looks at its context.
const effectsBetweenAsking = 1 << 12

// newDigitSweep serves any number of states, one effect at a time.
func (t *Table) newDigitSweep() sweep {
	buttons, point := t.m.DistinctButtons(), t.pointOf(t.New(t.m.Buttons))
	// By a pivot and its digit, what that pivot adds to the number of the point after each button.
	parts := make([][]uint32, len(t.pivots)*t.States)
	for at := range parts {
		i, digit := at/t.States, at%t.States
		for _, button := range buttons {
			after := (digit + t.At(t.points[button], i)) % t.States
			parts[at] = append(parts[at], uint32(after/t.pivots[i].step*t.pivots[i].place))
		}
	}
	neighbours := make([]uint32, len(buttons))
	return func(ctx context.Context, minimum byte, left int) (added int) {
		for number, own := range t.minima {
			if added == left || number%effectsBetweenAsking == 0 && ctx.Err() != nil {
				break
			}
			if own != minimum-1 {
				continue
			}
			t.setPoint(point, nil, number)
			clear(neighbours)
			for i := range t.pivots {
				for button, part := range parts[i*t.States+t.At(point, i)][:len(neighbours)] {
					neighbours[button] += part
				}
			}
			for _, neighbour := range neighbours {
				if t.minima[neighbour] == unreached {
					t.minima[neighbour] = minimum
					added++
				}
			}
		}
		return added
	}
}

// newBitSweep serves two states. The 64 effects that differ only in their lowest six bits are one word of a bitmap,
// so a press leads to another word, and shuffles its bits.
func (t *Table) newBitSweep() sweep {
	var wordSteps [64][]uint32 // of the buttons, by their lowest six bits
	for _, button := range t.m.DistinctButtons() {
		point := t.points[button][0]
		wordSteps[point%64] = append(wordSteps[point%64], uint32(point/64))
	}
	words := (len(t.minima) + 63) / 64
	reached, next := make([]uint64, words), make([]uint64, words)
	reached[0] = 1
	return func(ctx context.Context, minimum byte, _ int) (added int) {
		for word, own := range reached {
			if word%effectsBetweenAsking == 0 && ctx.Err() != nil {
				break
			}
			found := own
			for low := 0; low < 64 && found != math.MaxUint64; low++ {
				var before uint64
				for _, step := range wordSteps[low] {
					before |= reached[uint32(word)^step]
				}
				found |= shuffled(before, low)
			}
			next[word] = found
			for fresh := found &^ own; fresh != 0; fresh &= fresh - 1 {
				t.minima[64*word+bits.TrailingZeros64(fresh)] = minimum
				added++
			}
		}
		reached, next = next, reached
		return added
	}
}

// shuffled moves each bit i of a word to place i XOR low.
func shuffled(word uint64, low int) uint64 {
	for rest := uint(low); rest != 0 && word != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros(rest)
		word = word&linear.LanesWithout[bit]<<(1<<bit) | word>>(1<<bit)&linear.LanesWithout[bit]
	}
	return word
}
