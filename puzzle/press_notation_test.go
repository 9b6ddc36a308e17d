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

var notations, notationNames = puzzle.PressNotations()

func TestEachNotationOfOnePress(t *testing.T) {
	game := puzzle.Classic()
	for name, want := range map[string]string{
		"names": "R2C3", "index0": "7", "index1": "8", "matlab": "12",
		"rowcol0": "(1,2)", "rowcol1": "(2,3)", "xy0": "(2,1)", "xy1": "(3,2)",
	} {
		testkit.Want(t, name, notations[name].Write(game, []int{7})[0], want)
	}
	for name, want := range map[string]string{"5x5": "[5 7 23]", "5x5 lit-only": "[7 23 5]"} {
		written := notations["matlab"].Write(testkit.Game(t, name), []int{6, 14, 20})
		testkit.Want(t, name, fmt.Sprint(written), want)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(41, 41))
	testkit.EachSmallGame(t, 15, func(t *testing.T, game puzzle.Game) {
		all := game.Buttons()
		for _, name := range notationNames {
			var buttons []int
			for range random.IntN(4) {
				buttons = append(buttons, random.IntN(len(all)))
			}
			text := strings.Join(notations[name].Write(game, buttons), " ")
			got, _, err := game.ParsePresses(text, notations[name])
			if cause := notations[name].Check(game); cause != nil {
				testkit.WantError(t, err, "do not each have a cell")
				continue
			}
			if name == "matlab" {
				slices.Sort(got)
				slices.Sort(buttons)
			}
			testkit.Want(t, name+" "+text, fmt.Sprint(got, err), fmt.Sprint(buttons, nil))
		}
	})
}

func TestPressesAsPeopleWriteThem(t *testing.T) {
	const unplaced = `{"size": "2x1", "buttons": [{"toggles": [0]}, {"at": 0, "toggles": [1]}, {"toggles": []}]}`
	for _, c := range [][4]string{
		{"3x2", "index0", "[1, 5]", "[1 5] false"}, {"3x2", "index1", " 1;6\n2.0.", "[0 5 1] false"},
		{"3x2", "matlab", `["2", "3"]`, "[3 1] false"}, {"3x2", "rowcol0", "[[1, 2], [0, 0]]", "[5 0] false"},
		{"3x2", "xy1", "(3, 1) {1 2}", "[2 3] false"}, {"3x2", "xy1", "[]", "[] false"},
		{"3x2", "names", "[]", "[] false"}, {"3x2", "index0", "R1C2", "[1] false"},
		{"3x2", "index0", "010/001", "[1 5] true"}, {"3x2 shape=011/111", "index0", "1 5", "[0 4] false"},
		{unplaced, "matlab", "3 2", "[2 1] false"}, {unplaced, "index0", "011", "[1 2] true"},

		{"3x2", "names", "[5 7 23]", "say how they count with --presses-as index0, index1, matlab"},
		{"3x2", "index0", "1 6", "in index0, 6 is off the 3x2 board"}, {"3x2", "index1", "0", "0 is off"},
		{"3x2", "matlab", "7", "7 is off"}, {"3x2", "rowcol0", "0 3", "0,3 is off"}, {"3x2", "xy0", "0 2",
			"0,2 is off"},
		{"3x2", "index0", "-1", "-1 is off"}, {"3x2", "xy0", "(0,1) 2", "the last number, 2, is half a pair"},
		{"3x2 shape=011/111", "index0", "0", "R1C1, which is a hole"}, {"3x2", "index0", "a 1",
			"not presses in index0"},
		{`{"size": "2x1", "buttons": [{"at": 1, "toggles": [0]}]}`, "index0", "0", "no button at R1C1"},
		{unplaced, "index1", "4", "is no button; they run from 1 to 3"}, {unplaced, "index1", "0", "is no button"},
	} {
		buttons, isSet, err := testkit.Game(t, c[0]).ParsePresses(c[2], notations[c[1]])
		if got := fmt.Sprint(buttons, isSet, err); !strings.Contains(got, c[3]) || err != nil && c[3][0] == '[' {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestAMistypedNameIsNamed(t *testing.T) {
	_, _, err := puzzle.Classic().ParsePresses("R1C1 R9C9", notations["names"])
	testkit.WantError(t, err, "R9C9 ")
}

func TestAPairMayBeAnObject(t *testing.T) {
	const pairs = `[{"row": 1, "col": 2}, {"column": 0, "Row": 4}, {x: 3, y: 0}, {'y': 1.0, 'x': 1}]`
	for _, name := range []string{"rowcol0", "xy0"} {
		buttons, _, err := puzzle.Classic().ParsePresses(pairs, notations[name])
		testkit.Want(t, name, fmt.Sprint(buttons, err), "[7 20 3 6] <nil>")
	}
	_, _, err := puzzle.Classic().ParsePresses(pairs, notations["index0"])
	testkit.WantError(t, err, "--presses-as rowcol0 or rowcol1")
	_, _, err = puzzle.Classic().ParsePresses(`[{"row": 1, "x2": 2}]`, notations["xy0"])
	testkit.WantError(t, err, "is not presses")
}
