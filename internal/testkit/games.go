package testkit

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lightsout/puzzle"
)

// Rules is every named rule, and stencils that are lopsided, can be chased, or reach far.
var Rules = []string{
	"cross", "x", "moore", "knight", "neighbors", "rowcol", "rook", "010/110/000", "010/001/110", "000/001/000",
	"1000101",
}

// SmallSizes are thin, oblong and square boards that brute force gets through quickly.
var SmallSizes = []string{"1x1", "1x2", "5x1", "1x8", "2x2", "2x5", "6x2", "3x2", "3x3", "3x4"}

// Game parses a game's text, or a game file.
func Game(t testing.TB, text string) puzzle.Game {
	t.Helper()
	game, err := puzzle.ParseGame(text)
	if strings.HasPrefix(text, "{") {
		game, _, err = puzzle.ParseGameFile([]byte(text))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// Board parses a board of any number of states.
func Board(text string) puzzle.Board {
	return Must(puzzle.ParseBoard(text))
}

// RandomDigits draws so many digits below the states.
func RandomDigits(random *rand.Rand, states, count int) []byte {
	digits := make([]byte, count)
	for i := range digits {
		digits[i] = byte(random.IntN(states))
	}
	return digits
}

// EachGame runs a subtest for every rule at every size given, wrapped and not.
func EachGame(t *testing.T, sizes []string, test func(t *testing.T, game puzzle.Game)) {
	t.Helper()
	for _, size := range sizes {
		for _, rule := range append(slices.Clip(Rules), "hex") {
			for _, wrap := range []string{"", " wrap"} {
				if rule == "hex" && wrap != "" && Game(t, size).Size.Height%2 != 0 {
					continue
				}
				game := Game(t, size+" "+rule+wrap)
				t.Run(game.String(), func(t *testing.T) { test(t, game) })
			}
		}
	}
}

// EachRandomGame runs a subtest for so many games of each number of states.
func EachRandomGame(t *testing.T, each int, test func(t *testing.T, game puzzle.Game)) {
	t.Helper()
	random := rand.New(rand.NewPCG(11, 11))
	for states := 2; states <= puzzle.MaxStates; states++ {
		for range each {
			game := RandomGame(random, states)
			t.Run(game.String(), func(t *testing.T) {
				t.Logf("%s", puzzle.GameFile{Game: game}.Bytes())
				test(t, game)
			})
		}
	}
}

// RandomGame draws a small game with the given states: a rule, its own buttons or a graph; perhaps with holes, a goal,
// and all its symmetries.
func RandomGame(random *rand.Rand, states int) puzzle.Game {
	const mostBoards = 5000
	most := int(math.Log(mostBoards) / math.Log(float64(states))) // lights or buttons
	file, cells := randomGrid(random, states)
	for len(cells) < 1 || len(cells) > most {
		file, cells = randomGrid(random, states)
	}
	switch random.IntN(5) {
	case 0, 1:
		file["rule"], file["wrap"] = Rules[random.IntN(len(Rules))], random.IntN(3) == 0
	case 2, 3:
		file["buttons"] = randomButtons(random, 1+random.IntN(most), cells)
	default:
		file = randomGraph(random, states, len(cells))
	}
	if random.IntN(4) == 0 {
		file["goal"] = "same"
	}
	// Larger groups would make a brute force slow.
	const mostSymmetries = 500
	game, _, err := puzzle.ParseGameFile(Must(json.Marshal(file)))
	Check(err)
	return game.WithAllSymmetries(random.IntN(3) == 0 && game.GroupOrder().Int64() <= mostSymmetries)
}

func randomGraph(random *rand.Rand, states, lights int) map[string]any {
	edges := [][2]int{{lights - 1, random.IntN(lights)}}
	for range random.IntN(2 * lights) {
		edges = append(edges, [2]int{random.IntN(lights), random.IntN(lights)})
	}
	file := map[string]any{"size": fmt.Sprint(lights, "x1"), "states": states, "edges": edges}
	if random.IntN(2) == 0 {
		file["rule"] = "neighbors"
	}
	return file
}

// randomGrid returns the start of a game file, and the names of its lights.
func randomGrid(random *rand.Rand, states int) (file map[string]any, cells []string) {
	size := puzzle.Size{Width: 1 + random.IntN(4), Height: 1 + random.IntN(4)}
	hasHoles, goalKind := random.IntN(2) == 1, random.IntN(3)
	var shape, goal string
	for cell := range size.Cells() {
		if hasHoles && random.IntN(4) == 0 {
			shape, goal = shape+"0", goal+"0"
		} else {
			shape, goal = shape+"1", goal+strconv.Itoa([]int{0, 1, random.IntN(states)}[goalKind])
			cells = append(cells, size.CellName(cell))
		}
		if cell%size.Width == size.Width-1 {
			shape, goal = shape+"/", goal+"/"
		}
	}
	return map[string]any{"size": size.String(), "states": states, "shape": shape, "goal": goal}, cells
}

func randomButtons(random *rand.Rand, count int, cells []string) []map[string]any {
	buttons := make([]map[string]any, count)
	order, placed := random.Perm(len(cells)), random.IntN(2) == 0
	for i := range buttons {
		toggles := make([]string, random.IntN(2*len(cells)+1))
		for j := range toggles {
			toggles[j] = cells[random.IntN(len(cells))]
		}
		buttons[i] = map[string]any{"toggles": toggles}
		if placed && i < len(cells) {
			buttons[i]["at"] = cells[order[i]]
		}
	}
	return buttons
}

// EachSmallGame runs a subtest for every rule on a few small boards, and so many random games of each
// number of states.
func EachSmallGame(t *testing.T, random int, test func(t *testing.T, game puzzle.Game)) {
	t.Helper()
	EachGame(t, []string{"1x1", "5x1", "3x2", "3x3"}, test)
	EachRandomGame(t, random, test)
}

// RandomWiring draws a two-state game of up to 100 lights, all of whose boards are solvable, with the given nullity.
func RandomWiring(random *rand.Rand, lights, nullity int) puzzle.Game {
	buttons := make([]map[string]any, lights+nullity)
	for i := range buttons {
		toggles := []int{i}
		if i >= lights {
			toggles = random.Perm(lights)[:random.IntN(lights+1)]
		}
		buttons[i] = map[string]any{"toggles": toggles}
	}
	random.Shuffle(len(buttons), func(i, j int) { buttons[i], buttons[j] = buttons[j], buttons[i] })
	shape := strings.Repeat("1", lights) + strings.Repeat("0", 100-lights)
	game, _, err := puzzle.ParseGameFile(
		Must(json.Marshal(map[string]any{"size": "10x10", "shape": shape, "buttons": buttons})))
	return Must(game, err)
}

// Toggles returns what the button at a cell, if there is one, adds to each light.
func Toggles(game puzzle.Game, cell int) puzzle.Board {
	button := slices.IndexFunc(game.Buttons(), func(b puzzle.Button) bool { return b.Cell == cell })
	if button < 0 {
		return game.Dark()
	}
	return game.Press(game.Dark(), game.PressesOf(button))
}

// HardLevel is a pack whose one board is solvable, but has a minimum that no effort proves. A claim may follow it.
var HardLevel = "# game: 21x21 rowcol states=4\n" + strings.Repeat("/"+strings.Repeat("3", 21), 21)[1:]

// WiredGame makes a game of buttons that each toggle some lights.
func WiredGame(t testing.TB, size string, toggles [][]int) puzzle.Game {
	t.Helper()
	var buttons []map[string][]int
	for _, lights := range toggles {
		buttons = append(buttons, map[string][]int{"toggles": lights})
	}
	return Game(t, string(Must(json.Marshal(map[string]any{"size": size, "buttons": buttons}))))
}

// GaleBerlekamp is the square game that has a button for each row and each column.
func GaleBerlekamp(t testing.TB, side int) puzzle.Game {
	t.Helper()
	toggles := make([][]int, 2*side)
	for cell := range side * side {
		row, column := cell/side, side+cell%side
		toggles[row], toggles[column] = append(toggles[row], cell), append(toggles[column], cell)
	}
	return WiredGame(t, fmt.Sprint(side), toggles)
}

// FewBoardsGame returns a random game of a few lights in a row, whose buttons are many, and may be equal.
func FewBoardsGame(random *rand.Rand, states, lights, buttons int) puzzle.Game {
	amounts := make([][]byte, buttons)
	for button := range amounts {
		amounts[button] = make([]byte, lights)
		for range 1 + random.IntN(3) {
			amounts[button][random.IntN(lights)] = byte(1 + random.IntN(states-1))
		}
	}
	return Must(puzzle.NewWiredGame(states, amounts))
}
