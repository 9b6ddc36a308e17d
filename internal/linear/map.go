package linear

import (
	"math/big"
	"slices"
	"sync"

	"lightsout/puzzle"
)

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

	// Inverse is set for two states, and its sums are lowest-numbered solutions.
	Inverse *Inverse
	// Echelon is made when it is first wanted, since a chased game seldom needs it.
	Echelon func() *Echelon

	dark   puzzle.Board
	quiet  *Echelon
	steps  []Vector // of the quiet patterns' odometer
	orders []int
}

// New builds the map of a valid game.
func New(game puzzle.Game) *Map {
	m := &Map{Ring: Ring{game.States()}, Game: game, Lights: len(game.Lights()), dark: game.Dark()}
	m.Goal = m.Pack(game.Digits(game.Goal()))
	numbers := lightNumbers(game)
	for _, button := range game.Buttons() {
		added := m.New(m.Lights)
		for _, cell := range button.Toggles {
			m.Set(added, numbers[cell], m.At(added, numbers[cell])+1)
		}
		m.Toggles = append(m.Toggles, added)
	}
	m.Buttons = len(m.Toggles)
	m.Echelon = sync.OnceValue(func() *Echelon { return m.Eliminate(m.Toggles, m.Lights) })

	if m.HasTwoStates() {
		m.Inverse = m.invert()
		m.quiet, m.Quiet = m.Basis(m.Inverse.kernel, m.Buttons)
		m.Inverse.makeLowest(m.Quiet)
	} else {
		m.quiet, m.Quiet = m.Basis(m.Echelon().Kernel, m.Buttons)
	}
	m.steps, m.orders = m.odometerSteps(m.Quiet, m.Buttons)
	m.Solutions = big.NewInt(1)
	for _, order := range m.orders {
		m.Solutions.Mul(m.Solutions, big.NewInt(int64(order)))
	}
	return m
}

// HasTwoStates reports whether presses are a set, and a Vector's own methods apply. It is for choosing an
// algorithm that exists only for such games. Arithmetic needs no such choice: it goes through the Ring.
func (m *Map) HasTwoStates() bool { return m.States == 2 }

func (m *Map) invert() *Inverse {
	if chaser, chases := NewChaser(m.Game); chases {
		return chaser.invert()
	}
	return m.Echelon().invert(m.Buttons)
}

// Nullity returns d where, for a prime number of states, each solvable board has states^d solutions.
func (m *Map) Nullity() int { return len(m.Quiet) }

// SolutionsWithin reports whether a solvable board has at most so many solutions.
func (m *Map) SolutionsWithin(limit int64) bool {
	return m.Solutions.IsInt64() && m.Solutions.Int64() <= limit
}

// Solvable returns the number of solvable boards.
func (m *Map) Solvable() *big.Int { return new(big.Int).Quo(m.Power(m.Buttons), m.Solutions) }

// Need turns a board into what must be added to it to make the goal. It also turns that back.
func (m *Map) Need(v Vector) Vector {
	m.subtractFrom(m.Goal, v)
	return v
}

// SolvedBy sets board to the one that the presses solve.
func (m *Map) SolvedBy(presses, board Vector) Vector {
	clear(board)
	m.AddImage(board, m.Toggles, presses)
	return m.Need(board)
}

// Solve returns the lowest-numbered presses that meet a need, if the residue is zero. Two needs have one
// residue exactly when their difference can be met, and the difference of their presses then does so.
func (m *Map) Solve(need Vector) (presses, residue Vector) {
	if m.Inverse != nil {
		return m.Inverse.solve(need, m.Buttons)
	}
	presses, residue = m.New(m.Buttons), slices.Clone(need)
	m.Echelon().Reduce(residue, presses)
	m.quiet.Reduce(presses, nil)
	return presses, residue
}

// Checks returns weights for the lights under which every press adds 0. A need can be met exactly when
// it comes to 0 under each of them.
func (m *Map) Checks() []Vector {
	if m.Inverse != nil {
		return m.transpose(m.Inverse.Residues, m.Inverse.ResidueBits)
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
