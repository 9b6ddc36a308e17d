package answer

import (
	"fmt"
	"strings"

	"lightsout/internal/limits"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Spell writes a board in the level's symbols, or only counts the lights of a large one.
func (a *Answer) Spell(board puzzle.Board) string {
	if board.Size().Cells() > limits.Small {
		return "a board with " + prose.Count(board.Count(), "light") + " on"
	}
	return a.Symbols.Board(board.String())
}

// inBrief writes something about each of some cells, unless they are too many.
func inBrief(cells puzzle.Board, separator string, write func(cell int) string) string {
	if cells.Count() > mostNamed {
		return prose.Count(cells.Count(), "cell") + Unnamed
	}
	var parts []string
	for _, cell := range cells.Cells() {
		parts = append(parts, write(cell))
	}
	return strings.Join(parts, separator)
}

// WhyUnsolvable puts into words the proof that the board is unsolvable, and how close it can get if that was asked.
func (a *Answer) WhyUnsolvable() []string {
	lines := a.proofLines()
	if a.Closest == nil {
		return lines
	}
	c := a.Closest
	wrong := prose.Count(c.Wrong.Count(), "light") + " wrong (" + strings.Join(c.Wrong.CellNames(), " ") + ")"
	outcome := "the closest that it can get is " + a.Spell(c.Board) + ", with " + wrong
	if !c.Proven {
		outcome = fmt.Sprintf("it can get to %s, with %s; not proven closest, but at least %d must stay wrong",
			a.Spell(c.Board), wrong, c.AtLeast)
	}
	way := "that takes " + a.Way(c.Way)
	if !c.Way.Proven {
		way = "one way there, not proven shortest, is " + a.Way(c.Way)
	}
	return append(lines, outcome, way)
}

func (a *Answer) proofLines() []string {
	if a.Game.States() > 2 {
		return append(a.sumInWords(), a.RepairAdvice())
	}
	lit := "lit"
	if a.Symbols != "" {
		lit = a.Symbols.State(1)
	}
	reason := "are " + lit
	switch {
	case a.Game.GoalIsAnyState():
		reason += " and an odd number are not"
	case a.Game.Goal().Count() > 0:
		reason = "differ from the goal"
	}
	return []string{
		"unsolvable: an odd number of these cells " + reason + ", and every press changes an even number of them:",
		inBrief(a.Proof.Cells, " ", a.Game.Size.CellName), a.RepairAdvice(),
	}
}

// sumInWords gives a weighted sum of lights in which a board differs from the goal.
func (a *Answer) sumInWords() []string {
	game, board, weights := a.Game, a.Board, a.Proof.Cells
	var values []string
	onBoard, inGoal, goal, where := 0, 0, game.Goal(), "in the goal"
	for _, cell := range weights.Cells() {
		weight := weights.At(cell)
		onBoard, inGoal = onBoard+weight*board.At(cell), inGoal+weight*goal.At(cell)
	}
	if game.GoalIsAnyState() {
		where = "when all lights are alike"
	}
	counting := fmt.Sprint("modulo ", game.States())
	if a.Symbols != "" {
		for state := range game.States() {
			values = append(values, fmt.Sprint(a.Symbols.State(state), " as ", state))
		}
		counting += " with " + strings.Join(values, ", ")
	}
	return []string{
		fmt.Sprintf("unsolvable: this sum is %d on this board and %d %s, counting %s, and no press changes it:",
			onBoard%game.States(), inGoal%game.States(), where, counting),
		inBrief(weights, " + ", func(cell int) string {
			return strings.TrimPrefix(fmt.Sprint(weights.At(cell), "×", game.Size.CellName(cell)), "1×")
		}),
	}
}

// RepairAdvice says which one light would make a board solvable.
func (a *Answer) RepairAdvice() string {
	repairs, name := a.Proof.Repairs, a.Game.Size.CellName
	switch count := repairs.Count(); {
	case count == 0:
		return "changing one light cannot make it solvable"
	case count > mostNamed, count > 1 && a.Game.States() == 2:
		return "to make it solvable, change one light of " + inBrief(repairs, " ", name)
	case a.Game.States() == 2:
		return "to make it solvable, change the light at " + name(repairs.Cells()[0])
	case a.Symbols != "":
		return "to make it solvable, change " + inBrief(repairs, ", or ", func(cell int) string {
			return name(cell) + " to " + a.Symbols.State((a.Board.At(cell)+repairs.At(cell))%a.Game.States())
		})
	}
	return "to make it solvable, add " +
		inBrief(repairs, ", or ", func(cell int) string { return fmt.Sprint(repairs.At(cell), " to ", name(cell)) })
}

// WhyUnproven says why the minimum is not proven.
func (a *Answer) WhyUnproven() string {
	if a.Game.IsLitOnly() {
		return "its legal orders are too many to try" + a.EffortAdvice()
	}
	return "its " + prose.PowerCount(a.SolutionsPerBoard, "solution") + " are too many to try" + a.EffortAdvice()
}

// EffortAdvice returns the end of a sentence that says what would prove the minimum, or "" if nothing is likely to.
func (a *Answer) EffortAdvice() string {
	// Past this, a board that the usual effort leaves open stays open at many times that.
	const mostPressesWithinReach = 40
	sure, isSure := a.solver.EffortNeeded()
	usual, isUsual := a.solver.UsualEffort()
	switch {
	case isUsual && usual > a.solver.Effort() && (!isSure || usual < sure):
		return fmt.Sprintf(" without more effort (--effort %d proves nearly every board of this game)", usual)
	case isSure:
		return fmt.Sprintf(" without --effort %d", sure)
	case isUsual, a.Game.IsLitOnly() && a.AtLeast <= mostPressesWithinReach:
		return " without more --effort"
	}
	return ""
}
