package pool

import "iter"

// Ahead runs a sequence on a goroutine of its own, and yields its values in order, up to the first error.
//
// Values cross in batches. The sequence is given handOver, to call before it might wait, so that the values so far do
// not wait with it. The consumer's caughtUp is called after each batch, for the same reason. Once the consumer stops,
// the sequence is stopped at its next value, but is not waited for: it may be reading a terminal.
func Ahead[T any](batchSize int, start func(handOver func()) iter.Seq2[T, error], caughtUp func()) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		// At most three batches exist: one being filled, one waiting and one being used.
		f := &filler[T]{full: make(chan []item[T], 1), used: make(chan []item[T], 3), stop: make(chan struct{})}
		defer close(f.stop)
		go f.fill(batchSize, start)
		for batch := range f.full {
			for i := range batch {
				if !yield(batch[i].value, batch[i].err) {
					return
				}
			}
			f.used <- batch[:0]
			caughtUp()
		}
	}
}

type item[T any] struct {
	value T
	err   error
}

type filler[T any] struct {
	batch      []item[T]
	full, used chan []item[T]
	stop       chan struct{}
	isStopped  bool
}

func (f *filler[T]) fill(batchSize int, start func(handOver func()) iter.Seq2[T, error]) {
	defer close(f.full)
	for value, err := range start(f.handOver) {
		f.batch = append(f.batch, item[T]{value, err})
		if len(f.batch) == batchSize {
			f.handOver()
		}
		if f.isStopped || err != nil {
			break
		}
	}
	f.handOver()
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
