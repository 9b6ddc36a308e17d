package analyze_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestEveryBoardOfASmallGameCanBeListed(t *testing.T) {
	amounts := make([][]byte, 17) // Eleven equal buttons share the last light.
	for button := range amounts {
		amounts[button] = make([]byte, 7)
		amounts[button][min(button, 6)] = 1
	}
	solver := testkit.Must(analyze.NewSolver(testkit.Must(puzzle.NewWiredGame(3, amounts))))
	all := testkit.Must(solver.Generate(analyze.Request{Presses: 11, Count: analyze.All}))
	testkit.Want(t, "the boards of 11 presses", len(all), 77)
	some, err := solver.Generate(analyze.Request{Presses: 12, Count: 100, AtMost: true})
	testkit.Want(t, "the boards of 12 presses", len(some), 28)
	testkit.Want(t, "that it gave up", errors.Is(err, analyze.ErrGaveUp), false)
	_, err = solver.Generate(analyze.Request{Presses: 12, Count: 100, OnlyDraw: true})
	testkit.Want(t, "that drawing alone gives up", errors.Is(err, analyze.ErrGaveUp), true)
}

func TestListsOfFewBoardsAreThoseOfAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(47, 1))
	for range 12 {
		states := 2 + random.IntN(4)
		game := testkit.FewBoardsGame(random, states, 3+random.IntN(9/states), 20+random.IntN(30))
		want := map[int]int{}
		for _, distance := range testkit.Distances(game) {
			want[distance]++
		}
		solver := testkit.Must(analyze.NewSolver(game))
		for presses := 0; want[presses] > 0; presses++ {
			boards := testkit.Must(solver.Generate(analyze.Request{Presses: presses, Count: analyze.All}))
			testkit.Want(t, fmt.Sprint(game, " at ", presses), len(boards), want[presses])
		}
	}
}

func TestALitOnlyGameOfManyButtonsAndFewBoardsIsListed(t *testing.T) {
	solver := testkit.Must(analyze.NewSolver(testkit.Game(t, "60x1 rowcol lit-only")))
	for presses, want := range map[int]int{1: 1, 9: 0, 30: 0, analyze.Any: 2} {
		boards, err := solver.Generate(analyze.Request{Presses: presses, Count: analyze.All})
		testkit.Want(t, fmt.Sprint(presses, " presses"), len(boards), want)
		testkit.Want(t, fmt.Sprint(err), errors.Is(err, analyze.ErrPastMaximum), want == 0)
	}
}
