package analyze_test

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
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
	check := func(t *testing.T, game puzzle.Game) {
		solver, truths := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game)
		for number, truth := range truths {
			board := game.BoardNumbered(uint64(number))
			var want analyze.Result
			if truth.Solutions > 0 {
				want = analyze.Result{
					Solvable: true, Proven: true, Solution: game.PressesNumbered(truth.Solution),
					MinPresses: truth.Minimum, OptimalSolutions: truth.Optimal,
				}
			}
			if got := solver.Solve(board); got != want {
				t.Fatalf("%s: got %+v, want %+v", board, got, want)
			}
			if number%(1+len(truths)/40) == 0 {
				checkSolutions(t, solver, board, truth.Solutions)
				checkProof(t, solver, truths, board)
			}
		}
	}
	testkit.EachSmallGame(t, 8, check)
	if !testing.Short() {
		testkit.EachGame(t, testkit.SmallSizes, check)
	}
}

func checkSolutions(t *testing.T, solver *analyze.Solver, board puzzle.Board, want int) {
	t.Helper()
	game, solutions := solver.Game(), slices.Collect(solver.Solutions(board))
	var numbers []uint64
	for _, solution := range solutions {
		number := game.Number(game.PressDigits(solution)).Uint64()
		numbers = append(numbers, number)
		if !game.IsSolved(game.Press(board, solution)) {
			t.Fatalf("%s does not solve %s", solution, board)
		}
		chased, chases := solver.ChaseFrom(board, solution)
		if chases && chased != solution {
			t.Fatalf("%s: chasing from the top of %s gave %s", board, solution, chased)
		}
	}
	if !slices.IsSorted(numbers) || len(slices.Compact(numbers)) != want {
		t.Fatalf("%s: got solutions %v, want %d in order", board, numbers, want)
	}
	slices.SortStableFunc(solutions, func(a, b puzzle.Board) int { return a.Sum() - b.Sum() })
	if bySize := slices.Collect(solver.SolutionsBySize(board)); !slices.Equal(bySize, solutions) {
		t.Fatalf("%s: got %v by size, want %v", board, bySize, solutions)
	}
}

func checkProof(t *testing.T, solver *analyze.Solver, truths []testkit.Truth, board puzzle.Board) {
	t.Helper()
	game := solver.Game()
	proof, unsolvable := solver.Disprove(board)
	testkit.Want(t, "disproved", unsolvable, testkit.Of(truths, game, board).Solutions == 0)
	if !unsolvable {
		return
	}
	weigh := func(board puzzle.Board) (sum int) {
		for _, cell := range game.Lights() {
			sum += proof.Cells.At(cell) * board.At(cell)
		}
		return sum % game.States()
	}
	for button := range game.Buttons() {
		if weigh(game.Press(board, game.PressesOf(button))) != weigh(board) || weigh(board) == weigh(game.Goal()) {
			t.Fatalf("%s proves nothing of %s", proof.Cells, board)
		}
	}
	for light, cell := range game.Lights() {
		digits, least := game.Digits(board), 0
		for amount := game.States() - 1; amount > 0; amount-- {
			digits[light] = byte((board.At(cell) + amount) % game.States())
			if truths[game.Number(digits).Int64()].Solutions > 0 {
				least = amount
			}
		}
		if proof.Repairs.At(cell) != least {
			t.Fatalf("%s: the repairs %s are wrong at cell %d", board, proof.Repairs, cell)
		}
	}
}

func TestTheProofIsTheSmallestCheckThatFails(t *testing.T) {
	// Lights 0 and 1 always change together, and light 2 never changes.
	solver := solverOf(t, `{"size": "3x1", "buttons": [{"toggles": [0, 1]}]}`)
	proof, _ := solver.Disprove(testkit.Board("101/"))
	testkit.Want(t, "the proof", proof.Cells.String(), "001/")
}

func TestABoardOfAnotherGamePanics(t *testing.T) {
	solver := solverOf(t, "3x3 shape=010/111/010")
	for text, cause := range map[string]string{
		"11/10": "2x2 board", "110/111/010": "light on in a hole", "_2_/111/_1_": "more states",
		"___/111/_1_": "a hole",
	} {
		board := testkit.Board(text)
		testkit.WantPanic(t, cause, func() { solver.Solve(board) })
		testkit.WantPanic(t, cause, func() { solver.Disprove(board) })
		testkit.WantPanic(t, cause, func() { solver.Solutions(board) })
		testkit.WantPanic(t, cause, func() { solver.Rate(board, nil) })
	}
	testkit.Want(t, "holes written as 0", solver.Solve(testkit.Board("010/111/010")).MinPresses, 1)
}

func TestASolutionAmongTooManyIsShrunkUntilItMeetsTheBound(t *testing.T) {
	// Each pair of lights has a button for either and one for both. The lowest-numbered solution presses
	// the first two.
	var buttons []string
	for _, lights := range []string{"[%[1]d]", "[%[2]d]", "[%d, %d]"} {
		for i := range 45 {
			buttons = append(buttons, fmt.Sprintf(`{"toggles": `+lights+`}`, 2*i, 2*i+1))
		}
	}
	solver := solverOf(t, `{"size": "10x9", "goal": "on", "buttons": [`+strings.Join(buttons, ",")+`]}`)
	result := solver.Solve(solver.Game().Dark())
	testkit.Want(t, "proven, and presses", fmt.Sprint(result.Proven, result.Solution.Sum()), "true 45")
}

func TestTheLargestMinimum(t *testing.T) {
	testkit.Want(t, "4x4", testkit.Must(solverOf(t, "4x4").MaxPresses(t.Context(), 1)), analyze.Range{Low: 7, High: 7})
}

func TestAllLightsOnMatchesOEIS(t *testing.T) {
	// A075464.
	for side, want := range map[int]int{
		1: 1, 2: 4, 3: 5, 4: 4, 5: 15, 6: 28, 7: 33, 8: 40, 9: 25, 10: 44, 11: 55, 12: 72, 30: 376,
	} {
		solver := solverOf(t, fmt.Sprint(side))
		board := puzzle.NewBoard(solver.Game().Size, slices.Repeat([]uint64{^uint64(0)}, 64)...)
		if got := solver.Solve(board); got.MinPresses != want {
			t.Errorf("side %d: got %d, want %d", side, got.MinPresses, want)
		}
	}
}

func TestLargeBoardsAreSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for name, proven := range map[string]bool{
		"61x61": true, "64x64": true, "63x63 rowcol": false, "64x63": true, "40x33 knight wrap": true, "19x19": true,
	} {
		solver := solverOf(t, name)
		game := solver.Game()
		scramble := puzzle.BoardOf(game.Size, random.Perm(game.Size.Cells())[:100]...)
		board := game.Press(puzzle.NewBoard(game.Size), scramble)
		result := solver.Solve(board)
		if !result.Solvable || result.Proven != proven || game.Press(board, result.Solution).Count() != 0 ||
			result.MinPresses > 100 {
			t.Errorf("%s: got solvable %t, proven %t, minimum %d",
				name, result.Solvable, result.Proven, result.MinPresses)
		}
	}
}

// hardBoard returns a board that has no short solution, and the buttons that made it.
func hardBoard(game puzzle.Game) (puzzle.Board, []int) {
	buttons := rand.New(rand.NewPCG(1, 1)).Perm(game.Size.Cells())[:game.Size.Cells()/2]
	return game.Press(game.Dark(), game.PressesOf(buttons...)), buttons
}

func TestTheEffortSetsWhatIsProven(t *testing.T) {
	solver := solverOf(t, "61x61")
	board, _ := hardBoard(solver.Game())
	testkit.Want(t, "at effort 0", solver.WithEffort(0).Solve(board).Proven, false)
	testkit.Want(t, "the solver that it came from", solver.Solve(board).Proven, true)
	effort, exists := solverOf(t, "61x61").EffortNeeded()
	testkit.Want(t, "for 2^40 solutions", fmt.Sprint(effort, exists), "256 true")
}

func TestALongProofIsToldOfAndCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solver := solverOf(t, "31x31 wrap").WithEffort(256).WithProgress(func(_, _ int64) { cancel() })
	board, buttons := hardBoard(solver.Game())
	_, err := solver.SolveContext(ctx, board)
	testkit.Want(t, "solving", err, context.Canceled)
	_, err = solver.RateContext(ctx, board, nil)
	testkit.Want(t, "rating the board", err, context.Canceled)
	_, err = solver.RateContext(ctx, solver.Game().Dark(), buttons)
	testkit.Want(t, "rating what is left", err, context.Canceled)
}

func TestGeneratingIsToldOf(t *testing.T) {
	var told [][2]int64
	solver := solverOf(t, "5x5").WithProgress(func(done, total int64) { told = append(told, [2]int64{done, total}) })
	testkit.Must(solver.Generate(analyze.Request{Presses: 3, Count: 2}))
	testkit.Want(t, "the progress", fmt.Sprint(told), "[[0 2] [1 2] [2 2]]")
}

func BenchmarkSolve30x30(b *testing.B) {
	for b.Loop() {
		solver := solverOf(b, "30x30")
		solver.Solve(testkit.Toggles(solver.Game(), 0))
	}
}

func TestRateMatchesBruteForce(t *testing.T) {
	testkit.EachGame(t, []string{"3x2", "3x3"}, func(t *testing.T, game puzzle.Game) {
		solver, truths, random := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game),
			rand.New(rand.NewPCG(4, 4))
		for number, truth := range truths {
			left, net, cells := uint64(number), uint64(0), make([]int, random.IntN(8))
			for i := range cells {
				cells[i] = random.IntN(game.Size.Cells())
				left, net = left^testkit.Toggles(game, cells[i]).Number()[0], net^1<<cells[i]
			}
			got, over := solver.Rate(puzzle.NewBoard(game.Size, uint64(number)), cells), 0
			if truth.Solutions > 0 {
				over = bits.OnesCount64(net) + truths[left].Minimum - truth.Minimum
			}
			if got.Left.Number()[0] != left || got.Presses.Number()[0] != net || got.Known != (truth.Solutions > 0) ||
				got.Over != over ||
				got.Best.MinPresses != truth.Minimum ||
				got.Rest.MinPresses != truths[left].Minimum {
				t.Fatalf("board %d after %v: got %+v", number, cells, got)
			}
		}
	})
}

func TestAnAttemptIsRatedOnlyIfBothMinimaAreProven(t *testing.T) {
	solver := solverOf(t, "21x21 rowcol states=4").WithEffort(0)
	every := make([]int, 21*21)
	for button := range every {
		every[button] = button
	}
	rating := solver.Rate(solver.Game().BoardFrom(slices.Repeat([]byte{3}, len(every))), every)
	testkit.Want(t, "proven before and after, and known",
		fmt.Sprint(rating.Best.Proven, rating.Rest.Proven, rating.Known), "false true false")
}
