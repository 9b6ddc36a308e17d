package explain

import (
	"fmt"

	"lightsout/internal/prose"
)

// legalOrders explains lit-only play: what each solution costs, and then the best order press by press.
func (e *explanation) legalOrders(trial *uint64) error {
	const mostCosted, mostCellsDrawn = 16, 4000
	if trial != nil {
		return fmt.Errorf("%s has no trials to replay, because row chasing does not apply to lit-only play", e.Game)
	}
	e.WriteString("The ledger of row chasing does not apply, since in lit-only play the order of presses matters.\n")
	if !e.Solvable {
		e.verdict(false)
		return nil
	}
	fmt.Fprintf(e, "The board has %s. Each is a set of buttons, and costs the length of its shortest legal order.\n",
		prose.BigCount(e.Solver().SolutionsPerBoard(), "solution"))
	if _, provesAll := e.Solver().EffortNeeded(); provesAll && e.Solver().SolutionsPerBoard().Int64() <= mostCosted {
		rows := [][]string{{"solution", "buttons", "cost"}}
		for solution := range e.Solver().SolutionsBySize(e.Board) {
			row := []string{e.Game.PressText(solution), fmt.Sprint(solution.Sum()), "no legal order"}
			if order, exists := e.Solver().Order(solution); exists {
				row[2] = fmt.Sprint(len(order))
			}
			rows = append(rows, row)
		}
		fmt.Fprintf(e, "\n%s", prose.Columns(rows, false))
	}

	order, names, board := e.Buttons(e.Game), e.Names(e.Result), e.Board
	drawings := [][]string{e.draw(board, "start")}
	for i := 0; i < len(order) && len(order)*e.Game.Size.Cells() <= mostCellsDrawn; i++ {
		board = e.Game.Press(board, e.Game.PressesOf(order[i]))
		drawings = append(drawings, e.draw(board, "after "+names[i]))
	}
	way := e.Way(e.Result)
	if e.Proven {
		fmt.Fprintf(e, "\nThe minimum is %s\n", way)
	} else {
		fmt.Fprintf(e, "\nThe minimum is not proven, but is at least %d. This order has %s\n", e.AtLeast, way)
	}
	if len(drawings) > 1 {
		fmt.Fprintf(e, "\n%s", prose.SideBySide(drawings...))
	}
	return nil
}
