package litonly

import (
	"context"
	"math"
	"math/bits"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// set is a set of buttons. Its size is fixed when compiling, so that a small game's is one word and any is a map key.
type set interface {
	[1]uint64 | [4]uint64 | [16]uint64 | [64]uint64
}

// search finds the cost of one set after another, with no table, by deepening on the number of repeats.
//
// A repeat is a press on a button outside the set, which must then be pressed again. So a set of s buttons with r
// repeats costs s + 2r. Two facts prune the search. A button of the set is lit when it touches an even number of the
// others, so pressing it keeps the parity of the touching pairs, while a repeat changes that parity. Therefore:
//
//   - the repeats have the parity of the set's touching pairs, and
//   - each connected group with an odd number of pairs, or with no lit button, needs a repeat in it or beside it.
type search[S set] struct {
	ctx        context.Context
	allowed    *budget.Budget
	neighbours []S
	mostMended int // groups, by one repeat
	known      map[S]repeatBounds
	isGivenUp  bool
}

// repeatBounds is what is known of a set: it needs at least so many repeats and, unless that is 0, fewer than so many.
type repeatBounds struct{ atLeast, below uint8 }

func newSearch[S set](ctx context.Context, neighbours [][]int, allowed *budget.Budget) orderFinder {
	s := &search[S]{ctx: ctx, allowed: allowed, neighbours: make([]S, len(neighbours)), mostMended: 1,
		known: map[S]repeatBounds{}}
	for button, others := range neighbours {
		for _, other := range others {
			s.neighbours[button][other/64] |= 1 << (other % 64)
		}
		s.mostMended = max(s.mostMended, len(others)-1)
	}
	return s
}

func (s *search[S]) givenUp() bool { return s.isGivenUp }

func (s *search[S]) costsAtMost(presses linear.Vector, most int) bool {
	var own, lit S
	pairs := 0
	for button := range presses.Bits() {
		for i := range len(own) {
			pairs += bits.OnesCount64(own[i] & s.neighbours[button][i])
		}
		own, lit = s.press(own, lit, button)
	}
	spare := most - presses.Count()
	repeats := spare/2 - (spare/2+pairs)%2
	return spare >= 0 && repeats >= 0 && s.fits(own, lit, repeats)
}

func (s *search[S]) press(own, lit S, button int) (_, _ S) {
	own[button/64] ^= 1 << (button % 64)
	for i := range len(lit) {
		lit[i] ^= s.neighbours[button][i]
	}
	return own, lit
}

// fits reports whether a set has a legal order with at most so many repeats.
func (s *search[S]) fits(own, lit S, repeats int) bool {
	var none S
	if own == none {
		return true
	}
	known := s.known[own]
	if repeats < int(known.atLeast) || known.below > 0 && repeats >= int(known.below)-1 {
		return repeats >= int(known.atLeast)
	}
	const stepsPerSet, bytesPerWord = 100, 40
	size := 0
	for i := range len(own) {
		size += bits.OnesCount64(own[i])
	}
	if s.isGivenUp = s.isGivenUp || repeats >= math.MaxUint8-1 || len(s.known)%1024 == 0 && s.ctx.Err() != nil ||
		!s.allowed.Spend(int64(stepsPerSet+8*size*len(own)), int64(len(s.known)*len(own))*bytesPerWord); s.isGivenUp {
		return false
	}

	first, isPossible := s.examineGroups(own, lit, repeats)
	isFit := false
	switch {
	case !isPossible:
		return false // Remembering this would cost more than finding it again.
	case repeats == 0 && first != own: // Without repeats, groups do not affect each other.
		rest, restLit := own, lit
		for i := range len(own) {
			rest[i], restLit[i] = own[i]&^first[i], lit[i]&^first[i]
		}
		isFit = s.fits(first, lit, 0) && s.fits(rest, restLit, 0)
	default:
		isFit = s.anyPressFits(own, lit, true, repeats) || repeats > 0 && s.anyPressFits(own, lit, false, repeats-1)
	}
	known = s.known[own]
	if isFit {
		known.below = uint8(repeats + 1)
	} else if !s.isGivenUp {
		known.atLeast = uint8(repeats + 1)
	}
	s.known[own] = known
	return isFit
}

// anyPressFits tries each lit button inside the set, or else each outside it.
func (s *search[S]) anyPressFits(own, lit S, isInside bool, repeats int) bool {
	for i := range len(own) {
		buttons := lit[i] &^ own[i]
		if isInside {
			buttons = lit[i] & own[i]
		}
		for ; buttons != 0 && !s.isGivenUp; buttons &= buttons - 1 {
			nextOwn, nextLit := s.press(own, lit, 64*i+bits.TrailingZeros64(buttons))
			if s.fits(nextOwn, nextLit, repeats) {
				return true
			}
		}
	}
	return false
}

// examineGroups returns a set's first connected group, and whether so many repeats could mend all that need one.
func (s *search[S]) examineGroups(own, lit S, repeats int) (first S, isPossible bool) {
	var none, besideAll S // the buttons in or beside every group that needs a repeat
	for needy, rest := 0, own; rest != none; {
		group, reach, pairs := s.firstGroup(rest)
		hasLit := false
		for i := range len(own) {
			rest[i], hasLit = rest[i]&^group[i], hasLit || group[i]&lit[i] != 0
		}
		if first == none {
			first = group
		}
		if pairs%2 == 0 && hasLit {
			continue
		}
		for i := range len(own) {
			besideAll[i] &= reach[i]
			if needy == 0 {
				besideAll[i] = reach[i]
			}
		}
		needy++
		if needy > repeats*s.mostMended || repeats == 1 && besideAll == none {
			return first, false
		}
	}
	return first, true
}

// firstGroup returns the buttons that are connected to a set's lowest, those in or beside them, and their touching
// pairs.
func (s *search[S]) firstGroup(own S) (group, reach S, pairs int) {
	word := 0
	for own[word] == 0 {
		word++
	}
	reach[word] = own[word] & -own[word]
	for word < len(own) {
		fresh := reach[word] & own[word] &^ group[word]
		if fresh == 0 {
			word++
			continue
		}
		neighbours := &s.neighbours[64*word+bits.TrailingZeros64(fresh)]
		for i := range len(own) {
			reach[i], pairs = reach[i]|(*neighbours)[i], pairs+bits.OnesCount64((*neighbours)[i]&group[i])
		}
		group[word], word = group[word]|fresh&-fresh, 0
	}
	return group, reach, pairs
}
