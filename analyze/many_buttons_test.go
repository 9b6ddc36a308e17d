package analyze_test

import (
	"fmt"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// upToThree has eight lights, and a button for every set of one, two or three of them.
func upToThree(t *testing.T) *analyze.Solver {
	var toggles [][]int
	for set := range uint64(256) {
		if lights := puzzle.NewBoard(puzzle.Size{Width: 8, Height: 1}, set).Cells(); len(lights) > 0 &&
			len(lights) <= 3 {
			toggles = append(toggles, lights)
		}
	}
	return testkit.Must(analyze.NewSolver(testkit.WiredGame(t, "8x1", toggles)))
}

func TestAGameOfFewBoardsIsKnownWhole(t *testing.T) {
	solver := upToThree(t)
	testkit.Want(t, "the most presses", testkit.Must(solver.MaxPresses(t.Context(), 1)), analyze.Range{Low: 3, High: 3})
	for presses, want := range []int{1, 92, 154, 9, 0} {
		boards, _ := solver.Generate(analyze.Request{Presses: presses, Count: analyze.All})
		testkit.Want(t, fmt.Sprint("the boards of ", presses), len(boards), want)
		for _, board := range boards {
			testkit.Want(t, board.String(), solver.Solve(board).MinPresses, (board.Count()+2)/3)
		}
		unique, _ := solver.Generate(analyze.Request{Presses: presses, Count: analyze.All, UniqueOptimum: true})
		testkit.Want(t, "those with one optimal solution", len(unique), []int{1, 92, 0, 0, 0}[presses])
	}
	// Six lights are two sets of three in 10 ways.
	testkit.Want(t, "the ties", solver.Solve(testkit.Board("11111100/")).OptimalSolutions, 10)
}

// With a button for each light and for each pair of neighbours, most minima are past any proof by short solutions.
func TestBoardsAreDrawnFromTheTable(t *testing.T) {
	var toggles [][]int
	for light := range 14 {
		toggles = append(toggles, slices.Repeat([][]int{{light}, {light, (light + 1) % 14}}, 10)...)
	}
	game := testkit.WiredGame(t, "14x1", toggles)
	solver, distances := testkit.Must(analyze.NewSolver(game)), testkit.Distances(game)
	for _, presses := range []int{analyze.Any, 6, 7} {
		want := 0
		for _, minimum := range distances {
			if minimum == presses || presses == analyze.Any {
				want++
			}
		}
		all := testkit.Must(solver.Generate(analyze.Request{Presses: presses, Count: analyze.All, Seed: 1}))
		testkit.Want(t, "the boards", len(all), want)
		few := testkit.Must(solver.Generate(analyze.Request{Presses: presses, Count: 5, Seed: 1}))
		testkit.Want(t, "the first few", fmt.Sprint(few), fmt.Sprint(all[:5]))
		result := solver.Solve(few[0])
		testkit.Want(t, "a minimum", result.MinPresses, distances[few[0].Number()[0]])
		testkit.Want(t, "what its solution leaves", game.Press(few[0], result.Solution).Count(), 0)
	}
}

// The minima are from a plain search.
func TestSixPressesAreProvenAmong256Buttons(t *testing.T) {
	var toggles [][]int
	for cell := range 64 {
		for _, shape := range [][][2]int{{}, {{0, 1}, {1, 0}}, {{1, 1}, {2, 2}}, {{0, 2}, {2, 0}, {2, 2}}} {
			lights := []int{cell}
			for _, offset := range shape {
				if cell/8+offset[0] < 8 && cell%8+offset[1] < 8 {
					lights = append(lights, cell+8*offset[0]+offset[1])
				}
			}
			toggles = append(toggles, lights)
		}
	}
	solver := testkit.Must(analyze.NewSolver(testkit.WiredGame(t, "8x8", toggles)))
	for text, want := range map[string]int{
		"00001000/00010000/11000010/10010100/00000100/00000010/00000001/00000000": 4,
		"00111100/11000000/10110000/01001000/00100000/00010000/00000000/00000000": 5,
		"10100000/00000011/10101010/00001100/00000110/00100010/00001000/00011000": 6,
		"00100000/00001000/00110000/00001100/00111000/10110100/00000000/10100000": 6,
	} {
		board := testkit.Board(text)
		result := solver.Solve(board)
		testkit.Want(t, text, [2]int{result.MinPresses, solver.Game().Press(board, result.Solution).Count()},
			[2]int{want})
	}
}
