// Package minimum finds the smallest of a board's solutions. Choose alone decides how, and whether that is a proof.
package minimum

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/present/prose"
)

// Method is how a game's minima are found.
type Method int

// The methods.
const (
	Unproven    Method = iota // a board has too many solutions to try
	ByWalk                    // makes each solution in turn
	ByTransform               // finds only their sizes, many at once, by a Walsh-Hadamard transform
)

// Choose returns the quickest method that proves a game's minima within an effort.
func Choose(m *linear.Map, effort int) Method {
	const fewestForTransform = 8 // below this nullity, setting it up takes longer than the walk
	switch {
	case !m.SolutionsWithin(limit(m, effort)):
		return Unproven
	case m.HasTwoStates() && m.Nullity() >= fewestForTransform:
		return ByTransform
	}
	return ByWalk
}

// limit returns the most solutions per board that a proof can afford to try.
func limit(m *linear.Map, effort int) int64 {
	const stepsByWalk = 256 // for one solution, where the transform takes one step
	steps := budget.ForProof.Times(effort).Steps
	if m.HasTwoStates() && effort > budget.LeastEffort {
		return steps
	}
	return steps / stepsByWalk
}

// Check says why a game's minima cannot be proven within an effort, or returns nil.
func Check(m *linear.Map, effort int) error {
	if Choose(m, effort) != Unproven {
		return nil
	}
	return fmt.Errorf("%s has %s solutions per board, but a minimum is proven only up to %s",
		m.Game, prose.Factors(m.Solutions), humanize.Comma(limit(m, effort)))
}

// EffortNeeded returns the least effort that proves a game's minima, or false if none does.
func EffortNeeded(m *linear.Map) (effort int, exists bool) {
	if Choose(m, budget.MaxEffort) == Unproven {
		return 0, false
	}
	if Choose(m, budget.LeastEffort) != Unproven {
		return budget.LeastEffort, true
	}
	return int((m.Solutions.Int64()-1)/limit(m, budget.DefaultEffort)) + 1, true
}
