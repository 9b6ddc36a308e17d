package verify

import (
	"slices"

	"lightsout/puzzle"
)

// algebra is what verification knows of a game. It is derived here from the buttons alone, by making
// their matrix diagonal, so that a mistake in the solver cannot hide itself.
//
// With A the matrix, left × A × right is diagonal modulo the states. So presses right × y add the
// need t exactly when diagonal[i] × y[i] is (left × t)[i] for every i.
type algebra struct {
	states, lights, buttons int
	matrix, left, right     [][]int // by row
	diagonal                []int   // 0 past the last pivot
	goal                    []int
	anyState                bool  // the goal is any board whose lights are all alike
	ownLights               []int // where each button stands, or -1

	quiet     [][]int // every quiet pattern is one sum of these, each taken fewer than its order times
	orders    []int
	solutions float64 // exact wherever a table can hold it
}

func grid(rows, columns, onDiagonal int) [][]int {
	cells := make([][]int, rows)
	for row := range cells {
		cells[row] = make([]int, columns)
		if row < columns {
			cells[row][row] = onDiagonal
		}
	}
	return cells
}

func newAlgebra(game puzzle.Game) *algebra {
	cells, buttons := game.Lights(), game.Buttons()
	a := &algebra{states: game.States(), lights: len(cells), buttons: len(buttons), solutions: 1}
	a.matrix = grid(a.lights, a.buttons, 0)
	a.anyState = game.GoalIsAnyState()
	for number, button := range buttons {
		a.ownLights = append(a.ownLights, slices.Index(cells, button.Cell))
		for _, cell := range button.Toggles {
			entry := &a.matrix[slices.Index(cells, cell)][number]
			*entry = (*entry + 1) % a.states
		}
	}
	for _, cell := range cells {
		a.goal = append(a.goal, game.Goal().At(cell))
	}

	a.diagonalise()
	for i := range a.buttons {
		if order := a.divisor(i); order > 1 {
			pattern := make([]int, a.buttons)
			for button := range pattern {
				pattern[button] = a.right[button][i] * (a.states / order) % a.states
			}
			a.quiet, a.orders = append(a.quiet, pattern), append(a.orders, order)
			a.solutions *= float64(order)
		}
	}
	return a
}

// divisor returns what every multiple of diagonal[i], modulo the states, is a multiple of.
func (a *algebra) divisor(i int) int {
	divisor := a.states
	for a.diagonal[i]%divisor != 0 || a.states%divisor != 0 {
		divisor--
	}
	return divisor
}

// diagonalise moves the least entry to the corner, and divides its row and column by it, until no
// remainder is left. Each step on rows is done to left too, and each on columns to right.
func (a *algebra) diagonalise() {
	work := grid(a.lights, a.buttons, 0)
	for row := range work {
		copy(work[row], a.matrix[row])
	}
	a.left, a.right = grid(a.lights, a.lights, 1), grid(a.buttons, a.buttons, 1)
	if a.anyState { // only each light's difference from the first matters, so take that row from all, itself last
		for _, rows := range [][][]int{work, a.left} {
			for _, row := range slices.Backward(rows) {
				for i, other := range rows[0] {
					row[i] = a.less(row[i], 1, other)
				}
			}
		}
	}
	a.diagonal = make([]int, max(a.lights, a.buttons))
	for corner := 0; corner < min(a.lights, a.buttons); {
		row, column := leastEntry(work, corner)
		if row < 0 {
			return
		}
		work[corner], work[row] = work[row], work[corner]
		a.left[corner], a.left[row] = a.left[row], a.left[corner]
		for _, entries := range slices.Concat(work, a.right) {
			entries[corner], entries[column] = entries[column], entries[corner]
		}
		if remainders := a.divideRows(work, corner) + a.divideColumns(work, corner); remainders == 0 {
			a.diagonal[corner] = work[corner][corner]
			corner++
		}
	}
}

// less returns entry - times×other, modulo the states.
func (a *algebra) less(entry, times, other int) int {
	return (entry + (a.states-times)*other) % a.states
}

// divideRows takes the corner's row from each one below as often as it goes, and adds up the remainders.
func (a *algebra) divideRows(work [][]int, corner int) (remainders int) {
	for row := corner + 1; row < len(work); row++ {
		times := work[row][corner] / work[corner][corner]
		for _, rows := range [][][]int{work, a.left} {
			for i, other := range rows[corner] {
				rows[row][i] = a.less(rows[row][i], times, other)
			}
		}
		remainders += work[row][corner]
	}
	return remainders
}

// divideColumns does the same to the right of the corner.
func (a *algebra) divideColumns(work [][]int, corner int) (remainders int) {
	for column := corner + 1; column < len(work[corner]); column++ {
		times := work[corner][column] / work[corner][corner]
		for _, entries := range slices.Concat(work, a.right) {
			entries[column] = a.less(entries[column], times, entries[corner])
		}
		remainders += work[corner][column]
	}
	return remainders
}

// leastEntry finds the least entry other than 0 from a corner on, or gives -1.
func leastEntry(work [][]int, corner int) (row, column int) {
	row = -1
	for i := corner; i < len(work); i++ {
		for j := corner; j < len(work[i]); j++ {
			if work[i][j] != 0 && (row < 0 || work[i][j] < work[row][column]) {
				row, column = i, j
			}
		}
	}
	return row, column
}

// solve returns some presses that add a need, which must be one that can be met.
func (a *algebra) solve(need []int) []int {
	y, presses := make([]int, a.buttons), make([]int, a.buttons)
	for i := range min(a.lights, a.buttons) {
		for y[i] < a.states && a.diagonal[i]*y[i]%a.states != dot(a.left[i], need)%a.states {
			y[i]++
		}
	}
	for button := range presses {
		presses[button] = dot(a.right[button], y) % a.states
	}
	return presses
}

// need returns what must be added to some lights to make the goal.
func (a *algebra) need(lights []int) []int {
	need := make([]int, a.lights)
	for light, digit := range lights {
		need[light] = a.less(a.goal[light], 1, digit)
	}
	return need
}

// spell sets the lowest digits of a number.
func (a *algebra) spell(number uint64, digits []int) {
	for i := range digits {
		digits[i], number = int(number%uint64(a.states)), number/uint64(a.states)
	}
}

func dot(a, b []int) (sum int) {
	for i, entry := range a {
		sum += entry * b[i]
	}
	return sum
}
