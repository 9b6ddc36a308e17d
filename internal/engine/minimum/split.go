package minimum

import (
	"math"
	"sync"

	"lightsout/internal/engine/linear"
)

// A quarter is the buttons whose rows have one parity, and whose columns have one. Over two states, squaring a rule
// spreads it out by two, and so on most boards a quarter sees only about half of the quiet patterns' dimensions.
//
// Two quarters make a half if every quiet pattern is the sum of exactly one that leaves the second alone, and one that
// leaves the first alone. A game splits if its quarters make two halves. Only ranks decide that, never the rule.

// split is a game's two halves.
type split struct {
	m      *linear.Map
	halves [2][2]*quarter
}

// quarter is some buttons, with the quiet patterns that change them but not the other quarter of their half.
type quarter struct {
	buttons   []int
	basis     []linear.Vector
	firstKept int // of its lightest patterns
	// These are made for the first board, since they take far more than the price of the split does.
	transform func() *transform
	across    func() [2]sumTable // what the patterns do to each quarter of the other half
}

// mostQuarterRank is more than any budget can transform.
const mostQuarterRank = 52

// splitOf returns the cheapest of the three ways to pair the quarters, or nil if none makes halves.
func splitOf(m *linear.Map) (cheapest *split) {
	basis, isWhole := m.QuietBasis()
	if !m.HasTwoStates() || !isWhole || len(basis) > 2*mostQuarterRank {
		return nil
	}
	var buttons [4][]int
	for cell := range m.Game.Toggles() {
		row, column := max(cell, 0)/m.Game.Size.Width, max(cell, 0)%m.Game.Size.Width
		number := len(buttons[0]) + len(buttons[1]) + len(buttons[2]) + len(buttons[3])
		buttons[row%2*2+column%2] = append(buttons[row%2*2+column%2], number)
	}
	var leaving [4][]linear.Vector // a basis of the sums of patterns that leave each quarter alone
	for i := range leaving {
		leaving[i] = m.Eliminate(allRestricted(basis, buttons[i]), len(buttons[i])).Kernel
	}
	for _, pairing := range [][2][2]int{{{0, 3}, {1, 2}}, {{0, 1}, {2, 3}}, {{0, 2}, {1, 3}}} {
		s := &split{m: m}
		for h, half := range pairing {
			for q := range half {
				basis := leaving[half[1-q]]
				s.halves[h][q] = &quarter{buttons: buttons[half[q]], basis: basis, firstKept: enoughKept(len(basis))}
			}
		}
		if s.hasHalves() && (cheapest == nil || s.transformsSteps() < cheapest.transformsSteps()) {
			cheapest = s
		}
	}
	if cheapest != nil {
		cheapest.prepare()
	}
	return cheapest
}

// hasHalves reports whether the two bases of each half are together one of all the quiet patterns.
func (s *split) hasHalves() bool {
	for _, half := range s.halves {
		both := append(append([]linear.Vector{}, half[0].basis...), half[1].basis...)
		if len(both) != s.m.Nullity() || len(s.m.Eliminate(both, len(both)).Kernel) > 0 ||
			max(len(half[0].basis), len(half[1].basis)) > mostQuarterRank {
			return false
		}
	}
	return true
}

// prepare turns each quarter's sums of basis patterns into the patterns themselves.
func (s *split) prepare() {
	for h, half := range s.halves {
		for _, q := range half {
			sums := q.basis
			q.basis = nil
			for _, sum := range sums {
				pattern := s.m.New(s.m.Buttons)
				pattern.AddImage(s.m.Quiet, sum)
				q.basis = append(q.basis, pattern)
			}
			q.transform = sync.OnceValue(func() *transform {
				return newTransform(allRestricted(q.basis, q.buttons), len(q.buttons))
			})
			q.across = sync.OnceValue(func() (tables [2]sumTable) {
				for i, other := range s.halves[1-h] {
					tables[i] = newSumTable(allRestricted(q.basis, other.buttons), other.words())
				}
				return tables
			})
		}
	}
}

func (q *quarter) words() int { return (len(q.buttons) + 63) / 64 }

// restricted returns a bit for each of some buttons.
func restricted(presses linear.Vector, buttons []int) linear.Vector {
	own := linear.NewVector(len(buttons))
	for i, button := range buttons {
		own[i>>6] |= presses[button>>6] >> (button & 63) & 1 << (i & 63)
	}
	return own
}

func allRestricted(patterns []linear.Vector, buttons []int) (all []linear.Vector) {
	for _, pattern := range patterns {
		all = append(all, restricted(pattern, buttons))
	}
	return all
}

// sumTable holds, for each byte of a pattern's number, every sum of its eight basis patterns.
type sumTable struct {
	words int
	sums  []uint64
}

func newSumTable(basis []linear.Vector, words int) sumTable {
	t := sumTable{words, make([]uint64, (len(basis)+7)/8*256*words)}
	for i, pattern := range basis {
		first, bit := i/8*256, 1<<(i%8)
		for lower := range bit {
			sum := t.sum(first + bit + lower)
			copy(sum, t.sum(first+lower))
			sum.Xor(pattern)
		}
	}
	return t
}

func (t sumTable) sum(index int) linear.Vector { return t.sums[index*t.words:][:t.words] }

// add adds to v the pattern that has a number.
func (t sumTable) add(v linear.Vector, pattern uint64) {
	for first := 0; pattern != 0; first, pattern = first+256, pattern>>8 {
		for i, word := range t.sum(first + int(pattern&255))[:len(v)] {
			v[i] ^= word
		}
	}
}

// The prices of the method, in the steps that the transform takes for one pattern.
const (
	stepsPerKept   = 256 // counting the others that are kept for a while
	stepsPerButton = 128 // to set a board up
)

// pairSteps is the price of trying one pair.
func (s *split) pairSteps() int64 { return 16 + 2*int64(s.halves[0][0].words()) }

// pairsSteps is that of the pairs of a usual board.
func (s *split) pairsSteps() float64 {
	return math.Exp2(float64(s.m.Nullity())/2) * float64(s.pairSteps())
}

// transformsSteps is the price of going through each quarter twice.
func (s *split) transformsSteps() (steps float64) {
	for _, half := range s.halves {
		for _, q := range half {
			steps += 2*math.Exp2(float64(len(q.basis))) +
				float64(stepsPerKept*q.firstKept+stepsPerButton*len(q.buttons))
		}
	}
	return steps
}

// quartersPrice leaves the pairs out, since a board that is far from the usual may need next to none.
func quartersPrice(f *Finder) price {
	// The split takes a while to find, so it is not looked for where even the best could not pay.
	const fewestSolutions = 1 << 20
	if f.solutions() < fewestSolutions || f.split() == nil {
		return impossible
	}
	const tables, bytesPerSum = 8, 8 * 256
	sums := float64((f.m.Nullity()/2+8)/8*f.m.Words(f.m.Buttons)) / 4
	return price{f.split().transformsSteps(), tables * bytesPerSum * sums}
}
