package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// gate has a button on the board, one with a name of two words, and one with neither a place nor a name.
const gate = `{"size": "3x1", "states": 3, "buttons": [
	{"at": "R1C1", "toggles": [0, 2, 2]}, {"name": "lever", "toggles": [1]}, {"toggles": ["R1C2"]},
	{"name": "big  lever", "toggles": []}]}`

func TestPressesReadBackFromEveryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	testkit.EachRandomGame(t, 20, func(t *testing.T, game puzzle.Game) {
		digits := testkit.RandomDigits(random, game.States(), len(game.Buttons()))
		presses := game.PressesFrom(digits)
		named := testkit.Must(game.ParseButtons(strings.Join(game.PressNames(presses), " ")))
		testkit.Want(t, "the digits", slices.Equal(game.PressDigits(presses), digits), true)
		testkit.Want(t, "the names", game.PressesOf(named...), presses)
		testkit.Want(t, "the count", len(named), presses.Sum())
		testkit.Want(t, "the text", testkit.Must(game.ParsePressText(game.PressText(presses))), presses)
		testkit.Want(t, "the number", game.PressesNumbered(game.Number(digits).Uint64()), presses)
	})
}

func TestPressesAreABoardOnlyIfEachButtonHasACell(t *testing.T) {
	for name, want := range map[string]string{
		"merlin": "110/000/000",
		gate:     "1100",
		`{"size": 2, "buttons": [{"at": 3, "toggles": [0]}, {"at": 1, "toggles": [0]}]}`:              "01/01",
		`{"size": 2, "buttons": [{"at": 3, "toggles": [0]}, {"at": 3, "name": "b", "toggles": [0]}]}`: "11",
	} {
		game := testkit.Game(t, name)
		testkit.Want(t, name, game.PressText(game.PressesOf(0, 1)), want)
	}
}

func TestButtonsAreReadByNameOrCell(t *testing.T) {
	game := testkit.Game(t, gate)
	testkit.Want(t, "names", fmt.Sprint(testkit.Must(game.ParseButtons("Big lever lever, b3;R01C1"))), "[3 1 2 0]")
	for text, cause := range map[string]string{
		"big": `"big" is not a button; write its name, such as R1C1`, "R1C2": "no button at R1C2",
		"R2C1": "runs from R1C1 to R1C3", "R1C4": "off the", "R0C1": "off the", "R1C0": "off the",
	} {
		_, err := game.ParseButtons(text)
		testkit.WantError(t, err, cause)
	}
}

func TestBadPressTextsAreRefused(t *testing.T) {
	const oneButton = `{"size": 2, "buttons": [{"at": 0, "toggles": [0]}]}`
	for _, c := range []struct{ game, text, cause string }{
		{gate, "110", "each of the 4 buttons"}, {gate, "1103", "a digit below 3"}, {oneButton, "01/00", "no button"},
	} {
		_, err := testkit.Game(t, c.game).ParsePressText(c.text)
		testkit.WantError(t, err, c.cause)
	}
	testkit.Want(t, "a list", testkit.Must(testkit.Game(t, gate).ParsePressText("[1, 0, 2, 0]")).String(), "1020/")
}

// Short lists are enough to show two ways for names as short as these.
func TestListsOfNamesReadBackAndChangeOnlyIfTheyMust(t *testing.T) {
	random, ambiguous := rand.New(rand.NewPCG(22, 22)), 0
	all := []string{"a", "b", "c", "a a", "a b", "b a", "b c", "c c", "a b c", "b b a"}
	for range 200 {
		names, buttons := []string{}, []string{}
		for _, i := range random.Perm(len(all))[:3] {
			names, buttons = append(names, all[i]), append(buttons, fmt.Sprintf(`{"name": %q, "toggles": []}`, all[i]))
		}
		game := testkit.Game(t, `{"size": "1x1", "buttons": [`+strings.Join(buttons, ",")+`]}`)
		lists, texts := [][]int{nil}, map[string]bool{}
		for i := 0; i < len(lists); i++ {
			var listed []string
			for _, button := range lists[i] {
				listed = append(listed, names[button])
			}
			texts[strings.Join(listed, " ")] = true
			text := strings.ToUpper(strings.Join(listed, game.NameSeparator()))
			testkit.Want(t, fmt.Sprintf("%q of %q", text, names),
				fmt.Sprint(testkit.Must(game.ParseButtons(text))), fmt.Sprint(lists[i]))
			for button := 0; button < len(names) && len(lists[i]) < 5; button++ {
				lists = append(lists, append(slices.Clone(lists[i]), button))
			}
		}
		testkit.Want(t, fmt.Sprintf("commas for %q", names), game.NameSeparator() == ", ", len(texts) < len(lists))
		ambiguous += len(game.NameSeparator()) - 1
	}
	testkit.Want(t, "some of each kind", ambiguous > 10 && ambiguous < 190, true)
}

func TestPressesAsOtherProgramsWriteThem(t *testing.T) {
	game := testkit.Game(t, "3x3")
	notations, _ := puzzle.PressNotations()
	for _, c := range []struct{ notation, text, want string }{
		{"names", "['R1C1', 'R2C2']", "[0 4] <nil>"}, {"names", "['R1C1' 'R2C2']", "[0 4] <nil>"},
		{"rowcol0", "[[0,0],[1,1]].", "[0 4] <nil>"}, {"index0", "[[0],[4]]", "[0 4] <nil>"},
		{"rowcol0", "[[0,0,1],[1,1,1]]", "a bracket holds whole pairs"},
		{"names", "2 0 0\n0 3 0\n0 0 0", "a stray '2', but the game has 2 states"},
	} {
		buttons, _, err := game.ParsePresses(c.text, notations[c.notation])
		got := fmt.Sprint(buttons, " ", err)
		testkit.Want(t, got, strings.Contains(got, c.want), true)
	}
}

func TestPartsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"3x3 Torus": "3x3 wrap", "3x3 wrap=Y goal=all-on": "3x3 wrap goal=on", "3x3 wrap=n goal=ALL_OFF": "3x3",
	} {
		testkit.Want(t, text, testkit.Must(puzzle.ParseGame(text)).String(), want)
	}
}
