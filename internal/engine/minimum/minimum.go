// Package minimum finds the smallest of a board's solutions. Choose alone decides how.
package minimum

import (
	"fmt"
	"slices"
	"sort"

	"github.com/dustin/go-humanize"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/prose"
)

// Method is a way to prove a board's minimum.
type Method int

// The methods.
const (
	// ByShortSolutions is cheap for a board of few presses, however many solutions it has. It gives up on others.
	ByShortSolutions Method = iota
	ByWalk                  // makes each solution in turn
	ByTransform             // finds only their sizes, many at once, by a Walsh-Hadamard transform
	ByFolding               // finds only their sizes too, with more states, where a solution is too long to make each
	ByTable                 // of every board's minimum, where the boards are fewer than the solutions
	ByMeeting               // in the middle, which proves a few presses among very many buttons
	ByImproving             // looks for shorter solutions, which proves nothing unless the bounds meet
)

// Below these numbers of solutions, setting a method up takes longer than the walk.
const fewestForTransform, fewestForShort = 1 << 8, 1 << 17

// HasTable reports whether an effort affords a table of all boards, and that costs less than one board's solutions.
func HasTable(m *linear.Map, effort int) bool {
	if m.SolutionsWithin(fewestForShort) || m.Costs.IsLitOnly {
		return false
	}
	allowed := budget.ForProof.Times(effort)
	steps, fits := boardsearch.Steps(m, allowed.Bytes)
	stepsPerSolution := int64(1)
	if !m.HasTwoStates() {
		stepsPerSolution = stepsByWalk
	}
	return fits && steps <= allowed.Steps && !m.SolutionsWithin(min(steps/stepsPerSolution, limit(m, effort)))
}

// HasFewBoards reports whether it is quick to go through all of a game's solvable boards, whatever its solutions are.
func HasFewBoards(m *linear.Map) bool {
	const mostBoards = 1 << 22
	steps, fits := boardsearch.Steps(m, int64(2*mostBoards/m.Goals))
	return fits && steps <= int64(budget.ForProof)
}

// Choose returns the methods to try on each of a game's boards, in order, within an effort.
func Choose(m *linear.Map, effort int) (methods []Method) {
	if m.IsField() && !m.SolutionsWithin(fewestForShort) && len(m.Quiet) == m.Nullity() {
		methods = append(methods, ByShortSolutions)
	}
	if HasTable(m, effort) {
		methods = append(methods, ByTable)
	}
	switch {
	case !m.SolutionsWithin(limit(m, effort)) && !slices.Contains(methods, ByTable):
		if !m.IsLarge() {
			methods = append(methods, ByMeeting)
		}
		return append(methods, ByImproving)
	case !m.SolutionsWithin(limit(m, effort)):
		return methods
	case m.HasTwoStates() && !m.SolutionsWithin(fewestForTransform-1):
		return append(methods, ByTransform)
	case m.IsLarge() && !m.SolutionsWithin(fewestForTransform-1):
		return append(methods, ByFolding)
	}
	return append(methods, ByWalk)
}

// ProvesEveryBoard reports whether an effort is sure to prove the minimum of any board.
func ProvesEveryBoard(m *linear.Map, effort int) bool {
	return TriesEverySolution(m, effort) || HasTable(m, effort)
}

// TriesEverySolution reports whether an effort affords finding what each of a board's solutions costs.
func TriesEverySolution(m *linear.Map, effort int) bool {
	if m.Costs.IsLitOnly {
		return m.Costs.HasTable &&
			(effort > budget.LeastEffort || litonly.CostsSteps(m) <= budget.ForLegalOrders.Times(effort).Steps)
	}
	return m.SolutionsWithin(limit(m, effort))
}

// stepsByWalk is the price of one solution, where the transform takes one step.
const stepsByWalk = 256

// limit returns the most solutions per board that a proof can afford to try.
func limit(m *linear.Map, effort int) int64 {
	if m.HasTwoStates() || effort == budget.LeastEffort {
		return budget.ForProof.Times(effort).Steps
	}
	return budget.ForProof.Times(effort).Steps / stepsByWalk
}

// Check says why a game's minima cannot be proven within an effort, or returns nil.
func Check(m *linear.Map, effort int) error {
	if ProvesEveryBoard(m, effort) {
		return nil
	}
	if m.Costs.IsLitOnly {
		return fmt.Errorf("%s has %d buttons, but in lit-only play every minimum is proven only up to %d",
			m.Game, m.Buttons, linear.MaxTabledButtons)
	}
	return fmt.Errorf("%s has too many boards to search, and it has %s solutions per board, "+
		"but every minimum is proven only up to %s",
		m.Game, prose.Factors(m.Solutions), humanize.Comma(limit(m, effort)))
}

// EffortNeeded returns the least effort that proves a game's minima, or false if none does.
func EffortNeeded(m *linear.Map) (effort int, exists bool) {
	effort = sort.Search(budget.MaxEffort+1, func(effort int) bool { return ProvesEveryBoard(m, effort) })
	return effort, effort <= budget.MaxEffort
}
