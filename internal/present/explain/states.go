package explain

import (
	"bytes"
	"fmt"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

// eachState explains a goal of any state as a person would go about it: by taking each state as the goal in turn.
func (e *explanation) eachState(solvers *answer.Solvers, trial *uint64) error {
	e.WriteString("Take each state as the goal in turn.\n\n")
	// If the minimum is proven, its solution is also the best for the state that it reaches.
	rows, best := [][]string{{"state", "minimum", ""}}, (*explanation)(nil)
	for state := range e.game.States() {
		solver, err := solverTo(state, e.game, solvers)
		if err != nil {
			return err
		}
		one := newExplanation(solver, e.board)
		row := []string{fmt.Sprint(state), "unsolvable", ""}
		if one.result.Proven {
			row[1], row[2] = fmt.Sprint(one.result.MinPresses), e.mark(one.result.Solution)
		} else if one.result.Solvable {
			row[1] = "not proven"
		}
		if rows = append(rows, row); best == nil || one.result.Solvable && one.result.Solution == e.result.Solution {
			best = one
		}
	}
	e.WriteString(prose.Columns(rows, true))
	e.verdict(false)
	if !e.result.Proven && trial == nil {
		return nil
	}
	err := best.oneGoal(trial)
	fmt.Fprintf(e, "\nWith %s as the goal:\n\n%s", best.game.Goal(), best)
	return err
}

// solverTo returns a solver for the game with every light at one state as its goal.
func solverTo(state int, game puzzle.Game, solvers *answer.Solvers) (*analyze.Solver, error) {
	goal := game.BoardFrom(bytes.Repeat([]byte{byte(state)}, len(game.Lights())))
	spec, err := puzzle.Spec{}.Read(map[string]string{"goal": goal.String()})
	if err == nil {
		game, err = spec.Refine(game)
	}
	if err != nil {
		return nil, err
	}
	return solvers.New(game)
}
