package linear

import (
	"bytes"
	"slices"
)

// This file is the one place where the goal "same" enters the algebra. With that goal, adding 1 to every light changes
// nothing that matters, so the map works modulo the all-ones vector. A set of presses then solves one board for each
// state: the board that it brings to all off, and that board shifted.

func (m *Map) setGoals() {
	m.goal, m.allOnes = m.Pack(m.Game.Digits(m.Game.Goal())), m.Pack(bytes.Repeat([]byte{1}, m.Lights))
	m.Goals = 1
	if m.Game.GoalIsAnyState() {
		m.Goals = m.States
	}
}

// harmlessChanges returns the changes to the lights that leave a solvable board solvable.
func (m *Map) harmlessChanges() []Vector {
	if m.Goals == 1 {
		return m.Toggles
	}
	return append(slices.Clip(m.Toggles), m.allOnes)
}

// Shift adds the same to every light.
func (m *Map) Shift(board Vector, by int) Vector {
	if by != 0 {
		m.AddTimes(board, m.allOnes, by)
	}
	return board
}

// modAllOnes shifts a change to the lights until its first digit is 0, if any state will do as the goal.
// Otherwise it returns the change itself.
func (m *Map) modAllOnes(change Vector) Vector {
	if m.Goals == 1 {
		return change
	}
	return m.Shift(slices.Clone(change), m.States-m.At(change, 0))
}

// EliminateEffects returns the echelon of some changes to the lights, modulo the all-ones vector if need be.
func (m *Map) EliminateEffects(changes []Vector) *Echelon {
	reduced := make([]Vector, len(changes))
	for i, change := range changes {
		reduced[i] = m.modAllOnes(change)
	}
	return m.Eliminate(reduced, m.Lights)
}

// Effect returns what a button adds to the lights, modulo the all-ones vector if need be. It must not be changed.
func (m *Map) Effect(button int) Vector { return m.modAllOnes(m.Toggles[button]) }

// DistinctButtons returns the first button of each effect, but for those that have none.
func (m *Map) DistinctButtons() (buttons []int) {
	isMet := map[string]bool{m.New(m.Lights).Key(): true}
	for button := range m.Buttons {
		if key := m.Effect(button).Key(); !isMet[key] {
			isMet[key], buttons = true, append(buttons, button)
		}
	}
	return buttons
}
