package profiles

import (
	"math"
	"slices"
)

// stage is one step of the census by profiles: a few buttons of one class.
//
// A profile has an entry for each group of quiet patterns that agree on all the buttons still to come.
type stage struct {
	buttons []int
	choices []choice
	merge   []uint16 // per entry before the stage, its entry after

	*entries       // after the stage
	gaps     []gap // the differences between entries, lightest first
}

// choice is one way to share the stage's buttons out among the digits.
type choice struct {
	digits []byte   // per button, in one of the orders
	ways   uint64   // the number of orders
	adds   []uint16 // to each entry before the stage
}

// gap says that the buttons to come can bring entry a+difference at most weight closer than entry a.
type gap struct {
	difference, weight uint16
}

// advance writes into after the profile that a choice makes of another, in its one normal form. It
// returns what the offset gains, the entry that was shifted to the front, and the work done.
func (s *stage) advance(before []uint16, c *choice, after, scratch []uint16) (gain uint16, shift, work int) {
	distances := scratch[:len(after)]
	s.add(before, c, distances)
	least, most := distances[0], distances[0]
	for _, distance := range distances {
		least, most = min(least, distance), max(most, distance)
	}
	loweringWork := s.lower(distances, most)
	shift, shiftingWork := s.firstShift(distances, least)
	for entry, from := range s.plus[shift][:len(after)] {
		after[entry] = distances[from] - least
	}
	return least, shift, loweringWork + shiftingWork + 2*len(before) + 3*len(after)
}

// add finds the distances after a choice. Patterns that agree from here on share the least of theirs.
func (s *stage) add(before []uint16, c *choice, distances []uint16) {
	if len(before) == len(distances) {
		for entry, adds := range c.adds[:len(distances)] {
			distances[entry] = before[entry] + adds
		}
		return
	}
	for entry := range distances {
		distances[entry] = math.MaxUint16
	}
	for entry, to := range s.merge {
		distances[to] = min(distances[to], before[entry]+c.adds[entry])
	}
}

// lower cuts each distance down to the most that can still matter, so that more profiles are equal.
//
// This changes no minimum. Say entry b is a+difference. However the buttons to come are pressed, they add at
// most the gap's weight more to a than to b. So if b stands at a's distance plus that weight, or anywhere
// above, it cannot end nearer than a does, and the least of the final distances is the same either way.
func (s *stage) lower(distances []uint16, most uint16) (work int) {
	for entry, distance := range distances {
		plus := s.plus[entry]
		for _, gap := range s.gaps {
			if gap.weight >= most-distance { // nor can any heavier gap lower anything
				break
			}
			other := &distances[plus[gap.difference]]
			*other = min(*other, distance+gap.weight)
			work += 2
		}
	}
	return work
}

// firstShift returns the entry whose shift makes the profile sort first. Shifting by a pattern only renames
// the press sets to come, so every shift has the same future.
func (s *stage) firstShift(distances []uint16, least uint16) (shift, work int) {
	shift = slices.Index(distances, least)
	for entry := shift + 1; entry < len(distances); entry++ {
		if distances[entry] != least {
			continue
		}
		own, best, at := s.plus[entry], s.plus[shift], 0
		for at < len(own)-1 && distances[own[at]] == distances[best[at]] {
			at++
		}
		if distances[own[at]] < distances[best[at]] {
			shift = entry
		}
		work += 4 + 2*at
	}
	return shift, work
}
