package linear

import (
	"slices"

	"lightsout/puzzle"
)

// Vector returns the digits of one of the game's boards.
func (m *Map) Vector(board puzzle.Board) Vector {
	if m.cellsAreBits {
		return board.Number()
	}
	return m.Pack(m.Game.Digits(board))
}

// Board undoes Vector.
func (m *Map) Board(v Vector) puzzle.Board {
	if m.cellsAreBits {
		return puzzle.NewBoard(m.Game.Size, v...)
	}
	return m.Game.BoardFrom(m.Unpack(v, m.Lights))
}

// PressBoard lays out a digit for each button as a solution.
func (m *Map) PressBoard(v Vector) puzzle.Board {
	if m.cellsAreBits {
		return m.Board(v)
	}
	return m.Game.PressesFrom(m.Unpack(v, m.Buttons))
}

// MoveLights returns where each symmetry takes each light.
func (m *Map) MoveLights(group puzzle.Symmetries) [][]int {
	numbers, lights, moves := lightNumbers(m.Game), m.Game.Lights(), make([][]int, len(group))
	for i, symmetry := range group {
		for _, cell := range lights {
			moves[i] = append(moves[i], numbers[symmetry[cell]])
		}
	}
	return moves
}

// CompareMoved compares a board's number with that of its image under the inverse of a symmetry. That serves as well as
// the symmetry, since a group holds the inverse of each member.
func (r Ring) CompareMoved(board Vector, moves []int) int {
	for light, from := range slices.Backward(moves) {
		if order := r.At(board, light) - r.At(board, from); order != 0 {
			return order
		}
	}
	return 0
}

// wiringOf lists what each button adds to each of so many lights.
func (r Ring) wiringOf(game puzzle.Game, lights int) *sparse {
	const usualToggles = 5
	numbers, wiring := lightNumbers(game), r.newSparse(lights, lights, usualToggles*lights)
	for _, cells := range game.Toggles() {
		for _, cell := range cells {
			wiring.add(numbers[cell], 1)
		}
		wiring.endColumn()
	}
	return wiring
}

func lightNumbers(game puzzle.Game) []int {
	numbers := make([]int, game.Size.Cells())
	for number, cell := range game.Lights() {
		numbers[cell] = number
	}
	return numbers
}
