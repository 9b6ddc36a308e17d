// Package analyze answers questions about Lights Out boards exactly: whether one can be solved, in
// how few presses and why, and which boards need a given number. It does no I/O and needs no table.
//
// The library is [NewSolver] and these methods of a [Solver], with the types that they take and give.
//
//	Solve a board    Solve, SolveContext, Solvable, Solutions, ChaseFrom
//	If it cannot be  Disprove, Closest
//	Score a player   Rate, RateContext
//	Make boards      Generate, GenerateContext, and the function ParseSeed
//	Change the work  WithEffort, WithProgress, ForGame
//
// The other names serve the lightsout command, and may change in any release.
package analyze

import (
	"context"
	"iter"
	"math"
	"math/big"
	"sync"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Solver answers for one game. It is safe for concurrent use.
//
// A board is not the game's if it has another size or shape, or a digit past the game's states; a hole may be written
// as 0. A method that returns an error returns one for such a board, and the others panic.
type Solver struct {
	m            *linear.Map
	group        func() (puzzle.Symmetries, error)
	syndromeGame func() (syndromeGame, error)
	loneLights   func() (*Solver, error)
	finders      *sync.Pool
	quickCensus  func() census.Result
	effort       int
	progress     func(done, total int64)
}

// NewSolver does the algebra that all of a game's boards share. It refuses a game in which chasing leaves more than
// 16,384 buttons free, or 8,192 with more than two states.
func NewSolver(game puzzle.Game) (*Solver, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	m, err := linear.Build(game)
	if err != nil {
		return nil, err
	}
	return solverOf(m), nil
}

// ForGame returns a solver of another game, with this one's effort and progress. If the games differ only in the board
// that is their goal, the two share their algebra, and this takes next to no time.
func (s *Solver) ForGame(game puzzle.Game) (*Solver, error) {
	if game.WithoutGoal() != s.m.Game.WithoutGoal() || game.Validate() != nil {
		other, err := NewSolver(game)
		if err != nil {
			return nil, err
		}
		return other.WithEffort(s.effort).WithProgress(s.progress), nil
	}
	changed := *s
	changed.m, changed.group = s.m.WithGoal(game), sync.OnceValues(game.Group)
	return &changed, nil
}

func solverOf(m *linear.Map) *Solver {
	game := m.Game
	s := &Solver{m: m, group: sync.OnceValues(game.Group), effort: budget.DefaultEffort}
	first := minimum.NewFinder(m, pool.Options{})
	s.finders = &sync.Pool{New: func() any { return first.Another() }}
	s.quickCensus = sync.OnceValue(func() census.Result {
		request := census.Request{Budget: budget.ForQuickCensus.Times(budget.DefaultEffort)}
		counted, _ := census.Count(context.Background(), m, request) // only cancelling fails it
		return counted
	})
	s.syndromeGame, s.loneLights = sync.OnceValues(s.newSyndromeGame), sync.OnceValues(s.newLoneLights)
	return s
}

// WithEffort returns a solver that proves a minimum among so many times as many solutions. The default of 1 allows
// 2^32 for two states and 2^24 for more, which take about a second. An effort of 0 allows 2^24 for any, and in lit-only
// play only a brief search. Far beyond those limits it proves a board with a short solution, any in a game of few
// boards, and nearly any on a two-state grid of up to about 2^50 solutions. More effort takes each of those further.
func (s *Solver) WithEffort(effort int) *Solver {
	changed := *s
	changed.effort = effort
	return &changed
}

// WithProgress returns a solver that tells how long work is going: the solutions that Solve has tried, the boards
// that Generate has made, or the steps of a search. Whatever it starts to tell of ends with done equal to total.
func (s *Solver) WithProgress(progress func(done, total int64)) *Solver {
	changed := *s
	changed.progress = progress
	return &changed
}

// EffortNeeded returns the least effort at which all the game's minima are proven, or false if none is enough.
func (s *Solver) EffortNeeded() (effort int, exists bool) { return minimum.EffortNeeded(s.m) }

// UsualEffort returns one at which all but a few of the game's minima are proven, or false if only EffortNeeded is.
func (s *Solver) UsualEffort() (effort int, exists bool) {
	finder := s.finder()
	defer s.finders.Put(finder)
	return finder.UsualEffort()
}

// Effort returns what WithEffort was given.
func (s *Solver) Effort() int { return s.effort }

// Game returns the solver's game.
func (s *Solver) Game() puzzle.Game { return s.m.Game }

// SolutionsPerBoard returns the number of solutions that each solvable board has.
func (s *Solver) SolutionsPerBoard() *big.Int { return new(big.Int).Set(s.m.Solutions) }

// MaxPresses returns proven bounds on the most presses that any board needs. Where they meet, it is known.
// The effort, from 1, multiplies a budget of a few seconds' work.
func (s *Solver) MaxPresses(ctx context.Context, effort int) (Range, error) {
	request := census.Request{
		Options: pool.Options{Progress: s.progress}, Budget: budget.ForCensus.Times(max(effort, budget.DefaultEffort)),
		MayOverrun: s.m.Costs.IsLitOnly, // There are no bounds to fall back on.
	}
	if err := census.Check(s.m); err != nil {
		return Range{}, err
	}
	counted, err := census.Count(ctx, s.m, request)
	return Range{counted.AtLeast, counted.AtMost}, err
}

// Solve finds a board's minimum and an optimal solution. A board with very many solutions takes every core.
func (s *Solver) Solve(board puzzle.Board) (result Result) {
	must(board, s.solveInto(context.Background(), &result, board))
	return result
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("analyze: " + err.Error())
	}
	return value
}

// SolveContext is Solve, but stops with the context's error once that is cancelled.
func (s *Solver) SolveContext(ctx context.Context, board puzzle.Board) (result Result, err error) {
	err = s.solveInto(ctx, &result, board)
	return result, err
}

// solveInto fills an empty result, unless there is an error.
func (s *Solver) solveInto(ctx context.Context, result *Result, board puzzle.Board) error {
	if err := s.m.Game.CheckBoard(board); err != nil {
		return err
	}
	lowest, isSolvable := s.m.LowestSolution(s.m.Vector(board))
	switch {
	case !isSolvable:
		return nil
	case lowest.IsZero():
		*result = Result{Solvable: true, Solution: s.m.PressBoard(lowest), Proven: true, OptimalSolutions: 1}
		return nil
	}
	finder := s.finder()
	defer s.finders.Put(finder)
	found := finder.Minimum(ctx, lowest)
	if err := ctx.Err(); err != nil {
		return err
	}
	result.Solvable, result.Solution, result.Order = true, s.m.PressBoard(found.Best), orderOf(found.Order)
	if atLeast := max(1, found.AtLeast); atLeast == found.Presses { // It is not the goal.
		result.Proven, result.MinPresses, result.OptimalSolutions = true, found.Presses, found.Ties
	} else {
		result.AtLeast = atLeast
	}
	return nil
}

func (s *Solver) finder() *minimum.Finder {
	finder := s.finders.Get().(*minimum.Finder)
	finder.Progress = s.progress
	return finder.SetEffort(s.effort)
}

// Order returns the buttons of a set of presses, by number and with any repeats. In lit-only play they are a shortest
// legal order on the board that the set solves, and it reports false if there is none, or none within the effort.
func (s *Solver) Order(presses puzzle.Board) (buttons []int, exists bool) {
	if !s.m.Game.IsLitOnly() {
		return s.m.Game.ButtonsOf(presses), true
	}
	finder := s.finder()
	defer s.finders.Put(finder)
	buttons = finder.Order(context.Background(), s.m.Pack(s.m.Game.PressDigits(presses)))
	return buttons, buttons != nil
}

// Solvable reports whether a board has a solution, without looking for the smallest.
func (s *Solver) Solvable(board puzzle.Board) bool {
	_, isSolvable := s.m.LowestSolution(s.vectorOf(board))
	return isSolvable
}

// need returns what must be added to a board to make the goal.
func (s *Solver) need(board puzzle.Board) linear.Vector { return s.m.Need(s.vectorOf(board)) }

func (s *Solver) vectorOf(board puzzle.Board) linear.Vector {
	return s.m.Vector(must(board, s.m.Game.CheckBoard(board)))
}

// Solutions yields a board's solutions, lowest number first.
func (s *Solver) Solutions(board puzzle.Board) iter.Seq[puzzle.Board] {
	lowest, isSolvable := s.m.LowestSolution(s.vectorOf(board))
	return func(yield func(puzzle.Board) bool) {
		if !isSolvable {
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
	lowest, isSolvable := s.m.LowestSolution(s.vectorOf(board))
	return func(yield func(puzzle.Board) bool) {
		for size := -1; isSolvable && size < math.MaxInt; {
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
