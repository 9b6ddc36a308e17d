package testkit

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"lightsout/puzzle"
)

// RandomGame draws a small game with the given states: a rule or its own buttons, perhaps with holes and a goal.
func RandomGame(random *rand.Rand, states int) puzzle.Game {
	most := int(math.Log(5000) / math.Log(float64(states))) // lights or buttons
	for {
		size := puzzle.Size{Width: 1 + random.IntN(4), Height: 1 + random.IntN(4)}
		holes, digits, lights := random.IntN(2), random.IntN(3), 0
		var shape, goal string
		var cells []int
		for cell := range size.Cells() {
			if holes == 1 && random.IntN(4) == 0 {
				shape, goal = shape+"0", goal+"0"
			} else {
				shape, goal = shape+"1", goal+strconv.Itoa([]int{0, 1, random.IntN(states)}[digits])
				lights, cells = lights+1, append(cells, cell)
			}
			if cell%size.Width == size.Width-1 {
				shape, goal = shape+"/", goal+"/"
			}
		}
		if lights < 1 || lights > most {
			continue
		}
		file := map[string]any{"size": size.String(), "states": states, "shape": shape, "goal": goal}
		if random.IntN(2) == 0 {
			file["rule"], file["wrap"] = Rules[random.IntN(len(Rules))], random.IntN(3) == 0
		} else {
			buttons, order, placed := make([]map[string]any, 1+random.IntN(most)), random.Perm(lights), random.IntN(2) == 0
			for i := range buttons {
				toggles := make([]int, random.IntN(2*lights+1))
				for j := range toggles {
					toggles[j] = random.IntN(lights)
				}
				buttons[i] = map[string]any{"toggles": toggles}
				if placed && i < lights {
					buttons[i]["at"] = size.CellName(cells[order[i]])
				}
			}
			file["buttons"] = buttons
		}
		game, _, err := puzzle.ParseGameFile(Must(json.Marshal(file)))
		Check(err)
		return game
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
				t.Logf("%s", game.File())
				test(t, game)
			})
		}
	}
}

// player plays on boards' numbers.
type player struct {
	states  int
	places  map[int]int // by cell
	buttons []puzzle.Button
}

func newPlayer(game puzzle.Game) (p player, goal, boards int) {
	p, boards = player{game.States(), map[int]int{}, game.Buttons()}, 1
	for _, cell := range game.Lights() {
		p.places[cell], goal, boards = boards, goal+game.Goal().At(cell)*boards, boards*p.states
	}
	return p, goal, boards
}

// unpress returns the board that a press turns into the given one.
func (p player) unpress(board, button int) int {
	for _, cell := range p.buttons[button].Toggles {
		if place := p.places[cell]; board/place%p.states == 0 {
			board += (p.states - 1) * place
		} else {
			board -= place
		}
	}
	return board
}

// Distances searches breadth first from the goal, and returns each board's minimum by its number, or -1.
func Distances(game puzzle.Game) []int {
	p, goal, boards := newPlayer(game)
	distances := slices.Repeat([]int{-1}, boards)
	distances[goal] = 0
	for queue := []int{goal}; len(queue) > 0; queue = queue[1:] {
		for button := range p.buttons {
			if before := p.unpress(queue[0], button); distances[before] < 0 {
				distances[before], queue = distances[queue[0]]+1, append(queue, before)
			}
		}
	}
	return distances
}
