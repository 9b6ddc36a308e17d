package linear

import (
	"iter"
	"slices"
)

// Checks yields the rows of the parity-check matrix: weights for the lights under which every press adds 0, and all
// goals come to the same. A need can be met exactly when it comes to 0 under each. They must not be changed.
func (m *Map) Checks() iter.Seq[Vector] { return m.checks() }

// findChecks finds the quiet patterns of the transposed wiring, in which lights and buttons have changed places.
func (m *Map) findChecks() iter.Seq[Vector] {
	c := newChase(m.harmlessChanges().transposed(), m.lightOfRank())
	c.eliminate()
	if m.HasTwoStates() {
		slices.Reverse(c.choices)
	}
	if len(c.choices) > m.mostHeld(m.Lights) {
		return c.completed(c.choices)
	}
	return slices.Values(slices.Collect(c.completed(c.choices)))
}

// lightOfRank decides which lights each lie in one check alone, and so which basis the checks are. A board's proof is
// one of them, and packs store proofs, so this order must never change.
func (m *Map) lightOfRank() func(rank int) int {
	first := 0
	switch {
	case !m.HasTwoStates():
		return func(rank int) int { return m.Lights - 1 - rank }
	case m.ChasesByRows():
		first = m.Lights - m.Game.Size.Width
	case m.Goals > 1:
		first = 1
	}
	return func(rank int) int { return (first + rank) % m.Lights }
}
