package census

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
)

// maxClassNullity is the largest nullity that counting by button classes handles.
const maxClassNullity = 2

func buttonClassesCost(m *linear.Map) int64 {
	return costIf(m.HasTwoStates() && m.Nullity() <= maxClassNullity, 0)
}

func byButtonClasses(t task, _ Result) (Result, error) {
	classes := NewClasses(t.m)
	presses := classes.hardest(t.m)
	if t.want == Maximum {
		return t.hardestIs(ByButtonClasses, presses), nil
	}
	counts, err := classes.counts(t.ctx)
	return resultOf(ByButtonClasses, counts, t.boardOf(presses)), err
}

// Classes groups a game's buttons by which of its two basis quiet patterns hold them: A both, B only
// the first, C only the second, and Free neither. The quiet patterns are then A+B, A+C and B+C.
//
// Adding a pattern shrinks a press set that holds more than half of it, and ties with one that holds
// exactly half. So whether a set is optimal depends only on its presses a, b and c in each class.
type Classes struct {
	A, B, C, Free []int
	patterns      []int // the sizes of A+B, A+C and B+C, as far as the game has such patterns
	waysA         []*big.Int
	waysB, waysC  []*big.Int
}

// NewClasses groups the buttons of a game whose nullity is at most maxClassNullity.
func NewClasses(m *linear.Map) *Classes {
	table := patterns.Group(m)
	c := &Classes{Free: table.Free}
	for class, buttons := range table.Classes {
		*[]*[]int{0b01: &c.B, 0b10: &c.C, 0b11: &c.A}[table.Key(class)] = buttons
	}
	a, b, cc := len(c.A), len(c.B), len(c.C)
	c.patterns = []int{a + b, a + cc, b + cc}[:1<<m.Nullity()-1]
	c.waysA, c.waysB, c.waysC = combinatorics.Binomials(a), combinatorics.Binomials(b), combinatorics.Binomials(cc)
	return c
}

// Limits is the most presses allowed in each of A+B, A+C and B+C.
type Limits [3]int

// Limits returns the limits of an optimal set. Bit i of untied forbids a tie by pattern i.
func (c *Classes) Limits(untied uint) Limits {
	all := len(c.A) + len(c.B) + len(c.C)
	limits := Limits{all, all, all}
	for i, size := range c.patterns {
		limits[i] = (size - int(untied>>i&1)) / 2
	}
	return limits
}

// Walk calls visit with each a and b+c that the limits allow, and the number of ways to choose such
// presses, which is valid only during the call.
func (c *Classes) Walk(limits Limits, visit func(a, bc int, count *big.Int)) {
	// As a falls, the allowed (b, c) form a growing rectangle, so each pair is multiplied only once.
	var sums []*big.Int
	count := new(big.Int)
	include := func(inB, inC int) {
		if inB+inC == len(sums) {
			sums = append(sums, new(big.Int))
		}
		sums[inB+inC].Add(sums[inB+inC], count.Mul(c.waysB[inB], c.waysC[inC]))
	}
	doneB, doneC := -1, -1
	for a := min(len(c.A), limits[0], limits[1]); a >= 0; a-- {
		mostB, mostC := min(len(c.B), limits[0]-a), min(len(c.C), limits[1]-a)
		for inB := 0; inB <= mostB; inB++ {
			inC := 0
			if inB <= doneB {
				inC = doneC + 1
			}
			for ; inC <= mostC; inC++ {
				include(inB, inC)
			}
		}
		doneB, doneC = mostB, mostC
		for bc, sum := range sums[:min(len(sums), limits[2]+1)] {
			visit(a, bc, count.Mul(sum, c.waysA[a]))
		}
	}
}

// Splits calls visit with each b that the limits allow for given a and b+c, and its ways within B and C.
func (c *Classes) Splits(limits Limits, a, bc int, visit func(b int, count *big.Int)) {
	count := new(big.Int)
	for b := max(0, bc-min(len(c.C), limits[1]-a)); b <= min(bc, len(c.B), limits[0]-a); b++ {
		visit(b, count.Mul(c.waysB[b], c.waysC[bc-b]))
	}
}

// hardest returns a largest optimal press set.
func (c *Classes) hardest(m *linear.Map) linear.Vector {
	var best []int
	limits := c.Limits(0)
	for a := range min(len(c.A), limits[0], limits[1]) + 1 {
		inB := min(len(c.B), limits[0]-a, limits[2])
		inC := min(len(c.C), limits[1]-a, limits[2]-inB)
		if a+inB+inC > len(best) {
			best = slices.Concat(c.A[:a], c.B[:inB], c.C[:inC])
		}
	}
	presses := m.New(m.Buttons)
	for _, button := range append(best, c.Free...) {
		presses.Flip(button)
	}
	return presses
}

// counts counts the optimal press sets by the patterns that tie with them. A board whose sets tie
// by t patterns has t+1 of them, and so is counted t+1 times.
func (c *Classes) counts(ctx context.Context) (Counts, error) {
	all := uint(1)<<len(c.patterns) - 1
	sets := Counts{}
	term := new(big.Int)
	for untied := range all + 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		bySize := combinatorics.Zeros(len(c.A) + len(c.B) + len(c.C) + 1)
		c.Walk(c.Limits(untied), func(a, bc int, count *big.Int) { bySize[a+bc].Add(bySize[a+bc], count) })
		// Inclusion and exclusion turn "no tie by these patterns" into "a tie by exactly those".
		for tied := range all + 1 {
			if untied|tied != all {
				continue
			}
			sign := big.NewInt(1 - 2*int64(bits.OnesCount(untied&tied)%2))
			for size, count := range bySize {
				sets.add(1+bits.OnesCount(tied), size, term.Mul(count, sign))
			}
		}
	}
	boards := Counts{}
	for ties, bySize := range sets {
		for size, count := range bySize {
			boards.add(ties, size, term.Quo(count, big.NewInt(int64(ties))))
		}
	}
	return boards.withFreeButtons(len(c.Free)), nil
}
