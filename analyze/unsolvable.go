package analyze

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/sample"
	"lightsout/puzzle"
)

// None is the Presses of a Request that draws from all unsolvable boards.
const None = -3

// newLoneLights returns the solver of the game that has this one's lights, and a button for each alone. Every board is
// solvable there, so its boards are drawn as any are, and then those that are solvable here are left out.
func (s *Solver) newLoneLights() (*Solver, error) {
	spec := s.m.Game.Spec().Only("size", "states", "shape")
	if err := spec.Set("rule", "1"); err != nil {
		return nil, err
	}
	game, err := spec.Game(puzzle.Size{})
	if err != nil {
		return nil, err
	}
	return NewSolver(game)
}

func (s *Solver) unsolvableStream(
	ctx context.Context, group puzzle.Symmetries, bucket sample.Bucket, seed uint64,
) (*sample.Stream, error) {
	if bucket.UniqueOptimum {
		return nil, errors.New("an unsolvable board has no optimal solution, so none has a unique one")
	}
	if s.m.Solvable().Cmp(s.m.Game.Boards()) == 0 {
		return nil, tooFewError{error: fmt.Errorf("every %s board is solvable", s.m.Game)}
	}
	lone, err := s.loneLights()
	if err != nil {
		return nil, err
	}
	bucket.Presses, bucket.Keeps = Any, func(board linear.Vector) bool {
		_, isSolvable := s.m.LowestSolution(slices.Clone(board))
		return !isSolvable
	}
	return sample.NewStream(ctx, lone.m, lone.WithEffort(s.effort).finder(), group, bucket, seed), nil
}
