package answer

import (
	"cmp"
	"math/big"
	"sync"

	"lightsout/analyze"
	"lightsout/internal/engine/budget"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const maxSolverBytes = 256 << 20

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
	AllButtons        func() []puzzle.Button
	Group             func() (puzzle.Symmetries, error)
}

// Solver returns the game's solver.
func (g *gameCache) Solver() *analyze.Solver { return g.solver }

// WhyUnproven says why a minimum is not proven, and what would prove it.
func (g *gameCache) WhyUnproven() string {
	if g.solver.Game().IsLitOnly() {
		return "its legal orders are too many to try without more --effort"
	}
	return "its " + prose.BigCount(g.SolutionsPerBoard, "solution") + " are too many to try" + EffortAdvice(g.solver)
}

func (s *Solvers) of(game puzzle.Game) (*gameCache, error) {
	if s.latest != nil && s.latest.solver.Game() == game {
		return s.latest, nil
	}
	if s.known[game] == nil {
		solver, err := analyze.NewSolver(game)
		if err != nil {
			return nil, err
		}
		solver = solver.WithEffort(*cmp.Or(s.Effort, new(budget.DefaultEffort))).WithProgress(s.Progress)
		if s.known == nil || s.bytes+bytesOf(game) > maxSolverBytes {
			s.known, s.bytes = map[puzzle.Game]*gameCache{}, 0
		}
		made := &gameCache{
			solver: solver, SolutionsPerBoard: solver.SolutionsPerBoard(), GameText: game.String(),
			Boards: game.Boards(), AllButtons: sync.OnceValue(game.Buttons), Group: sync.OnceValues(game.Group),
		}

		made.RuleText, _ = game.Field("rule").(string)
		s.known[game], s.bytes = made, s.bytes+bytesOf(game)
	}
	s.latest = s.known[game]
	return s.latest, nil
}

// bytesOf returns about what a game's solver takes: two square matrices, and a little for each row.
func bytesOf(game puzzle.Game) int {
	const matrices, bitsPerRow = 2, 1024
	cells, bitsPerDigit := game.Size.Cells(), 8
	if game.States() == 2 {
		bitsPerDigit = 1
	}
	return cells * (matrices*cells + bitsPerRow) * bitsPerDigit / 8
}
