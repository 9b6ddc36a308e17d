package testkit

import (
	"slices"

	"lightsout/puzzle"
)

// player plays on boards' numbers.
type player struct {
	states  int
	places  map[int]int // by cell
	buttons []puzzle.Button
}

func newPlayer(game puzzle.Game) (p player, goals []int, boards int) {
	p, boards = player{game.States(), map[int]int{}, game.Buttons()}, 1
	goal, allOn := 0, 0
	for _, cell := range game.Lights() {
		p.places[cell], goal, allOn, boards = boards, goal+game.Goal().At(cell)*boards, allOn+boards, boards*p.states
	}
	goals = []int{goal}
	for state := 1; game.GoalIsAnyState() && state < p.states; state++ {
		goals = append(goals, state*allOn)
	}
	return p, goals, boards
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

// Distances searches breadth first from every goal, and returns each board's minimum by its number, or -1.
func Distances(game puzzle.Game) []int {
	p, goals, boards := newPlayer(game)
	distances := slices.Repeat([]int{-1}, boards)
	for _, goal := range goals {
		distances[goal] = 0
	}
	for queue := goals; len(queue) > 0; queue = queue[1:] {
		for button := range p.buttons {
			before := p.unpress(queue[0], button)
			if distances[before] < 0 && (!game.IsLitOnly() || before&p.places[p.buttons[button].Cell] != 0) {
				distances[before], queue = distances[queue[0]]+1, append(queue, before)
			}
		}
	}
	return distances
}

// LightsLeft returns, for each board by its number, the fewest lights in which it differs from a solvable one.
// It searches breadth first from those, changing one light at a time.
func LightsLeft(game puzzle.Game) []int {
	p, _, _ := newPlayer(game)
	left, queue := Distances(game), []int{}
	for board, minimum := range left {
		if minimum >= 0 {
			left[board], queue = 0, append(queue, board)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, place := range p.places {
			for state := range p.states {
				if other := queue[0] + (state-queue[0]/place%p.states)*place; left[other] < 0 {
					left[other], queue = left[queue[0]]+1, append(queue, other)
				}
			}
		}
	}
	return left
}
