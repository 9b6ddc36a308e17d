// Package explain writes out why a board's minimum is the minimum, for someone with pencil and paper.
package explain

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/limits"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const mostListed = 256

type explanation struct {
	strings.Builder
	answer.Answer
	trials *big.Int
}

func newExplanation(solvers *answer.Solvers, level pack.Level, asked answer.Questions) (*explanation, error) {
	level.Attempt = nil
	a, err := solvers.Answer(level, asked)
	if err != nil {
		return nil, err
	}
	return &explanation{Answer: a, trials: linear.Ring{States: a.Game.States()}.Power(a.Game.Size.Width)}, nil
}

// draw draws a board of lights in the level's symbols, under any caption.
func (e *explanation) draw(board puzzle.Board, caption ...string) []string {
	return append(caption, e.Symbols.Drawing(e.Game.Draw(board))...)
}

// Level explains one level, and replays the given trial or, if that is nil, the best.
func Level(solvers *answer.Solvers, level pack.Level, trial *uint64) (text string, solvable bool, err error) {
	if err := limits.NeedsSmall("explain", level.Game.Size.Cells()); err != nil {
		return "", false, err
	}
	e, err := newExplanation(solvers, level, answer.Questions{ClosestIfUnsolvable: true})
	if err != nil {
		return "", false, err
	}
	game := e.Game
	fmt.Fprintf(e, "%s (%s)\n\n%s\n", e.Spell(e.Board), e.Symbols.GameInBrief(e.GameText),
		prose.SideBySide(e.draw(e.Board)))
	if game.NeedsDescription() {
		fmt.Fprintf(e, "%s\n\n", prose.Wrap(e.Symbols.Description(game.Describe())))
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
	return e.String(), e.Solvable, nil
}

func (e *explanation) oneGoal(trial *uint64) error {
	_, chases := e.Solver().ChaseFrom(e.Board, e.Game.Dark())
	switch {
	case trial != nil && !chases:
		return fmt.Errorf("%s has no trials to replay, because row chasing does not apply to it", e.Game)
	case trial != nil && e.trials.IsUint64() && *trial >= e.trials.Uint64():
		return fmt.Errorf("there is no trial %d; a board %d wide has trials 0 to %d",
			*trial, e.Game.Size.Width, e.trials.Uint64()-1)
	case chases:
		e.ledger()
	default:
		e.solutionList()
	}
	e.verdict(chases)
	if trial != nil {
		e.replay(e.chase(e.Game.BoardNumbered(*trial)))
	} else if chases && e.Solvable {
		e.replay(e.chase(e.Solution))
	}
	return nil
}

// someSolutions returns at most mostListed solutions, including the best, and says if that is not all.
func (e *explanation) someSolutions() []puzzle.Board {
	var listed []puzzle.Board
	for solution := range e.Solver().Solutions(e.Board) {
		if len(listed) == mostListed {
			fmt.Fprintf(e, "Here are %d of the %s.\n", mostListed, prose.Commas(e.Solver().SolutionsPerBoard()))
			if !slices.Contains(listed, e.Solution) {
				listed[mostListed-1] = e.Solution
			}
			break
		}
		listed = append(listed, solution)
	}
	return listed
}

func (e *explanation) mark(solution puzzle.Board) string {
	if e.Proven && solution.Sum() == e.MinPresses {
		return "fewest"
	}
	return ""
}

func (e *explanation) solutionList() {
	e.WriteString("Row chasing does not apply to this game: the presses in one row do not force the next row's.\n")
	if !e.Solvable {
		return
	}
	fmt.Fprintf(e, "Solving one equation per light, modulo %d, shows that the board has exactly %s.\n",
		e.Game.States(), prose.BigCount(e.Solver().SolutionsPerBoard(), "solution"))
	solutions := e.someSolutions()
	slices.SortStableFunc(solutions, func(a, b puzzle.Board) int { return cmp.Compare(a.Sum(), b.Sum()) })
	rows := [][]string{{"solution", "presses", ""}}
	for _, solution := range solutions {
		rows = append(rows, []string{e.Game.PressText(solution), fmt.Sprint(solution.Sum()), e.mark(solution)})
	}
	fmt.Fprintf(e, "\n%s", prose.Columns(rows, true))
}

func (e *explanation) verdict(chases bool) {
	switch {
	case !e.Solvable:
		if chases {
			e.WriteString("\nNo trial succeeds.")
		}
		fmt.Fprintf(e, "\nThe board is %s\n", strings.Join(e.WhyUnsolvable(), "\n  "))
	case e.Proven:
		fmt.Fprintf(e, "\nWith %s in all, the minimum is %s\n",
			prose.BigCount(e.Solver().SolutionsPerBoard(), "solution"), e.Presses(e.Solution))
	default:
		fmt.Fprintf(e, "\nThey are too many to try%s, so this solution is not proven minimal. "+
			"None has fewer than %s. This one has %s\n",
			e.EffortAdvice(), prose.Count(e.AtLeast, "press"),
			e.Presses(e.Solution))
	}
}
