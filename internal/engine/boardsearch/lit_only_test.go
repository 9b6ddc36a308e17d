package boardsearch

import (
	"fmt"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestALitOnlyTableHasShortestLegalOrdersAndTheirTies(t *testing.T) {
	testkit.EachLitOnlyGame(t, 20, func(t *testing.T, game puzzle.Game) {
		m, costs := linear.New(game), testkit.LegalCosts(game)
		table := testkit.Must(NewTable(t.Context(), m, new(budget.Budget)))
		ties := table.Ties(t.Context())
		for number, minimum := range table.Minima() {
			presses, optimal := table.Presses(number), 0
			for solution := range m.Ascending(presses) {
				if cost := costs[solution[0]]; cost == int(minimum) {
					optimal++
				} else if cost >= 0 && cost < int(minimum) {
					t.Fatalf("the set %b costs %d, but its board's minimum is given as %d", solution[0], cost, minimum)
				}
			}
			hasOne, _ := table.HasOneOptimum(presses, nil)
			order := table.Order(presses)
			left := testkit.Must(game.Play(m.Board(m.SolvedBy(presses, m.New(m.Lights))), order...))
			testkit.Want(t, "the ties, whether there is one, and the order",
				fmt.Sprint(ties[number], hasOne, len(order), game.IsSolved(left)),
				fmt.Sprint(optimal, optimal == 1, minimum, true))
		}
	})
}
