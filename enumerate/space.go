package enumerate

import (
	"context"
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"lightsout/internal/pool"
	"lightsout/internal/storage/atomicfile"
)

const (
	largeRunRows  = 1 << 27
	sampledGroups = 8
)

// checkSpace estimates a large run's size from a few of its row groups, and refuses if it will not fit.
func (r *run) checkSpace(ctx context.Context, folder string) error {
	rows := r.rows
	if rows < largeRunRows {
		return nil
	}
	sampledBytes := 0
	err := pool.Run(ctx, sampledGroups, r.Workers, func() func(int) (*solvedGroup, error) {
		solve := r.newWorker(ctx)
		return func(sample int) (*solvedGroup, error) {
			// Even spacing would pick only groups whose low bits are all zero.
			_, place := math.Modf(float64(sample+1) * math.Phi)
			return solve(int(place * float64(r.groups())))
		}
	}, func(_ int, solved *solvedGroup) error {
		sampledBytes += solved.Size()
		return nil
	})
	if err != nil {
		return err
	}
	needed := uint64(min(float64(sampledBytes)/sampledGroups*float64(r.groups()), math.MaxInt64))
	free, err := atomicfile.FreeSpace(folder)
	if err != nil {
		return fmt.Errorf("cannot find the free space in %s: %w", folder, err)
	}
	if needed > free {
		return fmt.Errorf("%s rows need about %s, but the disk of %s has %s free",
			humanize.Comma(rows), humanize.Bytes(needed), folder, humanize.Bytes(free))
	}
	if r.Notice != nil {
		r.Notice(fmt.Sprintf("writing %s rows, about %s", humanize.Comma(rows), humanize.Bytes(needed)))
	}
	return nil
}
