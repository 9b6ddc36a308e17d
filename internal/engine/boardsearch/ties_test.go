package boardsearch

import (
	"fmt"
	"strings"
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

func TestTiesAreCountedOneByOneOrAllAtOnce(t *testing.T) {
	eachBoard(t, func(t *testing.T, m *linear.Map) func(linear.Vector, testkit.Truth) {
		apart, together := testkit.Must(NewTable(t.Context(), m, plenty())),
			testkit.Must(NewTable(t.Context(), m, plenty()))
		together.hasAllTies.Store(true)
		return func(presses linear.Vector, truth testkit.Truth) {
			for table, forAll := range map[*Table]*budget.Budget{apart: {}, together: plenty()} {
				best, ties := table.CountedOptimum(presses, plenty(), forAll)
				testkit.Want(t, "the optimum", fmt.Sprint(m.Number(best), ties),
					fmt.Sprint(truth.Solution, truth.Optimal))
			}
			if _, ties := apart.CountedOptimum(presses, &budget.Budget{}, &budget.Budget{}); truth.Minimum > 0 {
				testkit.Want(t, "the ties with no budget", ties, 0)
			}
		}
	})
}

func TestTiesThatAreTooManyToListAreStillCounted(t *testing.T) {
	// Forty buttons toggle each of eight lights.
	var buttons []string
	for button := range 320 {
		buttons = append(buttons, fmt.Sprintf(`{"toggles": [%d]}`, button%8))
	}
	m := linear.New(testkit.Game(t, `{"size": "8x1", "buttons": [`+strings.Join(buttons, ",")+"]}"))
	presses, _ := m.LowestSolution(m.Vector(testkit.Board("11111111/")))
	_, ties := testkit.Must(NewTable(t.Context(), m, plenty())).CountedOptimum(presses, &budget.Budget{Steps: 1 << 24},
		plenty())
	testkit.Want(t, "the ties", ties, 40*40*40*40*40*40*40*40)
}
