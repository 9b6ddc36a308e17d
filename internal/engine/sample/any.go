package sample

import (
	"math/big"
	"slices"

	"lightsout/internal/engine/linear"
)

// sums is one press set for each board that some press sets, added together, can make.
type sums struct {
	linear.Ring
	terms  []linear.Vector
	orders []int // each term is taken fewer than so many times
}

// sumsOf takes the terms from the echelon of what the generators do to the lights.
func sumsOf(m *linear.Map, echelon *linear.Echelon, generators []linear.Vector) (sums, *big.Int) {
	s, size := sums{Ring: m.Ring}, big.NewInt(1)
	for _, row := range echelon.Rows {
		if row.Output == nil {
			continue
		}
		term := row.Undo
		if generators != nil {
			term = m.New(m.Buttons)
			m.AddImage(term, generators, row.Undo)
		}
		s.terms, s.orders = append(s.terms, term), append(s.orders, m.Order(row.Output))
		size.Mul(size, big.NewInt(int64(m.Order(row.Output))))
	}
	return s, size
}

func (s sums) draw(r random, presses linear.Vector) {
	clear(presses)
	for i, term := range s.terms {
		s.AddTimes(presses, term, r.below(s.orders[i]))
	}
}

func (s sums) each(presses linear.Vector, visit func() bool) bool {
	clear(presses)
	var from func(i int) bool
	from = func(i int) bool {
		if i == len(s.terms) {
			return visit()
		}
		for range s.orders[i] {
			if !from(i + 1) {
				return false
			}
			s.AddTimes(presses, s.terms[i], 1)
		}
		s.AddTimes(presses, s.terms[i], s.States-s.orders[i]) // back to none of it
		return true
	}
	return from(0)
}

// everyBoard is one press set for each solvable board.
func everyBoard(m *linear.Map) source { return sourceOf(sumsOf(m, m.Echelon(), nil)) }

// everySymmetricBoard is one press set for each solvable board and each mirror that it has.
func everySymmetricBoard(m *linear.Map, mirrors []*mirror) source {
	var families weightedChoice[family]
	for _, mirror := range mirrors {
		asymmetries := make([]linear.Vector, m.Buttons)
		for button, lights := range m.Toggles() {
			asymmetries[button] = slices.Clone(lights)
			m.Subtract(asymmetries[button], m.Toggles()[mirror.buttons[button]])
		}
		generators := m.Eliminate(asymmetries, m.Lights).Kernel
		effects := make([]linear.Vector, len(generators))
		for i, presses := range generators {
			effects[i] = m.New(m.Lights)
			m.AddImage(effects[i], m.Toggles(), presses)
		}
		boards, size := sumsOf(m, m.EliminateEffects(effects), generators)
		families.add(family{boards, mirror}, size)
	}
	return sourceOfAll(&families)
}
