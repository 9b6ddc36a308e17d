package enumerate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/parquetfile"
	"lightsout/output"
	"lightsout/puzzle"
)

const (
	maxShardsPerRun = 1 << 20
	// A job that writes one shard opens only this many others, or a cluster's work would be quadratic.
	neighboursOpened = 16
)

// Shards writes into a folder the shard that want names, or every shard if want.Shard is 0.
// Without Force it skips those that are already there and whole.
func Shards(ctx context.Context, want output.Piece, folder string, options Options) (Summary, error) {
	first, last := want.Shard, want.Shard
	if want.Shard == 0 {
		first, last = 1, want.Shards
	}
	piece := output.Piece{Game: want.Game, Shard: first, Shards: want.Shards}
	fill, err := fillerOf(ctx, piece, options.Workers)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return Summary{}, err
	}
	if last-first >= maxShardsPerRun {
		return Summary{}, fmt.Errorf("one run writes at most %d shards; write each with --shard", maxShardsPerRun)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return Summary{}, fmt.Errorf("cannot use %s as the folder for shards: %w", folder, errors.Unwrap(err))
	}
	reservation, err := atomicfile.ReserveFolder(folder, fmt.Sprint(want.Game, " in ", want.Shards), options.Force)
	if err != nil {
		return Summary{}, err
	}
	defer reservation.Release()
	if err := refuseStrays(want, folder); err != nil {
		return Summary{}, err
	}
	var files []output.File
	for ; piece.Shard <= last; piece.Shard++ {
		file := output.File{Piece: piece, Path: filepath.Join(folder, piece.FileName())}
		switch err := checkShard(ctx, file); {
		case err == nil && !options.Force:
			continue
		case errors.As(err, new(*output.Fault)):
			if options.Warn != nil {
				options.Warn(fmt.Errorf("rewriting a damaged shard: %w", err))
			}
		case err != nil && !errors.Is(err, os.ErrNotExist):
			return Summary{}, err
		}
		files = append(files, file)
	}
	return newRun(want.Game, fill, reservation, files, options).write(ctx)
}

// refuseStrays keeps a folder to one game and one shard count.
func refuseStrays(want output.Piece, folder string) error {
	names, err := parquetfile.Names(folder)
	if err != nil {
		return err
	}
	for i, name := range names {
		named, ok := namedPiece(want.Game, name)
		expected := ok && named.Shards == want.Shards
		if expected && want.Shard != 0 && named != want && i >= neighboursOpened {
			continue
		}
		held, err := output.OpenFile(filepath.Join(folder, name))
		switch {
		case err == nil && (held.Game != want.Game || held.Shards != want.Shards):
			return fmt.Errorf("%s already holds %s, in %s; choose another folder", folder, held.Piece, name)
		case !expected:
			return fmt.Errorf("%s holds %s, which is not the name of one of these shards; "+
				"move it or choose another folder", folder, name)
		case errors.Is(err, output.ErrNewer):
			return err
		}
	}
	return nil
}

// checkShard returns nil only if the file is there, holds the right piece and passes its checksums.
func checkShard(ctx context.Context, want output.File) error {
	held, err := output.OpenFile(want.Path)
	if err != nil {
		return err
	}
	if held.Piece != want.Piece {
		return &output.Fault{Path: want.Path, Cause: fmt.Errorf("it holds %s", held.Piece)}
	}
	return held.CheckPages(ctx)
}

var shardName = regexp.MustCompile(`^boards-(\d{1,18})-of-(\d{1,18})\.parquet$`)

// namedPiece returns the shard of the game that has the given file name, if there is one.
func namedPiece(game puzzle.Game, name string) (output.Piece, bool) {
	numbers := shardName.FindStringSubmatch(name)
	if numbers == nil {
		return output.Piece{}, false
	}
	piece := output.Piece{Game: game}
	piece.Shard, _ = strconv.ParseUint(numbers[1], 10, 64)
	piece.Shards, _ = strconv.ParseUint(numbers[2], 10, 64)
	return piece, piece.Shard >= 1 && piece.Shard <= piece.Shards && piece.FileName() == name
}
