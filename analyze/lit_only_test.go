package analyze_test

import (
	"cmp"
	"encoding/json"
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

// These games have more than 28 buttons, and from 2^8 to 2^32 solutions for each board.
func TestALargeLitOnlyGameListsEveryBoardOfAMinimum(t *testing.T) {
	for name, counts := range map[string][]int{
		"11x3 moore wrap": {1, 11, 0, 0}, "6x6 moore wrap": {1, 36, 426, 0}, "9x9 moore wrap": {1, 81, 2916, 62766},
		"9x9": {1, 81, 0}, "6x6 wrap": {1, 36, 0, 0}, "10x3 rowcol": {1, 30, 0, 0},
	} {
		solver := solverOf(t, name+" lit-only")
		if testing.Short() {
			counts = counts[:3]
		}
		for presses, want := range testkit.NearBoards(solver.Game(), len(counts)-1) {
			testkit.Want(t, name+" by a plain search", len(want), cmp.Or(counts[presses], len(want)))
			boards, err := solver.Generate(analyze.Request{Presses: presses, Count: analyze.All})
			if len(boards) != len(want) || slices.ContainsFunc(boards, func(b puzzle.Board) bool { return !want[b] }) {
				t.Fatalf("%s: got %d boards of %d presses, want %d: %v", name, len(boards), presses, len(want), err)
			}
			for _, board := range boards[:min(len(boards), 3)] {
				testkit.Want(t, name+" "+board.String(), solver.Solve(board).MinPresses, presses)
			}
		}
	}
	result := solverOf(t, "11x3 moore wrap lit-only").Solve(testkit.Board("11100000000/11100000000/11100000000"))
	testkit.Want(t, "presses and ties", [2]int{result.MinPresses, result.OptimalSolutions}, [2]int{1, 3})
}

func TestOnlyASearchPassesOverABoardThatCannotBeProven(t *testing.T) {
	solver := solverOf(t, "12x12 lit-only").WithEffort(0)
	request := analyze.Request{Presses: 32, Count: 200, Seed: 1, AtMost: true}
	boards, err := solver.Generate(request)
	testkit.WantError(t, err, "could not prove whether a 12x12 lit-only board needs 32 presses; more --effort may")
	testkit.Want(t, "the boards, and that they are uniform", fmt.Sprint(boards, solver.IsUniform(request)), "[] true")
	request.Search = 1
	boards, _ = solver.Generate(request)
	testkit.Want(t, "with a search", fmt.Sprint(len(boards) > 0, solver.IsUniform(request)), "true false")
}

func TestTheLeastEffortBuildsNoLargeTable(t *testing.T) {
	solver := solverOf(t, "7x4 lit-only")
	effort, _ := solver.EffortNeeded()
	testkit.Want(t, "the effort that is needed", effort, 1)
	board := testkit.Board("0000000/0000000/0000000/0000001")
	result := solver.WithEffort(0).WithProgress(func(_, total int64) {
		testkit.Want(t, "that the work is brief", total < 1<<24, true)
	}).Solve(board)
	testkit.Want(t, "what is left", testkit.Must(solver.Game().Play(board, result.Buttons(solver.Game())...)).Count(),
		0)
}

func TestAResultComesBackWholeFromJSON(t *testing.T) {
	for _, name := range []string{"3x3 lit-only", "3x3 states=3", "merlin", "3x3 wrap"} {
		solver := solverOf(t, name)
		rating, back := solver.Rate(testkit.Board("100/000/000"), []int{0}), analyze.Rating{}
		testkit.Check(json.Unmarshal(testkit.Must(json.Marshal(rating)), &back))
		testkit.Want(t, name, back, rating)
	}
	testkit.WantError(t, json.Unmarshal([]byte(`{"Order": [-1]}`), new(analyze.Result)), "no button's")
}
