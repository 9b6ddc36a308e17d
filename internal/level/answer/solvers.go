package answer

import (
	"cmp"
	"math/big"
	"sync"

	"lightsout/analyze"
	"lightsout/internal/engine/budget"
	"lightsout/internal/limits"
	"lightsout/puzzle"
)

const (
	// maxSolverBytes bounds the solvers that are kept. Those that are dropped outlive one more collection.
	maxSolverBytes = 32 << 20
	// fewestKept lets a pack go back and forth between a few games of any size.
	fewestKept = 4
)

// Solvers answers for levels of any game, and keeps their algebra. It is safe for concurrent use, and the
// zero value is ready.
type Solvers struct {
	// Effort, if set, is that of every solver, and Progress is told how a long proof is going.
	Effort   *int
	Progress func(done, total int64)

	mutex     sync.Mutex
	known     map[puzzle.Game]*gameCache
	byAlgebra map[puzzle.Game]*gameCache // by a game without its goal
	bytes     int
}

// gameCache is what all the answers of one game have in common. None of it may be changed.
type gameCache struct {
	game              puzzle.Game
	solver            *analyze.Solver
	SolutionsPerBoard *big.Int // of each solvable board
	Boards            func() *big.Int
	GameText          string
	RuleText          string // empty if the game has its own buttons
	// NamesAreCells says that presses are a set of cells, each listed by its cell's name, in order.
	NamesAreCells bool
	CellNames     func() []string
	Group         func() (puzzle.Symmetries, error)

	takesLong bool // One board may take every core, or show a progress bar.
}

// Solver returns the game's solver.
func (g *gameCache) Solver() *analyze.Solver { return g.solver }

func (s *Solvers) of(game puzzle.Game) (*gameCache, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if known := s.known[game]; known != nil {
		return known, nil
	}
	err := s.add(game)
	return s.known[game], err
}

// add makes a game known. Those that differ only in their goal share the algebra of the first.
func (s *Solvers) add(game puzzle.Game) error {
	like := s.byAlgebra[game.WithoutGoal()]
	if like == nil {
		solver, err := analyze.NewSolver(game)
		if err == nil {
			s.Keep(solver)
		}
		return err
	}
	solver, err := like.solver.ForGame(game)
	if err == nil {
		// These are cheap to make again, so the fixed charge is high: keeping many would slow every collection.
		const fixedBytes, bytesPerCell = 64 << 10, 4
		s.keep(*like, solver, fixedBytes+bytesPerCell*game.Size.Cells())
	}
	return err
}

// Keep has a game answered by a solver that already exists, so that its algebra and any table are not made again.
// It comes before any answer.
func (s *Solvers) Keep(solver *analyze.Solver) {
	game := solver.Game()
	made := gameCache{SolutionsPerBoard: solver.SolutionsPerBoard(), Boards: sync.OnceValue(game.Boards)}
	made.CellNames = sync.OnceValue(func() []string { return puzzle.PressNotation{}.Write(game, game.Lights()) })
	made.NamesAreCells = game.States() == 2 && game.HasCellButtons() && !game.IsLitOnly()
	const mostQuickBits = 20
	made.takesLong = made.SolutionsPerBoard.BitLen() > 1+mostQuickBits || game.IsLitOnly()
	made.RuleText, _ = game.Field("rule").(string)
	solver = solver.WithEffort(*cmp.Or(s.Effort, new(budget.DefaultEffort))).WithProgress(s.Progress)
	s.keep(made, solver, bytesOf(game))
}

// keep completes a cache with all that depends on the goal.
func (s *Solvers) keep(made gameCache, solver *analyze.Solver, bytes int) {
	game := solver.Game()
	made.game, made.solver, made.GameText, made.Group = game, solver, game.String(), sync.OnceValues(game.Group)
	if s.known == nil || len(s.known) >= fewestKept && s.bytes+bytes > maxSolverBytes {
		s.known, s.byAlgebra, s.bytes = map[puzzle.Game]*gameCache{}, map[puzzle.Game]*gameCache{}, 0
	}
	s.known[game], s.byAlgebra[game.WithoutGoal()], s.bytes = &made, &made, s.bytes+bytes
}

// bytesOf returns about what a game's solver takes: a few square matrices, a little for each row, and its own parts.
func bytesOf(game puzzle.Game) int {
	const matrices, bytesPerRow, fixedBytes = 3, 320, 8 << 10
	cells, bitsPerDigit := game.Size.Cells(), 8
	if game.HasOwnButtons() {
		cells = max(cells, game.PressesOf().Size().Cells())
	}
	if game.States() == 2 {
		bitsPerDigit = 1
	}
	if cells > limits.Small { // It has no such matrices.
		return cells * bytesPerRow
	}
	return fixedBytes + cells*(matrices*cells*bitsPerDigit/8+bytesPerRow)
}
