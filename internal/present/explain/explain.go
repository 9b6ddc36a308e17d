// Package explain writes out why a board's minimum is the minimum, for someone with pencil and paper.
package explain

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

const mostListed = 256

type explanation struct {
	strings.Builder
	solver *analyze.Solver
	game   puzzle.Game
	board  puzzle.Board
	result analyze.Result
	trials *big.Int
}

func newExplanation(solver *analyze.Solver, board puzzle.Board) *explanation {
	game := solver.Game()
	trials := linear.Ring{States: game.States()}.Power(game.Size.Width)
	return &explanation{solver: solver, game: game, board: board, result: solver.Solve(board), trials: trials}
}

// Board explains one board, and replays the given trial or, if that is nil, the best.
func Board(
	solvers *answer.Solvers, game puzzle.Game, board puzzle.Board, trial *uint64,
) (text string, solvable bool, err error) {
	solver, err := solvers.New(game)
	if err != nil {
		return "", false, err
	}
	e := newExplanation(solver, board)
	fmt.Fprintf(e, "%s (%s)\n\n%s\n", board, game, prose.SideBySide(game.Draw(board)))
	if !game.IsPlain() || game.IsHexagonal() {
		fmt.Fprintf(e, "%s\n\n", prose.Wrap(game.Describe()))
	}
	switch {
	case game.GoalIsAnyState():
		err = e.eachState(solvers, trial)
	case game.IsLitOnly():
		err = e.legalOrders(trial)
	default:
		err = e.oneGoal(trial)
	}
	if err != nil {
		return "", false, err
	}
	return e.String(), e.result.Solvable, nil
}

func (e *explanation) oneGoal(trial *uint64) error {
	_, chases := e.solver.ChaseFrom(e.board, e.game.Dark())
	switch {
	case trial != nil && !chases:
		return fmt.Errorf("%s has no trials to replay, because row chasing does not apply to it", e.game)
	case trial != nil && e.trials.IsUint64() && *trial >= e.trials.Uint64():
		return fmt.Errorf("there is no trial %d; a board %d wide has trials 0 to %d",
			*trial, e.game.Size.Width, e.trials.Uint64()-1)
	case chases:
		e.ledger()
	default:
		e.solutionList()
	}
	e.verdict(chases)
	if trial != nil {
		e.replay(e.chase(e.game.BoardNumbered(*trial)))
	} else if chases && e.result.Solvable {
		e.replay(e.chase(e.result.Solution))
	}
	return nil
}

// someSolutions returns at most mostListed solutions, including the best, and says if that is not all.
func (e *explanation) someSolutions() []puzzle.Board {
	var listed []puzzle.Board
	for solution := range e.solver.Solutions(e.board) {
		if len(listed) == mostListed {
			fmt.Fprintf(e, "Here are %d of the %s.\n", mostListed, prose.Commas(e.solver.SolutionsPerBoard()))
			if !slices.Contains(listed, e.result.Solution) {
				listed[mostListed-1] = e.result.Solution
			}
			break
		}
		listed = append(listed, solution)
	}
	return listed
}

func (e *explanation) mark(solution puzzle.Board) string {
	if e.result.Proven && solution.Sum() == e.result.MinPresses {
		return "fewest"
	}
	return ""
}

func (e *explanation) solutionList() {
	e.WriteString("Row chasing does not apply to this game: the presses in one row do not force the next row's.\n")
	if !e.result.Solvable {
		return
	}
	fmt.Fprintf(e, "Solving one equation per light, modulo %d, shows that the board has exactly %s.\n",
		e.game.States(), prose.BigCount(e.solver.SolutionsPerBoard(), "solution"))
	solutions := e.someSolutions()
	slices.SortStableFunc(solutions, func(a, b puzzle.Board) int { return cmp.Compare(a.Sum(), b.Sum()) })
	rows := [][]string{{"solution", "presses", ""}}
	for _, solution := range solutions {
		rows = append(rows, []string{e.game.PressText(solution), fmt.Sprint(solution.Sum()), e.mark(solution)})
	}
	fmt.Fprintf(e, "\n%s", prose.Columns(rows, true))
}

func (e *explanation) verdict(chases bool) {
	switch proof, unsolvable := e.solver.Disprove(e.board); {
	case unsolvable:
		if chases {
			e.WriteString("\nNo trial succeeds.")
		}
		fmt.Fprintf(e, "\nThe board is %s\n", strings.Join(answer.ProofLines(e.game, e.board, proof), "\n  "))
	case e.result.Proven:
		fmt.Fprintf(e, "\nWith %s in all, the minimum is %s\n",
			prose.BigCount(e.solver.SolutionsPerBoard(), "solution"), answer.Presses(e.game, e.result.Solution))
	default:
		fmt.Fprintf(e, "\nThey are too many to try%s, so this solution is not proven minimal. "+
			"None has fewer than %s. This one has %s\n",
			answer.EffortAdvice(e.solver), prose.Count(e.result.AtLeast, "press"),
			answer.Presses(e.game, e.result.Solution))
	}
}
