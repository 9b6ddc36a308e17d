package linear

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestNullitiesMatchOEIS(t *testing.T) {
	for suffix, nullities := range map[string][]int{
		// A159257 and A165738.
		"":     {0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10, 20},
		"wrap": {0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16},
	} {
		for i, want := range nullities {
			if m := New(testkit.Game(t, fmt.Sprint(i+1, " ", suffix))); m.Nullity() != want {
				t.Errorf("%s has nullity %d, want %d", m.Game, m.Nullity(), want)
			}
		}
	}
}

func TestEveryBoardMatchesBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 25, func(t *testing.T, game puzzle.Game) {
		m, solvable := New(game), int64(0)
		walker, checks := m.NewWalker(), slices.Collect(m.Checks())
		for number, truth := range testkit.BruteForce(game) {
			board := game.BoardNumbered(uint64(number))
			need := m.Need(m.Vector(board))
			lowest, residue := m.Solve(need)
			fails := slices.ContainsFunc(checks, func(check Vector) bool { return m.Dot(check, need) != 0 })
			if unsolvable := truth.Solutions == 0; fails != unsolvable || (!residue.IsZero()) != unsolvable {
				t.Fatalf("%s has %d solutions, but the residue %v", board, truth.Solutions, residue)
			}
			if truth.Solutions == 0 {
				continue
			}
			solvable++
			best, ties := walker.Optimum(lowest)
			got := testkit.Truth{
				Solutions: int(m.Solutions.Int64()), Minimum: m.Sum(best), Optimal: ties,
				Solution: m.Number(best), Canonical: truth.Canonical,
			}
			if got != truth || !game.IsSolved(game.Press(board, m.PressBoard(best))) {
				t.Fatalf("%s: got %+v, want %+v", board, got, truth)
			}
			if solvable <= 20 {
				checkSolutions(t, m, lowest, truth)
			}
		}
		testkit.Want(t, "the solvable boards", m.Solvable().Int64(), solvable)
	})
}

// checkSolutions wants them in order from the lowest, and only one of them called the optimum.
func checkSolutions(t *testing.T, m *Map, lowest Vector, truth testkit.Truth) {
	t.Helper()
	var numbers []uint64
	walker, board := m.NewWalker(), m.Board(m.SolvedBy(lowest, m.New(m.Lights)))
	for solution := range m.Ascending(lowest) {
		numbers = append(numbers, m.Number(solution))
		ties, isOptimum := walker.IsOptimum(solution, math.MaxUint64)
		if isOptimum != (m.Number(solution) == truth.Solution) || isOptimum && ties != truth.Optimal {
			t.Fatalf("%v is called the optimum: %t, with %d ties; want %+v", solution, isOptimum, ties, truth)
		}
		if !m.Game.IsSolved(m.Game.Press(board, m.PressBoard(solution))) {
			t.Fatalf("%v does not solve %s", solution, board)
		}
	}
	if numbers[0] != m.Number(lowest) || !slices.IsSorted(numbers) || len(slices.Compact(numbers)) != truth.Solutions {
		t.Fatalf("%s: got the solutions %v, want %d in order from %v", board, numbers, truth.Solutions, lowest)
	}
}

func TestShrinkingLeavesASolutionThatNoBasisPatternShortens(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, name := range []string{"19x19", "9x9 rowcol", "5x5 states=3", "4x4 states=4"} {
		m := New(testkit.Game(t, name))
		for range 20 {
			presses := m.Pack(testkit.RandomDigits(random, m.States, m.Buttons))
			shrunk, _ := m.Shrink(presses)
			if !slices.Equal(m.SolvedBy(shrunk, m.New(m.Lights)), m.SolvedBy(presses, m.New(m.Lights))) {
				t.Fatalf("%s: shrinking changed the board", name)
			}
			for _, pattern := range m.Quiet {
				for times := range m.States {
					other := slices.Clone(shrunk)
					if m.AddTimes(other, pattern, times); m.Sum(other) < m.Sum(shrunk) {
						t.Fatalf("%s: a pattern takes %d presses to %d", name, m.Sum(shrunk), m.Sum(other))
					}
				}
			}
		}
	}
}

func TestAWalkCanBeStopped(t *testing.T) {
	m := New(testkit.Game(t, "64x64"))
	var told []int64
	walker := m.NewWalker()
	walker.Stop = func(tried int64) bool {
		told = append(told, tried)
		return len(told) == 2
	}
	walker.Optimum(m.New(m.Buttons))
	testkit.Want(t, "the solutions tried", fmt.Sprint(told), "[65536 65536]")
}

func TestOnlySomeSolutionsMayBeTried(t *testing.T) {
	m := New(puzzle.Classic())
	walker := m.NewWalker()
	_, alone := walker.IsOptimum(m.Quiet[0], 1)
	_, besideNone := walker.IsOptimum(m.Quiet[0], 2)
	testkit.Want(t, "a quiet pattern is the optimum", fmt.Sprint(alone, besideNone), "true false")
}

func TestWhichGamesAreChased(t *testing.T) {
	for name, want := range map[string]bool{
		"3x3": true, "3x3 states=3 goal=on": true, "3x3 neighbors": true, "3x3 010/001/110": true,
		"3x3 wrap": false, "3x3 moore": false, "3x3 rowcol": false, "3x3 111": false, "merlin": false,
		"3x3 shape=011/111/111": false,
	} {
		testkit.Want(t, name, New(testkit.Game(t, name)).ChasesByRows(), want)
	}
}

func TestChasingDigitsFromASolutionsTopRowGivesThatSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, name := range []string{"4x3", "4x3 states=3 goal=on", "3x4 states=6 neighbors"} {
		m := New(testkit.Game(t, name))
		digits := testkit.RandomDigits(random, m.States, m.Buttons)
		presses := m.New(m.Buttons)
		for cell, digit := range digits[:m.Game.Size.Width] {
			m.Set(presses, cell, int(digit))
		}
		left := m.ChaseRows(m.Need(m.SolvedBy(m.Pack(digits), m.New(m.Lights))), presses)
		testkit.Want(t, name, fmt.Sprint(presses, left.Top()), fmt.Sprint(m.Pack(digits), -1))
	}
}

func TestSymmetriesMoveLightsByTheirNumbers(t *testing.T) {
	game := testkit.Game(t, "2x2 shape=01/11")
	testkit.Want(t, "the moves", fmt.Sprint(New(game).MoveLights(game.Symmetries())), "[[0 1 2] [1 0 2]]")
}

func TestSolutionsAreComparedAtAnySize(t *testing.T) {
	classic, huge := New(puzzle.Classic()), New(testkit.Game(t, "35x35 rowcol"))
	got := fmt.Sprint(classic.SolutionsWithin(3), classic.SolutionsWithin(4), huge.SolutionsWithin(math.MaxInt64))
	testkit.Want(t, "4, and 2^68", got, "false true false")
}
