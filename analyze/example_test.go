package analyze_test

import (
	"context"
	"fmt"
	"log"

	"lightsout/analyze"
	"lightsout/puzzle"
)

func ExampleSolver_Solve() {
	board, err := puzzle.ParseBoard("01011/11111/01111/10011/11011")
	if err != nil {
		log.Fatal(err)
	}
	solver, err := analyze.NewSolver(puzzle.Game{Size: board.Size()})
	if err != nil {
		log.Fatal(err)
	}
	result := solver.Solve(board)
	fmt.Println(result.MinPresses, result.Solution.CellNames())
	// Output: 5 [R1C5 R2C2 R3C4 R5C1 R5C5]
}

func ExampleSolver_Generate() {
	solver, _ := analyze.NewSolver(puzzle.Game{Size: puzzle.Size{Width: 5, Height: 5}})
	boards, _ := solver.Generate(analyze.Request{Presses: 15, Count: analyze.All, Distinct: true})
	fmt.Println(len(boards))

	_, err := solver.Generate(analyze.Request{Presses: 16, Count: 1})
	fmt.Println(err)
	// Output:
	// 1049
	// no 5x5 board needs 16 presses; the most is 15
}

func ExampleSolver_Disprove() {
	board, _ := puzzle.ParseBoard("-x---|--x--|xx---|--x--|-xxx-|")
	solver, _ := analyze.NewSolver(puzzle.Game{Size: board.Size()})
	proof, unsolvable := solver.Disprove(board)
	fmt.Println(unsolvable, proof.Cells, proof.Repairs.CellNames())
	// Output: true 10101/10101/00000/10101/10101 [R1C1 R1C5 R5C1 R5C5]
}

func ExampleSolver_Rate() {
	board, _ := puzzle.ParseBoard("01011/11111/01111/10011/11011")
	solver, _ := analyze.NewSolver(puzzle.Game{Size: board.Size()})
	cells, _ := board.Size().ParseCells("R1C5 R3C3 R1C1 R1C1")
	rating := solver.Rate(board, cells)
	fmt.Println(rating.Over, rating.Rest.Solution.CellNames())
	// Output: 2 [R2C2 R3C3 R3C4 R5C1 R5C5]
}

func ExampleSolver_ChaseFrom() {
	board, _ := puzzle.ParseBoard("01011/11111/01111/10011/11011")
	game := puzzle.Classic()
	solver, _ := analyze.NewSolver(game)
	for top := range uint64(32) {
		if presses, _ := solver.ChaseFrom(board, game.PressesNumbered(top)); game.Press(board, presses) == game.Goal() {
			fmt.Println("trial", top, "takes", presses.Sum())
		}
	}
	// Output:
	// trial 5 takes 11
	// trial 11 takes 9
	// trial 16 takes 5
	// trial 30 takes 19
}

func ExampleSolver_Closest() {
	solver, _ := analyze.NewSolver(puzzle.Classic())
	board, _ := puzzle.ParseBoard("01000/00100/11000/00100/01110")
	closest, _ := solver.Closest(context.Background(), board)
	fmt.Println(closest.Proven, closest.Wrong.CellNames(), closest.Board)
	// Output: true [R1C1] 10000/00000/00000/00000/00000
}
