package sample

import (
	"math/big"
	"slices"

	"lightsout/internal/linear"
	"lightsout/internal/ways"
	"lightsout/puzzle"
)

// maxDifferenceBits bounds the quiet patterns that symmetricSets goes through per mirror.
const maxDifferenceBits = 14

// mirror is a symmetry that undoes itself: a reflection or the half turn.
// A board with any symmetry has one of these.
type mirror struct {
	lights, buttons []int // where it takes each
}

func mirrorsOf(m *linear.Map, group puzzle.Symmetries) (mirrors []*mirror) {
	buttons := m.Game.Buttons()
next:
	for i, lights := range m.MoveLights(group[1:]) {
		for light, moved := range lights {
			if lights[moved] != light {
				continue next
			}
		}
		mirrors = append(mirrors, &mirror{lights, group[i+1].MoveButtons(buttons, m.States)})
	}
	return mirrors
}

// symmetricSets is the press sets whose boards are symmetric, once for each mirror that they have.
// It reports false if the game has too many quiet patterns to go through.
//
// A set's board equals its mirror image exactly when the set differs from its own image by a quiet
// pattern. Given that difference, the set holds one cell of each mirrored pair in the pattern, both
// cells or neither of every other pair, and any of the cells on the axis.
func symmetricSets(m *linear.Map, mirrors []*mirror, presses int) (source, bool) {
	if !m.HasTwoStates() {
		return symmetricDigitSets(m, mirrors, presses)
	}
	type kind struct {
		mirror     *mirror
		difference linear.Vector
		wholePairs *lottery[int]
	}
	var kinds lottery[kind]
	for _, mirror := range mirrors {
		basis := possibleDifferences(m, mirror.buttons)
		if len(basis) > maxDifferenceBits {
			return source{}, false
		}
		_, pairs, axis := sortCells(mirror.buttons, m.New(m.Buttons))
		axisWays, bySplit := ways.Binomials(len(axis)), map[int]*lottery[int]{}
		for difference := range linear.Span(linear.NewVector(m.Buttons), basis) {
			split := difference.Count() / 2
			if bySplit[split] == nil {
				bySplit[split] = &lottery[int]{}
				for whole, way := range ways.Binomials(len(pairs) - split) {
					bySplit[split].add(whole, new(big.Int).Mul(way, ways.At(axisWays, presses-split-2*whole)))
				}
			}
			kinds.add(kind{mirror, slices.Clone(difference), bySplit[split]}, new(big.Int).Lsh(bySplit[split].total(), uint(split)))
		}
	}
	familyOf := func(k kind, whole int) family {
		split, pairs, axis := sortCells(k.mirror.buttons, k.difference)
		return family{mirror: k.mirror, members: subsets{base: split, choices: []choice{
			{cells: split, count: anyCount, partners: k.mirror.buttons},
			{cells: pairs, count: whole, partners: k.mirror.buttons},
			{cells: axis, count: presses - len(split) - 2*whole},
		}}}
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
func sortCells(mirror []int, difference linear.Vector) (split, pairs, axis []int) {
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
func possibleDifferences(m *linear.Map, mirror []int) []linear.Vector {
	flaws := make([]linear.Vector, m.Nullity())
	for i, pattern := range m.Quiet {
		flaws[i] = linear.NewVector(m.Buttons)
		for cell := range pattern.Bits() {
			flaws[i].Flip(min(cell, mirror[cell]))
		}
	}
	var basis []linear.Vector
	for _, combination := range m.Eliminate(flaws, m.Buttons).Kernel {
		pattern := linear.NewVector(m.Buttons)
		pattern.AddImage(m.Quiet, combination)
		basis = append(basis, pattern)
	}
	return basis
}
