package sample

import (
	"math/big"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/internal/ways"
)

// source is a collection of press sets of one size, which includes the lowest-numbered optimal
// solution of every wanted board. It comes in families.
type source struct {
	size *big.Int
	pick func(random) family // in proportion to the families' sizes
	each func(visit func(family))
}

func sourceOf(only members, size *big.Int) source {
	return source{
		size: size,
		pick: func(random) family { return family{members: only} },
		each: func(visit func(family)) { visit(family{members: only}) },
	}
}

// sourceOfAll is the members of several families.
func sourceOfAll(families *lottery[family]) source {
	return source{size: families.total(), pick: families.draw, each: func(visit func(family)) {
		for _, f := range families.items {
			visit(f)
		}
	}}
}

// allSets is every set of so many presses.
func allSets(m *linear.Map, presses int) source {
	buttons := make([]int, m.Buttons)
	for button := range buttons {
		buttons[button] = button
	}
	if !m.HasTwoStates() {
		sets := newDigitCounter(m.Ring, presses).sets([]slots{{buttons: buttons, shift: unpaired}})
		return sourceOf(sets, sets.size())
	}
	return sourceOf(subsets{choices: []choice{{cells: buttons, count: presses}}}, ways.At(ways.Binomials(len(buttons)), presses))
}

// optimalSets is only the optimal sets, chosen by their presses per cell class. Near a large game's
// maximum these are a vanishing share of all sets.
func optimalSets(m *linear.Map, presses int, untied bool) source {
	classes := census.NewClasses(m)
	limits := classes.Limits(0)
	if untied {
		limits = classes.Limits(^uint(0))
	}
	type share struct{ a, bc int }
	var shares lottery[share]
	freeWays, weight := ways.Binomials(len(classes.Free)), new(big.Int)
	classes.Walk(limits, func(a, bc int, covered *big.Int) {
		shares.add(share{a, bc}, weight.Mul(covered, ways.At(freeWays, presses-a-bc)))
	})
	splits := func(s share) (inB lottery[int]) {
		classes.Splits(limits, s.a, s.bc, inB.add)
		return inB
	}
	familyOf := func(s share, b int) family {
		return family{members: subsets{choices: []choice{
			{cells: classes.A, count: s.a}, {cells: classes.B, count: b},
			{cells: classes.C, count: s.bc - b}, {cells: classes.Free, count: presses - s.a - s.bc},
		}}}
	}
	return source{
		size: shares.total(),
		pick: func(r random) family {
			s := shares.draw(r)
			inB := splits(s)
			return familyOf(s, inB.draw(r))
		},
		each: func(visit func(family)) {
			for _, s := range shares.items {
				for _, b := range splits(s).items {
					visit(familyOf(s, b))
				}
			}
		},
	}
}
