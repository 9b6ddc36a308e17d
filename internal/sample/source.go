package sample

import (
	"math/big"
	"slices"

	"lightsout/internal/census"
	"lightsout/internal/linear"
)

// source is a collection of press sets of one size, which includes the lowest-numbered optimal
// solution of every wanted board. It comes in families.
type source struct {
	size *big.Int
	pick func(random) family // in proportion to the families' sizes
	each func(visit func(family))
}

// allSets is every set of so many presses.
func allSets(m *linear.Map, presses int) source {
	cells := make([]int, m.Cells())
	for cell := range cells {
		cells[cell] = cell
	}
	only := family{choices: []choice{{cells: cells, count: presses}}}
	return source{
		size: census.At(census.Binomials(len(cells)), presses),
		pick: func(random) family { return only },
		each: func(visit func(family)) { visit(only) },
	}
}

// everyBoard is one press set for each solvable board.
func everyBoard(m *linear.Map) source {
	var cells []int
	for cell := range m.Cells() {
		if !slices.ContainsFunc(m.Quiet, func(pattern linear.Vector) bool { return pattern.Top() == cell }) {
			cells = append(cells, cell)
		}
	}
	only := family{choices: []choice{{cells: cells, count: anyCount}}}
	return source{
		size: new(big.Int).Lsh(big.NewInt(1), uint(len(cells))),
		pick: func(random) family { return only },
		each: func(visit func(family)) { visit(only) },
	}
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
	freeWays, weight := census.Binomials(len(classes.Free)), new(big.Int)
	classes.Walk(limits, func(a, bc int, covered *big.Int) {
		shares.add(share{a, bc}, weight.Mul(covered, census.At(freeWays, presses-a-bc)))
	})
	splits := func(s share) (inB lottery[int]) {
		classes.Splits(limits, s.a, s.bc, inB.add)
		return inB
	}
	familyOf := func(s share, b int) family {
		return family{choices: []choice{
			{cells: classes.A, count: s.a}, {cells: classes.B, count: b},
			{cells: classes.C, count: s.bc - b}, {cells: classes.Free, count: presses - s.a - s.bc},
		}}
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
