package census

import (
	"bytes"
	"math/big"
	"slices"

	"lightsout/internal/linear"
)

// patterns is every quiet pattern of a game, with its buttons in classes: those with the same digit in
// each pattern. Only how a class's presses are shared out among its digits can matter.
type patterns struct {
	states  int
	classes [][]int  // of buttons
	free    []int    // the buttons that lie in no pattern
	digits  [][]byte // per pattern, its digit in each class; the empty pattern is first
	basis   [][]byte // the same, for those that make the rest
}

// classesOf does not go through the patterns, so it is quick for any game.
func classesOf(m *linear.Map) *patterns {
	p, numbers := &patterns{states: m.States}, map[string]int{}
	for button := range m.Buttons {
		column := make([]byte, m.Nullity())
		for i, pattern := range m.Quiet {
			column[i] = byte(m.At(pattern, button))
		}
		if bytes.Count(column, []byte{0}) == len(column) {
			p.free = append(p.free, button)
			continue
		}
		if _, known := numbers[string(column)]; !known {
			numbers[string(column)], p.classes = len(p.classes), append(p.classes, nil)
		}
		p.classes[numbers[string(column)]] = append(p.classes[numbers[string(column)]], button)
	}
	return p
}

func (p *patterns) list(m *linear.Map) *patterns {
	byClass := func(pattern linear.Vector) []byte {
		digits := make([]byte, len(p.classes))
		for class, buttons := range p.classes {
			digits[class] = byte(m.At(pattern, buttons[0]))
		}
		return digits
	}
	for pattern := range m.Ascending(m.New(m.Buttons)) {
		p.digits = append(p.digits, byClass(pattern))
	}
	for _, pattern := range m.Quiet {
		p.basis = append(p.basis, byClass(pattern))
	}
	return p
}

// AtMost returns a proven bound on the largest minimum.
//
// No board needs more than the mean of its solutions, nor than its lowest-numbered one can hold.
func AtMost(m *linear.Map) int {
	twiceMean, lowest := 0, (m.States-1)*m.Buttons
	for button := range m.Buttons {
		twiceMean += twiceMeanOf(m, button)
	}
	for _, pattern := range m.Quiet {
		lowest -= m.States - m.At(pattern, m.Top(pattern))
	}
	return min(twiceMean/2, lowest)
}

// twiceMeanOf bounds a button's mean digit over a board's solutions, in which it runs evenly through
// every step'th value.
func twiceMeanOf(m *linear.Map, button int) int {
	step := m.States
	for m.States%step != 0 || slices.ContainsFunc(m.Quiet, func(pattern linear.Vector) bool { return m.At(pattern, button)%step != 0 }) {
		step--
	}
	return m.States + step - 2
}

// atLeastByCounting is the fewest presses that could make as many press sets as there are solvable boards.
func atLeastByCounting(m *linear.Map) int {
	left := m.Solvable()
	for presses, sets := range anyDigits(m.States, m.Buttons) {
		left.Sub(left, sets)
		if left.Sign() <= 0 {
			return presses
		}
	}
	return 0
}

// anyDigits returns the press sets of so many buttons, by their presses.
func anyDigits(states, buttons int) []*big.Int {
	return Power(slices.Repeat([]int64{1}, states), buttons, (states-1)*buttons)
}
