// Package pool runs numbered jobs in parallel and hands over their results in order.
package pool

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// Run does jobs 0 to count-1 on at most the given number of workers, each made by newWorker so that
// it can own its buffers. It calls collect with each result in job order, never concurrently.
//
// Only two results per worker wait at a time, so memory does not depend on count. The error returned
// is that of the lowest-numbered job to fail, whatever the number of workers.
func Run[T any](count, workers int, newWorker func() func(job int) (T, error), collect func(job int, result T) error) error {
	type outcome struct {
		result T
		err    error
	}
	workers = min(workers, count)
	window := 2 * workers
	jobs := make(chan int, window)
	outcomes := make([]chan outcome, window)
	for job := range window {
		outcomes[job] = make(chan outcome, 1)
		if job < count {
			jobs <- job
		}
	}

	group, ctx := errgroup.WithContext(context.Background())
	for range workers {
		group.Go(func() error {
			work := newWorker()
			for job := range jobs {
				if err := ctx.Err(); err != nil {
					return err
				}
				result, err := work(job)
				outcomes[job%window] <- outcome{result, err}
			}
			return nil
		})
	}
	group.Go(func() error {
		defer close(jobs)
		for job := range count {
			done := <-outcomes[job%window]
			if done.err != nil {
				return done.err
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
