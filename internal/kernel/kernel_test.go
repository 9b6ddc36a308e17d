package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func checkBlock(t *testing.T, block *Block, truthOf func(board uint64) testkit.Truth) {
	t.Helper()
	next := 0
	for row := range block.Count {
		got := testkit.Truth{Canonical: linear.Vector(block.Canonical).Has(row)}
		if linear.Vector(block.Solvable).Has(row) {
			got.Solutions, got.Minimum = int(block.Solutions), int(block.MinPresses[next])
			got.Optimal, got.Solution = int(block.Optimal[next]), uint64(block.Solution[next])
			next++
		}
		if board := block.First + uint64(row); got != truthOf(board) {
			t.Fatalf("board %d: got %+v, want %+v", board, got, truthOf(board))
		}
	}
	if next != len(block.Solution) || next != linear.Vector(block.Solvable).Count() {
		t.Fatalf("%d solutions for %d solvable boards", len(block.Solution), next)
	}
}

func TestEveryBlockMatchesBruteForce(t *testing.T) {
	testkit.EachGame(t, append([]string{"4x4"}, testkit.SmallSizes...), func(t *testing.T, game puzzle.Game) {
		truths, k := testkit.BruteForce(game), New(linear.New(game))
		var block Block
		for _, count := range []int{len(truths), min(len(truths), 128), min(len(truths), 8), 1} {
			for first := 0; first < min(len(truths), 300*count); first += count {
				testkit.Check(k(t.Context(), uint64(first), count, &block))
				checkBlock(t, &block, func(board uint64) testkit.Truth { return truths[board] })
			}
		}
	})
}

func TestHighBoardsMatchTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, name := range []string{"5x5", "6x6", "6x6 wrap", "7x7 x", "31x2", "1x62", "7x8 knight"} {
		game := testkit.Game(t, name)
		k, solver, group := New(linear.New(game)), testkit.Must(analyze.NewSolver(game)), game.Symmetries()
		var block Block
		for range 10 {
			testkit.Check(k(t.Context(), random.Uint64N(1<<game.Size.Cells())&^1023, 1024, &block))
			checkBlock(t, &block, func(number uint64) testkit.Truth {
				board := puzzle.NewBoard(game.Size, number)
				truth := testkit.Truth{Canonical: group.Canonical(board) == board}
				if result := solver.Solve(board); result.Solvable {
					truth.Solutions, truth.Minimum = int(solver.SolutionsPerBoard().Int64()), result.MinPresses
					truth.Optimal, truth.Solution = result.OptimalSolutions, result.Solution.Number()[0]
				}
				return truth
			})
		}
	}
}

func BenchmarkKernel(b *testing.B) {
	k := New(linear.New(testkit.Game(b, "5x5")))
	var block Block
	for b.Loop() {
		for group := range uint64(32) {
			testkit.Check(k(b.Context(), group<<20, 1<<20, &block))
		}
	}
	b.ReportMetric(float64(b.N)*(1<<25)/b.Elapsed().Seconds(), "boards/s")
}

func TestVectorsMatchThePortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	words := func(count int, mask uint64) (words []uint64) {
		for range count {
			words = append(words, random.Uint64()&mask)
		}
		return words
	}
	for range 2000 {
		// Few bits make many ties.
		boards, mask := 4*(1+random.IntN(10)), uint64(1)<<(1+random.IntN(62))-1
		presses := words(boards, mask)
		least, ties, best := slices.Repeat([]int32{64}, 2*boards), make([]int32, 2*boards), make([]int64, 2*boards)
		for _, high := range words(3, mask) {
			patterns := words(1+random.IntN(20), mask)
			if improveInVectors(presses, high, patterns, least, ties, best) == 0 {
				t.Skip("no vector instructions are in use")
			}
			improve(presses, high, patterns, least[boards:], ties[boards:], best[boards:])
		}
		if !slices.Equal(least[:boards], least[boards:]) || !slices.Equal(ties[:boards], ties[boards:]) || !slices.Equal(best[:boards], best[boards:]) {
			t.Fatalf("the halves differ: %v %v %v", least, ties, best)
		}
	}
}
