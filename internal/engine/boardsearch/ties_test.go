package boardsearch

import (
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestTiesMatchBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 10, func(t *testing.T, game puzzle.Game) {
		m, truths := linear.New(game), testkit.BruteForce(game)
		table := testkit.Must(NewTable(t.Context(), m, &budget.Budget{}))
		for number, ties := range table.Ties(t.Context()) {
			board := m.Board(m.SolvedBy(table.Presses(number), m.New(m.Lights)))
			testkit.Want(t, board.String(), ties, testkit.Of(truths, game, board).Optimal)
		}
	})
}
