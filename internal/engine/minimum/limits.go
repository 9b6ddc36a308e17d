package minimum

import (
	"fmt"
	"math"
	"sort"

	"github.com/dustin/go-humanize"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/prose"
)

// This file says what an effort can prove. What a seed gives depends on these limits.

// stepsPastTwoStates is what the budget is charged for one solution, where the transform takes one step.
const stepsPastTwoStates = 256

// limit returns the most solutions per board that a proof can afford to try.
func limit(m *linear.Map, effort int) int64 {
	if m.HasTwoStates() || effort == budget.LeastEffort {
		return budget.ForProof.Times(effort).Steps
	}
	return budget.ForProof.Times(effort).Steps / stepsPastTwoStates
}

func triesEverySolution(m *linear.Map, effort int) bool { return m.SolutionsWithin(limit(m, effort)) }

// TriesEverySolution reports whether an effort affords finding what each of a board's solutions costs.
func TriesEverySolution(m *linear.Map, effort int) bool {
	if m.Costs.IsLitOnly {
		return m.Costs.HasTable &&
			(effort > budget.LeastEffort || litonly.CostsSteps(m) <= budget.ForLegalOrders.Times(effort).Steps)
	}
	return triesEverySolution(m, effort)
}

func tableSteps(m *linear.Map) int64 {
	steps, _ := boardsearch.Steps(m, math.MaxInt64)
	return steps
}

// HasTable reports whether an effort affords a table of all boards, and that costs less than one board's solutions.
func HasTable(m *linear.Map, effort int) bool {
	if m.SolutionsWithin(fewestForShort) || m.Costs.IsLitOnly {
		return false
	}
	allowed := budget.ForProof.Times(effort)
	steps, fits := boardsearch.Steps(m, allowed.Bytes)
	stepsPerSolution := int64(1)
	if !m.HasTwoStates() {
		stepsPerSolution = stepsPastTwoStates
	}
	return fits && steps <= allowed.Steps && !m.SolutionsWithin(min(steps/stepsPerSolution, limit(m, effort)))
}

// HasFewBoards reports whether it is quick to go through all of a game's solvable boards, whatever its solutions are.
func HasFewBoards(m *linear.Map) bool {
	const mostBoards = 1 << 22
	steps, fits := boardsearch.Steps(m, int64(2*mostBoards/m.Goals))
	return fits && steps <= int64(budget.ForProof)
}

// ProvesEveryBoard reports whether an effort is sure to prove the minimum of any board.
func ProvesEveryBoard(m *linear.Map, effort int) bool {
	return TriesEverySolution(m, effort) || HasTable(m, effort)
}

// EffortNeeded returns the least effort that is sure to prove any of a game's minima, or false if none is.
func EffortNeeded(m *linear.Map) (effort int, exists bool) {
	effort = sort.Search(budget.MaxEffort+1, func(effort int) bool { return ProvesEveryBoard(m, effort) })
	return effort, effort <= budget.MaxEffort
}

// UsualEffort returns an effort at which quarters prove all but a few of a game's minima, or false if none does.
func (f *Finder) UsualEffort() (effort int, exists bool) {
	const margin = 8 // over a usual board
	own := quartersPrice(f)
	if own != impossible {
		own.steps += margin * f.split().pairsSteps()
	}
	effort = 1
	for effort < budget.MaxEffort && !own.isWithin(budget.ForProof.Times(effort)) {
		effort *= 2
	}
	return effort, effort < budget.MaxEffort && !f.m.Costs.IsLitOnly
}

// QuartersSteps returns what quarters take of a usual board, or false if the finder's effort does not use them.
func (f *Finder) QuartersSteps() (steps int64, isUsed bool) {
	for _, offer := range f.plan() {
		if offer.method == &byQuarters && !f.m.Costs.IsLitOnly {
			return int64(offer.steps + f.split().pairsSteps()), true
		}
	}
	return 0, false
}

// Check says why the finder's effort cannot prove even the usual minima of its game, or returns nil.
func (f *Finder) Check() error {
	m := f.m
	steps, byQuarters := f.QuartersSteps()
	switch usual, exists := f.UsualEffort(); {
	case ProvesEveryBoard(m, f.effort), byQuarters && steps <= budget.ForProof.Times(f.effort).Steps:
		return nil
	case m.Costs.IsLitOnly:
		return fmt.Errorf("%s has %d buttons, but in lit-only play every minimum is proven only up to %d",
			m.Game, m.Buttons, linear.MaxTabledButtons)
	case exists:
		return fmt.Errorf("%s has %s solutions per board, so its minima take about --effort %d to prove",
			m.Game, prose.Factors(m.Solutions), usual)
	}
	return fmt.Errorf("%s has too many boards to search, and it has %s solutions per board, "+
		"but every minimum is proven only up to %s",
		m.Game, prose.Factors(m.Solutions), humanize.Comma(limit(m, f.effort)))
}
