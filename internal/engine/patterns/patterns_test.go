package patterns

import (
	"fmt"
	"testing"

	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestTheClassesOfTheClassicGame(t *testing.T) {
	m := linear.New(puzzle.Classic())
	table := Group(m).List(m)
	testkit.Want(t, "classes", fmt.Sprint(table.Classes), "[[0 4 20 24] [1 3 10 11 13 14 21 23] [2 5 7 9 15 17 19 22]]")
	testkit.Want(t, "free", fmt.Sprint(table.Free), "[6 8 12 16 18]")
	testkit.Want(t, "digits", fmt.Sprint(table.Basis, table.Digits),
		"[[0 1 1] [1 0 1]] [[0 0 0] [0 1 1] [1 0 1] [1 1 0]]")
}

func TestTwiceMeanIsTheMostThatAnyBoardReaches(t *testing.T) {
	testkit.EachSmallGame(t, 10, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		for button := range m.Buttons {
			most := 0
			for digit := range m.States {
				presses, sum := m.New(m.Buttons), 0
				m.Set(presses, button, digit)
				for solution := range m.Ascending(presses) {
					sum += m.At(solution, button)
				}
				most = max(most, 2*sum/int(m.Solutions.Int64()))
			}
			testkit.Want(t, fmt.Sprint("button ", button), TwiceMeans(m)[button], most)
		}
	})
}
