package puzzle_test

import (
	"fmt"
	"maps"
	"runtime"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestEdgesGiveTheirOwnSize(t *testing.T) {
	for file, want := range map[string]string{
		`{"edges": [[0, 1], [3, 1]]}`:                     "0000/",
		`{"edges": [[0, 1.0], ["3", 1]], "goal": "1101"}`: "0000/",
		`{"edges": [[0, 63]]}`:                            strings.Repeat("0", 64) + "/",
		`{"edges": [[65, 0]]}`:                            strings.Repeat("0", 64) + "/00" + strings.Repeat("_", 62),
		`{"edges": [[0, 1]], "shape": "11/01"}`:           "00/_0",
		`{"edges": [[0, 1]], "goal": "11/01"}`:            "00/00",
	} {
		testkit.Want(t, file, testkit.Game(t, file).Dark().String(), want)
	}
	for file, want := range map[string]string{
		`{"size": 2, "edges": "[[0, 1]"}`: "not an array", `{"size": 2, "edges": 7}`: "not an array",
		`{"edges": []}`: "name no light", `{"edges": [["R1C1", 0]]}`: `give a "size"`, `{"edges": [3]}`: "not an edge",
		`{"edges": [[0, 4096]]}`: "4097 lights", `{"edges": [[2, -1]]}`: "edge 1: light -1 is off the board",
		`{"edges": [[0, 1]], "rule": "moore"}`: "takes no rule", `{"edges": [[0, 1, 2]]}`: "3 lights, not 2",
		`{"edges": [[0, 1], [2]]}`: "edge 2: it has 1 light, not 2",
		`{"size": "2x1", "buttons": [{"toggles": [0]}], "rule": "neighbors"}`: "not a graph",
	} {
		_, err := puzzle.ReadGameFile([]byte(file))
		testkit.WantError(t, err, want)
	}
}

func TestNewGraphIsTheGameOfItsEdges(t *testing.T) {
	game := testkit.Must(puzzle.NewGraph(4, maps.All(map[int]int{0: 1, 2: 1})))
	testkit.Want(t, "the game", game, testkit.Game(t, `{"size": "4x1", "edges": [[1, 0], [1, 2], [0, 1]]}`))
	for _, end := range []int{-1, 4} {
		_, err := puzzle.NewGraph(4, maps.All(map[int]int{0: end}))
		testkit.WantError(t, err, "off the graph")
	}
	_, err := puzzle.NewGraph(0, maps.All(map[int]int{}))
	testkit.WantError(t, err, "limit is from 1 to 4096")
}

func TestNeighborsLeavesOutThePressedLight(t *testing.T) {
	var spec puzzle.Spec
	testkit.Check(spec.Set("rule", "neighbors"))
	game := testkit.Game(t, `{"edges": [[0, 1], [1, 2]], "rule": "neighbors"}`)
	testkit.Want(t, "the toggles", fmt.Sprint(testkit.Toggles(game, 0), testkit.Toggles(game, 1)), "010/ 101/")
	testkit.Want(t, "as a flag", testkit.Must(spec.ApplyTo(testkit.Game(t, `{"edges": [[0, 1], [1, 2]]}`))), game)
	_, err := spec.ApplyTo(testkit.Game(t, "merlin"))
	testkit.WantError(t, err, "not a graph")
}

func TestWiringsThatAreNotInUseAreForgotten(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // since the first only lets go of the game
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	graph := func(end int) puzzle.Game { return testkit.Must(puzzle.NewGraph(1000, maps.All(map[int]int{0: end}))) }
	kept, before := graph(1), heap()
	for end := range 200 { // of 70 KB each
		graph(end)
	}
	if grown := heap() - before; grown > 4<<20 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	testkit.Want(t, "one that was kept", graph(1), kept)
}

// The hash is that of the release that brought in a game's own buttons.
func TestALightMayBeListedAnyNumberOfTimes(t *testing.T) {
	file := `{"size": "2x1", "states": 3, "buttons": [{"toggles": [1, ` + strings.Repeat("0, ", 1000) + `1, 1]}]}`
	game := testkit.Game(t, file)
	testkit.Want(t, "the text", game.String(), "2x1 states=3 buttons=a1ee6498")
	testkit.Want(t, "the toggles", fmt.Sprint(game.Buttons()[0].Toggles), "[0 1 1 1]")
	testkit.Want(t, "its own file", testkit.Game(t, string(puzzle.GameFile{Game: game}.Bytes())), game)
}

func TestJSONIsReadHoweverItIsSpaced(t *testing.T) {
	want := testkit.Game(t, `{"size":"2x1","buttons":[{"name":"a\"]:}","toggles":[0,1]},{"toggles":[]}]}`)
	testkit.Want(t, "the name", want.Buttons()[0].Name, `a"]:}`)
	for _, lights := range []string{
		`"toggles" : [ 0 ,` + "\r\n\t" + `"r1c2" ]`, `"adds": ["1", "1"]`, `"toggles": "[0.0, 1]"`,
	} {
		file := `{ "Size" : "2x1", "rule": null, "buttons" : [ { "name": "a\u0022]:}", ` + lights +
			` }, {"toggles": [ ]} ] }`
		testkit.Want(t, file, testkit.Game(t, file), want)
	}
}
