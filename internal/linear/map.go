package linear

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"

	"lightsout/puzzle"
)

// MaxProvenSolutions is the most solutions per board that are all tried.
const MaxProvenSolutions = 1 << 24

// Map is a game as linear algebra. A board's need is what must be added to it to make the goal. Its
// solutions are one set of presses that adds that, plus each sum of quiet patterns.
type Map struct {
	Ring
	Game            puzzle.Game
	Lights, Buttons int
	Goal            Vector
	Toggles         []Vector // per button, what it adds to each light
	// Quiet is the reduced basis of the quiet patterns, with their tops ascending. Taking each fewer than
	// its Order times makes every pattern once.
	Quiet     []Vector
	Solutions *big.Int // of each solvable board

	// With two states, solving is itself linear: a need can be met exactly when the Residues of its lights
	// cancel, and the sum of their Presses is then its lowest-numbered solution.
	Presses, Residues []Vector
	ResidueBits       int

	// Echelon is made when it is first wanted, since a chased game seldom needs it.
	Echelon func() *Echelon

	quiet  *Echelon
	steps  []Vector // what takes one sum of quiet patterns to the next, by the place that the count carries to
	orders []int
}

// New builds the map of a valid game.
func New(game puzzle.Game) *Map {
	lights, buttons := game.Lights(), game.Buttons()
	m := &Map{Ring: Ring{game.States()}, Game: game, Lights: len(lights), Buttons: len(buttons), Solutions: big.NewInt(1)}
	m.Goal = m.Pack(game.Digits(game.Goal()))
	numbers := lightNumbers(game)
	for _, button := range buttons {
		added := m.New(m.Lights)
		for _, cell := range button.Toggles {
			m.Set(added, numbers[cell], m.At(added, numbers[cell])+1)
		}
		m.Toggles = append(m.Toggles, added)
	}
	m.Echelon = sync.OnceValue(func() *Echelon { return m.Eliminate(m.Toggles, m.Lights) })

	var solved inverse
	switch chaser, chases := NewChaser(game); {
	case !m.IsBits():
		solved.kernel = m.Echelon().Kernel
	case chases:
		solved = chaser.invert()
	default:
		solved = m.Echelon().invert(m.Buttons)
	}
	m.Presses, m.Residues, m.ResidueBits = solved.preimages, solved.residues, solved.residueBits
	m.quiet, m.Quiet = m.Basis(solved.kernel, m.Buttons)

	undo := m.New(m.Buttons) // takes every lower pattern from its last multiple back to none
	for _, pattern := range m.Quiet {
		// With every pattern's top bit cleared from the presses, those bits alone order the solutions.
		top, order := pattern.Top(), m.Order(pattern)
		for _, presses := range m.Presses {
			if presses.Has(top) {
				presses.Xor(pattern)
			}
		}
		step := slices.Clone(undo)
		m.AddTimes(step, pattern, 1)
		m.AddTimes(undo, pattern, m.States-(order-1))
		m.steps, m.orders = append(m.steps, step), append(m.orders, order)
		m.Solutions.Mul(m.Solutions, big.NewInt(int64(order)))
	}
	return m
}

func lightNumbers(game puzzle.Game) []int {
	numbers := make([]int, game.Size.Cells())
	for number, cell := range game.Lights() {
		numbers[cell] = number
	}
	return numbers
}

// Nullity returns d where, for a prime number of states, each solvable board has states^d solutions.
func (m *Map) Nullity() int { return len(m.Quiet) }

// SolutionsWithin reports whether a solvable board has at most so many solutions.
func (m *Map) SolutionsWithin(limit int64) bool {
	return m.Solutions.IsInt64() && m.Solutions.Int64() <= limit
}

// Solvable returns the number of solvable boards.
func (m *Map) Solvable() *big.Int { return new(big.Int).Quo(m.Power(m.Buttons), m.Solutions) }

// Vector returns the digits of one of the game's boards.
func (m *Map) Vector(board puzzle.Board) Vector {
	if m.Game.IsPlain() {
		return board.Number()
	}
	return m.Pack(m.Game.Digits(board))
}

// Board undoes Vector.
func (m *Map) Board(v Vector) puzzle.Board {
	if m.Game.IsPlain() {
		return puzzle.NewBoard(m.Game.Size, v...)
	}
	return m.Game.BoardFrom(m.Unpack(v, m.Lights))
}

// PressBoard lays out a digit for each button as a solution.
func (m *Map) PressBoard(v Vector) puzzle.Board {
	if m.Game.IsPlain() {
		return m.Board(v)
	}
	return m.Game.PressesFrom(m.Unpack(v, m.Buttons))
}

// Need turns a board into what must be added to it to make the goal. It also turns that back.
func (m *Map) Need(v Vector) Vector {
	if m.IsBits() {
		v.Xor(m.Goal)
		return v
	}
	for i, word := range v {
		v[i] = lessen(m.Goal[i]+uint64(m.States)*eachByte-word, uint64(m.States))
	}
	return v
}

// SolvedBy sets board to the one that the presses solve.
func (m *Map) SolvedBy(presses, board Vector) Vector {
	if m.IsBits() && len(board) == 1 {
		board[0] = m.Goal[0]
		board.AddImage(m.Toggles, presses)
		return board
	}
	clear(board)
	m.AddImage(board, m.Toggles, presses)
	return m.Need(board)
}

// Solve returns the lowest-numbered presses that meet a need, if the residue is zero. Two needs have one
// residue exactly when their difference can be met, and the difference of their presses then does so.
func (m *Map) Solve(need Vector) (presses, residue Vector) {
	presses = m.New(m.Buttons)
	if m.IsBits() {
		residue = NewVector(m.ResidueBits)
		presses.AddImage(m.Presses, need)
		residue.AddImage(m.Residues, need)
		return presses, residue
	}
	residue = slices.Clone(need)
	m.Echelon().Reduce(residue, presses)
	m.quiet.Reduce(presses, nil)
	return presses, residue
}

// Checks returns weights for the lights under which every press adds 0. A need can be met exactly when
// it comes to 0 under each of them.
func (m *Map) Checks() []Vector {
	if m.IsBits() {
		return m.transpose(m.Residues, m.ResidueBits)
	}
	_, checks := m.Basis(m.Eliminate(m.transpose(m.Toggles, m.Lights), m.Buttons).Kernel, m.Lights)
	return checks
}

func (r Ring) transpose(rows []Vector, length int) []Vector {
	columns := make([]Vector, length)
	for column := range columns {
		columns[column] = r.New(len(rows))
		for i, row := range rows {
			r.Set(columns[column], i, r.At(row, column))
		}
	}
	return columns
}

// Weigh returns the sum of v's digits under some weights.
func (r Ring) Weigh(weights, v Vector) (sum int) {
	for i, word := range v {
		if r.IsBits() {
			sum += bits.OnesCount64(word & weights[i])
			continue
		}
		for other := weights[i]; word != 0 && other != 0; word, other = word>>8, other>>8 {
			sum += int(byte(word)) * int(byte(other))
		}
	}
	return sum % r.States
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
