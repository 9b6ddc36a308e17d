package puzzle_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestCentredRowsLieAsFarLeftAsTheyGo(t *testing.T) {
	for text, want := range map[string]string{
		"11/101/11":                      "_11/101/_11",
		" 1 1\n1 0 1\n 1 1":              "_11/101/_11",
		"1/10/100/1000":                  "__1_/_10_/_100/1000",
		"111/10/1":                       "111/10_/_1_",
		"1/1000":                         "__1_/1000",
		"[[1,1],[1,0,1],[1,1]]":          "_11/101/_11",
		"1 1 0\n 1 0 0\n0 0 0":           "110/100/000",
		"11/1111":                        "row 2 has 4 cells and the row above has 2, so they cannot be centred",
		"111/1":                          "row 2 has 1 cell and the row above has 3",
		"11/111/111":                     "row 3 has 3 cells and the row above has 3",
		" 1 1 0\n1 0 0":                  "its first row is indented further",
		"1 1 0\n1 0 0\n 0 0 0":           "its first row is indented further",
		strings.Repeat("1/11/", 1<<18+1): "a board cannot be 2x524290",
	} {
		board, err := puzzle.Notation{IsHexagonal: true}.Parse(text)
		if got := board.String(); got != want && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%q: got %s, %v, want %s", text, got, err, want)
		}
	}
	_, err := puzzle.ParseBoard("11/111/11")
	testkit.WantError(t, err, "write _ for a missing cell")
}

func TestAHexagonalPressReachesTheCellsOneStepAway(t *testing.T) {
	for _, text := range []string{"5x4 hex", "5x4 hex wrap"} {
		game := testkit.Game(t, text)
		for _, button := range game.Buttons() {
			for cell := range 20 {
				across := math.Abs(float64(cell%5-button.Cell%5) + float64(cell/5%2-button.Cell/5%2)/2)
				down := math.Abs(float64(cell/5 - button.Cell/5))
				if game.Wrap {
					across, down = min(across, 5-across), min(down, 4-down)
				}
				isNear := across*across+0.75*down*down <= 1
				testkit.Want(t, fmt.Sprint(text, button.Cell, cell), slices.Contains(button.Toggles, cell), isNear)
			}
		}
	}
}

func TestAHexagonalGameHasItsWholeGroupAndIsDrawnStaggered(t *testing.T) {
	for text, want := range map[string]string{
		"3x3 hex shape=11/111/11":        "12 12  · ·|· · ·| · ·",
		"3x3 hex shape=1/11/111":         "6 6   ·| · ·|· · ·",
		"3x2 hex all-symmetries":         "2 2 · · ·| · · ·",
		"3x2 hex states=3 shape=110/111": "2 1 0 0 _| 0 0 0",
	} {
		game := testkit.Game(t, text)
		drawn := game.Draw(game.Dark())
		got := fmt.Sprint(len(testkit.Must(game.Group())), len(game.Symmetries()), " ", strings.Join(drawn, "|"))
		testkit.Want(t, text, got, want)
		_, board, err := game.Spec().ParseBoard(strings.Join(drawn, "\n"), 0)
		testkit.Want(t, text+" read back", testkit.Must(board, err), game.Dark())
	}
	testkit.Want(t, "one text", testkit.Game(t, "3x2 hex all-symmetries").String(), "3x2 hex")
}

func TestAGameThatCannotBePlayedSaysWhy(t *testing.T) {
	for text, cause := range map[string]string{
		"3x3 hex wrap": "only if its height is even", "3x3 states=3 lit-only": "two states, but the game has 3",
		"3x3 goal=on lit-only": "the goal off", "3x3 neighbors lit-only": "its own light, but R1C1 does not",
		"3x3 010/110/000 lit-only": "mutual wiring, but R1C2 toggles R1C1", "merlin goal=off lit-only": "mutual wiring",
	} {
		_, err := puzzle.ParseGame(text)
		testkit.WantError(t, err, cause)
	}
	_, _, err := puzzle.ParseGameFile([]byte(`{"size": 1, "lit_only": true, "buttons": [{"toggles": [0]}]}`))
	testkit.WantError(t, err, "exactly one button on each light")
}

func TestLitOnlyPlayRefusesADarkLight(t *testing.T) {
	game := testkit.Game(t, "3x1 lit-only")
	checkRoundTrip(t, game)
	testkit.Want(t, "the file", testkit.Game(t, string(puzzle.GameFile{Game: game}.Bytes())), game)
	testkit.Want(t, "two legal presses", testkit.Must(game.Play(testkit.Board("100/"), 0, 1)).String(), "101/")
	_, err := game.Play(testkit.Board("100/"), 0, 0)
	testkit.WantError(t, err, "press 2 is on R1C1, which is off")
}
