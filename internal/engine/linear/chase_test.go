package linear

import (
	"bytes"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// eachChasedGame has small games of every kind, and some whose free buttons fill more than one pass of lanes.
func eachChasedGame(t *testing.T, test func(t *testing.T, game puzzle.Game)) {
	testkit.EachSmallGame(t, 30, test)
	random := rand.New(rand.NewPCG(1, 2))
	names := []string{"19x19 rowcol", "23x17", "64x5", "5x64", "7x7 rowcol states=6", "17x17 wrap states=4 goal=same"}
	for range 150 {
		size := puzzle.Size{Width: 1 + random.IntN(13), Height: 1 + random.IntN(13)}
		shape := bytes.Repeat([]byte{'1'}, size.Cells())
		for range random.IntN(2) * size.Cells() / 8 {
			shape[1+random.IntN(len(shape)-1)] = '0'
		}
		names = append(names, fmt.Sprintf("%s %s wrap=%t states=%d goal=%s shape=%s", size,
			testkit.Rules[random.IntN(len(testkit.Rules))], random.IntN(3) == 0, 2+random.IntN(2)*random.IntN(9),
			[]string{"off", "on", "same"}[random.IntN(3)], shape))
	}
	for i, name := range names {
		t.Run(fmt.Sprint(i, name[:min(len(name), 40)]), func(t *testing.T) { test(t, testkit.Game(t, name)) })
	}
}

func TestChasingAgreesWithPlainElimination(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	eachChasedGame(t, func(t *testing.T, game puzzle.Game) {
		m := New(game)
		quiet, basis := m.basis(m.Echelon().Kernel, m.Buttons)
		testkit.Want(t, "the quiet patterns", fmt.Sprint(m.Quiet), fmt.Sprint(basis))
		for trial := range 6 {
			need := m.Pack(testkit.RandomDigits(random, m.States, m.Lights))
			if trial%2 == 0 {
				m.Need(m.SolvedBy(m.Pack(testkit.RandomDigits(random, m.States, m.Buttons)), need))
			}
			want, left := m.New(m.Buttons), slices.Clone(m.modAllOnes(need))
			m.Echelon().reduce(left, want)
			quiet.reduce(want, nil)
			got, residue := m.Solve(need)
			if residue.IsZero() != left.IsZero() || left.IsZero() && !slices.Equal(got, want) {
				t.Fatalf("for %v, got %v leaving %v, want %v leaving %v", need, got, residue, want, left)
			}
		}
	})
}

func TestChecksRuleOutJustTheUnsolvableBoards(t *testing.T) {
	eachChasedGame(t, func(t *testing.T, game puzzle.Game) {
		m := New(game)
		checks, boards := slices.Collect(m.Checks()), m.Solvable()
		for _, check := range checks {
			isChanged := func(change Vector) bool { return m.Dot(check, change) != 0 }
			if slices.ContainsFunc(m.Toggles(), isChanged) || m.Goals > 1 && isChanged(m.allOnes) {
				t.Fatalf("the check %v is changed", check)
			}
		}
		_, basis := m.basis(checks, m.Lights)
		for _, check := range basis {
			boards.Mul(boards, big.NewInt(int64(m.Order(check))))
		}
		testkit.Want(t, "the boards", fmt.Sprint(len(basis), boards), fmt.Sprint(len(checks), game.Boards()))
	})
}

func TestFewButtonsAreLeftFree(t *testing.T) {
	for name, want := range map[string]int{
		"40x40": 40, "60x3": 3, "3x60": 3, "40x40 hex": 40, "40x40 wrap": 80, "40x40 goal=same": 41,
		"40x40 010/110/000": 0, "40x40 states=6": 40,
	} {
		testkit.Want(t, name, New(testkit.Game(t, name)).chase.free, want)
	}
}

func TestAnotherGoalSharesTheAlgebra(t *testing.T) {
	first, game := New(testkit.Game(t, "3x2 states=3")), testkit.Game(t, "3x2 states=3 goal=012/120")
	shared, own := first.WithGoal(game), New(game)
	for number := range uint64(729) {
		board := game.BoardNumbered(number)
		got := fmt.Sprint(shared.LowestSolution(shared.Vector(board)))
		want := fmt.Sprint(own.LowestSolution(own.Vector(board)))
		testkit.Want(t, board.String(), got, want)
	}
	testkit.Want(t, "the first map's goal is off", first.goal.IsZero(), true)
}

func TestTheWordFormSolvesAsTheChaseDoes(t *testing.T) {
	m := New(testkit.Game(t, "4x4"))
	form := m.WordForm()
	for board := range uint64(1 << 10) {
		var presses, residue uint64
		for light := range (Vector{board}).Bits() {
			presses, residue = presses^form.Presses[light], residue^form.Residues[light]
		}
		chased, left := m.chase.solve(m.rightSides(Vector{board}))
		testkit.Want(t, "solvable", residue == 0, left.IsZero())
		testkit.Want(t, "presses", presses, chased[0])
	}
}

// Packs store proofs, so each kind of game must keep its basis of checks.
func TestTheChecksArePinned(t *testing.T) {
	for game, want := range map[string]string{
		"3x2": "[[45] [23]]", "3x1 moore wrap": "[[5] [6]]", "4x1 rowcol goal=same": "[[3] [5] [9]]",
	} {
		testkit.Want(t, game, fmt.Sprint(slices.Collect(New(testkit.Game(t, game)).Checks())), want)
	}
}
