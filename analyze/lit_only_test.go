package analyze_test

import (
	"fmt"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestLitOnlyBoardsHaveTheKnownMinima(t *testing.T) {
	for text, want := range map[string]int{
		"000/011/100": 4, "01000/11101/01011/10001/11000": 3, "11111/11111/11111/11111/11111": 15,
		"00000/00000/00100/00000/00000": 19,
	} {
		board := testkit.Board(text)
		solver := solverOf(t, board.Size().String()+" lit-only")
		result := solver.Solve(board)
		order := result.Buttons(solver.Game())
		rating := solver.Rate(board, order)
		got := fmt.Sprint(result.MinPresses, len(order), rating.Left.Count(), rating.Over,
			rating.Presses == result.Solution)
		testkit.Want(t, text, got, fmt.Sprint(want, want, 0, 0, true))
	}
}

func TestALargeLitOnlyBoardGetsALegalOrder(t *testing.T) {
	for _, name := range []string{"12x12 lit-only", "39x39 lit-only"} {
		solver := solverOf(t, name).WithEffort(0)
		game := solver.Game()
		board, _ := hardBoard(game)
		result := solver.Solve(board)
		order := result.Buttons(game)
		left := testkit.Must(game.Play(board, order...))
		if result.Proven || left.Count() > 0 || result.AtLeast > len(order) ||
			game.PressesOf(order...) != result.Solution {
			t.Errorf("%s: got %+v", name, result)
		}
		testkit.Want(t, name+" with one press", solver.Solve(testkit.Toggles(game, 50)).MinPresses, 1)
	}
}

func TestLitOnlyGeneratingGivesEachBucketWhole(t *testing.T) {
	testkit.EachLitOnlyGame(t, 10, func(t *testing.T, game puzzle.Game) {
		solver, truths := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game)
		for presses := range len(testkit.ByMinimum(truths)) + 1 {
			for _, isUnique := range []bool{false, true} {
				request := analyze.Request{Presses: presses, Count: analyze.All, UniqueOptimum: isUnique}
				boards, _ := solver.Generate(request) // An empty bucket is an error.
				want := bucket(game, truths, request)
				if len(boards) != len(want) ||
					slices.ContainsFunc(boards, func(b puzzle.Board) bool { return !want[b] }) {
					t.Fatalf("%+v: got %v", request, boards)
				}
			}
		}
	})
}
