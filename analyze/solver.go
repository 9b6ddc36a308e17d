// Package analyze answers questions about Lights Out boards exactly: whether one can be solved, in
// how few presses and why, and which boards need a given number. It does no I/O and needs no table.
package analyze

import (
	"context"
	"iter"
	"math"
	"math/big"
	"sync"

	"lightsout/internal/census"
	"lightsout/internal/census/budget"
	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// Solver answers for one game. It is safe for concurrent use.
// Its methods panic if given a board that is not the game's: one of another size or shape, or with a digit past
// the game's states. A hole may be written as 0.
type Solver struct {
	m           *linear.Map
	symmetries  func() puzzle.Symmetries
	checks      func() []linear.Vector
	walkers     *sync.Pool
	chases      bool
	quickCensus func() census.Result
}

// NewSolver does the algebra that all of a game's boards share.
func NewSolver(game puzzle.Game) (*Solver, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	m := linear.New(game)
	s := &Solver{m: m, symmetries: sync.OnceValue(game.Symmetries), checks: sync.OnceValue(m.Checks)}
	s.walkers = &sync.Pool{New: func() any { return new(m.NewWalker()) }}
	_, s.chases = linear.NewChaser(game)
	s.quickCensus = sync.OnceValue(func() census.Result {
		request := census.Request{Afford: census.Budgeted, Budget: budget.Quick()}
		counted, _ := census.Count(context.Background(), m, request) // only cancelling fails it
		return counted
	})
	return s, nil
}

// Game returns the solver's game.
func (s *Solver) Game() puzzle.Game { return s.m.Game }

// SolutionsPerBoard returns the number of solutions that each solvable board has.
func (s *Solver) SolutionsPerBoard() *big.Int { return new(big.Int).Set(s.m.Solutions) }

// MaxPresses returns proven bounds on the most presses that any board needs. Where they meet, it is known.
// The effort, from 1, multiplies a budget of a few seconds' work.
func (s *Solver) MaxPresses(ctx context.Context, effort int) (Range, error) {
	counted, err := census.Count(ctx, s.m, census.Request{Afford: census.Budgeted, Budget: budget.New(effort)})
	return Range{counted.AtLeast, counted.AtMost}, err
}

// Result is the answer for one board. It is zero for an unsolvable one.
type Result struct {
	Solvable bool
	// Solution reaches the goal. If Proven, it is the lowest-numbered of the smallest solutions.
	// The game's PressNames and PressText write it.
	Solution puzzle.Board
	// Proven is false where a game has over 2^24 solutions per board, too many to try.
	// MinPresses and OptimalSolutions are then zero.
	Proven           bool
	MinPresses       int
	OptimalSolutions int
}

// Solve finds a board's minimum and an optimal solution.
func (s *Solver) Solve(board puzzle.Board) Result {
	lowest, residue := s.m.Solve(s.need(board))
	switch {
	case residue.Top() >= 0:
		return Result{}
	case lowest.Top() < 0:
		return Result{Solvable: true, Solution: s.m.PressBoard(lowest), Proven: true, OptimalSolutions: 1}
	case !s.m.SolutionsWithin(linear.MaxProvenSolutions):
		return Result{Solvable: true, Solution: s.m.PressBoard(s.m.Shrink(lowest))}
	}
	walker := s.walkers.Get().(*linear.Walker)
	defer s.walkers.Put(walker)
	best, ties := walker.Optimum(lowest)
	return Result{
		Solvable: true, Solution: s.m.PressBoard(best), Proven: true, MinPresses: s.m.Sum(best), OptimalSolutions: ties,
	}
}

// need returns what must be added to a board to make the goal.
func (s *Solver) need(board puzzle.Board) linear.Vector {
	if err := s.m.CheckBoard(board); err != nil {
		panic("analyze: " + err.Error())
	}
	return s.m.Need(s.m.Vector(board))
}

// Solutions yields a board's solutions, lowest number first.
func (s *Solver) Solutions(board puzzle.Board) iter.Seq[puzzle.Board] {
	lowest, residue := s.m.Solve(s.need(board))
	return func(yield func(puzzle.Board) bool) {
		if residue.Top() >= 0 {
			return
		}
		for solution := range s.m.Ascending(lowest) {
			if !yield(s.m.PressBoard(solution)) {
				return
			}
		}
	}
}

// SolutionsBySize yields a board's solutions, fewest presses first and then lowest number first. It goes
// through them all once for each size, and so holds none.
func (s *Solver) SolutionsBySize(board puzzle.Board) iter.Seq[puzzle.Board] {
	lowest, residue := s.m.Solve(s.need(board))
	return func(yield func(puzzle.Board) bool) {
		for size := -1; residue.Top() < 0 && size < math.MaxInt; {
			next := math.MaxInt
			for solution := range s.m.Ascending(lowest) {
				if presses := s.m.Sum(solution); presses > size {
					next = min(next, presses)
				} else if presses == size && !yield(s.m.PressBoard(solution)) {
					return
				}
			}
			size = next
		}
	}
}
