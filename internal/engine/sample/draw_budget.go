package sample

import (
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
)

// The prices here were measured once, and are now frozen: whether a seed gives a board or gives up depends on them.

// stepsByFolding is for each solution of a large game of more than two states.
const stepsByFolding = 64

// drawBudget is what a stream may spend on draws that fail, before it gives up on its next board.
type drawBudget struct {
	drawing, proving            budget.Budget
	stepsPerDraw, stepsPerProof int64
}

// hasLongProofs reports whether a game is past the least effort. Its proofs are then priced as the transform's.
func hasLongProofs(m *linear.Map) bool {
	return !minimum.TriesEverySolution(m, budget.LeastEffort)
}

// shortProof returns the price of proving a minimum by short solutions, and whether draws are charged at that.
func shortProof(m *linear.Map, finder *minimum.Finder, presses int) (steps int64, isCharged bool) {
	most := budget.ForProof.Times(finder.Effort()).Steps
	switch {
	case presses < 0:
		return 0, false
	case !minimum.TriesEverySolution(m, finder.Effort()):
	case m.HasTwoStates():
		most = m.Solutions.Int64() / 2
	case startsWithTables(m):
		most = m.Solutions.Int64() * int64(m.Words(m.Buttons))
	default:
		most = m.Solutions.Int64() * stepsByFolding
	}
	steps, exists := finder.ShortProof(presses)
	return steps, exists && steps <= most
}

func stepsPerProof(m *linear.Map, finder *minimum.Finder, presses int) int64 {
	if m.Costs.IsLitOnly { // The search for legal orders is paid for as it goes, on top of this.
		return 1 << 12
	}
	if !minimum.TriesEverySolution(m, budget.DefaultEffort) {
		if steps, isShort := shortProof(m, finder, presses); isShort {
			return steps
		}
	}
	switch steps, byQuarters := finder.QuartersSteps(); {
	case byQuarters && !minimum.ProvesEveryBoard(m, finder.Effort()):
		return steps
	case hasLongProofs(m) && m.HasTwoStates():
		return m.Solutions.Int64() / 4
	case !startsWithTables(m):
		return m.Solutions.Int64()*stepsByFolding + int64(m.Buttons)
	}
	return m.Solutions.Int64() * int64(m.Words(m.Buttons))
}

func drawBudgetOf(m *linear.Map, stepsPerProof int64, presses, effort int) drawBudget {
	const fewestProofs = 16
	p := drawBudget{drawing: *budget.ForDrawing.Times(effort)}
	p.stepsPerDraw = int64(64 + 8*m.Buttons)
	if startsWithTables(m) { // Each press then adds a whole board.
		p.stepsPerDraw += int64(min(max(presses, 0), m.Buttons) * (m.Words(m.Buttons) - 1))
	}
	if hasLongProofs(m) {
		// So few proofs can be afforded that a draw which a filter refuses at once must not count as one.
		p.stepsPerProof = stepsPerProof
		p.proving.Steps = max(p.drawing.Steps, fewestProofs*p.stepsPerProof)
	} else {
		// Where draws keep failing, each fails early: after a sixteenth of the solutions, or fewer.
		p.stepsPerDraw += stepsPerProof / 16
	}
	if !m.HasTwoStates() && startsWithTables(m) || m.Nullity() > 0 && drawsByButtonClasses(m) {
		p.stepsPerDraw *= 8 // a draw by digits or by button classes takes big numbers
	}
	return p
}

// missesBeforeCheckingBounds is the number of failed draws after which it is worth asking whether any can succeed.
func (p *drawBudget) missesBeforeCheckingBounds() int {
	return int(p.drawing.Steps / p.stepsPerDraw / 128)
}

// affordsDraw pays for one more draw, if there is enough left for its proof too.
func (p *drawBudget) affordsDraw() bool {
	return p.proving.Steps >= p.stepsPerProof && p.drawing.Spend(p.stepsPerDraw, 0)
}
