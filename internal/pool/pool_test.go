package pool

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrderWithFewWaiting(t *testing.T) {
	const workers = 4
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(workers))
	var started, made atomic.Int64
	next := 0
	err := Run(t.Context(), 1000, 200, func() func(int) (int, error) {
		made.Add(1)
		return func(job int) (int, error) {
			started.Add(1)
			runtime.Gosched()
			return job * job, nil
		}
	}, func(job, square int) error {
		if job != next || square != job*job || started.Load() > int64(job+4*workers) {
			return fmt.Errorf("job %d gave %d in turn %d, with %d started", job, square, next, started.Load())
		}
		next++
		return nil
	})
	if err != nil || next != 1000 || made.Load() != workers {
		t.Fatalf("collected %d on %d workers: %v", next, made.Load(), err)
	}
}

func TestTheLowestFailureIsReported(t *testing.T) {
	var made atomic.Int64
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	laterFailed := make(chan bool)
	err := Run(t.Context(), 2, 1000, func() func(int) (int, error) {
		made.Add(1)
		return func(job int) (int, error) {
			if job == 0 {
				<-laterFailed
			} else {
				close(laterFailed)
			}
			return 0, fmt.Errorf("job %d", job)
		}
	}, func(int, int) error { return nil })
	if err == nil || err.Error() != "job 0" || made.Load() != 2 {
		t.Fatalf("got %v from %d workers, want job 0 from 2", err, made.Load())
	}
}
