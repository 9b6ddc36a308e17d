// Package patterns groups a game's buttons by the quiet patterns that hold them.
package patterns

import (
	"slices"

	"lightsout/internal/engine/linear"
)

// Table is a game's buttons in classes: those with the same digit in each quiet pattern. Only how a class's
// presses are shared out among its digits can matter to a minimum.
type Table struct {
	States  int
	Classes [][]int // of buttons
	Free    []int   // the buttons that lie in no pattern

	Basis  [][]byte // per basis pattern, its digit in each class
	Digits [][]byte // the same for every pattern, the empty one first; set by List
}

// Group does not go through the patterns, so it is quick for any game.
func Group(m *linear.Map) *Table {
	t, numbers := &Table{States: m.States}, map[string]int{}
	column := make([]byte, m.Nullity())
	for button := range m.Buttons {
		for i, pattern := range m.Quiet {
			column[i] = byte(m.At(pattern, button))
		}
		if !slices.ContainsFunc(column, func(digit byte) bool { return digit != 0 }) {
			t.Free = append(t.Free, button)
			continue
		}
		class, known := numbers[string(column)]
		if !known {
			class = len(t.Classes)
			numbers[string(column)], t.Classes = class, append(t.Classes, nil)
		}
		t.Classes[class] = append(t.Classes[class], button)
	}
	for _, pattern := range m.Quiet {
		t.Basis = append(t.Basis, t.byClass(m, pattern))
	}
	return t
}

// Key returns a bit for each basis pattern that holds a class, in a game of two states and a nullity of at most 64.
func (t *Table) Key(class int) (key uint64) {
	for bit, pattern := range t.Basis {
		key |= uint64(pattern[class]) << bit
	}
	return key
}

// List goes through every pattern, and returns the table.
func (t *Table) List(m *linear.Map) *Table {
	for pattern := range m.Ascending(m.New(m.Buttons)) {
		t.Digits = append(t.Digits, t.byClass(m, pattern))
	}
	return t
}

func (t *Table) byClass(m *linear.Map, pattern linear.Vector) []byte {
	digits := make([]byte, len(t.Classes))
	for class, buttons := range t.Classes {
		digits[class] = byte(m.At(pattern, buttons[0]))
	}
	return digits
}

// TwiceMeans bounds twice each button's mean digit over a board's solutions.
//
// Let step be the greatest common divisor of the states and the button's digit in every pattern. Over a board's
// solutions the digit takes values that are step apart, each equally often. With six states and a step of 2, those are
// 0, 2, 4 or 1, 3, 5. The mean is highest when they run from step-1 to states-1.
func TwiceMeans(m *linear.Map) []int {
	means := slices.Repeat([]int{m.States - 1}, m.Buttons)
	for step := 2; step <= m.States; step++ {
		if m.States%step != 0 {
			continue
		}
		remainders := m.New(m.Buttons) // not 0 wherever the step does not divide some pattern's digit
		for _, pattern := range m.Quiet {
			for i, word := range m.Times(pattern, m.States/step) {
				remainders[i] |= word
			}
		}
		for button := range means {
			if m.At(remainders, button) == 0 {
				means[button] = (step - 1) + (m.States - 1)
			}
		}
	}
	return means
}
