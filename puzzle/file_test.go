package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestBadGameFilesSayWhere(t *testing.T) {
	for text, cause := range map[string]string{
		"{\n\"size\": 3,}":                          "line 2: cannot read the JSON",
		`[]`:                                        "not an object",
		`{"states": 3}`:                             `no "size"`,
		`{"size": 3, "colour": 1}`:                  `"colour" is not a key`,
		`{"size": 3, "size": 4}`:                    "given twice",
		`{"size": 3, "goal": "11/10"}`:              "its goal is 2x2",
		`{"size": 3, "buttons": []}`:                "it has 0 buttons",
		`{"size": 3, "edges": [[0, 1, 2]]}`:         "edge 1: it has 3 lights",
		`{"size": 3, "edges": [[0, 9]]}`:            "edge 1: light 9 is off the board",
		`{"size": 3, "edges": [], "rule": "x"}`:     "own buttons",
		`{"size": 3, "buttons": [{"toggle": [0]}]}`: `button 1: "toggle" is not a key`,
		`{"size": 2, "shape": "11/10", "buttons": [{"toggles": ["R2C2"]}]}`:            "button 1: R2C2 is a hole",
		`{"size": 2, "buttons": [{"toggles": [0]}, {"name": "b1", "toggles": [1]}]}`:   `repeated from button 1`,
		`{"size": 1, "buttons": [` + strings.Repeat(`{"toggles": []},`, 4096) + `{}]}`: "limit is from 1 to 4096",
	} {
		_, _, err := puzzle.ParseGameFile([]byte(text))
		testkit.WantError(t, err, cause)
	}
}

func TestGamesHaveOneText(t *testing.T) {
	for text, want := range map[string]string{
		"classic": "5x5", "MINI": "4x4 wrap", "2000": "5x5 states=3", "3 shape=111/111/111 goal=off states=2": "3x3",
		"3x3 shape=_1_/111/_1_ wrap": "3x3 wrap shape=010/111/010", "2x2 goal=_1/11": "2x2 goal=on shape=01/11",
		"merlin goal=111/101/111": "merlin", "cube states=3": "cube states=3", "4x1 goal=0101/": "4x1 goal=0101/",
	} {
		if game := testkit.Game(t, text); game.String() != want || game != testkit.Game(t, want) {
			t.Errorf("%q gave %s, want %s", text, game, want)
		}
	}
}

func TestEveryCellOfTheCubeHasFourNeighbours(t *testing.T) {
	buttons := testkit.Game(t, "cube").Buttons()
	if len(buttons) != 54 || slices.ContainsFunc(buttons, func(b puzzle.Button) bool { return len(b.Toggles) != 5 }) {
		t.Errorf("got %v", buttons)
	}
}

func TestLightsAreNumberedWithHolesSkipped(t *testing.T) {
	game := testkit.Game(t, `{"size": 2, "shape": "01/11", "edges": [[0, 2], ["R2C2", 0], [1, 1]]}`)
	testkit.Want(t, "the buttons", fmt.Sprint(game.Buttons()), "[{R1C2 1 [1 3]} {R2C1 2 [2]} {R2C2 3 [1 3]}]")
}

func TestBadButtonsSayWhy(t *testing.T) {
	for button, cause := range map[string]string{
		`{"toggles": [-1]}`: "run from 0 to 3", `{"toggles": ["R1C1 R1C2"]}`: "not one light", `{}`: `no "toggles"`,
		`{"toggles": 1}`: "as an array", `{"at": 4, "toggles": []}`: "off the board",
		`{"name": "a,b", "toggles": []}`: "no comma", `{"name": "a\u0007", "toggles": []}`: "control character",
		`{"name": "` + strings.Repeat("é", 65) + `", "toggles": []}`: "at most 64",
	} {
		_, _, err := puzzle.ParseGameFile([]byte(`{"size": 2, "buttons": [` + button + `]}`))
		testkit.WantError(t, err, cause)
	}
	_, _, err := puzzle.ParseGameFile([]byte(`{"size": 2, "buttons": [{"toggles": []}], "edges": []}`))
	testkit.WantError(t, err, "not both")
}

func TestAButtonMaySayWhatItAddsToEachLight(t *testing.T) {
	file := func(button string) string {
		return `{"size": 2, "states": 3, "shape": "01/11", "buttons": [{` + button + `}]}`
	}
	want := testkit.Game(t, file(`"toggles": ["R1C2", "R1C2", 2]`))
	for _, adds := range []string{`[2, 0, 1]`, `[-1, 0,-2]`, `"201"`, `[0, 2, 0, 1]`, `"_2/01"`, `[[0, 2], [0, 1]]`} {
		testkit.Want(t, adds, testkit.Game(t, file(`"adds": `+adds)), want)
	}
	for button, cause := range map[string]string{
		`"adds": [1, 1]`: "has 2 cells", `"adds": "10/00"`: "hole", `"adds": "y"`: "stray",
		`"adds": "201", "toggles": []`: "not both",
	} {
		_, _, err := puzzle.ParseGameFile([]byte(file(button)))
		testkit.WantError(t, err, cause)
	}
}

func TestAGameFileMayNameItsSymbols(t *testing.T) {
	file := testkit.Must(
		puzzle.ReadGameFile([]byte(`{"goal": "GGGRBB", "name": "a", "symbols": "RGB", "size": "3x2"}`)),
	)
	testkit.Want(t, "the file", file,
		puzzle.GameFile{Game: testkit.Game(t, "3x2 states=3 goal=111/022"), Name: "a", Symbols: "RGB"})
}

func TestWiringWithTwoReadingsIsRefused(t *testing.T) {
	for file, cause := range map[string]string{
		`{"edges":[[1,2],[2,3],[3,1]]}`:                                      "no edge reaches light 0",
		`{"size":"4x1","edges":[[1,2],[2,3],[3,1]]}`:                         "",
		`{"size":"3x1","buttons":[{"toggles":[1,1,0]},{"toggles":[0,1,1]}]}`: `call them "adds"`,
		`{"size":"3x1","buttons":[{"toggles":[2,2,0]}]}`:                     `call them "adds"`,
		`{"size":"3x1","states":2,"buttons":[{"toggles":[2,2,0]}]}`:          "",
		`{"size":"3x1","buttons":[{"toggles":[1,1,0]},{"toggles":[0,1]}]}`:   "",
		`{"size":"3x1","buttons":[{"toggles":[0,1,2]}]}`:                     "",
	} {
		if _, _, err := puzzle.ParseGameFile([]byte(file)); cause != "" {
			testkit.WantError(t, err, cause)
		} else if err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestOneStateAsTheGoalIsEveryLights(t *testing.T) {
	for text, want := range map[string]string{
		"2x2 symbols=RGB goal=G": "2x2 states=3 goal=on", "2x2 states=3 goal=0": "2x2 states=3",
		"2x2 states=3 goal=2 shape=11/10": "2x2 states=3 goal=22/2_ shape=11/10",
	} {
		testkit.Want(t, text, testkit.Game(t, text).String(), want)
	}
}
