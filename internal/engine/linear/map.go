package linear

import (
	"bytes"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"sync"

	"lightsout/internal/limits"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Map is a game as linear algebra. A board's need is what must be added to it to make the goal. Its
// solutions are one set of presses that adds that, plus each sum of quiet patterns.
type Map struct {
	Ring
	Game            puzzle.Game
	Lights, Buttons int
	// Goals is the number of boards that need no press, and so of those that any one set of presses solves.
	Goals int
	// Quiet is the reduced basis of the quiet patterns, with their tops ascending. Taking each fewer than its Order
	// times makes every pattern once. It is whole in any game whose solutions can be counted in a word, or that is not
	// large. Where neither is known, ask QuietBasis.
	Quiet     []Vector
	Solutions *big.Int // of each solvable board
	Costs     Costs
	CostTable *CostTable

	// Toggles has what each button adds to each light, and Echelon has those eliminated. Both are made when they are
	// first wanted, and take lights times buttons of memory.
	Toggles func() []Vector
	Echelon func() *Echelon

	cellsAreBits  bool // light i and button i are both at cell i, and are bit i of a vector
	goal, allOnes Vector
	wiring        *sparse
	wordToggles   wordMap // for two states, where both lights and buttons fit a word
	chase         *chase
	inverse       func() *inverseMap
	checks        func() iter.Seq[Vector]
	effects       func() *big.Int

	steps  []Vector // of the quiet patterns' odometer
	orders []int
}

// The most buttons that a chase may leave free. Their system takes the square of that in memory, and the cube in time.
const mostFreeBits, mostFreeDigits = 1 << 14, 1 << 13

// New is Build for a game that is known to be within its limit, as every small one is.
func New(game puzzle.Game) *Map {
	m, err := Build(game)
	if err != nil {
		panic(err)
	}
	return m
}

// Build makes the map of a valid game, unless chasing leaves too many of its buttons free.
func Build(game puzzle.Game) (*Map, error) {
	m := &Map{Ring: Ring{game.States()}, Game: game, Lights: len(game.Lights()), CostTable: &CostTable{}}
	m.cellsAreBits, m.wiring = m.HasTwoStates() && game.HasCellButtons(), m.wiringOf(game, m.Lights)
	m.Buttons = m.wiring.inputs()
	m.Costs = costsOf(m)
	m.setGoals()
	m.chase = newChase(m.equations(), func(rank int) int { return m.Buttons - 1 - rank })
	mostFree := mostFreeDigits
	if m.HasTwoStates() {
		mostFree = mostFreeBits
	}
	if m.chase.free > mostFree {
		free, most := prose.Count(m.chase.free, "button"), prose.Count(mostFree, "button")
		return nil, fmt.Errorf("chasing %s leaves %s free, but the limit with %d states is %s",
			prose.Abridged(game.String()), free, m.States, most)
	}
	m.chase.eliminate()
	m.setQuiet()

	m.Toggles, m.inverse = sync.OnceValue(m.wiring.dense), sync.OnceValue(m.invert)
	m.checks = sync.OnceValue(m.findChecks)
	m.Echelon = sync.OnceValue(func() *Echelon { return m.EliminateEffects(m.Toggles()) })
	m.effects = sync.OnceValue(func() *big.Int { return new(big.Int).Quo(m.Power(m.Buttons), m.Solutions) })
	if m.HasTwoStates() && m.Buttons <= 64 {
		m.wordToggles = newWordMap(m.Toggles())
	}
	return m, nil
}

// QuietBasis returns Quiet, and whether it is whole. A basis of more than 64 MB is cut short, to 64 patterns or more.
func (m *Map) QuietBasis() (basis []Vector, isWhole bool) {
	return m.Quiet, len(m.Quiet) == m.Nullity()
}

// TogglesBytes returns the memory that Toggles takes.
func (m *Map) TogglesBytes() int64 { return 8 * int64(m.Buttons) * int64(m.Words(m.Lights)) }

// pressesByRows reports whether adding a whole row of Toggles for each press is quicker than adding its few terms.
func (m *Map) pressesByRows() bool {
	const wordsPerTerm, mostBytes = 8, 16 << 20
	return m.TogglesBytes() <= min(8*wordsPerTerm*int64(len(m.wiring.terms)+m.Buttons), mostBytes)
}

// IsLarge reports whether the game is past a limit that the manual states. It is no way to choose a method.
func (m *Map) IsLarge() bool { return m.Lights > limits.Small }

func (m *Map) setQuiet() {
	const mostWheels = 64 // More could never turn.
	choices := m.chase.choices
	m.Quiet = slices.Collect(m.chase.completed(choices[:min(len(choices), m.mostHeld(m.Buttons))]))
	m.steps, m.orders = m.odometerSteps(m.Quiet[:min(len(m.Quiet), mostWheels)], m.Buttons)
	m.Solutions = big.NewInt(1)
	for _, choice := range choices {
		m.Solutions.Mul(m.Solutions, big.NewInt(int64(m.Order(choice))))
	}
}

// mostHeld returns how many vectors of so many digits are kept in memory as a basis.
func (r Ring) mostHeld(digits int) int {
	const mostWords = 8 << 20
	return mostWords / r.Words(digits)
}

// HasTwoStates reports whether presses are a set, and a Vector's own methods apply. It is for choosing an
// algorithm that exists only for such games. Arithmetic needs no such choice: it goes through the Ring.
func (m *Map) HasTwoStates() bool { return m.States == 2 }

// Nullity returns d where, for a prime number of states, each solvable board has states^d solutions.
func (m *Map) Nullity() int { return len(m.chase.choices) }

// SolutionsWithin reports whether a solvable board has at most so many solutions.
func (m *Map) SolutionsWithin(limit int64) bool {
	return m.Solutions.IsInt64() && m.Solutions.Int64() <= limit
}

// Solvable returns the number of solvable boards.
func (m *Map) Solvable() *big.Int { return new(big.Int).Mul(m.Effects(), big.NewInt(int64(m.Goals))) }

// Effects returns the number of press sets, counting those that solve the same boards as one.
func (m *Map) Effects() *big.Int { return new(big.Int).Set(m.effects()) }

// Need turns a board into what must be added to it to make the goal. It also turns that back.
func (m *Map) Need(v Vector) Vector {
	m.subtractFrom(m.goal, v)
	return v
}

// SolvedBy sets board to the one that the presses bring to the goal.
func (m *Map) SolvedBy(presses, board Vector) Vector {
	if m.wordToggles != nil {
		board[0] = m.wordToggles.apply(presses[0]) ^ m.goal[0]
		return board
	}
	if m.pressesByRows() {
		clear(board)
		m.AddImage(board, m.Toggles(), presses)
	} else {
		copy(board, m.Pack(m.wiring.apply(presses)))
	}
	return m.Need(board)
}

// FewestPresses bounds from below the minimum of the board that some presses solve. Each press can put right only so
// many of the things that are wrong.
func (m *Map) FewestPresses(presses Vector) int {
	wrong, mostChanged := m.chase.outputs-bytes.Count(m.chase.apply(presses), []byte{0}), 1
	for button := range m.Buttons {
		mostChanged = max(mostChanged, len(m.chase.column(button)))
	}
	return (wrong + mostChanged - 1) / mostChanged
}

// Solve returns the lowest-numbered presses that meet a need, if the residue is zero. Two needs have one
// residue exactly when their difference can be met, and the difference of their presses then does so.
func (m *Map) Solve(need Vector) (presses, residue Vector) {
	if inverse := m.inverse(); inverse != nil {
		return inverse.solve(need)
	}
	return m.chase.solve(m.rightSides(need))
}

// LowestSolution returns a board's lowest-numbered solution, or false if it has none. It overwrites the board.
func (m *Map) LowestSolution(board Vector) (presses Vector, isSolvable bool) {
	presses, residue := m.Solve(m.Need(board))
	return presses, residue.IsZero()
}
