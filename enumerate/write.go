package enumerate

import (
	"cmp"
	"context"
	"slices"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/pool"
	"lightsout/internal/storage/atomicfile"
	"lightsout/output"
	"lightsout/puzzle"
)

// groupRows returns the number of rows in a file's full row groups. Small ones take less memory and stay nearer the
// processor, but a footer has an entry for each.
func groupRows(file output.File) uint64 {
	if file.Rows() <= 1<<30 {
		return 1 << 18
	}
	return 1 << 20
}

// run writes some pieces of one table. Their row groups are numbered together, and go through one
// pool, so that small shards keep all workers busy.
type run struct {
	Options
	fill        kernel.Fill
	reservation *atomicfile.Reservation
	encoder     *output.Encoder
	files       []output.File
	ends        []int // per file, the number of the row group after its last
	rows        int64

	summary Summary
	file    *atomicfile.File
	writer  *output.Writer
}

func newRun(
	game puzzle.Game, fill kernel.Fill, reservation *atomicfile.Reservation, files []output.File, options Options,
) *run {
	r := &run{Options: options, fill: fill, reservation: reservation, encoder: output.NewEncoder(game), files: files}
	groups := 0
	for _, file := range files {
		groups += int((file.Rows()-1)/groupRows(file) + 1)
		r.ends, r.rows = append(r.ends, groups), r.rows+int64(file.Rows())
	}
	return r
}

func (r *run) groups() int { return r.ends[len(r.ends)-1] }

// boardsOf returns the range of boards in a row group.
func (r *run) boardsOf(group int) (first uint64, count int) {
	i, _ := slices.BinarySearch(r.ends, group+1)
	if i > 0 {
		group -= r.ends[i-1]
	}
	file := r.files[i]
	skipped := uint64(group) * groupRows(file)
	return file.First() + skipped, int(min(file.Rows()-skipped, groupRows(file)))
}

type solvedGroup struct {
	output.RowGroup
	rows      int
	byMinimum [256]uint32
}

// newWorker returns a function that solves and encodes the run's row groups by number.
func (r *run) newWorker(ctx context.Context) func(group int) (*solvedGroup, error) {
	var block kernel.Block
	return func(group int) (*solvedGroup, error) {
		first, count := r.boardsOf(group)
		err := r.fill(ctx, first, count, &block)
		if err != nil {
			return nil, err
		}
		solved := &solvedGroup{rows: count}
		for _, minimum := range block.MinPresses {
			solved.byMinimum[byte(minimum)]++
		}
		solved.RowGroup, err = r.encoder.Encode((*output.Block)(&block))
		return solved, err
	}
}

func (r *run) write(ctx context.Context) (Summary, error) {
	if len(r.files) == 0 {
		return Summary{}, nil
	}
	if err := r.startFile(); err != nil {
		return Summary{}, err
	}
	if err := r.checkSpace(ctx, r.file.Folder()); err != nil {
		return Summary{}, err
	}
	r.report()
	newWorker := func() func(int) (*solvedGroup, error) { return r.newWorker(ctx) }
	err := pool.Run(ctx, r.groups(), r.Workers, newWorker, func(group int, solved *solvedGroup) error {
		if err := r.append(solved); err != nil || group+1 < r.ends[r.summary.Files] {
			return err
		}
		return r.finishFile(ctx)
	})
	return r.summary, err
}

func (r *run) report() { pool.Options{Progress: r.Progress}.Report(int64(r.summary.Boards), r.rows) }

func (r *run) startFile() error {
	next := r.files[r.summary.Files]
	file, err := r.reservation.Create(next.Path)
	if err == nil {
		r.file, r.writer = file, output.NewWriter(file, next.Piece)
	}
	return err
}

func (r *run) append(solved *solvedGroup) error {
	if err := r.writer.Append(solved.RowGroup); err != nil {
		return err
	}
	r.summary.Boards += uint64(solved.rows)
	for minimum, boards := range solved.byMinimum {
		if boards == 0 {
			continue
		}
		for len(r.summary.ByMinimum) <= minimum {
			r.summary.ByMinimum = append(r.summary.ByMinimum, 0)
		}
		r.summary.ByMinimum[minimum] += uint64(boards)
	}
	r.report()
	return nil
}

// finishFile puts the file in place, and starts the next.
func (r *run) finishFile(ctx context.Context) error {
	size, err := r.writer.Finish()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if err := atomicfile.Commit(r.file); err != nil {
		return err
	}
	r.summary.Bytes += size
	r.summary.Files++
	if r.summary.Files == len(r.files) {
		return nil
	}
	return r.startFile()
}
