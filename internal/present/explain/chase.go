package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// trial is one chase. Rows are written with their leftmost cell first.
type trial struct {
	number    *big.Int
	presses   puzzle.Board
	top, left string
	succeeds  bool
}

func (e *explanation) chase(top puzzle.Board) trial {
	presses, _ := e.Solver().ChaseFrom(e.Board, top)
	after := e.Game.Press(e.Board, presses)
	row := func(board puzzle.Board, row int) string { return strings.Split(board.String(), "/")[row] }
	return trial{
		number: e.Game.Number(e.Game.Digits(presses)[:e.Game.Size.Width]), presses: presses,
		top: row(presses, 0), left: e.Symbols.Board(row(after, e.Game.Size.Height-1)),
		succeeds: after == e.Game.Goal(),
	}
}

func (e *explanation) ledger() {
	if e.Game.States() == 2 && e.Game.Goal().Count() == 0 {
		fmt.Fprintf(e, "Choose the presses in the top row. Each later row is then forced: press under every light\n"+
			"still on. So every solution is one of %s, and a trial succeeds if it leaves the\n"+
			"bottom row dark.\n", prose.BigCount(e.trials, "trial"))
	} else {
		fmt.Fprintf(e, "Choose the presses in the top row. Each later row is then forced: press under each light\n"+
			"until it is at its goal. So every solution is one of %s, and a trial succeeds if it\n"+
			"leaves the bottom row at its goal too.\n", prose.BigCount(e.trials, "trial"))
	}
	var trials []trial
	if e.trials.Cmp(big.NewInt(mostListed)) <= 0 {
		for number := range e.trials.Uint64() {
			trials = append(trials, e.chase(e.Game.BoardNumbered(number)))
		}
	} else {
		e.WriteString("Only the successes are listed.\n")
		for _, solution := range e.someSolutions() {
			trials = append(trials, e.chase(solution))
		}
		slices.SortFunc(trials, func(a, b trial) int { return a.number.Cmp(b.number) })
	}
	rows := [][]string{{"trial", "top row", "left", "presses", ""}}
	for _, t := range trials {
		row := []string{t.number.String(), t.top, t.left, "", ""}
		if t.succeeds {
			row[3], row[4] = fmt.Sprint(t.presses.Sum()), e.mark(t.presses)
		}
		rows = append(rows, row)
	}
	if len(trials) > 0 {
		fmt.Fprintf(e, "\n%s", prose.Columns(rows, true))
	}
}

func (e *explanation) replay(t trial) {
	game, lights, all := e.Game, e.Board, e.Game.Digits(t.presses)
	fmt.Fprintf(e, "\nTrial %d (%s), row by row\n", t.number, t.top)
	for row := range game.Size.Height {
		digits, start := make([]byte, len(all)), row*game.Size.Width
		copy(digits[start:], all[start:][:game.Size.Width])
		presses := game.PressesFrom(digits)
		after := game.Press(lights, presses)
		why := "the trial's choice"
		if row > 0 {
			why = fmt.Sprintf("under the lights in row %d", row)
		}
		fmt.Fprintf(e, "\nRow %d, %s, %s\n%s", row+1, why, e.Presses(presses),
			prose.SideBySide(e.draw(lights, "before"), append([]string{"press"}, game.Draw(presses)...),
				e.draw(after, "after")))
		lights = after
	}
	switch presses := prose.Count(t.presses.Sum(), "press"); {
	case !t.succeeds:
		fmt.Fprintf(e, "\nThe bottom row is left as %s, so this trial fails.\n", t.left)
	case lights.Count() == 0:
		fmt.Fprintf(e, "\nEvery light is off after %s.\n", presses)
	default:
		fmt.Fprintf(e, "\nThe goal is reached after %s.\n", presses)
	}
}
