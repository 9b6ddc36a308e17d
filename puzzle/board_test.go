package puzzle_test

import (
	"fmt"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestWhatABoardHolds(t *testing.T) {
	for text, want := range map[string]string{
		"010/000/011": "3 lit, sum 3, holes false, [1 7 8] [R1C2 R3C2 R3C3] [386] [· ● · · · · · ● ●]",
		"_1/01":       "2 lit, sum 2, holes true, [1 3] [R1C2 R2C2] [5] [_ ● · ●]",
		"02/10":       "2 lit, sum 3, holes false, [1 2] [R1C2 R1C2 R2C1] [6] [· 2 ● ·]",
	} {
		b := testkit.Board(text)
		got := fmt.Sprintf("%d lit, sum %d, holes %t, %v %v %v %v",
			b.Count(), b.Sum(), b.HasHoles(), b.Cells(), b.CellNames(), b.Number(), puzzle.Classic().Draw(b))
		testkit.Want(t, text, got, want)
	}
}

func TestLightsAreDrawnAsDigitsPastTwoStates(t *testing.T) {
	testkit.Want(t, "two", testkit.Game(t, "2x1").Draw(testkit.Board("01/"))[0], "· ●")
	testkit.Want(t, "three", testkit.Game(t, "2x1 states=3").Draw(testkit.Board("01/"))[0], "0 1")
}

func TestACellOffTheBoardPanics(t *testing.T) {
	for _, cell := range []int{-1, 4} {
		testkit.WantPanic(t, "off the 2x2 board", func() { puzzle.BoardOf(puzzle.Size{Width: 2, Height: 2}, cell) })
	}
}

func TestNumbersHaveADigitForEachLight(t *testing.T) {
	game := testkit.Game(t, "2x2 states=3 shape=10/11")
	board := testkit.Board("2_/01") // 2 + 0×3 + 1×9
	testkit.Want(t, "the boards", game.Boards().Int64(), 27)
	testkit.Want(t, "the number", game.Number(game.Digits(board)).Int64(), 11)
	testkit.Want(t, "the board", game.BoardNumbered(11), board)
	for _, text := range []string{"11", " 011 ", "0xB", "0b1011"} {
		testkit.Want(t, text, testkit.Must(game.ParseNumber(text)), board)
	}
	for text, cause := range map[string]string{"27": "the last 2x2 board is 26", "-1": "not a", "b": "not a"} {
		_, err := game.ParseNumber(text)
		testkit.WantError(t, err, cause)
	}
}
