package sample

import (
	"fmt"
	"math/big"

	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
)

// unpaired is the shift of slots that have one button each.
const unpaired = -1

// slots is some buttons that are each pressed any number of times below the states. Each may have a
// partner, which is pressed shift times more, modulo the states.
type slots struct {
	buttons, partners []int
	shift             int
}

// digitCounter counts the ways in which slots come to each total, up to the one wanted.
type digitCounter struct {
	linear.Ring
	presses int
	rows    map[slotRun][]*big.Int
	halves  map[slotRunTotal]*weightedChoice[int]
	tails   map[string][]*big.Int // by the shifts and numbers of several kinds of slots
}

// slotRun is so many slots of one shift.
type slotRun struct{ shift, count int }

type slotRunTotal struct {
	slotRun
	total int
}

func newDigitCounter(ring linear.Ring, presses int) *digitCounter {
	return &digitCounter{
		Ring: ring, presses: presses,
		rows: map[slotRun][]*big.Int{}, halves: map[slotRunTotal]*weightedChoice[int]{}, tails: map[string][]*big.Int{},
	}
}

// weight returns the presses in one slot whose button has the digit.
func (c *digitCounter) weight(shift, digit int) int {
	if shift == unpaired {
		return digit
	}
	return digit + (digit+shift)%c.States
}

func (c *digitCounter) ways(shift, count int) []*big.Int {
	key := slotRun{shift, count}
	if c.rows[key] == nil {
		one := make([]int64, 2*c.States)
		for digit := range c.States {
			one[c.weight(shift, digit)]++
		}
		c.rows[key] = combinatorics.Power(one, count, c.presses)
	}
	return c.rows[key]
}

func (c *digitCounter) waysOfAll(kinds []slots) []*big.Int {
	first := c.ways(kinds[0].shift, len(kinds[0].buttons))
	if len(kinds) == 1 {
		return first
	}
	key := ""
	for _, kind := range kinds {
		key += fmt.Sprint(kind.shift, len(kind.buttons), ",")
	}
	if c.tails[key] == nil {
		c.tails[key] = combinatorics.Convolve(first, c.waysOfAll(kinds[1:]), c.presses)
	}
	return c.tails[key]
}

// split weighs each share of a total that the first of two parts may take.
func split(first, second []*big.Int, total int) *weightedChoice[int] {
	shares, product := &weightedChoice[int]{}, new(big.Int)
	for share := max(0, total-len(second)+1); share <= total && share < len(first); share++ {
		shares.add(share, product.Mul(first[share], second[total-share]))
	}
	return shares
}

// digitSets is every way to fill some kinds of slots with the wanted number of presses.
type digitSets struct {
	*digitCounter
	kinds []slots
}

func (c *digitCounter) sets(kinds []slots) digitSets { return digitSets{c, kinds} }

func (s digitSets) size() *big.Int { return combinatorics.At(s.waysOfAll(s.kinds), s.presses) }

func (s digitSets) put(presses linear.Vector, kind slots, slot, digit int) {
	s.Set(presses, kind.buttons[slot], digit)
	if kind.shift != unpaired {
		s.Set(presses, kind.partners[slot], digit+kind.shift)
	}
}

func (s digitSets) draw(r random, presses linear.Vector) {
	left := s.presses
	for i, kind := range s.kinds {
		share := left
		if i+1 < len(s.kinds) {
			share = split(s.ways(kind.shift, len(kind.buttons)), s.waysOfAll(s.kinds[i+1:]), left).draw(r)
		}
		s.spread(r, presses, kind, 0, len(kind.buttons), share)
		left -= share
	}
}

// spread shares a total between the halves of some slots, so that only a few rows of counts are needed.
func (s digitSets) spread(r random, presses linear.Vector, kind slots, from, count, total int) {
	const mostKept = 128 // larger tables would fill the memory
	switch {
	case count == 1 && kind.shift == unpaired:
		s.put(presses, kind, from, total)
	case count == 1:
		var digits []int
		for digit := range s.States {
			if s.weight(kind.shift, digit) == total {
				digits = append(digits, digit)
			}
		}
		s.put(presses, kind, from, digits[r.below(len(digits))])
	case count > 1:
		key, half := slotRunTotal{slotRun{kind.shift, count}, total}, count/2
		shares := s.halves[key]
		if shares == nil {
			shares = split(s.ways(kind.shift, half), s.ways(kind.shift, count-half), total)
			if count <= mostKept {
				s.halves[key] = shares
			}
		}
		share := shares.draw(r)
		s.spread(r, presses, kind, from, half, share)
		s.spread(r, presses, kind, from+half, count-half, total-share)
	}
}

func (s digitSets) each(presses linear.Vector, visit func() bool) bool {
	type place struct {
		kind        slots
		slot        int
		least, most int // that the later places can take
	}
	var places []place
	least, most := 0, 0
	for _, kind := range s.kinds {
		low, high := 2*s.States, 0
		for digit := range s.States {
			low, high = min(low, s.weight(kind.shift, digit)), max(high, s.weight(kind.shift, digit))
		}
		for slot := range kind.buttons {
			places = append(places, place{kind, slot, least, most})
			least, most = least+low, most+high
		}
	}
	var fill func(i, left int) bool
	fill = func(i, left int) bool {
		if i < 0 {
			return visit()
		}
		at := &places[i]
		for digit := range s.States {
			if rest := left - s.weight(at.kind.shift, digit); rest >= at.least && rest <= at.most {
				s.put(presses, at.kind, at.slot, digit)
				if !fill(i-1, rest) {
					return false
				}
			}
		}
		return true
	}
	return fill(len(places)-1, s.presses)
}
