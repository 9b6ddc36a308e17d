package pool

import "iter"

// Ahead runs a sequence on a goroutine of its own, and yields its values in order, a batch at a time.
//
// The sequence is made with a function to call before it might wait, which hands over the values so far. Once the
// consumer stops, the sequence is stopped at its next value, but is not waited for: it may be reading a terminal.
func Ahead[T any](batchSize int, start func(handOver func()) iter.Seq[T]) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		// At most three batches exist: one being filled, one waiting and one being used.
		full, used, stop := make(chan []T, 1), make(chan []T, 3), make(chan struct{})
		defer close(stop)
		go func() {
			defer close(full)
			f := filler[T]{full: full, used: used, stop: stop}
			for value := range start(f.handOver) {
				if f.batch = append(f.batch, value); len(f.batch) == batchSize {
					f.handOver()
				}
				if f.isStopped {
					return
				}
			}
			f.handOver()
		}()
		for batch := range full {
			if !yield(batch) {
				return
			}
			used <- batch[:0]
		}
	}
}

type filler[T any] struct {
	batch      []T
	full, used chan []T
	stop       chan struct{}
	isStopped  bool
}

func (f *filler[T]) handOver() {
	if len(f.batch) == 0 {
		return
	}
	select {
	case f.full <- f.batch:
	case <-f.stop:
		f.isStopped = true
	}
	select {
	case f.batch = <-f.used:
	default:
		f.batch = nil
	}
}
