package kernel

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/linear"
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
	testkit.EachGame(t, []string{"1x1", "5x1", "1x8", "3x2", "3x3", "3x4"}, func(t *testing.T, game puzzle.Game) {
		boards := int(game.Boards().Int64())
		checkBlocks(t, game, boards, min(boards, 128), min(boards, 8), 1)
	})
	checkBlocks(t, testkit.Game(t, "4x4"), 1<<16, 1<<10)
	testkit.EachRandomGame(t, 12, func(t *testing.T, game puzzle.Game) {
		if boards := int(game.Boards().Int64()); game.States() == 2 {
			checkBlocks(t, game, boards, 2)
		} else {
			checkBlocks(t, game, boards, 77)
		}
	})
	// These blocks hold several runs of boards, and start and end within one.
	checkBlocks(t, testkit.Game(t, "3x3 states=3 goal=on"), 5000)
	checkBlocks(t, testkit.Game(t, "4x2 states=4"), 9999)
}

// checkBlocks solves a game's first blocks of each size.
func checkBlocks(t *testing.T, game puzzle.Game, sizes ...int) {
	t.Helper()
	const mostBlocks = 100
	truths, fill := testkit.BruteForce(game), New(linear.New(game), testkit.Must(game.Group()), nil)
	var block Block
	for _, size := range sizes {
		for first := 0; first < min(len(truths), mostBlocks*size); first += size {
			testkit.Check(fill(t.Context(), uint64(first), min(size, len(truths)-first), &block))
			checkBlock(t, &block, func(board uint64) testkit.Truth { return truths[board] })
		}
	}
}

func TestHighBoardsMatchTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, name := range []string{
		"5x5", "6x6", "6x6 wrap", "7x7 x", "31x2", "1x62", "7x8 knight", "2000", "5x5 moore",
	} {
		game := testkit.Game(t, name)
		m, group := linear.New(game), game.Symmetries()
		fill, walker := New(m, m.Game.Symmetries(), nil), m.NewWalker()
		truthOf := func(number uint64) testkit.Truth {
			board := game.BoardNumbered(number)
			truth := testkit.Truth{Canonical: group.Canonical(board) == board}
			if lowest, residue := m.Solve(m.Need(m.Vector(board))); residue.IsZero() {
				best, ties := walker.Optimum(lowest)
				truth.Solutions, truth.Minimum = int(m.Solutions.Int64()), m.Sum(best)
				truth.Optimal, truth.Solution = ties, m.Number(best)
			}
			return truth
		}
		var block Block
		for range 6 {
			testkit.Check(fill(t.Context(), random.Uint64N(game.Boards().Uint64()-1024)&^1023, 1024, &block))
			checkBlock(t, &block, truthOf)
		}
	}
}

func TestCancellingFailsABlock(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"3x3", "3x3 states=3"} {
		game := testkit.Game(t, name)
		testkit.WantError(t, New(linear.New(game), game.Symmetries(), nil)(ctx, 0, 512, &Block{}), "canceled")
	}
}

func BenchmarkKernel(b *testing.B) {
	k := New(linear.New(testkit.Game(b, "5x5")), puzzle.Classic().Symmetries(), nil)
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
			improve(presses, high, patterns, nil, least[boards:], ties[boards:], best[boards:])
		}
		inVectors := fmt.Sprint(least[:boards], ties[:boards], best[:boards])
		if inVectors != fmt.Sprint(least[boards:], ties[boards:], best[boards:]) {
			t.Fatalf("the halves differ: %v %v %v", least, ties, best)
		}

		presses, patterns := words(boards, mask%(1<<32)), words(1+random.IntN(20), mask%(1<<32))
		least = slices.Repeat([]int32{64}, 2*boards)
		done := optimiseNarrowInVectors(presses, patterns, least, ties, best)
		improve(presses[done:], 0, patterns, nil, least[done:], ties[done:], best[done:])
		improve(presses, 0, patterns, nil, least[boards:], ties[boards:], best[boards:])
		inVectors = fmt.Sprint(least[:boards], ties[:boards], best[:boards])
		if done != boards&^7 || inVectors != fmt.Sprint(least[boards:], ties[boards:], best[boards:]) {
			t.Fatalf("the narrow halves differ: %v %v %v", least, ties, best)
		}
	}
}

func TestEveryOneOfManySolutionsIsTried(t *testing.T) {
	game := testkit.Game(t, "12x1 rowcol states=3") // in which any one press solves the last board
	var block Block
	testkit.Check(New(linear.New(game), game.Symmetries(), nil)(t.Context(), game.Boards().Uint64()-1, 1, &block))
	testkit.Want(t, "the minimum and the ties", fmt.Sprint(block.MinPresses, block.Optimal), "[1] [12]")
}
