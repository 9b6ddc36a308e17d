package output

import (
	"context"
	"slices"
	"sync"

	"lightsout/internal/pool"
	"lightsout/internal/storage/parquetfile"
)

// Scan reads every row in parallel, on every core if workers is 0. It makes one visitor for each
// worker, and tells progress, if set, how many rows are done. It returns the first fault in board
// order. An error from a visitor is reported as a Fault of the file.
func (t *Table) Scan(
	ctx context.Context, workers int, progress func(done, total int64), newVisitor func() func(*Batch) error,
) error {
	// Each file is opened by the first worker to reach it, and closed after its last row group.
	files, ends, jobs := make([]sharedFile, len(t.Files)), make([]int, len(t.Files)), 0
	for i, file := range t.Files {
		jobs += file.groups
		files[i].File, ends[i] = file, jobs
	}
	defer func() {
		for i := range files {
			files[i].close()
		}
	}()
	locate := func(job int) (file *sharedFile, group int) {
		i, _ := slices.BinarySearch(ends, job+1)
		return &files[i], job - ends[i] + files[i].groups
	}

	options, done := pool.Options{Workers: workers, Progress: progress}, int64(0)
	options.Report(done, int64(t.Len()))
	return pool.Run(ctx, jobs, workers, func() func(int) (int64, error) {
		var reader parquetfile.Reader
		visit := newVisitor()
		return func(job int) (int64, error) {
			file, group := locate(job)
			file.once.Do(func() { file.opened, file.err = file.reopen() })
			if file.err != nil {
				return 0, file.err
			}
			return file.opened.source.GroupRows[group], file.opened.readGroup(ctx, &reader, group, visit)
		}
	}, func(job int, rows int64) error {
		if file, group := locate(job); group == file.groups-1 {
			file.close()
		}
		done += rows
		options.Report(done, int64(t.Len()))
		return nil
	})
}

type sharedFile struct {
	File
	once   sync.Once
	opened *openFile
	err    error
}

func (f *sharedFile) close() {
	if f.opened != nil {
		f.opened.source.Close()
		f.opened = nil
	}
}
