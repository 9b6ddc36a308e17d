package analyze_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func solverOf(t testing.TB, name string) *analyze.Solver {
	t.Helper()
	return testkit.Must(analyze.NewSolver(testkit.Game(t, name)))
}

func TestEveryBoardMatchesBruteForce(t *testing.T) {
	testkit.EachGame(t, testkit.SmallSizes, func(t *testing.T, game puzzle.Game) {
		solver, truths := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game)
		for number, truth := range truths {
			board := puzzle.NewBoard(game.Size, uint64(number))
			var want analyze.Result
			if truth.Solutions > 0 {
				want = analyze.Result{
					Solvable: true, Proven: true, Solution: puzzle.NewBoard(game.Size, truth.Solution),
					MinPresses: truth.Minimum, OptimalSolutions: truth.Optimal,
				}
			}
			if got := solver.Solve(board); got != want {
				t.Fatalf("%s: got %+v, want %+v", board, got, want)
			}
			checkSolutions(t, solver, board, truth.Solutions)
			proof, unsolvable := solver.Disprove(board)
			if unsolvable == want.Solvable {
				t.Fatalf("%s: Disprove and Solve disagree", board)
			}
			if unsolvable {
				checkProof(t, game, truths, uint64(number), proof)
			}
		}
	})
}

func checkSolutions(t *testing.T, solver *analyze.Solver, board puzzle.Board, want int) {
	t.Helper()
	var numbers []uint64
	for solution := range solver.Solutions(board) {
		if solver.Game().Press(board, solution).Count() != 0 {
			t.Fatalf("%s does not solve %s", solution, board)
		}
		numbers = append(numbers, solution.Number()[0])
		top := solution.Number()[0]
		if trial, chases := solver.Chase(board, top); chases && trial != (analyze.Trial{Presses: solution}) {
			t.Fatalf("%s: chasing from the top of %s gave %+v", board, solution, trial)
		}
	}
	if !slices.IsSorted(numbers) || len(slices.Compact(numbers)) != want {
		t.Fatalf("%s: got solutions %v, want %d in order", board, numbers, want)
	}
}

func checkProof(t *testing.T, game puzzle.Game, truths []testkit.Truth, board uint64, proof analyze.Proof) {
	t.Helper()
	cells := proof.Cells.Number()[0]
	if bits.OnesCount64(cells&board)%2 == 0 {
		t.Fatalf("board %d has an even number lit in %s", board, proof.Cells)
	}
	for cell := range game.Size.Cells() {
		if bits.OnesCount64(cells&game.Toggles(cell).Number()[0])%2 != 0 {
			t.Fatalf("press %d changes an odd number of %s", cell, proof.Cells)
		}
		if proof.Repairs.Has(cell) != (truths[board^1<<cell].Solutions > 0) {
			t.Fatalf("board %d: the repairs %s are wrong at cell %d", board, proof.Repairs, cell)
		}
	}
}

func TestAllLightsOnMatchesOEIS(t *testing.T) {
	// A075464.
	for side, want := range map[int]int{1: 1, 2: 4, 3: 5, 4: 4, 5: 15, 6: 28, 7: 33, 8: 40, 9: 25, 10: 44, 11: 55, 12: 72, 30: 376} {
		solver := solverOf(t, fmt.Sprint(side))
		board := puzzle.NewBoard(solver.Game().Size, slices.Repeat([]uint64{^uint64(0)}, 64)...)
		if got := solver.Solve(board); got.MinPresses != want {
			t.Errorf("side %d: got %d, want %d", side, got.MinPresses, want)
		}
	}
}

func TestLargeBoardsAreSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for name, proven := range map[string]bool{"64x64": false, "63x63 rowcol": false, "64x63": true, "40x33 knight wrap": true, "19x19": true} {
		solver := solverOf(t, name)
		game := solver.Game()
		scramble := puzzle.BoardOf(game.Size, random.Perm(game.Size.Cells())[:100]...)
		board := game.Press(puzzle.NewBoard(game.Size), scramble)
		result := solver.Solve(board)
		if !result.Solvable || result.Proven != proven || game.Press(board, result.Solution).Count() != 0 || result.MinPresses > 100 {
			t.Errorf("%s: got solvable %t, proven %t, minimum %d", name, result.Solvable, result.Proven, result.MinPresses)
		}
	}
}

func BenchmarkSolve30x30(b *testing.B) {
	for b.Loop() {
		solver := solverOf(b, "30x30")
		solver.Solve(solver.Game().Toggles(0))
	}
}

func TestRateMatchesBruteForce(t *testing.T) {
	testkit.EachGame(t, []string{"3x2", "3x3"}, func(t *testing.T, game puzzle.Game) {
		solver, truths, random := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game), rand.New(rand.NewPCG(4, 4))
		for number, truth := range truths {
			left, net, cells := uint64(number), uint64(0), make([]int, random.IntN(8))
			for i := range cells {
				cells[i] = random.IntN(game.Size.Cells())
				left, net = left^game.Toggles(cells[i]).Number()[0], net^1<<cells[i]
			}
			got, over := solver.Rate(puzzle.NewBoard(game.Size, uint64(number)), cells), 0
			if truth.Solutions > 0 {
				over = bits.OnesCount64(net) + truths[left].Minimum - truth.Minimum
			}
			if got.Left.Number()[0] != left || got.Presses.Number()[0] != net || got.Known != (truth.Solutions > 0) || got.Over != over ||
				got.Best.MinPresses != truth.Minimum || got.Rest.MinPresses != truths[left].Minimum {
				t.Fatalf("board %d after %v: got %+v", number, cells, got)
			}
		}
	})
}
