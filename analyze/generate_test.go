package analyze_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// bucket filters brute force's boards as a request describes, keeping each one's canonical form if distinct.
func bucket(game puzzle.Game, truths []testkit.Truth, request analyze.Request) map[puzzle.Board]bool {
	group, ofTheGrid, boards := testkit.Must(game.Group()), game.Symmetries(), map[puzzle.Board]bool{}
	for number, truth := range truths {
		if truth.Solutions == 0 || truth.Minimum != request.Presses && request.Presses != analyze.Any {
			continue
		}
		board := game.BoardNumbered(uint64(number))
		symmetric := slices.ContainsFunc(ofTheGrid[1:], func(s puzzle.Symmetry) bool { return s.Apply(board) == board })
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
	sizes := []string{"1x1", "5x1", "3x2", "3x3", "2x5", "3x4"}
	if testing.Short() {
		sizes = sizes[:3]
	}
	testkit.EachGame(t, sizes, func(t *testing.T, game puzzle.Game) {
		solver, truths, group := testkit.Must(analyze.NewSolver(game)), testkit.BruteForce(game),
			testkit.Must(game.Group())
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
					request.Exclude = []puzzle.Board{testkit.Toggles(game, 0),
						testkit.Toggles(game, game.Size.Cells()-1)}
				}
				boards, err := solver.Generate(request)
				got, want := map[puzzle.Board]bool{}, bucket(game, truths, request)
				for _, board := range boards {
					got[identity(group, request, board)] = true
				}
				if !maps.Equal(got, want) || len(boards) != len(want) ||
					errors.Is(err, analyze.ErrTooFew) != (len(want) == 0) {
					t.Fatalf("%+v: got %d boards and %v, want %d", request, len(boards), err, len(want))
				}
			}
		}
	})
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
	if testing.Short() {
		t.Skip("draws for seconds")
	}
	request := analyze.Request{Presses: 199, Count: 1, Lights: &analyze.Range{Low: 1, High: 2}}
	_, err := solverOf(t, "17x17").Generate(request)
	testkit.WantError(t, err, "too rare")
}

func TestAShortageIsNamedWithItsFilters(t *testing.T) {
	solver, press := solverOf(t, "3x3"), testkit.Board("010/111/010")
	for want, request := range map[string]analyze.Request{
		"3x3 has only 9 boards that need 1 press, not 10": {Presses: 1, Count: 10},
		"3x3 has only 1 board that needs 9 presses (with one optimal solution, symmetric), not 2": {
			Presses: 9, Count: 2, UniqueOptimum: true, Symmetric: true,
		},
		"no 3x3 board needs 1 press (with 5 to 9 lights, not excluded, up to symmetry)": {
			Presses: 1, Count: analyze.All, Distinct: true,
			Lights: &analyze.Range{Low: 5, High: 9}, Exclude: []puzzle.Board{press},
		},
		"3x3 has only 512 boards that need any number of presses, not 513": {Presses: analyze.Any, Count: 513},
		"no 3x3 board needs 10 presses; the most is 9":                     {Presses: 10, Count: 1, Symmetric: true},
	} {
		boards, err := solver.Generate(request)
		testkit.Want(t, "the outcome", fmt.Sprint(len(boards), " ", err), "0 "+want)
		testkit.Want(t, want+" is too few", errors.Is(err, analyze.ErrTooFew), true)
		testkit.Want(t, want+" is past the maximum", errors.Is(err, analyze.ErrPastMaximum), request.Presses == 10)
	}
	boards, err := solver.Generate(analyze.Request{Presses: 1, Count: 10, AtMost: true})
	testkit.Want(t, "at most", fmt.Sprint(len(boards), errors.Is(err, analyze.ErrTooFew)), "9 true")
	_, err = solverOf(t, "19x19").Generate(analyze.Request{Presses: 200, Count: 1})
	testkit.WantError(t, err, "none needs more than")
}

func TestRequestsPastALimitAreRefused(t *testing.T) {
	for _, c := range []struct {
		game    string
		request analyze.Request
		cause   string
	}{
		{"31x31 wrap", analyze.Request{Presses: 400, Count: 1}, "2^40 solutions per board"},
		{"3x3", analyze.Request{Presses: -1, Count: 1}, "cannot generate"},
		{"3x3", analyze.Request{Presses: 1}, "cannot generate"},
		{"7x7", analyze.Request{Presses: 20, Count: 1<<25 + 1}, "the limit for 7x7 is 33554432"},
		{"7x7", analyze.Request{Presses: 20, Count: analyze.All}, "too many to list"},
	} {
		_, err := solverOf(t, c.game).Generate(c.request)
		testkit.WantError(t, err, c.cause)
	}
}

func TestLimitsAreCheckedOverAllRequests(t *testing.T) {
	half, all := analyze.Request{Presses: 20, Count: 1 << 24}, analyze.Request{Presses: 1, Count: analyze.All}
	testkit.Check(solverOf(t, "7x7").CheckLimits(half, half))
	testkit.Check(solverOf(t, "5x5").CheckLimits(half, half, half))
	testkit.WantError(t, solverOf(t, "6x6 wrap").CheckLimits(half, half, half), "too many boards")
	testkit.WantError(t, solverOf(t, "9x9 rowcol").CheckLimits(half, half), "too many boards")
	testkit.WantError(t, solverOf(t, "7x7").CheckLimits(half, half, all), "33554432 in all")
	testkit.WantError(t, solverOf(t, "7x7").CheckLimits(analyze.Request{Count: math.MaxInt}), "too many boards")
}

func TestGeneratingCanBeCancelled(t *testing.T) {
	impossible := &analyze.Range{Low: 1, High: 0}
	for game, request := range map[string]analyze.Request{
		"9x9":      {Presses: 30, Count: 1, Lights: impossible},            // drawing
		"5x5":      {Presses: analyze.Any, Count: 1, Lights: impossible},   // listing
		"9x9 wrap": {Presses: 30, Count: 1, Lights: impossible, Search: 9}, // searching
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		_, err := solverOf(t, game).GenerateContext(ctx, request)
		cancel()
		testkit.Want(t, game, errors.Is(err, context.DeadlineExceeded), true)
	}
}

func TestABoardOfAnotherShapeCannotBeExcluded(t *testing.T) {
	request := analyze.Request{Presses: 0, Count: 1, Exclude: []puzzle.Board{testkit.Board("01/00")}}
	_, err := solverOf(t, "2x2 shape=10/11").Generate(request)
	testkit.WantError(t, err, "a light on in a hole")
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

func TestOnlyASearchThatIsUsedIsNotUniform(t *testing.T) {
	for _, c := range []struct {
		game    string
		request analyze.Request
		want    bool
	}{
		{"9x9", analyze.Request{Presses: 30}, true},
		{"9x9", analyze.Request{Presses: 30, Search: 1}, false},
		{"9x9", analyze.Request{Presses: 2, Search: 1}, true},
		{"5x5", analyze.Request{Presses: 15, Search: 1}, true},
		{"30x30", analyze.Request{Presses: 300, Search: 1}, true},
	} {
		c.request.Count = 1
		testkit.Want(t, fmt.Sprintf("%+v", c), solverOf(t, c.game).IsUniform(c.request), c.want)
	}
}

// The counts are from a plain search.
func TestBoardsThatAreSymmetricAboutSomeAxes(t *testing.T) {
	solver := solverOf(t, "5x5")
	for axes, want := range map[string][2]int{
		"left-right": {20, 60}, "top-bottom": {20, 60}, "half-turn": {12, 12}, "diagonal": {36, 116},
		"left-right top-bottom half-turn diagonal": {76, 236},
	} {
		request := analyze.Request{Count: analyze.All, Axes: strings.Fields(axes)}
		mirrors := testkit.Must(solver.Game().Mirrors(request.Axes...))[1:]
		for i := range want {
			request.Presses, request.Distinct = 2+i, false
			testkit.Want(t, axes, len(testkit.Must(solver.Generate(request))), want[i])
			request.Distinct = true
			for _, board := range testkit.Must(solver.Generate(request)) {
				keeps := func(s puzzle.Symmetry) bool { return s.Apply(board) == board }
				testkit.Want(t, board.String()+" "+axes, slices.ContainsFunc(mirrors, keeps), true)
			}
		}
	}
}
