// Package enumerate runs the long jobs on the worker pool: writing a table or its shards, and
// counting a game's boards.
package enumerate

import (
	"fmt"

	"lightsout/internal/atomicfile"
	"lightsout/internal/kernel"
	"lightsout/internal/linear"
	"lightsout/internal/output"
	"lightsout/internal/pool"
)

// Options says how tables are written.
type Options struct {
	pool.Options
	Force bool
	// Notice is told of things that the user should know, such as the size of a large run.
	Notice func(format string, args ...any)
	// Warn is told of a fault that the run goes on to mend.
	Warn func(error)
}

// Summary counts what a run wrote.
type Summary struct {
	Files     int
	Bytes     int64
	Boards    uint64
	ByMinimum [64]uint64
}

// run writes parts of one table, which are all equally long.
type run struct {
	Options
	kernel *kernel.Kernel
	cache  output.Cache
	files  []output.Located
}

func newRun(part output.Part, options Options) (*run, error) {
	if err := part.Validate(); err != nil {
		return nil, err
	}
	m := linear.New(part.Game)
	if m.Nullity() > output.MaxNullity {
		return nil, fmt.Errorf("%s has 2^%d solutions per board, but a table's limit is 2^%d", part.Game, m.Nullity(), output.MaxNullity)
	}
	return &run{Options: options, kernel: kernel.New(m)}, nil
}

func (r *run) groupRows() int { return int(min(r.files[0].Rows(), output.GroupRows)) }

func (r *run) groupsPerFile() int { return int(r.files[0].Rows()) / r.groupRows() }

func (r *run) groups() int { return len(r.files) * r.groupsPerFile() }

func (r *run) rows() int64 { return int64(r.groups()) * int64(r.groupRows()) }

type solvedGroup struct {
	output.Encoded
	byMinimum [64]uint64
}

// newWorker returns a function that solves and encodes the run's row groups by number.
func (r *run) newWorker() func(group int) (solvedGroup, error) {
	var block kernel.Block
	encoder := output.NewEncoder(&r.cache)
	return func(group int) (solved solvedGroup, err error) {
		file, within := r.files[group/r.groupsPerFile()], group%r.groupsPerFile()
		r.kernel.Solve(file.First()+uint64(within)*uint64(r.groupRows()), r.groupRows(), &block)
		for _, minimum := range block.MinPresses {
			solved.byMinimum[minimum&63]++
		}
		solved.Encoded, err = encoder.Encode((*output.RowGroup)(&block))
		return solved, err
	}
}

// write sends every file's row groups through one pool, so that small shards keep all workers busy.
func (r *run) write() (summary Summary, err error) {
	if len(r.files) == 0 {
		return summary, nil
	}
	file, err := atomicfile.Create(r.files[0].Path)
	if err != nil {
		return summary, err
	}
	defer func() { file.Discard() }()
	atomicfile.Sweep(file.Folder())
	if err := r.checkSpace(file.Folder()); err != nil {
		return summary, err
	}

	r.Report(0, r.rows())
	writer := output.NewWriter(file, r.files[0].Part)
	err = pool.Run(r.groups(), r.Workers, r.newWorker, func(group int, solved solvedGroup) error {
		if err := writer.Append(solved.Encoded); err != nil {
			return err
		}
		summary.Boards += uint64(r.groupRows())
		for minimum, boards := range solved.byMinimum {
			summary.ByMinimum[minimum] += boards
		}
		r.Report(int64(summary.Boards), r.rows())
		if (group+1)%r.groupsPerFile() != 0 {
			return nil
		}
		if err := writer.Finish(); err != nil {
			return err
		}
		if err := atomicfile.Commit(file); err != nil {
			return err
		}
		summary.Bytes += writer.Size()
		if summary.Files++; summary.Files < len(r.files) {
			next, err := atomicfile.Create(r.files[summary.Files].Path)
			if err != nil {
				return err
			}
			file, writer = next, output.NewWriter(next, r.files[summary.Files].Part)
		}
		return nil
	})
	return summary, err
}
