package explain

import (
	"fmt"
	"strings"

	"lightsout/internal/present/prose"
)

// legalOrders explains lit-only play: what each solution costs, and then the best order press by press.
func (e *explanation) legalOrders(trial *uint64) error {
	const mostCosted, mostCellsDrawn = 16, 4000
	if trial != nil {
		return fmt.Errorf("%s has no trials to replay, because row chasing does not apply to lit-only play", e.game)
	}
	e.WriteString("The ledger of row chasing does not apply, since in lit-only play the order of presses matters.\n")
	if !e.result.Solvable {
		e.verdict(false)
		return nil
	}
	fmt.Fprintf(e, "The board has %s. Each is a set of buttons, and costs the length of its shortest legal order.\n",
		prose.BigCount(e.solver.SolutionsPerBoard(), "solution"))
	if _, provesAll := e.solver.EffortNeeded(); provesAll && e.solver.SolutionsPerBoard().Int64() <= mostCosted {
		rows := [][]string{{"solution", "buttons", "cost"}}
		for solution := range e.solver.SolutionsBySize(e.board) {
			row := []string{e.game.PressText(solution), fmt.Sprint(solution.Sum()), "no legal order"}
			if order, exists := e.solver.Order(solution); exists {
				row[2] = fmt.Sprint(len(order))
			}
			rows = append(rows, row)
		}
		fmt.Fprintf(e, "\n%s", prose.Columns(rows, false))
	}

	order, buttons, board := e.result.Buttons(e.game), e.game.Buttons(), e.board
	var names []string
	drawings := [][]string{append([]string{"start"}, e.game.Draw(board)...)}
	for _, button := range order {
		if names = append(names, buttons[button].Name); len(order)*e.game.Size.Cells() <= mostCellsDrawn {
			board = e.game.Press(board, e.game.PressesOf(button))
			drawings = append(drawings, append([]string{"after " + buttons[button].Name}, e.game.Draw(board)...))
		}
	}
	way := strings.TrimSuffix(prose.Count(len(order), "press")+": "+strings.Join(names, e.game.NameSeparator()), ": ")
	if e.result.Proven {
		fmt.Fprintf(e, "\nThe minimum is %s\n", way)
	} else {
		fmt.Fprintf(e, "\nThe minimum is not proven, but is at least %d. This order has %s\n", e.result.AtLeast, way)
	}
	if len(drawings) > 1 {
		fmt.Fprintf(e, "\n%s", prose.SideBySide(drawings...))
	}
	return nil
}
