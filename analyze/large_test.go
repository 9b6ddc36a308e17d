package analyze_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestLargeBoardsHaveTheirKnownMinima(t *testing.T) {
	const outOfReach = 0
	for name, want := range map[string]struct{ nullity, minimum int }{
		"66x66": {0, 2244}, "69x69": {8, 2233}, "71x71": {14, 2311}, "100x100": {0, 5320}, "101x101": {18, 4927},
		"150x150": {0, 11348}, "256x256": {144, outOfReach}, "1000x1000": {0, 498928}, "100001x1": {1, 33334},
		"50000x2": {0, 50000}, "101x101 wrap": {0, 10201}, "200x120 hex": {0, 12008}, "151x151 moore": {0, 2601},
		"500x500 knight": {0, 127320}, "300x70 x": {0, 10300}, "100x100 states=3": {0, 10196},
		"300x300 states=3": {0, 91076}, "120x120 states=5": {0, 29240}, "1024x1024": {484, outOfReach},
		"1000x1000 wrap": {64, outOfReach},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if testing.Short() && strings.HasPrefix(name, "10") {
				t.Skip("slow")
			}
			solver := solverOf(t, name+" goal=on").WithEffort(0)
			game, result := solver.Game(), solver.Solve(solver.Game().Dark())
			testkit.Want(t, "nullity", solver.SolutionsPerBoard().BitLen()-1, want.nullity)
			testkit.Want(t, "minimum", result.MinPresses, want.minimum)
			testkit.Want(t, "replayed by the rule", game.IsSolved(game.Press(game.Dark(), result.Solution)), true)
		})
	}
}

func TestALargeUnsolvableBoardHasAProof(t *testing.T) {
	for _, name := range []string{"101x101", "90x90 wrap states=6", "2000x5 goal=same", "99x99 neighbors"} {
		solver := solverOf(t, name)
		game := solver.Game()
		board := testkit.Must(solver.Generate(analyze.Request{Presses: analyze.None, Count: 1}))[0]
		proof, isUnsolvable := solver.Disprove(board)
		testkit.Want(t, name, isUnsolvable && !solver.Solve(board).Solvable, true)
		sum := func(cells []int, amountAt func(cell int) int) (sum int) {
			for _, cell := range cells {
				sum += proof.Cells.At(cell) * amountAt(cell)
			}
			return sum % game.States()
		}
		testkit.Want(t, "the board's sum is the goal's", sum(game.Lights(), board.At) == 0, false)
		for _, toggled := range game.Toggles() {
			testkit.Want(t, "what a press adds", sum(toggled, func(int) int { return 1 }), 0)
		}
		_, err := solver.Closest(t.Context(), board)
		testkit.WantError(t, err, "the closest board is for boards of up to 4,096 cells")
	}
}

func TestLargeBoardsAreGeneratedWithTheirMinimum(t *testing.T) {
	for name, request := range map[string]analyze.Request{
		"70x70": {Presses: 4899}, "69x69": {Presses: 1500, Distinct: true}, "71x71": {Presses: 9, Symmetric: true},
		"70x70 states=3": {Presses: 6000}, "68x68 states=3": {Presses: 30, Symmetric: true},
		"5000x1": {Presses: 3300, Search: 1}, "4999x1": {Presses: analyze.Any},
	} {
		solver := solverOf(t, name)
		request.Count = 3
		for _, board := range testkit.Must(solver.Generate(request)) {
			got := solver.WithEffort(6).Solve(board)
			isAsked := got.MinPresses == request.Presses || request.Presses == analyze.Any && got.MinPresses > 2000
			if !got.Proven || !isAsked {
				t.Errorf("%s: got a minimum of %d", name, got.MinPresses)
			}
			keeps := func(s puzzle.Symmetry) bool { return s.Apply(board) == board }
			isSymmetric := slices.ContainsFunc(solver.Game().Symmetries()[1:], keeps)
			testkit.Want(t, name+" is symmetric", isSymmetric, request.Symmetric)
		}
	}
	for _, presses := range []int{analyze.Any, analyze.None, 1025} {
		_, err := solverOf(t, "70x70").Generate(analyze.Request{Presses: presses, Count: 1, Symmetric: true})
		testkit.WantError(t, err, "only for a minimum of up to 1,024 presses")
	}
}

func TestAGameThatLeavesTooManyButtonsFreeIsRefused(t *testing.T) {
	for name, want := range map[string]string{
		"16385x1 0/0/1":         "leaves 16,385 buttons free, but the limit with 2 states is 16,384",
		"8193x1 0/0/1 states=3": "leaves 8,193 buttons free, but the limit with 3 states is 8,192",
	} {
		_, err := analyze.NewSolver(testkit.Game(t, name))
		testkit.WantError(t, err, want)
	}
}

func TestASolverForAnotherGameAnswersAsANewOneWould(t *testing.T) {
	first := solverOf(t, "3x2 goal=100/000")
	for _, name := range []string{"3x2", "3x2 goal=on", "3x2 goal=010/000", "3x2 goal=same", "3x2 lit-only", "2x3"} {
		fresh := solverOf(t, name)
		game := fresh.Game()
		derived := testkit.Must(first.ForGame(game))
		for number := range uint64(64) {
			board := game.BoardNumbered(number)
			testkit.Want(t, name, derived.Solve(board), fresh.Solve(board))
			got, _ := derived.Closest(t.Context(), board)
			want, _ := fresh.Closest(t.Context(), board)
			testkit.Want(t, name, got, want)
		}
		request := analyze.Request{Presses: 2, Count: analyze.All, Distinct: true}
		testkit.Want(t, name, fmt.Sprint(derived.Generate(request)), fmt.Sprint(fresh.Generate(request)))
	}
}

func TestOnlyAShortMinimumIsGeneratedAmongTooManySolutions(t *testing.T) {
	solver := solverOf(t, "79x79")
	board := testkit.Must(solver.Generate(analyze.Request{Presses: 3, Count: 1}))[0]
	testkit.Want(t, "the minimum", solver.Solve(board).MinPresses, 3)
	_, err := solver.Generate(analyze.Request{Presses: analyze.Any, Count: 1})
	testkit.WantError(t, err, "ask for at most")
}

func TestTheMostPressesThatAreAdvisedCanBeGenerated(t *testing.T) {
	solver, most := solverOf(t, "31x31 wrap").WithEffort(0), 0
	_, err := solver.Generate(analyze.Request{Presses: 400, Count: 1})
	_, advice, _ := strings.Cut(err.Error(), "ask for at most ")
	testkit.Must(fmt.Sscan(advice, &most))
	for presses, want := range map[int]bool{most: false, most + 1: true} {
		err := solver.CheckLimits(analyze.Request{Presses: presses, Count: 1})
		if err == nil {
			_, err = solver.Generate(analyze.Request{Presses: presses, Count: 1})
		}
		testkit.Want(t, fmt.Sprint("that ", presses, " are refused"), strings.Contains(fmt.Sprint(err), "at most"),
			want)
	}
}

func TestASetOfPressesHasAnOrderOnlyIfOneIsLegal(t *testing.T) {
	buttons, exists := solverOf(t, "3x1 lit-only").Order(testkit.Board("101/"))
	testkit.Want(t, "two apart", fmt.Sprint(len(buttons), exists), "2 true")
	_, exists = solverOf(t, "2x1 lit-only").Order(testkit.Board("11/"))
	testkit.Want(t, "two that leave every light off", exists, false)
}
