package puzzle_test

import (
	"testing"

	"lightsout/internal/testkit"
)

func TestBoardsOfOtherGamesAreTold(t *testing.T) {
	for _, c := range []struct{ game, board, cause string }{
		{"2x2", "110/000", "3x2 board"}, {"2x2", "12/00", "more states"}, {"2x2", "1_/00", "has a hole where"},
		{"2x2 states=3", "13/00", "more states"}, {"2x2 shape=10/11", "11/00", "a light on in a hole"},
	} {
		testkit.WantError(t, testkit.Game(t, c.game).CheckBoard(testkit.Board(c.board)), c.cause)
	}
	for _, board := range []string{"2_/01", "20/01"} {
		testkit.Check(testkit.Game(t, "2x2 states=3 shape=10/11").CheckBoard(testkit.Board(board)))
	}
}

func TestPlayRefusesWhatIsNotTheGames(t *testing.T) {
	for _, name := range []string{"3x3", "3x3 lit-only", "merlin"} {
		game, board := testkit.Game(t, name), testkit.Board("111/111/111")
		for text, cause := range map[string]string{"11/11": "2x2 board", "1111/1111/1111": "4x3",
			"211/111/111": "states"} {
			_, err := game.Play(testkit.Board(text), 0)
			testkit.WantError(t, err, cause)
		}
		for _, button := range []int{-1, 9} {
			_, err := game.Play(board, 0, button)
			testkit.WantError(t, err, "run from 0 to 8")
		}
		testkit.Must(game.Play(board, 8))
		larger := testkit.Board("1111/1111/1111/1111")
		testkit.WantPanic(t, "is 4x4, not 3x3", func() { game.Press(larger, game.PressesOf()) })
		testkit.WantPanic(t, "is 4x4, not 3x3", func() { game.Press(board, larger) })
		testkit.WantPanic(t, "is 4x4, not 3x3", func() { game.IsSolved(larger) })
		testkit.WantPanic(t, "9 cells", func() { game.Symmetries().Canonical(larger) })
	}
}
