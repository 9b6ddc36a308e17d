// Package pool runs numbered jobs in parallel and hands over their results in order.
package pool

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Run does jobs 0 to count-1 on at most the given number of workers, each made by newWorker so that
// it can own its buffers. It calls collect with each result in job order, never concurrently.
//
// Only four results per worker wait at a time, so memory does not depend on count. The error returned
// is that of the lowest-numbered job to fail, whatever the number of workers.
func Run[T any](
	ctx context.Context, count, workers int,
	newWorker func() func(job int) (T, error), collect func(job int, result T) error,
) error {
	type outcome struct {
		result T
		err    error
	}
	workers = min(Options{Workers: workers}.Count(), count)
	window := 4 * workers
	jobs := make(chan int, window)
	outcomes := make([]chan outcome, window)
	for job := range window {
		outcomes[job] = make(chan outcome, 1)
		if job < count {
			jobs <- job
		}
	}

	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			work := newWorker()
			for job := range jobs {
				done := outcome{err: ctx.Err()}
				if done.err == nil {
					done.result, done.err = work(job)
				}
				outcomes[job%window] <- done
			}
			return nil
		})
	}
	group.Go(func() error {
		defer close(jobs)
		for job := range count {
			done := <-outcomes[job%window]
			if err := cmp.Or(done.err, ctx.Err()); err != nil {
				return err
			}
			if err := collect(job, done.result); err != nil {
				return err
			}
			if job+window < count {
				jobs <- job + window
			}
		}
		return nil
	})
	return group.Wait()
}

// Each runs jobs that give no result, and reports how many are done.
func Each(ctx context.Context, count int, options Options, newWorker func() func(job int) error) error {
	return Run(ctx, count, options.Workers, func() func(int) (struct{}, error) {
		work := newWorker()
		return func(job int) (struct{}, error) { return struct{}{}, work(job) }
	}, func(job int, _ struct{}) error {
		options.Report(int64(job+1), int64(count))
		return nil
	})
}

// Parts gives each worker a value of its own, to be added up when all are done.
type Parts[T any] struct {
	mutex sync.Mutex
	All   []T
}

// Add keeps a worker's value, and returns it.
func (p *Parts[T]) Add(part T) T {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.All = append(p.All, part)
	return part
}
