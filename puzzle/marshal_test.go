package puzzle_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func checkRoundTrip[T comparable](t *testing.T, value T) {
	t.Helper()
	text := testkit.Must(json.Marshal(value))
	var again T
	if err := json.Unmarshal(text, &again); err != nil || again != value {
		t.Errorf("%v was written as %s, and read back as %v, %v", value, text, again, err)
	}
}

func TestGamesRulesAndBoardsSurviveJSON(t *testing.T) {
	check := func(t *testing.T, game puzzle.Game) {
		checkRoundTrip(t, game)
		checkRoundTrip(t, game.Rule)
		checkRoundTrip(t, game.Goal())
		checkRoundTrip(t, game.Press(game.Goal(), game.PressesOf(0)))
		checkRoundTrip(t, game.PressesOf(0, 0, len(game.Buttons())-1))
	}
	testkit.EachGame(t, []string{"1x1", "4x1", "1x4", "3x3"}, check)
	testkit.EachRandomGame(t, 20, check)
	for _, name := range append(puzzle.GameNames(), "3x3 states=3", "64x64") {
		check(t, testkit.Game(t, name))
	}
	checkRoundTrip(t, puzzle.Game{})
	checkRoundTrip(t, puzzle.Board{})
	checkRoundTrip(t, puzzle.NewBoard(puzzle.Size{Width: 4096, Height: 1}, rand.New(rand.NewPCG(1, 1)).Uint64()))
}

func TestJSONOfEarlierReleasesStillReads(t *testing.T) {
	var stored struct {
		Game     puzzle.Game
		Board    puzzle.Board
		Optional puzzle.Game
	}
	const text = `{"Game":{"Size":{"Width":7,"Height":4},"Rule":"cross","Wrap":true},"Board":"","Optional":null}`
	testkit.WantError(t, json.Unmarshal([]byte(`{"Game": {"Rule": {}}}`), &stored), "Rule")
	testkit.WantError(t, json.Unmarshal([]byte(`{"Board": {}}`), &stored), "Board")
	testkit.Check(json.Unmarshal([]byte(text), &stored))
	if stored.Game != testkit.Game(t, "7x4 wrap") || stored.Board != (puzzle.Board{}) {
		t.Errorf("got %+v", stored)
	}
	const want = `{"Size":{"Width":7,"Height":4},"Rule":"cross","Wrap":true}`
	if got := testkit.Must(json.Marshal(stored.Game)); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	const size = `"Size":{"Width":1,"Height":1}`
	for text, cause := range map[string]string{
		`{` + size + `,"Rule":"plus"}`:                          "not a rule",
		`{` + size + `,"Rule":{"a":1}}`:                         "cannot unmarshal",
		`{` + size + `,"States":11}`:                            "from 2 to 10",
		`{` + size + `,"Wrap":true,"Buttons":[{"toggles":[]}]}`: "own buttons",
	} {
		testkit.WantError(t, json.Unmarshal([]byte(text), new(puzzle.Game)), cause)
	}
	testkit.WantError(t, json.Unmarshal([]byte(`"11/1"`), new(puzzle.Board)), "row 2")

	game := testkit.Game(t, "merlin")
	game.Wrap = true
	_, err := json.Marshal(game)
	testkit.WantError(t, err, "own buttons")
}
