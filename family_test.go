package main

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/enumerate"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

// TestRandomGamesMatchASearch holds every way to get a number against a search and a brute force, which use no algebra.
func TestRandomGamesMatchASearch(t *testing.T) {
	testkit.EachRandomGame(t, 14, func(t *testing.T, game puzzle.Game) {
		truths, solver := testkit.BruteForce(game), testkit.Must(analyze.NewSolver(game))
		var byMinimum []int
		for number, distance := range testkit.Distances(game) {
			if truth := truths[number]; (distance >= 0) != (truth.Solutions > 0) || max(distance, 0) != truth.Minimum {
				t.Fatalf("the search gives board %d the minimum %d, and brute force %+v", number, distance, truth)
			}
			byMinimum = append(byMinimum, make([]int, max(0, distance+1-len(byMinimum)))...)
			if distance >= 0 {
				byMinimum[distance]++
			}
		}
		checkSolver(t, solver, truths)
		checkGenerator(t, solver, truths, len(byMinimum))

		folder := t.TempDir()
		testkit.Must(enumerate.Shards(t.Context(), output.Part{Game: game, Shards: 2}, folder, enumerate.Options{}))
		table := testkit.Must(output.Open(folder))
		rows := 0
		for row, err := range table.Rows(t.Context()) {
			got := testkit.Truth{Solutions: row.Solutions, Minimum: row.MinPresses, Optimal: row.OptimalSolutions, Solution: row.Solution, Canonical: row.Canonical}
			if err != nil || got != truths[rows] || row.Lights != game.BoardNumbered(row.Board).Count() {
				t.Fatalf("got the row %+v and %v, want %+v", row, err, truths[rows])
			}
			rows++
		}
		read := testkit.Must(report.Read(t.Context(), table, report.Options{Verify: true}))
		computed := testkit.Must(report.Compute(t.Context(), game, report.Options{}))
		if rows != len(truths) || table.Game != game || fmt.Sprint(computed.ByMinimum) != fmt.Sprint(byMinimum) ||
			!bytes.Equal(testkit.Must(read.Layout("text")), testkit.Must(computed.Layout("text"))) {
			t.Errorf("%d rows of %s, and boards %v, want %v", rows, table.Game, computed.ByMinimum, byMinimum)
		}
		again, _, err := puzzle.ParseGameFile(game.File())
		if err != nil || again != game || testkit.Must(game.Spec().ParseGame(game.String())) != game {
			t.Errorf("the game does not read back: %v", err)
		}
	})
}

func checkSolver(t *testing.T, solver *analyze.Solver, truths []testkit.Truth) {
	t.Helper()
	game := solver.Game()
	for number, truth := range truths {
		board := game.BoardNumbered(uint64(number))
		var want analyze.Result
		if truth.Solutions > 0 {
			want = analyze.Result{Solvable: true, Proven: true, Solution: game.PressesNumbered(truth.Solution), MinPresses: truth.Minimum, OptimalSolutions: truth.Optimal}
		}
		if got := solver.Solve(board); got != want {
			t.Fatalf("%s: got %+v, want %+v", board, got, want)
		}
		if number%(1+len(truths)/50) != 0 {
			continue
		}
		var numbers []uint64
		for solution := range solver.Solutions(board) {
			numbers = append(numbers, game.Number(game.PressDigits(solution)).Uint64())
			if chased, chases := solver.ChaseFrom(board, solution); game.Press(board, solution) != game.Goal() || chases && chased != solution {
				t.Fatalf("%s does not solve %s, or is not its own trial", solution, board)
			}
		}
		bySize := slices.Collect(solver.SolutionsBySize(board))
		if !slices.IsSorted(numbers) || len(slices.Compact(numbers)) != truth.Solutions || len(bySize) != truth.Solutions ||
			!slices.IsSortedFunc(bySize, func(a, b puzzle.Board) int { return a.Sum() - b.Sum() }) {
			t.Fatalf("%s: got the solutions %v, want %d in order", board, numbers, truth.Solutions)
		}
		if proof, unsolvable := solver.Disprove(board); unsolvable == want.Solvable {
			t.Fatalf("%s: Disprove and Solve disagree", board)
		} else if unsolvable {
			checkProof(t, game, truths, board, proof)
		}
	}
}

func checkProof(t *testing.T, game puzzle.Game, truths []testkit.Truth, board puzzle.Board, proof analyze.Proof) {
	t.Helper()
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

func checkGenerator(t *testing.T, solver *analyze.Solver, truths []testkit.Truth, minima int) {
	t.Helper()
	game, group := solver.Game(), solver.Game().Symmetries()
	for _, presses := range []int{analyze.Any, 0, minima / 2, minima - 1, minima} {
		for filters := range 8 {
			request := analyze.Request{Presses: presses, Count: analyze.All, Distinct: filters&1 != 0, UniqueOptimum: filters&2 != 0, Symmetric: filters&4 != 0}
			var got, want []uint64
			for number, truth := range truths {
				if truth.Solutions == 0 || presses != analyze.Any && truth.Minimum != presses ||
					request.Distinct && !truth.Canonical || request.UniqueOptimum && truth.Optimal > 1 {
					continue
				}
				if !request.Symmetric || slices.ContainsFunc(group[1:], func(s puzzle.Symmetry) bool {
					board := game.BoardNumbered(uint64(number))
					return s.Apply(board) == board
				}) {
					want = append(want, uint64(number))
				}
			}
			boards, err := solver.Generate(request)
			for _, board := range boards {
				if request.Distinct {
					board = group.Canonical(board)
				}
				got = append(got, game.Number(game.Digits(board)).Uint64())
			}
			slices.Sort(got)
			if !slices.Equal(got, want) || errors.Is(err, analyze.ErrTooFew) != (len(want) == 0) {
				t.Fatalf("%+v: got %d boards and %v, want %d", request, len(got), err, len(want))
			}
		}
	}
}
