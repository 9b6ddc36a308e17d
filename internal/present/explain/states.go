package explain

import (
	"fmt"
	"strconv"

	"lightsout/internal/level/answer"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// eachState explains a goal of any state as a person would go about it: by taking each state as the goal in turn.
func (e *explanation) eachState(solvers *answer.Solvers, trial *uint64) error {
	e.WriteString("Take each state as the goal in turn.\n\n")
	// If the minimum is proven, its solution is also the best for the state that it reaches.
	rows, best := [][]string{{"state", "minimum", ""}}, (*explanation)(nil)
	for state := range e.Game.States() {
		one, err := e.withGoalAt(state, solvers)
		if err != nil {
			return err
		}
		row := []string{e.Symbols.State(state), "unsolvable", ""}
		if one.Proven {
			row[1], row[2] = fmt.Sprint(one.MinPresses), e.mark(one.Solution)
		} else if one.Solvable {
			row[1] = "not proven"
		}
		rows = append(rows, row)
		if best == nil || one.Solvable && one.Solution == e.Solution {
			best = one
		}
	}
	e.WriteString(prose.Columns(rows, true))
	e.verdict(false)
	if !e.Proven && trial == nil {
		return nil
	}
	err := best.oneGoal(trial)
	fmt.Fprintf(e, "\nWith %s as the goal:\n\n%s", e.Spell(best.Game.Goal()), best.String())
	return err
}

// withGoalAt starts the explanation of the same board, with every light at one state as its goal.
func (e *explanation) withGoalAt(state int, solvers *answer.Solvers) (*explanation, error) {
	level := e.Level
	spec, err := puzzle.Spec{}.Read(map[string]string{"goal": strconv.Itoa(state)})
	if err == nil {
		level.Game, err = spec.ApplyTo(e.Game)
	}
	if err != nil {
		return nil, err
	}
	return newExplanation(solvers, level, answer.Questions{})
}
