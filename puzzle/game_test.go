package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestSizes(t *testing.T) {
	for _, text := range []string{"5x5", "5X5", "5×5", "5", " 5 x 5 "} {
		if size, err := puzzle.ParseSize(text); err != nil || size != (puzzle.Size{Width: 5, Height: 5}) {
			t.Errorf("%q: got %v, %v", text, size, err)
		}
	}
	for text, cause := range map[string]string{
		"0x5": "from 1 to 1,048,576 cells", "1024x1025": "from 1 to", "65536x65536": "from 1 to",
		"five": "not a size", "5x": "not a size", "-1": "not a size",
	} {
		_, err := puzzle.ParseSize(text)
		testkit.WantError(t, err, cause)
	}
}

func TestToggles(t *testing.T) {
	for _, c := range []struct{ game, cell, want string }{
		{"3x3", "R1C1", "110/100/000"},
		{"3x3 wrap", "R1C1", "111/100/100"},
		{"2x2 wrap", "R1C1", "11/10"}, // each neighbour is reached twice, and toggled once
		{"1x1 neighbors wrap", "R1C1", "1"},
		{"4x3 x", "R2C2", "1010/0100/1010"},
		{"4x3 moore", "R1C4", "0011/0011/0000"},
		{"4x3 knight", "R1C1", "1000/0010/0100"},
		{"3x3 neighbors", "R2C2", "010/101/010"},
		{"4x3 rowcol", "R2C4", "0001/1111/0001"},
		{"4x3 rowcol wrap", "R2C4", "0001/1111/0001"},
		{"3x3 010/110/000", "R3C3", "000/001/011"},
		{"3x2 010/110/000 wrap", "R1C1", "101/100"},
	} {
		game := testkit.Game(t, c.game)
		if got := testkit.Toggles(game, testkit.Must(game.Size.ParseCells(c.cell))[0]).String(); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.game, c.cell, got, c.want)
		}
	}
}

func TestEqualRulesHaveOneName(t *testing.T) {
	for text, want := range map[string]string{
		"CROSS": "cross", "010/111/010": "cross", "00000/00100/01110/00100/00000": "cross", "x.x/.x./x.x": "x",
		"111": "000/111/000", "010/110/000": "010/110/000", "100010001": "000000000/100010001/000000000",
	} {
		rule, err := puzzle.ParseRule(text)
		if err != nil || rule != testkit.Must(puzzle.ParseRule(want)) || rule.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, rule, err, want)
		}
	}
	for text, cause := range map[string]string{
		"plus": "not a rule", "xor": "not a rule", "": "not a rule", "11/11": "odd", "111/111": "odd",
		"000/000/000": "toggles nothing",
		"010/11/010":  "row 2", strings.Repeat("1", 17): "limit is 15",
	} {
		_, err := puzzle.ParseRule(text)
		testkit.WantError(t, err, cause)
	}
}

func TestValidateRefusesFieldsThatNoLongerSuit(t *testing.T) {
	moore := testkit.Must(puzzle.ParseRule("moore"))
	for _, c := range []struct {
		game   string
		change func(*puzzle.Game)
		cause  string
	}{
		{"merlin", func(g *puzzle.Game) { g.Wrap = true }, "takes no rule or wrap"},
		{"merlin", func(g *puzzle.Game) { g.Rule = moore }, "takes no rule or wrap"},
		{"merlin goal=off", func(g *puzzle.Game) { g.Size.Width++ }, "are for 3x3"},
		{"2x2 goal=10/00", func(g *puzzle.Game) { g.Size.Width++ }, "are for 2x2"},
		{"2x2 shape=11/10", func(g *puzzle.Game) { g.Size.Height++ }, "are for 2x2"},
		{"1024x1024 states=3 wrap", func(g *puzzle.Game) { g.Size.Width++ }, "from 1 to 1,048,576 cells"},
		{"64x64 lit-only", func(g *puzzle.Game) { g.Size.Width++ }, "lit-only play is for boards of up to 4,096"},
		{"64x64 all-symmetries", func(g *puzzle.Game) { g.Size.Width++ }, "all-symmetries is for boards of up to"},
		{"203x203 rowcol", func(g *puzzle.Game) { g.Size.Width++ }, "16,813,272 toggles in all, but the limit is"},
	} {
		game := testkit.Game(t, c.game)
		testkit.Check(game.Validate())
		c.change(&game)
		testkit.WantError(t, game.Validate(), c.cause)
	}
}

func TestPressesAddUpModuloTheStates(t *testing.T) {
	for _, c := range []struct{ game, buttons, want string }{
		{"3x1 states=3", "R1C1 R1C1 R1C2", "001/"},
		{"3x1 states=3 goal=on", "R1C1 R1C1 R1C1", "111/"},
		{"3x3 shape=010/111/010", "R2C1", "_0_/110/_0_"},
		{"merlin", "R1C1", "001/011/111"},
		{gate, "lever r1c1 B3", "122/"},
	} {
		game := testkit.Game(t, c.game)
		presses := game.PressesOf(testkit.Must(game.ParseButtons(c.buttons))...)
		testkit.Want(t, c.game, game.Press(game.Goal(), presses).String(), c.want)
	}
}

func TestTogglesOfHolesAndOwnButtons(t *testing.T) {
	testkit.Want(t, "a hole", testkit.Toggles(testkit.Game(t, "2x2 shape=11/10"), 3).String(), "00/0_")
	testkit.Want(t, "beside a hole", testkit.Toggles(testkit.Game(t, "2x2 shape=11/10"), 1).String(), "11/0_")
	testkit.Want(t, "a placed button", testkit.Toggles(testkit.Game(t, gate), 0).String(), "102/")
	testkit.Want(t, "a cell with no button", testkit.Toggles(testkit.Game(t, gate), 1).String(), "000/")
}

func TestGamesInWords(t *testing.T) {
	const cross, off = "it and the lights above, below and beside it", " The goal is to turn every light off."
	for name, want := range map[string][3]string{
		"5x5": {"--size 5x5", "5×5 Lights Out", "Pressing a cell toggles " + cross + "." + off},
		"4x3 rowcol wrap": {
			"--size 4x3 --rule rowcol --wrap", "4×3 Lights Out on a torus, rule rowcol",
			"Pressing a cell toggles its whole row and column, wrapping round the edges." + off,
		},
		"2x2 states=3 goal=on": {
			"--size 2x2 --states 3 --goal on", "2×2 Lights Out, 3 states, all lights on",
			"Each light counts from 0 to 2, and then starts again. Pressing a cell adds 1 to " + cross +
				". The goal is to bring every light to 1.",
		},
		"2x2 shape=11/10 goal=on": {
			"--size 2x2 --goal on --shape 11/10", "2×2 Lights Out, with holes, all lights on",
			"Lights fill 3 of the 4 cells; the others are holes. Pressing a cell toggles " + cross +
				". The goal is to turn every light on.",
		},
		"2x1 goal=10/": {
			"--size 2x1 --goal 10/", "2×1 Lights Out, with a pattern as its goal",
			"Pressing a cell toggles " + cross + ". The goal is to reach 10/.",
		},
		"merlin goal=off": {
			"--game merlin --goal off", "Merlin's Magic Square, all lights off",
			"Each of the 9 buttons toggles its own set of lights." + off,
		},
		"cube": {
			"--game cube", "Lights Out Cube", "The board is a cube with nine lights on each face, drawn unfolded. " +
				"Edges that meet on the cube are joined, so a press reaches round them. " +
				"Pressing a cell toggles it and the 4 lights that are wired to it." + off,
		},
		`{"size": 1, "buttons": [{"toggles": [0]}]}`: {
			"--game game.json", "1×1 Lights Out, with its own buttons",
			"The one button toggles its own set of lights." + off,
		},
	} {
		game := testkit.Game(t, name)
		testkit.Want(t, name, [3]string{game.Flags(), game.Title(), game.Describe()}, want)
	}
}

func TestAStencilKeepsItsReachInEveryDirection(t *testing.T) {
	for _, stencil := range []string{
		"010/000/010/000/000", "000/000/010/000/010", "00000/10100/00000", "00000/00101/00000",
	} {
		testkit.Want(t, "the game", testkit.Game(t, "5x5 "+stencil).String(), "5x5 "+stencil)
	}
}

func TestAHoleStopsARooksPress(t *testing.T) {
	for game, want := range map[string]string{
		"5x3 rook shape=11111/11101/10111":      "[1 5 6 7]",
		"5x3 rook wrap shape=11111/11101/10111": "[1 5 6 7 9]",
		"5x3 rowcol shape=11111/11101/10111":    "[1 5 6 7 9]",
		"5x3 rook":                              "[1 5 6 7 8 9 11]",
		"5x3 rook wrap shape=10111/11111/11111": "[5 6 7 8 9 11]",
	} {
		for _, button := range testkit.Game(t, game).Buttons() {
			if button.Name == "R2C2" {
				testkit.Want(t, game, fmt.Sprint(button.Toggles), want)
			}
		}
	}
}
