package analyze

import (
	"cmp"
	"context"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/syndromes"
	"lightsout/puzzle"
)

// Closest is as near to the goal as presses can bring a board.
type Closest struct {
	// Board is the same on every machine. For a solvable board it is the goal.
	Board puzzle.Board
	// Wrong has a 1 for each light in which it differs from the goal.
	Wrong puzzle.Board
	// Proven says that no presses leave fewer lights wrong. Otherwise only AtLeast so many must be.
	Proven  bool
	AtLeast int
	// Way holds the presses that reach it, and says whether they are the fewest that do.
	Way Result
}

// Closest finds the fewest lights that must differ from the goal, whatever is pressed. It refuses a lit-only game,
// and one of more than 4,096 cells.
func (s *Solver) Closest(ctx context.Context, board puzzle.Board) (closest Closest, err error) {
	m := s.m
	if err := cmp.Or(m.Game.CheckBoard(board), syndromes.Check(m)); err != nil {
		return Closest{}, err
	}
	changes := m.New(m.Lights)
	if !s.Solvable(board) {
		if changes, closest.AtLeast, err = s.fewestChanges(ctx, board); err != nil {
			return Closest{}, err
		}
	}
	// Presses that would solve the board with those lights changed leave just those wrong.
	changed, wrong := m.Vector(board), m.Unpack(changes, m.Lights)
	m.AddTimes(changed, changes, 1)
	if closest.Way, err = s.SolveContext(ctx, m.Board(changed)); err != nil {
		return Closest{}, err
	}
	for light, amount := range wrong {
		wrong[light] = min(amount, 1)
	}
	closest.Board, closest.Wrong = m.Game.Press(board, closest.Way.Solution), m.Game.BoardFrom(wrong)
	closest.Proven = closest.Wrong.Count() == closest.AtLeast
	return closest, nil
}

// syndromeGame is the game of a solver's syndromes, with a solver of its own.
type syndromeGame struct {
	*syndromes.Game
	solver *Solver
}

func (s *Solver) newSyndromeGame() (syndromeGame, error) {
	game, err := syndromes.New(s.m)
	if err != nil {
		return syndromeGame{}, err
	}
	return syndromeGame{game, solverOf(game.Map)}, nil
}

// fewestChanges returns what to add to an unsolvable board to make it solvable, and a bound on the lights that takes.
func (s *Solver) fewestChanges(ctx context.Context, board puzzle.Board) (_ linear.Vector, atLeast int, _ error) {
	game, err := s.syndromeGame()
	if err != nil {
		return nil, 0, err
	}
	solver := game.solver.WithEffort(s.effort).WithProgress(s.progress)
	result, err := solver.SolveContext(ctx, game.BoardOf(s.need(board)))
	if err != nil {
		return nil, 0, err
	}
	if !game.CountsLights {
		return game.Changes(result.Solution), 1, nil
	}
	return game.Changes(result.Solution), max(result.MinPresses, result.AtLeast), nil
}
