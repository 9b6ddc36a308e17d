package sample

import (
	"math/big"
	"slices"
	"sync"

	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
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
	buttons := sync.OnceValue(m.Game.Buttons) // A large game never lists them.
	for i, lights := range m.MoveLights(group[1:]) {
		switch {
		case !undoesItself(lights):
		case !startsWithTables(m): // Each light has its button.
			mirrors = append(mirrors, &mirror{lights, lights})
		default:
			mirrors = append(mirrors, &mirror{lights, group[i+1].MoveButtons(buttons(), m.States)})
		}
	}
	return mirrors
}

func undoesItself(moves []int) bool {
	for from, to := range moves {
		if moves[to] != from {
			return false
		}
	}
	return true
}

// symmetricSets is the press sets whose boards are symmetric, once for each mirror that they have.
// It reports false if the game has too many quiet patterns to go through.
//
// A set's board equals its mirror image exactly when the set differs from its own image by a quiet
// pattern. Given that difference, the set holds one button of each mirrored pair in the pattern, both
// buttons or neither of every other pair, and any of the buttons on the axis.
func symmetricSets(m *linear.Map, mirrors []*mirror, presses int) (source, bool) {
	if !m.HasTwoStates() {
		return symmetricDigitSets(m, mirrors, presses)
	}
	if _, isWhole := m.QuietBasis(); !isWhole {
		return source{}, false
	}
	type kind struct {
		mirror     *mirror
		difference linear.Vector
		wholePairs *weightedChoice[int]
	}
	var kinds weightedChoice[kind]
	for _, mirror := range mirrors {
		basis := possibleDifferences(m, mirror.buttons)
		if len(basis) > maxDifferenceBits {
			return source{}, false
		}
		_, pairs, axis := sortButtons(mirror.buttons, m.New(m.Buttons))
		bySplit := map[int]*weightedChoice[int]{}
		for difference := range linear.Span(linear.NewVector(m.Buttons), basis) {
			split := difference.Count() / 2
			if bySplit[split] == nil {
				bySplit[split] = wholePairs(len(pairs)-split, len(axis), presses-split)
			}
			size := new(big.Int).Lsh(bySplit[split].total(), uint(split)) // either button of each split pair
			kinds.add(kind{mirror, slices.Clone(difference), bySplit[split]}, size)
		}
	}
	familyOf := func(k kind, whole int) family {
		split, pairs, axis := sortButtons(k.mirror.buttons, k.difference)
		return family{mirror: k.mirror, members: subsets{base: split, choices: []choice{
			{buttons: split, count: anyCount, partners: k.mirror.buttons},
			{buttons: pairs, count: whole, partners: k.mirror.buttons},
			{buttons: axis, count: presses - len(split) - 2*whole},
		}}}
	}
	return sourceOfKinds(&kinds, func(k kind) *weightedChoice[int] { return k.wholePairs }, familyOf), true
}

// wholePairs weighs each number of pairs that may be pressed, if the other presses go on the axis.
func wholePairs(pairs, axis, presses int) *weightedChoice[int] {
	counts, onAxis := &weightedChoice[int]{}, combinatorics.Power([]int64{1, 1}, axis, max(0, presses))
	for whole, inPairs := range combinatorics.Power([]int64{1, 1}, pairs, max(0, presses)/2) {
		counts.add(whole, new(big.Int).Mul(inPairs, combinatorics.At(onAxis, presses-2*whole)))
	}
	return counts
}

// sortButtons returns the lower button of each mirrored pair, in the difference or not, and the axis.
func sortButtons(mirror []int, difference linear.Vector) (split, pairs, axis []int) {
	for button, moved := range mirror {
		switch {
		case moved == button:
			axis = append(axis, button)
		case moved > button && difference.Has(button):
			split = append(split, button)
		case moved > button:
			pairs = append(pairs, button)
		}
	}
	return split, pairs, axis
}

// possibleDifferences returns a basis of the quiet patterns that are symmetric and avoid the axis.
func possibleDifferences(m *linear.Map, mirror []int) []linear.Vector {
	asymmetries := make([]linear.Vector, m.Nullity())
	for i, pattern := range m.Quiet {
		asymmetries[i] = linear.NewVector(m.Buttons)
		for button := range pattern.Bits() {
			asymmetries[i].Flip(min(button, mirror[button]))
		}
	}
	var basis []linear.Vector
	for _, combination := range m.Eliminate(asymmetries, m.Buttons).Kernel {
		pattern := linear.NewVector(m.Buttons)
		pattern.AddImage(m.Quiet, combination)
		basis = append(basis, pattern)
	}
	return basis
}

// symmetricDigitSets is symmetricSets for more than two states.
func symmetricDigitSets(m *linear.Map, mirrors []*mirror, presses int) (source, bool) {
	if !m.SolutionsWithin(1 << maxDifferenceBits) {
		return source{}, false
	}
	var families weightedChoice[family]
	counter := newDigitCounter(m.Ring, presses)
	for _, mirror := range mirrors {
		for difference := range m.Ascending(m.New(m.Buttons)) {
			if kinds, possible := mirroredSlots(m, mirror, difference); possible {
				sets := counter.sets(kinds)
				families.add(family{sets, mirror}, sets.size())
			}
		}
	}
	return sourceOfAll(&families), true
}

// mirroredSlots makes each mirrored pair of buttons a slot, whose shift is the difference's digit.
// It reports false if no press set differs so from its own image.
func mirroredSlots(m *linear.Map, mirror *mirror, difference linear.Vector) ([]slots, bool) {
	kinds := make([]slots, m.States+1) // the unpaired, then by shift
	for button, partner := range mirror.buttons {
		shift := m.At(difference, button)
		if (shift+m.At(difference, partner))%m.States != 0 || partner == button && shift != 0 {
			return nil, false
		}
		if partner == button {
			shift = unpaired
		}
		if kind := &kinds[shift-unpaired]; partner >= button {
			*kind = slots{append(kind.buttons, button), append(kind.partners, partner), shift}
		}
	}
	return slices.DeleteFunc(kinds, func(kind slots) bool { return len(kind.buttons) == 0 }), true
}
