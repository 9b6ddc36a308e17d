// Package explain writes out why a board's minimum is the minimum, for someone with pencil and paper.
package explain

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const (
	widestFullLedger = 8
	mostListed       = 256
)

type explanation struct {
	strings.Builder
	solver *analyze.Solver
	game   puzzle.Game
	board  puzzle.Board
	result analyze.Result
}

// Board explains one board, and replays the given trial or, if that is nil, the best.
func Board(game puzzle.Game, board puzzle.Board, trial *uint64) (text string, solvable bool, err error) {
	solver, err := analyze.NewSolver(game)
	if err != nil {
		return "", false, err
	}
	_, chases := solver.Chase(board, 0)
	switch width := game.Size.Width; {
	case trial != nil && !chases:
		return "", false, fmt.Errorf("%s has no trials to replay, because row chasing does not apply to it", game)
	case trial != nil && *trial>>width != 0:
		return "", false, fmt.Errorf("there is no trial %d; a board %d wide has trials 0 to %d", *trial, width, uint64(1)<<width-1)
	}

	e := &explanation{solver: solver, game: game, board: board, result: solver.Solve(board)}
	fmt.Fprintf(e, "%s (%s)\n\n%s\n", board, game, prose.SideBySide(board.Draw()))
	if chases {
		e.ledger()
	} else {
		e.solutionList()
	}
	e.verdict(chases)
	if trial == nil && chases && e.result.Solvable {
		trial = new(e.topRow(e.result.Solution))
	}
	if trial != nil {
		e.replay(*trial)
	}
	return e.String(), e.result.Solvable, nil
}

func (e *explanation) topRow(presses puzzle.Board) uint64 {
	return presses.Number()[0] & (1<<e.game.Size.Width - 1)
}

// code writes a row with its leftmost cell, which is bit 0, first.
func (e *explanation) code(row uint64) string {
	return strings.TrimSuffix(puzzle.NewBoard(puzzle.Size{Width: e.game.Size.Width, Height: 1}, row).String(), "/")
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

func (e *explanation) ledger() {
	width := e.game.Size.Width
	fmt.Fprintf(e, "Choose the presses in the top row. Each later row is then forced: press under every light\n"+
		"still on. So every solution is one of %s, and a trial succeeds if it leaves the\nbottom row dark.\n",
		prose.BigCount(new(big.Int).Lsh(big.NewInt(1), uint(width)), "trial"))
	var tops []uint64
	if width <= widestFullLedger {
		for top := range uint64(1) << width {
			tops = append(tops, top)
		}
	} else {
		e.WriteString("Only the successes are listed.\n")
		for _, solution := range e.someSolutions() {
			tops = append(tops, e.topRow(solution))
		}
		slices.Sort(tops)
	}
	rows := [][]string{{"trial", "top row", "left", "presses", ""}}
	for _, top := range tops {
		trial, _ := e.solver.Chase(e.board, top)
		row := []string{fmt.Sprint(top), e.code(top), e.code(trial.Left), "", ""}
		if trial.Left == 0 {
			row[3], row[4] = fmt.Sprint(trial.Presses.Count()), e.mark(trial.Presses)
		}
		rows = append(rows, row)
	}
	if len(tops) > 0 {
		fmt.Fprintf(e, "\n%s", prose.Columns(rows, true))
	}
}

func (e *explanation) mark(solution puzzle.Board) string {
	if e.result.Proven && solution.Count() == e.result.MinPresses {
		return "fewest"
	}
	return ""
}

func (e *explanation) solutionList() {
	e.WriteString("Row chasing does not apply to this game: the presses in one row do not force the next row's.\n")
	if !e.result.Solvable {
		return
	}
	fmt.Fprintf(e, "Solving one equation per light, modulo 2, shows that the board has exactly %s.\n",
		prose.BigCount(e.solver.SolutionsPerBoard(), "solution"))
	solutions := e.someSolutions()
	slices.SortStableFunc(solutions, func(a, b puzzle.Board) int { return cmp.Compare(a.Count(), b.Count()) })
	rows := [][]string{{"solution", "presses", ""}}
	for _, solution := range solutions {
		rows = append(rows, []string{solution.String(), fmt.Sprint(solution.Count()), e.mark(solution)})
	}
	fmt.Fprintf(e, "\n%s", prose.Columns(rows, true))
}

func (e *explanation) verdict(chases bool) {
	switch proof, unsolvable := e.solver.Disprove(e.board); {
	case unsolvable:
		if chases {
			e.WriteString("\nNo trial succeeds.")
		}
		fmt.Fprintf(e, "\nThe board is %s\n", strings.Join(prose.ProofLines(proof), "\n  "))
	case e.result.Proven:
		fmt.Fprintf(e, "\nWith %s in all, the minimum is %s\n",
			prose.BigCount(e.solver.SolutionsPerBoard(), "solution"), prose.Presses(e.result.Solution))
	default:
		fmt.Fprintf(e, "\nThey are too many to try, so this solution is not proven minimal. It has %s\n", prose.Presses(e.result.Solution))
	}
}

func (e *explanation) replay(top uint64) {
	size, lights := e.game.Size, e.board
	trial, _ := e.solver.Chase(e.board, top)
	fmt.Fprintf(e, "\nTrial %d (%s), row by row\n", top, e.code(top))
	for row := range size.Height {
		cells := slices.DeleteFunc(trial.Presses.Cells(), func(cell int) bool { return cell/size.Width != row })
		presses := puzzle.BoardOf(size, cells...)
		after := e.game.Press(lights, presses)
		why := "the trial's choice"
		if row > 0 {
			why = fmt.Sprintf("under the lights in row %d", row)
		}
		fmt.Fprintf(e, "\nRow %d, %s, %s\n%s", row+1, why, prose.Presses(presses),
			prose.SideBySide(captioned("before", lights), captioned("press", presses), captioned("after", after)))
		lights = after
	}
	if trial.Left == 0 {
		fmt.Fprintf(e, "\nEvery light is off after %s.\n", prose.Count(trial.Presses.Count(), "press"))
	} else {
		fmt.Fprintf(e, "\nThe bottom row is left as %s, so this trial fails.\n", e.code(trial.Left))
	}
}

func captioned(caption string, board puzzle.Board) []string {
	return append([]string{caption}, board.Draw()...)
}
