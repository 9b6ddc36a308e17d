package sample

import (
	"math"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
)

// The costs here were measured once, and are now frozen: whether a seed gives a board or gives up depends on them.
// A step takes about a nanosecond, so both limits are a few seconds.
const (
	maxListingSteps = 1 << 32
	patienceSteps   = 1 << 32
	fewestProofs    = 16
)

// patience is how many draws in a row may fail, and how many of those at the proof of their minimum.
type patience struct{ draws, proofs int }

// hasLongProofs reports whether a game is past the least effort. Its costs are then counted as the transform's.
func hasLongProofs(m *linear.Map) bool {
	return minimum.Choose(m, minimum.LeastEffort) == minimum.Unproven
}

func stepsPerProof(m *linear.Map) int64 {
	if hasLongProofs(m) && m.HasTwoStates() {
		return m.Solutions.Int64() / 4
	}
	return m.Solutions.Int64() * int64(len(m.New(m.Buttons)))
}

func patienceOf(m *linear.Map, presses int) patience {
	drawing := 64 + 8*m.Buttons
	makingTheBoard := min(max(presses, 0), m.Buttons) * (len(m.New(m.Buttons)) - 1)
	// Where draws keep failing, each fails early: after a sixteenth of the solutions, or fewer.
	rejecting, proofs := stepsPerProof(m)/16, math.MaxInt
	if hasLongProofs(m) {
		// So few proofs can be afforded that a draw which a filter refuses at once must not count as one.
		rejecting, proofs = 0, max(fewestProofs, int(patienceSteps/stepsPerProof(m)))
	}
	draws := int(patienceSteps / (int64(drawing+makingTheBoard) + rejecting))
	if !m.HasTwoStates() || m.Nullity() > 0 && drawsByCellClasses(m) {
		draws /= 8 // a draw by digits or by cell classes takes big numbers
	}
	return patience{draws, proofs}
}
