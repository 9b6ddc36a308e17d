package census

import (
	"math"
)

// stage is one step of the census by profiles: a few buttons of one class.
//
// A profile has an entry for each group of quiet patterns that agree on all the buttons still to come.
type stage struct {
	buttons []int
	choices []choice
	merge   []uint16 // per entry before the stage, its entry after

	*entries       // after the stage
	light    []gap // the differences between entries, lightest first
}

// choice is one way to share the stage's buttons out among the digits.
type choice struct {
	digits []byte   // per button, in one of the orders
	ways   uint64   // the number of orders
	adds   []uint16 // to each entry before the stage
}

// entries is the groups of patterns that are still distinct. They add as the patterns do.
type entries struct {
	of      []uint16   // per pattern, its entry
	pattern []int      // per entry, one of its patterns
	plus    [][]uint16 // plus[a][b] is the entry a+b
}

// gap says that the buttons to come can bring entry a+difference at most weight closer than entry a.
type gap struct {
	difference, weight uint16
}

// advance writes into after the profile that a choice makes of another, in its one normal form. It
// returns what the offset gains, the entry that was shifted to the front, and the work done.
func (s *stage) advance(before []uint16, c *choice, after, scratch []uint16) (gain uint16, shift, work int) {
	// Patterns that agree from here on share the least of their distances.
	merged := scratch[:len(after)]
	if len(before) == len(after) {
		for entry, adds := range c.adds[:len(merged)] {
			merged[entry] = before[entry] + adds
		}
	} else {
		for entry := range merged {
			merged[entry] = math.MaxUint16
		}
		for entry, to := range s.merge {
			merged[to] = min(merged[to], before[entry]+c.adds[entry])
		}
	}
	gain, most := merged[0], merged[0]
	for _, distance := range merged {
		gain, most = min(gain, distance), max(most, distance)
	}

	// A distance is lowered to the most that can still matter.
	for entry, distance := range merged {
		plus := s.plus[entry]
		for _, gap := range s.light {
			if gap.weight >= most-distance {
				break
			}
			other := &merged[plus[gap.difference]]
			*other = min(*other, distance+gap.weight)
			work += 2
		}
	}

	// Shifting by a pattern only renames the press sets to come. The shift that sorts first is kept.
	shift = -1
	for entry, distance := range merged {
		if distance != gain {
			continue
		}
		if shift < 0 {
			shift = entry
			continue
		}
		own, best, at := s.plus[entry], s.plus[shift], 0
		for at < len(own)-1 && merged[own[at]] == merged[best[at]] {
			at++
		}
		if merged[own[at]] < merged[best[at]] {
			shift = entry
		}
		work += 4 + 2*at
	}
	for entry, from := range s.plus[shift][:len(after)] {
		after[entry] = merged[from] - gain
	}
	return gain, shift, work + 2*len(before) + 3*len(after)
}
