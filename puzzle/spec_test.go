package puzzle_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// specOf says each field of a text such as "size=3 wrap=true".
func specOf(fields string) (spec puzzle.Spec) {
	for field := range strings.FieldsSeq(fields) {
		name, value, _ := strings.Cut(field, "=")
		testkit.Check(spec.Set(name, value))
	}
	return spec
}

func outcome(game puzzle.Game, err error) string {
	if err != nil {
		return err.Error()
	}
	return game.String()
}

func TestASpecMakesAGameOrSaysWhyNot(t *testing.T) {
	for fields, want := range map[string]string{
		"":                       "5x5",
		"states=10.0 wrap=YES":   "5x5 wrap states=10",
		"wrap=0 goal=OFF":        "5x5",
		"shape=11/10":            "2x2 shape=11/10",
		"goal=1_/00":             "2x2 goal=1_/00 shape=10/11",
		"goal=11/10 shape=11/10": "2x2 goal=on shape=11/10",
		"goal=00/00":             "2x2",
		"goal=20/00 states=3":    "2x2 states=3 goal=20/00",
		"goal=20/00":             "the goal has a 2, but the game has 2 states",
		"size=3 goal=10/00":      "the game is 3x3, but its goal is 2x2",
		"size=3 shape=10/00":     "the game is 3x3, but its shape is 2x2",
		"goal=__/__":             "the board is all holes",
		"goal=01/00 shape=10/11": "the goal has a light on at R1C2, where the shape has a hole",
		"goal=1_/00 shape=11/10": "the goal has a hole at R1C2, where the shape has a light",
	} {
		testkit.Want(t, fields, outcome(specOf(fields).Game(puzzle.Size{})), want)
	}
}

func TestBadFieldsAreRefused(t *testing.T) {
	for field, cause := range map[string]string{
		"states=1": "from 2 to 10", "states=11": "from 2 to 10", "states=x": "from 2 to 10", "wrap=maybe": "not true",
		"goal=dark": "the goal is not", "shape=00/00": "no lights", "shape=12/11": "the shape:", "hue=1": "no field",
	} {
		name, value, _ := strings.Cut(field, "=")
		testkit.WantError(t, new(puzzle.Spec).Set(name, value), cause)
	}
}

func TestAnInputMayAddToTheFlagsButNotConflict(t *testing.T) {
	for _, c := range []struct{ flags, input, want string }{
		{"size=3 rule=x", "wrap=true states=3", "3x3 x wrap states=3"},
		{"size=3 rule=x wrap=true states=3", "size=3 rule=101/010/101 wrap=1 states=3", "3x3 x wrap states=3"},
		{"goal=on", "goal=11/11", "2x2 goal=on"},
		{"size=3", "size=4", "its size is 4x4, but --size is 3x3"},
		{"rule=x", "rule=cross", "its rule is cross, but --rule is x"},
		{"wrap=true", "wrap=false", "its wrap is false, but --wrap is true"},
		{"states=3", "states=4", "its states is 4, but --states is 3"},
		{"goal=on", "goal=off", "its goal is off, but --goal is on"},
		{"shape=11/10", "shape=11/11", "its shape is a full rectangle, but --shape is 11/10"},
		{"shape=11/11", "shape=01/11", "its shape is 01/11, but --shape is a full rectangle"},
	} {
		both, err := specOf(c.flags).Reconcile(specOf(c.input))
		game, _ := both.Game(puzzle.Size{})
		testkit.Want(t, c.flags+" with "+c.input, outcome(game, err), c.want)
	}
	_, err := testkit.Game(t, "merlin").Spec().Reconcile(testkit.Game(t, "3x3").Spec())
	testkit.WantError(t, err, "its buttons are not those of --game")
	testkit.Must(specOf("shape=11/11").Reconcile(testkit.Game(t, "2x2").Spec()))
}

func TestFlagsRefineAGame(t *testing.T) {
	for _, c := range []struct{ game, flags, want string }{
		{"mini", "size=6 states=3", "6x6 wrap states=3"},
		{"merlin", "goal=on", "merlin goal=on"},
		{"2x2 goal=11/01", "shape=01/11", "2x2 goal=_1/01 shape=01/11"},
		{"2x2 goal=11/01", "shape=01/11 goal=off", "2x2 shape=01/11"},
		{"merlin", "rule=x", "the game has its own buttons, so it takes no rule or wrap"},
		{"merlin", "wrap=true", "the game has its own buttons, so it takes no rule or wrap"},
		{"merlin", "size=4", "the game is 4x4, but its buttons are for 3x3"},
		{gate, "shape=011/", "3x1 states=3 shape=011/ buttons="},
		{`{"size": 2, "buttons": [{"at": 0, "toggles": [1]}]}`, "shape=01/11", "the shape leaves the game no buttons"},
		{`{"size": 2, "shape": "01/11", "edges": []}`, "shape=11/11", "the shape has a light at R1C1"},
	} {
		if got := outcome(specOf(c.flags).ApplyTo(testkit.Game(t, c.game))); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s with %s: got %s, want %s", c.game, c.flags, got, c.want)
		}
	}
	cut := testkit.Must(specOf("shape=101/").ApplyTo(testkit.Game(t, gate)))
	testkit.Want(t, "the buttons", fmt.Sprint(cut.Buttons()),
		"[{R1C1 0 [0 2 2]} {lever -1 []} {B3 -1 []} {big lever -1 []}]")
}

func TestABoardMayGiveItsGamesSizeAndHoles(t *testing.T) {
	for _, c := range []struct{ flags, text, want string }{
		{"", "1_/01", "2x2 shape=10/11: 1_/01"},
		{"shape=10/11", "10/01", "2x2 shape=10/11: 1_/01"},
		{"states=3 size=3x2", "120001", "3x2 states=3: 120/001"},
	} {
		game, board, err := specOf(c.flags).ParseBoard(c.text, 0)
		testkit.Want(t, c.text, outcome(game, err)+": "+board.String(), c.want)
	}
	_, _, err := specOf("shape=10/11").ParseBoard("11/00", 0)
	testkit.WantError(t, err, "a light on at R1C2")
	_, _, err = specOf("shape=11/11").ParseBoard("1_/00", 0)
	testkit.WantError(t, err, "a hole at R1C2")
}

func TestGamesReadBackFromEveryForm(t *testing.T) {
	testkit.EachRandomGame(t, 20, func(t *testing.T, game puzzle.Game) {
		fields := map[string]string{}
		for _, field := range game.Fields() {
			fields[field.Name] = fmt.Sprint(field.Value)
		}
		testkit.Want(t, "fields", testkit.Must(puzzle.ParseFields(func(name string) string { return fields[name] })),
			game)
		testkit.Want(t, "file", testkit.Game(t, string(puzzle.GameFile{Game: game}.Bytes())), game)
		testkit.Want(t, "text", testkit.Must(testkit.Must(game.Spec().ReadGame(game.String())).Game(puzzle.Size{})),
			game)
		_, err := puzzle.ParseGame(game.String())
		testkit.Want(t, "needing the file", errors.Is(err, puzzle.ErrNeedsGameFile), game.HasOwnButtons())
	})
}

func TestEveryGameHasItsStatesAndGoal(t *testing.T) {
	testkit.Want(t, "plain", fmt.Sprint(puzzle.Classic().Fields()),
		"[{size 5x5} {rule cross} {wrap false} {states 2} {goal off}]")
	testkit.Want(t, "2000", fmt.Sprint(testkit.Game(t, "2000").Fields()[3:]), "[{states 3} {goal off}]")
	testkit.Want(t, "states", puzzle.Classic().Field("states"), any(2))
	testkit.Want(t, "rule", testkit.Game(t, "merlin").Field("rule"), nil)
}

func TestBadGameTextsAreRefused(t *testing.T) {
	for _, text := range []string{"", "big", "3x3 wrap wrap", "3x3 x moore"} {
		_, err := puzzle.ParseGame(text)
		testkit.WantError(t, err, "is not a game")
	}
	_, err := testkit.Game(t, gate).Spec().ReadGame("3x1 buttons=00000000")
	testkit.WantError(t, err, "has its own buttons")
}

func TestAFlatGoalOrShapeTakesTheSizeThatIsKnown(t *testing.T) {
	for _, c := range []struct{ flags, input, board, want string }{
		{"size=3x2 goal=110100", "", "000000", "3x2 goal=110/100"},
		{"goal=110100", "", "00/00/00", "2x3 goal=11/01/00"},
		{"shape=110111", "", "000/000", "3x2 shape=110/111"},
		{"shape=1101 goal=1000/", "", "0000", "4x1 goal=10_0/ shape=1101/"},
		{"goal=1001", "", "0000", "2x2 goal=10/01"},
		{"size=4x1", "goal=1001", "0000", "4x1 goal=1001/"},
		{"shape=1101", "shape=11/01", "0000", "2x2 shape=11/01"},
		{"size=3", "goal=1001", "", "its size is 2x2, but --size is 3x3"},
		{"goal=11010", "", "00/00", "the game is 2x2, but its goal has 5 cells"},
		{"size=2 goal=1001/", "", "00/00", "the game is 2x2, but its goal is 4x1"},
	} {
		var game puzzle.Game
		spec, err := specOf(c.flags).Reconcile(specOf(c.input))
		if err == nil {
			game, _, err = spec.ParseBoard(c.board, 0)
		}
		testkit.Want(t, c.flags+" "+c.input, outcome(game, err), c.want)
	}
	testkit.Want(t, "refining", outcome(specOf("shape=0111").ApplyTo(testkit.Game(t, "4x1 goal=1101"))),
		"4x1 goal=_101/ shape=0111/")
	_, err := specOf("shape=01111").ApplyTo(testkit.Game(t, "4x1 goal=1101"))
	testkit.WantError(t, err, "its shape has 5 cells")
}

func TestSymbolsNameTheStatesFromZero(t *testing.T) {
	for _, c := range []struct{ flags, board, want string }{
		{"symbols=RGB", "rrG/rG_", "3x2 states=3 shape=111/110: 001/01_"},
		{"symbols=R,G,B goal=BB/GR", "RG/BB", "2x2 states=3 goal=22/10: 01/22"},
		{`symbols=["↑","→","↓","←"]`, "←↓\n→↑", "2x2 states=4: 32/10"},
		{"symbols=123", "[[1,2],[3,1]]", "2x2 states=3: 01/20"},
		{"symbols=xX", "Xx/xx", "2x2: 10/00"},
		{"symbols=RGB goal=21/00", "01/20", "2x2 states=3 goal=21/00: 01/20"},
		{"symbols=123", "01/20", `row 1 has a stray '0'; its states are written ['1' '2' '3']: `},
		{"symbols=RGB", "RG/Y0", `row 2 has a stray 'Y'; its states are written ['R' 'G' 'B']: `},
	} {
		game, board, err := specOf(c.flags).ParseBoard(c.board, 0)
		testkit.Want(t, c.flags, outcome(game, err)+": "+board.String(), c.want)
	}
	for text, cause := range map[string]string{
		"R": "2 to 10", "RR": "different", "ABCDEFGHIJK": "2 to 10", "R/G": "mean something else",
		`["red","blue"]`: "mean something else",
	} {
		testkit.WantError(t, new(puzzle.Spec).Set("symbols", text), cause)
	}
	testkit.WantError(t, new(specOf("states=4")).Set("symbols", "RGB"), "name 3 states, not 4")
	testkit.WantError(t, new(specOf("symbols=RGB")).Set("states", "2"), "name 3 states, not 2")
	testkit.Want(t, "under other states", specOf("symbols=RGB").OverriddenBy(specOf("states=2")).Notation(0).Symbols,
		"")
}

func TestPartsMayBeGivenInAnyOrderAndInSymbolsFromElsewhere(t *testing.T) {
	texts := map[string]string{"edges": "[[0, 1]]", "goal": "GB/", "symbols": "RGB", "all_symmetries": "yes"}
	game := testkit.Must(testkit.Must(puzzle.Spec{}.Read(texts)).Game(puzzle.Size{}))
	testkit.Want(t, "the game", fmt.Sprint(game.Goal(), game.States(), game.HasAllSymmetries()), "12/ 3 true")

	file := puzzle.GameFile{Game: testkit.Game(t, "2x1 states=3"), Symbols: "RGB"}
	flags := testkit.Must(file.Spec().Read(map[string]string{"goal": "BR/"}))
	testkit.Want(t, "the goal", outcome(flags.ApplyTo(file.Game)), "2x1 states=3 goal=20/")
	testkit.Want(t, "the symbols", file.Spec().OverriddenBy(flags).Notation(0).Symbols, "RGB")
	testkit.Want(t, "the symbols beside --on", file.Spec().Notation('x').Symbols, "")
	testkit.Want(t, "only the size", outcome(game.Spec().Only("size").Game(puzzle.Size{})), "2x1")
}
