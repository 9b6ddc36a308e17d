package sample

import (
	"math/big"
	"slices"

	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
)

// This file draws presses for a large game, where the exact counts that guide a draw elsewhere would fill the memory.

// MostSymmetricPresses is the largest minimum for which a large game's symmetric boards are drawn.
const MostSymmetricPresses = 1024

// anyPresses draws every solvable board equally often, because each has as many solutions as any other.
type anyPresses struct{ m *linear.Map }

func (a anyPresses) draw(r random, presses linear.Vector) {
	for button := range a.m.Buttons {
		a.m.Set(presses, button, r.below(a.m.States))
	}
}

func (a anyPresses) each(presses linear.Vector, visit func() bool) bool {
	boards, _ := sumsOf(a.m, a.m.Echelon(), nil)
	return boards.each(presses, visit)
}

// fewOrMany returns the number of sets of so many presses or, where those are far too many to list, a part of it.
func fewOrMany(m *linear.Map, presses int) *big.Int {
	const manyPresses = 8
	presses = min(presses, m.Costs.Most-presses, manyPresses)
	return combinatorics.At(combinatorics.Power(slices.Repeat([]int64{1}, m.States), m.Buttons, presses), presses)
}

// tiltedSets draws digits of a given sum, exactly uniformly, by Arratia and DeSalvo's probabilistic divide and conquer.
//
// Give a digit d the weight x^d. All sets of one sum then weigh the same, and x is chosen to make the wanted sum the
// usual one. Most digits are drawn independently by that weight. They are kept with a chance in proportion to the
// weight of the ways in which a few last ones can make up the sum, and those few are drawn as in a small game.
type tiltedSets struct {
	digitSets
	buttons    int
	isInverted bool // The digits count down from the highest, so that x is at most 1.
	x          int64
	last       *digitCounter
	usualRest  int // the sum of the last digits that weighs most
}

const (
	tiltBits   = 32 // x is a fraction of 2 to this power
	lastDigits = 1024
)

func newTiltedSets(m *linear.Map, sets digitSets) *tiltedSets {
	t := &tiltedSets{digitSets: sets, buttons: m.Buttons, isInverted: 2*sets.presses > m.Costs.Most}
	t.last = newDigitCounter(m.Ring, lastDigits*(m.States-1))
	for bit := tiltBits - 1; bit >= 0; bit-- {
		if t.meanIsBelowWanted(t.x | 1<<bit) {
			t.x |= 1 << bit
		}
	}
	for t.usualRest < t.last.presses {
		if next, own := t.weights(t.usualRest+1, t.usualRest); next.Cmp(own) <= 0 {
			break
		}
		t.usualRest++
	}
	return t
}

func (t *tiltedSets) wantedSum() int { return min(t.presses, t.buttons*(t.States-1)-t.presses) }

func (t *tiltedSets) meanIsBelowWanted(x int64) bool {
	excess := new(big.Int)
	for digit := range t.States {
		term := tilted(x, digit, t.States)
		excess.Add(excess, term.Mul(term, big.NewInt(int64(digit*t.buttons-t.wantedSum()))))
	}
	return excess.Sign() < 0
}

// tilted returns the fraction x to some power, scaled so that every power up to the highest is whole.
func tilted(x int64, power, highest int) *big.Int {
	weight := new(big.Int).Exp(big.NewInt(x), big.NewInt(int64(power)), nil)
	return weight.Lsh(weight, uint(tiltBits*(highest-power)))
}

// weights returns what the last digits weigh with each of two sums, in one scale.
func (t *tiltedSets) weights(one, other int) (_, _ *big.Int) {
	ways, low, high := t.last.ways(unpaired, lastDigits), min(one, other), max(one, other)
	weightOf := func(sum int) *big.Int { return new(big.Int).Mul(ways[sum], tilted(t.x, sum-low, high-low)) }
	return weightOf(one), weightOf(other)
}

// digit is uniform at first, and must then pass a trial of chance x for each of its presses.
func (t *tiltedSets) digit(r random) int {
	for {
		digit, passed := r.below(t.States), 0
		for passed < digit && int64(r.source.Uint64()>>(64-tiltBits)) < t.x {
			passed++
		}
		if passed == digit {
			return digit
		}
	}
}

func (t *tiltedSets) draw(r random, presses linear.Vector) {
	for {
		rest := t.wantedSum()
		for button := lastDigits; button < t.buttons && rest >= 0; button++ {
			digit := t.digit(r)
			t.Set(presses, button, digit)
			rest -= digit
		}
		if rest < 0 || rest > t.last.presses {
			continue
		}
		if own, most := t.weights(rest, t.usualRest); r.belowBig(most).Cmp(own) < 0 {
			t.last.sets(nil).spread(r, presses, t.kinds[0], 0, lastDigits, rest)
			break
		}
	}
	for button := 0; t.isInverted && button < t.buttons; button++ {
		t.Set(presses, button, t.States-1-t.At(presses, button))
	}
}
