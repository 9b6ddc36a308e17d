// Package enumerate solves every board of a game on a pool of workers, and writes the table or its shards.
//
// A file appears whole or not at all, and its bytes do not depend on the number of workers.
// Cancelling the context stops a run, and leaves no file but the shards that were finished.
package enumerate

import (
	"context"
	"fmt"
	"os"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/present/prose"
	"lightsout/internal/storage/atomicfile"
	"lightsout/output"
	"lightsout/puzzle"
)

// Options says how tables are written. The zero Options uses every core, and says nothing.
type Options struct {
	Workers int
	// Force replaces any regular file, and rewrites shards that are done.
	Force bool
	// Progress is told how many of the run's rows are written.
	Progress func(done, total int64)
	// Notice is told the size of a large run before it starts.
	Notice func(message string)
	// Warn is told of a fault that the run goes on to mend.
	Warn func(error)
}

// Summary counts what a run wrote.
type Summary struct {
	Files     int
	Bytes     int64
	Boards    uint64
	ByMinimum []uint64 // the solvable boards, from 0 presses up
}

// Table writes a game's whole table to one file.
// Without Force, the only file that it replaces is a table of the same game. It refuses a path to which
// another run is writing another game.
func Table(ctx context.Context, game puzzle.Game, path string, options Options) (Summary, error) {
	part := output.Part{Game: game}
	fill, err := fillerOf(part)
	if err != nil {
		return Summary{}, err
	}
	claim, err := atomicfile.ClaimFile(path, part.String(), options.Force)
	if err != nil {
		return Summary{}, err
	}
	defer claim.Release()
	if _, err := os.Stat(path); err == nil && !options.Force {
		switch held, err := output.OpenFile(path); {
		case err != nil:
			return Summary{},
				fmt.Errorf("%s exists and is not a table that this release reads; use --force to replace it", path)
		case held.Part != part:
			return Summary{}, fmt.Errorf("%s holds %s; use --force to replace it", path, held.Part)
		}
	}
	return newRun(game, fill, claim, []output.File{{Part: part, Path: path}}, options).write(ctx)
}

func fillerOf(part output.Part) (kernel.Fill, error) {
	if err := part.Validate(); err != nil {
		return nil, err
	}
	m := linear.New(part.Game)
	if !m.SolutionsWithin(output.MaxSolutions) {
		return nil, fmt.Errorf("%s has %s solutions per board, but a table's limit is 2^30",
			part.Game, prose.Factors(m.Solutions))
	}
	group, err := m.Game.Group()
	if err != nil {
		return nil, err
	}
	return kernel.New(m, group), nil
}
