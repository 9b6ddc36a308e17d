// Package analyze answers questions about Lights Out boards exactly: whether one can be solved, in
// how few presses and why, and which boards need a given number. It does no I/O and needs no table.
package analyze

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"sync"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// Solver answers for one game. It is safe for concurrent use.
// Its methods panic if given a board of another size.
type Solver struct {
	m          *linear.Map
	symmetries func() puzzle.Symmetries
	checks     func() []linear.Vector
	census     func() census.Result
}

// NewSolver does the algebra that all of a game's boards share.
func NewSolver(game puzzle.Game) (*Solver, error) {
	if err := game.Size.Validate(); err != nil {
		return nil, err
	}
	m := linear.New(game)
	s := &Solver{m: m, symmetries: sync.OnceValue(game.Symmetries), checks: sync.OnceValue(m.Checks)}
	s.census = sync.OnceValue(func() census.Result {
		counted, _ := census.Count(context.Background(), m, census.Request{OnlyMaximum: true}) // only cancelling fails it
		return counted
	})
	return s, nil
}

// Game returns the solver's game.
func (s *Solver) Game() puzzle.Game { return s.m.Game }

// SolutionsPerBoard returns the number of solutions that each solvable board has.
func (s *Solver) SolutionsPerBoard() *big.Int {
	return new(big.Int).Lsh(big.NewInt(1), uint(s.m.Nullity()))
}

// MaxPresses returns the most presses that any board needs, if that is known.
func (s *Solver) MaxPresses() (most int, known bool) {
	return s.census().Maximum, s.census().Method != census.OutOfReach
}

// Result is the answer for one board. It is zero for an unsolvable one.
type Result struct {
	Solvable bool
	// Solution turns every light off. If Proven, it is the lowest-numbered of the smallest solutions.
	Solution puzzle.Board
	// Proven is false where a game has over 2^24 solutions per board, too many to try.
	// MinPresses and OptimalSolutions are then zero.
	Proven           bool
	MinPresses       int
	OptimalSolutions int
}

// Solve finds a board's minimum and an optimal solution.
func (s *Solver) Solve(board puzzle.Board) Result {
	lowest, residue := s.image(board)
	switch {
	case residue.Top() >= 0:
		return Result{}
	case lowest.Top() < 0:
		return Result{Solvable: true, Solution: board, Proven: true, OptimalSolutions: 1}
	case s.m.Nullity() > linear.MaxProvenNullity:
		return Result{Solvable: true, Solution: s.m.Board(s.shrink(lowest))}
	}
	best, ties := s.m.Optimum(lowest)
	return Result{Solvable: true, Solution: s.m.Board(best), Proven: true, MinPresses: best.Count(), OptimalSolutions: ties}
}

func (s *Solver) image(board puzzle.Board) (lowest, residue linear.Vector) {
	return s.m.Solve(s.vector(board))
}

func (s *Solver) vector(board puzzle.Board) linear.Vector {
	if board.Size() != s.m.Game.Size {
		panic(fmt.Sprintf("analyze: a %s board given to the solver of %s", board.Size(), s.m.Game))
	}
	return board.Number()
}

// shrink adds basis quiet patterns to a solution for as long as one makes it smaller.
func (s *Solver) shrink(solution linear.Vector) linear.Vector {
	for shrunk := true; shrunk; {
		shrunk = false
		for _, pattern := range s.m.Quiet {
			other := slices.Clone(solution)
			other.Xor(pattern)
			if other.Count() < solution.Count() {
				solution, shrunk = other, true
			}
		}
	}
	return solution
}

// Solutions yields a board's solutions, lowest number first.
func (s *Solver) Solutions(board puzzle.Board) iter.Seq[puzzle.Board] {
	lowest, residue := s.image(board)
	return func(yield func(puzzle.Board) bool) {
		if residue.Top() >= 0 {
			return
		}
		// No caller can reach the solutions past the first 2^62.
		for solution := range linear.Span(lowest, s.m.Quiet[:min(s.m.Nullity(), 62)]) {
			if !yield(s.m.Board(solution)) {
				return
			}
		}
	}
}
