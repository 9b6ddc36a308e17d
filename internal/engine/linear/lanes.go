package linear

import (
	"iter"
	"slices"
)

// This file chases many choices at once, from a board with no errors. Each light and button holds one digit for each
// choice, side by side, so one addition serves them all.

// lanes is a vector of 256 bits or 32 digits. More would take fewer passes, but a million lights hold one each.
type lanes [4]uint64

func (r Ring) laneCount() int { return len(lanes{}) * r.digitsPerWord() }

// leftBy returns what each choice leaves on the leftover lights.
func (c *chase) leftBy(choices []Vector) (left []Vector) {
	errors, kept := make([]lanes, c.outputs), make([]lanes, len(c.leftover))
	for some := range slices.Chunk(choices, c.laneCount()) {
		c.runLanes(some, errors, nil)
		for i, light := range c.leftover {
			kept[i] = errors[light]
		}
		left = append(left, c.separate(kept, len(some))...)
	}
	return left
}

// completed yields each choice together with the presses that it forces.
func (c *chase) completed(choices []Vector) iter.Seq[Vector] {
	return func(yield func(Vector) bool) {
		if len(choices) == 0 {
			return
		}
		errors, presses := make([]lanes, c.outputs), make([]lanes, c.inputs())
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
	free := c.free
	for _, s := range c.steps {
		var times lanes
		if s.forcedBy == 0 {
			free--
			for lane, choice := range choices {
				c.xorAt(times[:], lane, uint64(c.At(choice, free)))
			}
		} else {
			c.addLanes(&times, &errors[s.forcedBy.place()], s.forcedBy.digit())
		}
		if presses != nil {
			presses[s.button] = times
		}
		if times[0]|times[1]|times[2]|times[3] == 0 {
			continue
		}
		for _, t := range c.column(int(s.button)) {
			c.addLanes(&errors[t.place()], &times, t.digit())
		}
	}
}

// addLanes is AddTimes for a multiple that is not 0.
func (r Ring) addLanes(v, other *lanes, times int) {
	if r.isBits() {
		v[0], v[1], v[2], v[3] = v[0]^other[0], v[1]^other[1], v[2]^other[2], v[3]^other[3]
		return
	}
	r.AddTimes(v[:], other[:], times)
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
