package sample

import (
	"math/big"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// maxDifferenceBits bounds the quiet patterns that symmetricSets goes through per mirror.
const maxDifferenceBits = 14

// mirrors returns the symmetries that undo themselves: the reflections and the half turn.
// A board with any symmetry has one of these.
func mirrors(group puzzle.Symmetries) []puzzle.Symmetry {
	var found []puzzle.Symmetry
next:
	for _, symmetry := range group[1:] {
		for cell, moved := range symmetry {
			if symmetry[moved] != cell {
				continue next
			}
		}
		found = append(found, symmetry)
	}
	return found
}

// symmetricSets is the press sets whose boards are symmetric, once for each mirror that they have.
// It reports false if the game has too many quiet patterns to go through.
//
// A set's board equals its mirror image exactly when the set differs from its own image by a quiet
// pattern. Given that difference, the set holds one cell of each mirrored pair in the pattern, both
// cells or neither of every other pair, and any of the cells on the axis.
func symmetricSets(m *linear.Map, mirrors []puzzle.Symmetry, presses int) (source, bool) {
	type kind struct {
		mirror     puzzle.Symmetry
		difference puzzle.Board
		wholePairs *lottery[int]
	}
	var kinds lottery[kind]
	for _, mirror := range mirrors {
		basis := possibleDifferences(m, mirror)
		if len(basis) > maxDifferenceBits {
			return source{}, false
		}
		_, pairs, axis := sortCells(mirror, m.Board(nil))
		axisWays, bySplit := census.Binomials(len(axis)), map[int]*lottery[int]{}
		for difference := range linear.Span(linear.NewVector(m.Cells()), basis) {
			split := difference.Count() / 2
			if bySplit[split] == nil {
				bySplit[split] = &lottery[int]{}
				for whole, way := range census.Binomials(len(pairs) - split) {
					bySplit[split].add(whole, new(big.Int).Mul(way, census.At(axisWays, presses-split-2*whole)))
				}
			}
			kinds.add(kind{mirror, m.Board(difference), bySplit[split]}, new(big.Int).Lsh(bySplit[split].total(), uint(split)))
		}
	}
	familyOf := func(k kind, whole int) family {
		split, pairs, axis := sortCells(k.mirror, k.difference)
		return family{mirror: &k.mirror, base: split, choices: []choice{
			{cells: split, count: anyCount, partners: k.mirror},
			{cells: pairs, count: whole, partners: k.mirror},
			{cells: axis, count: presses - len(split) - 2*whole},
		}}
	}
	return source{
		size: kinds.total(),
		pick: func(r random) family {
			k := kinds.draw(r)
			return familyOf(k, k.wholePairs.draw(r))
		},
		each: func(visit func(family)) {
			for _, k := range kinds.items {
				for _, whole := range k.wholePairs.items {
					visit(familyOf(k, whole))
				}
			}
		},
	}, true
}

// sortCells returns the lower cell of each mirrored pair, in the difference or not, and the axis.
func sortCells(mirror puzzle.Symmetry, difference puzzle.Board) (split, pairs, axis []int) {
	for cell, moved := range mirror {
		switch {
		case moved == cell:
			axis = append(axis, cell)
		case moved > cell && difference.Has(cell):
			split = append(split, cell)
		case moved > cell:
			pairs = append(pairs, cell)
		}
	}
	return split, pairs, axis
}

// possibleDifferences returns a basis of the quiet patterns that are symmetric and avoid the axis.
func possibleDifferences(m *linear.Map, mirror puzzle.Symmetry) []linear.Vector {
	flaws := make([]linear.Vector, m.Nullity())
	for i, pattern := range m.Quiet {
		flaws[i] = linear.NewVector(m.Cells())
		for cell := range pattern.Bits() {
			flaws[i].Flip(min(cell, mirror[cell]))
		}
	}
	var basis []linear.Vector
	for _, combination := range linear.Kernel(flaws, m.Cells()) {
		pattern := linear.NewVector(m.Cells())
		pattern.AddImage(m.Quiet, combination)
		basis = append(basis, pattern)
	}
	return basis
}
