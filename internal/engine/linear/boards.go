package linear

import (
	"fmt"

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

func lightNumbers(game puzzle.Game) []int {
	numbers := make([]int, game.Size.Cells())
	for number, cell := range game.Lights() {
		numbers[cell] = number
	}
	return numbers
}

// CheckBoard says why a board is not one of the game's. It may have 0 for a hole.
func (m *Map) CheckBoard(board puzzle.Board) error {
	if board.Size() != m.Game.Size {
		return fmt.Errorf("the %s board %s is not one of %s", board.Size(), board, m.Game)
	}
	if m.cellsAreBits && board.Sum() == board.Count() && !board.HasHoles() {
		return nil // the usual case, without a look at each cell
	}
	for cell := range m.Game.Size.Cells() {
		switch isHole := m.dark.IsHole(cell); {
		case board.At(cell) >= m.States:
			return fmt.Errorf("the board %s has more states than %s", board, m.Game)
		case isHole && board.Has(cell):
			return fmt.Errorf("the board %s has a light on in a hole of %s", board, m.Game)
		case !isHole && board.IsHole(cell):
			return fmt.Errorf("the board %s has a hole where %s has a light", board, m.Game)
		}
	}
	return nil
}
