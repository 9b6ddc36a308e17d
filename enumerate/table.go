// Package enumerate solves every board of a game on a pool of workers, and writes the table or its shards.
//
// A file appears whole or not at all, and its bytes do not depend on the number of workers.
// Cancelling the context stops a run, and leaves no file but the shards that were finished.
//
// The library is [Table] and [Shards], with their [Options] and [Summary], and the [output.Piece] that names a shard.
package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"sync"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/limits"
	"lightsout/internal/pool"
	"lightsout/internal/prose"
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
	piece := output.Piece{Game: game}
	fill, err := fillerOf(ctx, piece, options.Workers)
	if err != nil {
		return Summary{}, err
	}
	reservation, err := atomicfile.ReserveFile(path, piece.String(), options.Force)
	if err != nil {
		return Summary{}, err
	}
	defer reservation.Release()
	if _, err := os.Stat(path); err == nil && !options.Force {
		switch held, err := output.OpenFile(path); {
		case err != nil:
			const advice = "use --force to replace it"
			return Summary{}, fmt.Errorf("%s exists and is not a table that this release reads; %s", path, advice)
		case held.Piece != piece:
			return Summary{}, fmt.Errorf("%s holds %s; use --force to replace it", path, held.Piece)
		}
	}
	return newRun(game, fill, reservation, []output.File{{Piece: piece, Path: path}}, options).write(ctx)
}

func fillerOf(ctx context.Context, piece output.Piece, workers int) (kernel.Fill, error) {
	if err := piece.Game.Validate(); err != nil {
		return nil, err
	}
	if err := limits.NeedsSmall("a table", piece.Game.Size.Cells()); err != nil {
		return nil, err
	}
	m := linear.New(piece.Game)
	if err := cmp.Or(litonly.CheckSize(m), piece.Validate()); err != nil {
		return nil, err
	}
	if !m.SolutionsWithin(output.MaxSolutions) {
		return nil, fmt.Errorf("%s has %s solutions per board, but a table's limit is 2^30",
			piece.Game, prose.Factors(m.Solutions))
	}
	group, err := m.Game.Group()
	if err != nil {
		return nil, err
	}
	// The costs are found when the first rows are wanted, so that a run with nothing to write does not wait for them.
	prepare := sync.OnceValues(func() (kernel.Fill, error) {
		costs, err := litonly.Costs(ctx, m, pool.Options{Workers: workers})
		return kernel.New(m, group, costs), err
	})
	return func(ctx context.Context, first uint64, count int, block *kernel.Block) error {
		fill, err := prepare()
		if err != nil {
			return err
		}
		return fill(ctx, first, count, block)
	}, nil
}
