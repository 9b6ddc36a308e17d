package puzzle_test

import (
	"fmt"
	"log"
	"strings"

	"lightsout/puzzle"
)

// Name a game, get a board, press some buttons, and look at the outcome.
func Example() {
	game, err := puzzle.ParseGame("3x3 wrap") // or puzzle.Classic(), or puzzle.ParseGameFile(data)
	if err != nil {
		log.Fatal(err)
	}
	board, err := puzzle.ParseBoard("111/100/100")
	if err != nil {
		log.Fatal(err)
	}
	buttons, err := game.ParseButtons("R1C1 R2C2")
	if err != nil {
		log.Fatal(err)
	}
	presses := game.PressesOf(buttons...)
	after := game.Press(board, presses)

	fmt.Println(game.PressNames(presses), "make", after.String())
	fmt.Println(strings.Join(game.Draw(after), "\n"))
	fmt.Println("the middle light is", after.At(4), "and solved is", game.IsSolved(after))
	// Output:
	// [R1C1 R2C2] make 010/111/010
	// · ● ·
	// ● ● ●
	// · ● ·
	// the middle light is 1 and solved is false
}

func ExampleGame_Press() {
	game := puzzle.Game{Size: puzzle.Size{Width: 3, Height: 3}}
	cells, _ := game.Size.ParseCells("R1C1 R2C2")
	board := game.Press(puzzle.NewBoard(game.Size), puzzle.BoardOf(game.Size, cells...))
	fmt.Println(board, board.Number()[0], game.Symmetries().Canonical(board))
	// Output: 100/011/010 177 010/011/100
}
