package linear

import (
	"context"
	"iter"
	"slices"

	"lightsout/internal/pool"
)

// This file chases many choices at once, from a board with no errors. Each light and button holds one digit for each
// choice, side by side, so one addition serves them all.

// lanes is a vector of 256 bits or 32 digits. More would take fewer passes, but a million buttons may hold one each.
type lanes [4]uint64

func (r Ring) laneCount() int { return len(lanes{}) * r.digitsPerWord() }

// leftBy returns what each choice leaves on the leftover lights. Its passes run on every core.
func (c *chase) leftBy(choices []Vector) []Vector {
	left, width := make([]Vector, len(choices)), c.laneCount()
	newWorker := func() func(int) error {
		errors, kept := make([]lanes, c.slots), make([]lanes, len(c.leftover))
		return func(pass int) error {
			some := choices[pass*width : min(len(choices), (pass+1)*width)]
			c.runLanes(some, errors, nil)
			for i, light := range c.leftover {
				kept[i] = errors[c.slotOf[light]]
			}
			copy(left[pass*width:], c.separate(kept, len(some)))
			return nil
		}
	}
	if passes := (len(choices) + width - 1) / width; passes == 1 { // A small game is done before a pool would start.
		_ = newWorker()(0)
	} else {
		_ = pool.Each(context.Background(), passes, pool.Options{}, newWorker) // No pass can fail.
	}
	return left
}

// completed yields each choice together with the presses that it forces.
func (c *chase) completed(choices []Vector) iter.Seq[Vector] {
	return func(yield func(Vector) bool) {
		if len(choices) == 0 {
			return
		}
		errors, presses := make([]lanes, c.slots), make([]lanes, c.inputs())
		for some := range slices.Chunk(choices, c.laneCount()) {
			c.runLanes(some, errors, presses)
			for _, whole := range c.separate(presses, len(some)) {
				if !yield(whole) {
					return
				}
			}
		}
	}
}

// runLanes is run for as many choices as there are lanes. It keeps the presses unless they are nil.
func (c *chase) runLanes(choices []Vector, errors, presses []lanes) {
	clear(errors)
	free, slotOf, isBits := c.free, c.slotOf, c.isBits()
	for _, s := range c.steps {
		var times lanes
		if s.forcedBy == 0 {
			free--
			for lane, choice := range choices {
				c.xorAt(times[:], lane, uint64(c.At(choice, free)))
			}
		} else if from := &errors[slotOf[s.forcedBy.place()]]; isBits {
			times.xor(from)
		} else {
			c.AddTimes(times[:], from[:], s.forcedBy.digit())
		}
		if presses != nil {
			presses[s.button] = times
		}
		if times[0]|times[1]|times[2]|times[3] == 0 {
			continue
		}
		for _, t := range c.column(int(s.button)) {
			if to := &errors[slotOf[t.place()]]; isBits {
				to.xor(&times)
			} else {
				c.AddTimes(to[:], times[:], t.digit())
			}
		}
	}
}

func (v *lanes) xor(other *lanes) {
	v[0], v[1], v[2], v[3] = v[0]^other[0], v[1]^other[1], v[2]^other[2], v[3]^other[3]
}

// separate returns the vector that each of the first so many lanes holds.
func (r Ring) separate(places []lanes, count int) []Vector {
	vectors, side := make([]Vector, count), r.digitsPerWord()
	for lane := range vectors {
		vectors[lane] = r.New(len(places))
	}
	var room [64]uint64
	square := room[:side]
	for start := 0; start < len(places); start += side {
		for first := 0; first < count; first += side {
			clear(square)
			for i := range min(side, len(places)-start) {
				square[i] = places[start+i][first/side]
			}
			transposeSquare(square)
			for i := range min(side, count-first) {
				vectors[first+i][start/side] = square[i]
			}
		}
	}
	return vectors
}

// transposeSquare is for as many words as a word has digits. It swaps the two quarters that lie off the diagonal, and
// then does the same within every quarter.
func transposeSquare(square []uint64) {
	for half, level := len(square)/2, 5; half > 0; half, level = half/2, level-1 {
		for upper := 0; upper < len(square); upper = (upper + half + 1) &^ half {
			change := (square[upper]>>(1<<level) ^ square[upper+half]) & LanesWithout[level]
			square[upper] ^= change << (1 << level)
			square[upper+half] ^= change
		}
	}
}
