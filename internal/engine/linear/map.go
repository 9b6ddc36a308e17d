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
	Toggles         []Vector // per button, what it adds to each light
	// Goals is the number of boards that need no press, and so of those that any one set of presses solves.
	Goals int
	// Quiet is the reduced basis of the quiet patterns, with their tops ascending. Taking each fewer than
	// its Order times makes every pattern once.
	Quiet     []Vector
	Solutions *big.Int // of each solvable board
	Costs     Costs
	CostTable CostTable

	// Echelon is made when it is first wanted, since a chased game seldom needs it.
	Echelon func() *Echelon

	cellsAreBits  bool // light i and button i are both at cell i, and are bit i of a vector
	goal, allOnes Vector
	// inverse is set for two states, and its sums are lowest-numbered solutions.
	inverse *inverseMap
	quiet   *Echelon
	// These are set for two states, where both lights and buttons fit a word.
	toggles, presses, residues wordMap

	steps  []Vector // of the quiet patterns' odometer
	orders []int
}

// New builds the map of a valid game.
func New(game puzzle.Game) *Map {
	m := &Map{Ring: Ring{game.States()}, Game: game, Lights: len(game.Lights())}
	m.setGoals()
	numbers := lightNumbers(game)
	for _, button := range game.Buttons() {
		added := m.New(m.Lights)
		for _, cell := range button.Toggles {
			m.Set(added, numbers[cell], m.At(added, numbers[cell])+1)
		}
		m.Toggles = append(m.Toggles, added)
	}
	m.Buttons, m.cellsAreBits = len(m.Toggles), m.HasTwoStates() && game.HasCellButtons()
	m.Costs = costsOf(m)
	m.Echelon = sync.OnceValue(func() *Echelon { return m.EliminateEffects(m.Toggles) })

	if m.HasTwoStates() {
		m.inverse = m.invert()
		m.quiet, m.Quiet = m.basis(m.inverse.kernel, m.Buttons)
		m.inverse.makeLowest(m.Quiet)
		m.toggles = newWordMap(m.Toggles)
		m.presses, m.residues = newWordMap(m.inverse.Presses), newWordMap(m.inverse.Residues)
	} else {
		m.quiet, m.Quiet = m.basis(m.Echelon().Kernel, m.Buttons)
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

func (m *Map) invert() *inverseMap {
	if chaser, chases := NewChaser(m.Game); chases {
		return chaser.invert()
	}
	inverse := m.Echelon().invert(m.Buttons)
	if m.Goals > 1 { // light 0 alone is then the same need as all the others
		others := m.New(m.Lights)
		others.Flip(0)
		inverse.Presses[0], inverse.Residues[0] = inverse.solve(m.modAllOnes(others), m.Buttons)
	}
	return inverse
}

// Nullity returns d where, for a prime number of states, each solvable board has states^d solutions.
func (m *Map) Nullity() int { return len(m.Quiet) }

// SolutionsWithin reports whether a solvable board has at most so many solutions.
func (m *Map) SolutionsWithin(limit int64) bool {
	return m.Solutions.IsInt64() && m.Solutions.Int64() <= limit
}

// Solvable returns the number of solvable boards.
func (m *Map) Solvable() *big.Int { return new(big.Int).Mul(m.Effects(), big.NewInt(int64(m.Goals))) }

// Effects returns the number of press sets, counting those that solve the same boards as one.
func (m *Map) Effects() *big.Int { return new(big.Int).Quo(m.Power(m.Buttons), m.Solutions) }

// Need turns a board into what must be added to it to make the goal. It also turns that back.
func (m *Map) Need(v Vector) Vector {
	m.subtractFrom(m.goal, v)
	return v
}

// SolvedBy sets board to the one that the presses bring to the goal.
func (m *Map) SolvedBy(presses, board Vector) Vector {
	if m.toggles != nil {
		board[0] = m.toggles.apply(presses[0]) ^ m.goal[0]
		return board
	}
	clear(board)
	m.AddImage(board, m.Toggles, presses)
	return m.Need(board)
}

// Solve returns the lowest-numbered presses that meet a need, if the residue is zero. Two needs have one
// residue exactly when their difference can be met, and the difference of their presses then does so.
func (m *Map) Solve(need Vector) (presses, residue Vector) {
	if m.presses != nil {
		both := Vector{m.presses.apply(need[0]), m.residues.apply(need[0])}
		return both[:1:1], both[1:]
	}
	if m.inverse != nil {
		return m.inverse.solve(need, m.Buttons)
	}
	presses, residue = m.New(m.Buttons), slices.Clone(m.modAllOnes(need))
	m.Echelon().reduce(residue, presses)
	m.quiet.reduce(presses, nil)
	return presses, residue
}

// LowestSolution returns a board's lowest-numbered solution, or false if it has none. It overwrites the board.
func (m *Map) LowestSolution(board Vector) (presses Vector, isSolvable bool) {
	presses, residue := m.Solve(m.Need(board))
	return presses, residue.IsZero()
}

// Checks returns weights for the lights under which every press adds 0, and all goals come to the same. A need can be
// met exactly when it comes to 0 under each of them.
func (m *Map) Checks() []Vector {
	if m.inverse != nil {
		checks := m.transpose(m.inverse.Residues, m.inverse.ResidueBits)
		return slices.DeleteFunc(checks, func(check Vector) bool { return check.IsZero() })
	}
	free := m.harmlessChanges()
	_, checks := m.basis(m.Eliminate(m.transpose(free, m.Lights), len(free)).Kernel, m.Lights)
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
