package analyze_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestTheClosestBoardMatchesBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 10, func(t *testing.T, game puzzle.Game) {
		solver, left := testkit.Must(analyze.NewSolver(game)), testkit.LightsLeft(game)
		for number := 0; number < len(left); number += 1 + len(left)/40 {
			board := game.BoardNumbered(uint64(number))
			got := testkit.Must(solver.Closest(t.Context(), board))
			testkit.Want(t, board.String(), fmt.Sprint(got.Wrong.Count(), got.AtLeast, got.Proven, got.Way.Proven),
				fmt.Sprint(left[number], left[number], true, true))
			testkit.Want(t, "where the presses lead", game.Press(board, got.Way.Solution), got.Board)

			// The lights that are not wrong are those of one goal.
			states := map[int]bool{}
			for _, cell := range game.Lights() {
				if !got.Wrong.Has(cell) {
					states[(got.Board.At(cell)-game.Goal().At(cell)+game.States())%game.States()] = true
				}
			}
			if len(states) > 1 || len(states) == 1 && !states[0] && !game.GoalIsAnyState() {
				t.Fatalf("%s: %s differs from the goal in more than %s", board, got.Board, got.Wrong)
			}
		}
	})
}

func TestTheClosestBoardOfLargeGamesIsProven(t *testing.T) {
	random, games := rand.New(rand.NewPCG(8, 8)), []puzzle.Game{testkit.GaleBerlekamp(t, 10)}
	for side := 1; side <= 38; side++ {
		games = append(games, testkit.Game(t, fmt.Sprint(side)))
	}
	for _, game := range games {
		board := game.BoardFrom(testkit.RandomDigits(random, 2, game.Size.Cells()))
		got := testkit.Must(testkit.Must(analyze.NewSolver(game)).Closest(t.Context(), board))
		testkit.Want(t, game.String(), fmt.Sprint(got.Proven, got.Board), fmt.Sprint(true, got.Wrong))
	}
	torus := testkit.Must(solverOf(t, "5x5 wrap").Closest(t.Context(), testkit.Board("11000/00100/00000/01001/00010")))
	testkit.Want(t, "on the torus", torus.Wrong.Count(), 2)
}

func TestAClosestBoardThatIsNotProvenSaysSo(t *testing.T) {
	game := testkit.GaleBerlekamp(t, 30)
	board := game.BoardFrom(testkit.RandomDigits(rand.New(rand.NewPCG(8, 8)), 2, 900))
	got := testkit.Must(testkit.Must(analyze.NewSolver(game)).WithEffort(0).Closest(t.Context(), board))
	if got.Proven || got.AtLeast < 2 || got.AtLeast >= got.Board.Count() || got.Board.Count() >= 450 {
		t.Errorf("it leaves %d lights, and at least %d; proven is %v", got.Board.Count(), got.AtLeast, got.Proven)
	}
	_, err := solverOf(t, "2x1 lit-only").Closest(t.Context(), testkit.Board("10/"))
	testkit.WantError(t, err, "lit-only")
}

func TestUnsolvableBoardsAreListedWhole(t *testing.T) {
	testkit.EachSmallGame(t, 4, func(t *testing.T, game puzzle.Game) {
		solver, turns := testkit.Must(analyze.NewSolver(game)), game.Symmetries()[1:]
		for _, isSymmetric := range []bool{false, true} {
			want := map[puzzle.Board]bool{}
			for number, minimum := range testkit.Distances(game) {
				board := game.BoardNumbered(uint64(number))
				keeps := func(s puzzle.Symmetry) bool { return s.Apply(board) == board }
				if minimum < 0 && (!isSymmetric || slices.ContainsFunc(turns, keeps)) {
					want[board] = true
				}
			}
			got, err := solver.Generate(analyze.Request{Presses: analyze.None, Count: analyze.All,
				Symmetric: isSymmetric})
			if len(got) != len(want) || slices.ContainsFunc(got, func(b puzzle.Board) bool { return !want[b] }) ||
				errors.Is(err, analyze.ErrTooFew) != (len(want) == 0) {
				t.Fatalf("got %d boards, want %d: %v", len(got), len(want), err)
			}
		}
	})
}

func TestUnsolvableBoardsAreEquallyLikely(t *testing.T) {
	const boards, expected = 48, 50
	solver, seen, chiSquare := solverOf(t, "3x2"), map[puzzle.Board]float64{}, 0.0
	for seed := range uint64(boards * expected) {
		seen[testkit.Must(solver.Generate(analyze.Request{Presses: analyze.None, Count: 1, Seed: seed}))[0]]++
	}
	for _, times := range seen {
		chiSquare += (times - expected) * (times - expected) / expected
	}
	const oneInAThousand = 82.7 // on 47 degrees of freedom
	if len(seen) != boards || chiSquare > oneInAThousand {
		t.Errorf("%d boards have the chi-square %.1f", len(seen), chiSquare)
	}
}
