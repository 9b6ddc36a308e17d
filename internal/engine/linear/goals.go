package linear

import (
	"bytes"
	"slices"

	"lightsout/puzzle"
)

// This file is the one place where the goal "same" enters the algebra. With that goal, adding 1 to every light changes
// nothing that matters, so the map works modulo the all-ones vector. A set of presses then solves one board for each
// state: the board that it brings to all off, and that board shifted.

// WithGoal returns the map of a game that differs from this one's only in the board that is its goal. A goal is only an
// offset, so the two share all their algebra.
func (m *Map) WithGoal(game puzzle.Game) *Map {
	other := *m
	other.Game = game
	other.goal = other.Vector(game.Goal())
	return &other
}

func (m *Map) setGoals() {
	m.goal, m.allOnes = m.Vector(m.Game.Goal()), m.Pack(bytes.Repeat([]byte{1}, m.Lights))
	m.Goals = 1
	if m.Game.GoalIsAnyState() {
		m.Goals = m.States
	}
}

// equations returns what each button adds to the things that must come right. If any state will do as the goal, those
// are the differences between each light and the next.
func (m *Map) equations() *sparse {
	if m.Goals == 1 {
		return m.wiring
	}
	differences := m.newSparse(m.Lights-1, m.Buttons, 2*len(m.wiring.terms))
	for button := range m.Buttons {
		for _, t := range m.wiring.column(button) {
			if t.place() > 0 {
				differences.add(t.place()-1, m.States-t.digit())
			}
			if t.place() < m.Lights-1 {
				differences.add(t.place(), t.digit())
			}
		}
		differences.endColumn()
	}
	return differences
}

// rightSides returns what a need asks of each of the equations.
func (m *Map) rightSides(need Vector) []byte {
	digits := m.Unpack(need, m.Lights)
	if m.Goals == 1 {
		return digits
	}
	for light, next := range digits[1:] {
		digits[light] = (digits[light] + byte(m.States) - next) % byte(m.States)
	}
	return digits[:m.Lights-1]
}

// harmlessChanges returns the changes to the lights that leave a solvable board solvable.
func (m *Map) harmlessChanges() *sparse {
	if m.Goals == 1 {
		return m.wiring
	}
	changes := *m.wiring
	changes.starts, changes.terms = slices.Clip(changes.starts), slices.Grow(slices.Clip(changes.terms), m.Lights)
	for light := range m.Lights {
		changes.add(light, 1)
	}
	changes.endColumn()
	return &changes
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
func (m *Map) Effect(button int) Vector { return m.modAllOnes(m.Toggles()[button]) }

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
