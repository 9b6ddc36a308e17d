package answer

import (
	"cmp"
	"math/big"
	"sync"

	"lightsout/analyze"
	"lightsout/internal/engine/budget"
	"lightsout/puzzle"
)

const (
	// maxSolverBytes bounds the solvers that are kept. Those that are dropped outlive one more collection.
	maxSolverBytes = 32 << 20
	// fewestKept lets a pack go back and forth between a few games of any size.
	fewestKept = 4
)

// Solvers answers for levels of any game, and keeps their algebra. The zero value is ready.
type Solvers struct {
	// Effort, if set, is that of every solver, and Progress is told how a long proof is going.
	Effort   *int
	Progress func(done, total int64)

	known  map[puzzle.Game]*gameCache
	latest *gameCache
	bytes  int
}

// gameCache is what all the answers of one game have in common. None of it may be changed.
type gameCache struct {
	solver            *analyze.Solver
	SolutionsPerBoard *big.Int // of each solvable board
	Boards            *big.Int
	GameText          string
	RuleText          string // empty if the game has its own buttons
	// NamesAreCells says that presses are a set of cells, each listed by its cell's name, in order.
	NamesAreCells bool
	CellNames     func() []string
	Group         func() (puzzle.Symmetries, error)
}

// Solver returns the game's solver.
func (g *gameCache) Solver() *analyze.Solver { return g.solver }

func (s *Solvers) of(game puzzle.Game) (*gameCache, error) {
	if s.latest != nil && s.latest.solver.Game() == game {
		return s.latest, nil
	}
	if s.known[game] == nil {
		solver, err := analyze.NewSolver(game)
		if err != nil {
			return nil, err
		}
		s.Keep(solver)
	}
	s.latest = s.known[game]
	return s.latest, nil
}

// Keep has a game answered by a solver that exists, so that whatever that has worked out is not worked out again.
func (s *Solvers) Keep(solver *analyze.Solver) {
	game := solver.Game()
	solver = solver.WithEffort(*cmp.Or(s.Effort, new(budget.DefaultEffort))).WithProgress(s.Progress)
	if s.known == nil || len(s.known) >= fewestKept && s.bytes+bytesOf(game) > maxSolverBytes {
		s.known, s.bytes = map[puzzle.Game]*gameCache{}, 0
	}
	made := &gameCache{
		solver: solver, SolutionsPerBoard: solver.SolutionsPerBoard(), GameText: game.String(),
		Boards: game.Boards(), Group: sync.OnceValues(game.Group),
	}
	made.CellNames = sync.OnceValue(func() []string { return puzzle.PressNotation{}.Write(game, game.Lights()) })

	made.NamesAreCells = game.States() == 2 && game.HasCellButtons() && !game.IsLitOnly()
	made.RuleText, _ = game.Field("rule").(string)
	s.known[game], s.bytes = made, s.bytes+bytesOf(game)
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
	return fixedBytes + cells*(matrices*cells*bitsPerDigit/8+bytesPerRow)
}
