package sample

import (
	"iter"
	"math/big"
	"slices"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
)

// source is a collection of press sets of one size, which includes the lowest-numbered optimal
// solution of every wanted board. It comes in families.
type source struct {
	size     *big.Int
	pick     func(random) family // in proportion to the families' sizes
	families iter.Seq[family]
}

func sourceOf(only members, size *big.Int) source {
	whole := family{members: only}
	return source{size: size, pick: func(random) family { return whole }, families: slices.Values([]family{whole})}
}

// sourceOfAll is the members of several families.
func sourceOfAll(families *weightedChoice[family]) source {
	return source{size: families.total(), pick: families.draw, families: slices.Values(families.items)}
}

// sourceOfKinds is for families that are too many to hold. Each kind has its variants, and a family is made of
// the two only when it is wanted.
func sourceOfKinds[K any](
	kinds *weightedChoice[K], variants func(K) *weightedChoice[int], familyOf func(K, int) family,
) source {
	return source{
		size: kinds.total(),
		pick: func(r random) family {
			kind := kinds.draw(r)
			return familyOf(kind, variants(kind).draw(r))
		},
		families: func(yield func(family) bool) {
			for _, kind := range kinds.items {
				for _, variant := range variants(kind).items {
					if !yield(familyOf(kind, variant)) {
						return
					}
				}
			}
		},
	}
}

// setsOf returns every set of so many presses, in the forms for two states and for more.
func setsOf(m *linear.Map, presses int) (subsets, digitSets) {
	buttons := make([]int, m.Buttons)
	for button := range buttons {
		buttons[button] = button
	}
	return subsets{choices: []choice{{buttons: buttons, count: presses}}},
		newDigitCounter(m.Ring, presses).sets([]slots{{buttons: buttons, shift: unpaired}})
}

// allSets is every set of so many presses.
func allSets(m *linear.Map, presses int) source {
	bitSets, digits := setsOf(m, presses)
	if m.HasTwoStates() {
		return sourceOf(bitSets, digits.size())
	}
	return sourceOf(digits, digits.size())
}

// uncountedSets is allSets without the exact counts.
func uncountedSets(m *linear.Map, presses int) source {
	bitSets, digits := setsOf(m, presses)
	if m.HasTwoStates() {
		return sourceOf(bitSets, fewOrMany(m, presses))
	}
	return sourceOf(newTiltedSets(m, digits), fewOrMany(m, presses))
}

// setsWithRepeats is every set that could cost so many presses in lit-only play, where each repeat adds two.
func setsWithRepeats(m *linear.Map, presses int) source {
	var families weightedChoice[family]
	for size := presses % 2; size <= min(presses, m.Buttons); size += 2 {
		sets := allSets(m, size)
		families.add(sets.pick(random{}), sets.size)
	}
	return sourceOfAll(&families)
}

// optimalSets is only the optimal sets, chosen by their presses per button class. Near a large game's
// maximum these are a vanishing share of all sets.
func optimalSets(m *linear.Map, presses int, untied bool) source {
	classes := census.NewClasses(m)
	limits := classes.Limits(0)
	if untied {
		limits = classes.Limits(^uint(0))
	}
	type share struct{ a, bc int }
	var shares weightedChoice[share]
	freeWays, weight := combinatorics.Binomials(len(classes.Free)), new(big.Int)
	classes.Walk(limits, func(a, bc int, covered *big.Int) {
		shares.add(share{a, bc}, weight.Mul(covered, combinatorics.At(freeWays, presses-a-bc)))
	})
	splits := func(s share) *weightedChoice[int] {
		inB := &weightedChoice[int]{}
		classes.Splits(limits, s.a, s.bc, inB.add)
		return inB
	}
	familyOf := func(s share, b int) family {
		return family{members: subsets{choices: []choice{
			{buttons: classes.A, count: s.a}, {buttons: classes.B, count: b},
			{buttons: classes.C, count: s.bc - b}, {buttons: classes.Free, count: presses - s.a - s.bc},
		}}}
	}
	return sourceOfKinds(&shares, splits, familyOf)
}
