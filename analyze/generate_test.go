package analyze_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// class filters brute force's boards as a request describes, keeping each one's canonical form if distinct.
func class(game puzzle.Game, truths []testkit.Truth, request analyze.Request) map[puzzle.Board]bool {
	group, boards := game.Symmetries(), map[puzzle.Board]bool{}
	for number, truth := range truths {
		if truth.Solutions == 0 || truth.Minimum != request.Presses && request.Presses != analyze.Any {
			continue
		}
		board := game.BoardNumbered(uint64(number))
		symmetric := slices.ContainsFunc(group[1:], func(s puzzle.Symmetry) bool { return s.Apply(board) == board })
		lit := request.Lights == nil || board.Count() >= request.Lights.Low && board.Count() <= request.Lights.High
		if lit && (symmetric || !request.Symmetric) && (truth.Optimal == 1 || !request.UniqueOptimum) {
			boards[identity(group, request, board)] = true
		}
	}
	for _, board := range request.Exclude {
		delete(boards, identity(group, request, board))
	}
	return boards
}

func identity(group puzzle.Symmetries, request analyze.Request, board puzzle.Board) puzzle.Board {
	if request.Distinct {
		return group.Canonical(board)
	}
	return board
}

func TestWholeClassesMatchBruteForce(t *testing.T) {
	testkit.EachGame(t, []string{"1x1", "5x1", "2x5", "3x2", "3x3", "3x4"}, func(t *testing.T, game puzzle.Game) {
		solver, truths, group := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game), game.Symmetries()
		for presses := range game.Size.Cells() + 2 {
			for filters := range 32 {
				request := analyze.Request{
					Presses: presses, Count: analyze.All, Seed: uint64(filters),
					Distinct: filters&1 != 0, UniqueOptimum: filters&2 != 0, Symmetric: filters&4 != 0,
				}
				if filters&8 != 0 {
					request.Lights = &analyze.Range{Low: 2, High: 5}
				}
				if filters&16 != 0 {
					request.Exclude = []puzzle.Board{game.Toggles(0), game.Toggles(game.Size.Cells() - 1)}
				}
				boards, err := solver.Generate(request)
				got, want := map[puzzle.Board]bool{}, class(game, truths, request)
				for _, board := range boards {
					got[identity(group, request, board)] = true
				}
				if !maps.Equal(got, want) || len(boards) != len(want) || errors.Is(err, analyze.ErrTooFew) != (len(want) == 0) {
					t.Fatalf("%+v: got %d boards and %v, want %d", request, len(boards), err, len(want))
				}
			}
		}
	})
}

// TestUniformity draws from classes whose boards differ in their number of optimal solutions, which
// is what would bias a plain scramble. The first board of a stream is drawn; the last is listed.
func TestUniformity(t *testing.T) {
	for _, c := range []struct {
		game    string
		request analyze.Request
	}{
		{"4x4", analyze.Request{Presses: 6, Count: 1}},
		{"4x4", analyze.Request{Presses: 6, Count: 60}},
		{"4x4", analyze.Request{Presses: 6, Count: 1, Distinct: true}},
		{"4x4", analyze.Request{Presses: 4, Count: 1, Symmetric: true}},
		{"7x2", analyze.Request{Presses: 6, Count: 1}}, // by cell classes
		{"3x2 states=4", analyze.Request{Presses: 6, Count: 1}},
		{"3x2 states=4", analyze.Request{Presses: 6, Count: 1, Symmetric: true}},
		{"3x2 states=4", analyze.Request{Presses: analyze.Any, Count: 1}},
	} {
		solver := solverOf(t, c.game)
		game, group := solver.Game(), solver.Game().Symmetries()
		want, seen, ties := class(game, testkit.BruteForce(game), c.request), map[puzzle.Board]float64{}, map[int]bool{}
		const expected = 12
		for c.request.Seed = range uint64(expected * len(want)) {
			boards := testkit.Must(solver.Generate(c.request))
			seen[identity(group, c.request, boards[len(boards)-1])]++
		}
		chiSquare, freedom := 0.0, float64(len(want)-1)
		for board := range want {
			chiSquare += (seen[board] - expected) * (seen[board] - expected) / expected
			ties[solver.Solve(board).OptimalSolutions] = true
		}
		if deviations := (chiSquare - freedom) / math.Sqrt(2*freedom); math.Abs(deviations) > 3.5 || len(ties) < 2 {
			t.Errorf("%s %+v: chi-square %.0f on %.0f degrees of freedom, over %d multiplicities", c.game, c.request, chiSquare, freedom, len(ties))
		}
	}
}

func TestDistinctBoardsComeInEveryOrientation(t *testing.T) {
	solver := solverOf(t, "5x5")
	group, canonical := solver.Game().Symmetries(), 0
	for _, board := range testkit.Must(solver.Generate(analyze.Request{Presses: 10, Count: 4000, Distinct: true})) {
		if group.Canonical(board) == board {
			canonical++
		}
	}
	if canonical < 420 || canonical > 590 {
		t.Errorf("%d of 4000 boards are canonical, want about one in eight", canonical)
	}
}

func TestKnownClassSizes(t *testing.T) {
	for want, request := range map[int]analyze.Request{
		7350: {Presses: 15}, 1049: {Presses: 15, Distinct: true}, 870: {Presses: 15, Symmetric: true},
		50176: {Presses: 13, UniqueOptimum: true}, 1: {Presses: 0},
	} {
		request.Count = want + 1
		_, err := solverOf(t, "5x5").Generate(request)
		testkit.WantError(t, err, fmt.Sprintf("only %d board", want))
	}
}

func TestRareClassesGiveUp(t *testing.T) {
	_, err := solverOf(t, "17x17").Generate(analyze.Request{Presses: 199, Count: 1, Lights: &analyze.Range{Low: 1, High: 2}})
	testkit.WantError(t, err, "too rare")
	testkit.WantError(t, err, "--search")
}

// TestSeedsArePinned holds users' seeds fixed, on every way of sampling. Never update these hashes.
func TestSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		game    string
		request analyze.Request
		hash    string
	}{
		{"5x5", analyze.Request{Presses: 12, Count: 20000, Seed: 1}, "8324c9927f861837"},
		{"5x5", analyze.Request{Presses: 15, Count: 1049, Seed: 2, Distinct: true}, "cd12d8dae13f3db3"},
		{"5x5", analyze.Request{Presses: 9, Count: 500, Seed: 3, Symmetric: true, UniqueOptimum: true}, "8e12e152b15781d1"},
		{"5x5 wrap", analyze.Request{Presses: 8, Count: 1920, Seed: 4}, "e6ee6c5dd0c7669a"},
		{"4x4", analyze.Request{Presses: 6, Count: 300, Seed: 7}, "7474642a1695b4b9"},
		{"9x9", analyze.Request{Presses: 30, Count: 50, Seed: 8}, "457f035a0e3b66a6"},
		{"14x14", analyze.Request{Presses: 70, Count: 50, Seed: 9}, "94a14888e24c1c14"},
		{"2000", analyze.Request{Presses: 18, Count: 50, Seed: 10}, "715d33af7673de38"},
		{"4x4 states=4 goal=on", analyze.Request{Presses: 12, Count: 50, Seed: 11, Symmetric: true}, "ba213ef2a8ee56e8"},
		{"cube", analyze.Request{Presses: 20, Count: 50, Seed: 12}, "2703a63270798260"},
		{"9x9", analyze.Request{Presses: 37, Count: 9, Seed: 13, Search: 1}, "b4db37d9e5aa5a37"},
		{"5x5", analyze.Request{Presses: analyze.Any, Count: 50, Seed: 14}, "c61e197d407189e6"},
		{"7x7", analyze.Request{Presses: 20, Count: 50, Seed: math.MaxUint64}, "09caf5d22b9f9836"},
		{"9x9", analyze.Request{Presses: 24, Count: 50, Seed: 5, Symmetric: true}, "3b5b88b675728700"},
		{"17x17", analyze.Request{Presses: 199, Count: 50, Seed: 6}, "ebd24fad0c45addf"},
	} {
		solver := solverOf(t, c.game)
		boards := testkit.Must(solver.Generate(c.request))
		if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, boards))); got != c.hash {
			t.Errorf("%s %+v: the boards hash to %s, want %s", c.game, c.request, got, c.hash)
		}
		for _, board := range boards {
			if c.request.Presses != analyze.Any && solver.Solve(board).MinPresses != c.request.Presses {
				t.Fatalf("%s does not need %d presses", board, c.request.Presses)
			}
		}
		c.request.Count /= 3
		if fewer := testkit.Must(solver.Generate(c.request)); !slices.Equal(fewer, boards[:len(fewer)]) {
			t.Errorf("%s: a larger count did more than append", c.game)
		}
	}
}
