package enumerate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"lightsout/internal/atomicfile"
	"lightsout/internal/output"
)

const (
	maxShardsPerRun = 1 << 20
	// A job that writes one shard opens only this many others, or a cluster's work would be quadratic.
	neighboursOpened = 16
)

// Shards writes into a folder the shard that want names, or every shard if want.Shard is 0.
// Without Force it skips those that are already there and whole.
func Shards(want output.Part, folder string, options Options) (Summary, error) {
	first, last := want.Shard, want.Shard
	if want.Shard == 0 {
		first, last = 1, want.Shards
	}
	part := output.Part{Game: want.Game, Shard: first, Shards: want.Shards}
	r, err := newRun(part, options)
	if err != nil {
		return Summary{}, err
	}
	if last-first >= maxShardsPerRun {
		return Summary{}, fmt.Errorf("one run writes at most %d shards; write each with --shard", maxShardsPerRun)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return Summary{}, fmt.Errorf("cannot use %s as the folder for shards: %w", folder, errors.Unwrap(err))
	}
	if err := refuseStrays(want, folder); err != nil {
		return Summary{}, err
	}
	atomicfile.Sweep(folder)
	for ; part.Shard <= last; part.Shard++ {
		file := output.Located{Part: part, Path: filepath.Join(folder, part.FileName())}
		switch err := checkShard(file); {
		case err == nil && !options.Force:
			continue
		case errors.As(err, new(*output.Fault)):
			options.Warn(fmt.Errorf("rewriting a damaged shard: %w", err))
		case err != nil && !errors.Is(err, os.ErrNotExist):
			return Summary{}, err
		}
		r.files = append(r.files, file)
	}
	return r.write()
}

// refuseStrays keeps a folder to one game and one shard count.
func refuseStrays(want output.Part, folder string) error {
	names, err := output.ParquetNames(folder)
	if err != nil {
		return err
	}
	for i, name := range names {
		named, ok := output.NamedPart(want.Game, name)
		expected := ok && named.Shards == want.Shards
		if expected && want.Shard != 0 && named != want && i >= neighboursOpened {
			continue
		}
		held, err := output.PartOf(filepath.Join(folder, name))
		switch {
		case err == nil && (held.Game != want.Game || held.Shards != want.Shards):
			return fmt.Errorf("%s already holds %s, in %s; choose another folder", folder, held, name)
		case !expected:
			return fmt.Errorf("%s holds %s, which is not the name of one of these shards; move it or choose another folder", folder, name)
		case errors.Is(err, output.ErrNewer):
			return err
		}
	}
	return nil
}

// checkShard returns nil only if the file is there, holds the right part and passes its checksums.
func checkShard(want output.Located) error {
	f, err := output.Open(want.Path)
	if err != nil {
		return err
	}
	defer f.Close()
	if f.Part != want.Part {
		return &output.Fault{Path: want.Path, Cause: fmt.Errorf("it holds %s", f.Part)}
	}
	return f.CheckPages()
}
