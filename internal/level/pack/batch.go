package pack

import (
	"cmp"
	"errors"
	"iter"

	"lightsout/internal/pool"
)

// Every command takes its levels through one pipeline. One goroutine reads the input, and only finds where records end.
// A worker then takes each batch through these steps:
//
//	parse     beside the other workers
//	output    in its turn at the first gate, since some things span rows
//	use       beside the others again: solve, judge and print
//	deliver   in its turn at the last gate

// Source gives levels to the pipeline: those of a pack, or of several.
type Source func(feed *Feed)

// Feed is the pipeline's inlet.
type Feed struct {
	send    func(job) bool
	stopped bool
}

// job is a part of one pack.
type job struct {
	out     *output
	entries []entry
}

// Joined returns the levels of some sources, one after another.
func Joined(sources ...Source) Source {
	return func(feed *Feed) {
		for i := 0; i < len(sources) && !feed.stopped; i++ {
			sources[i](feed)
		}
	}
}

// Failed returns a source that has nothing but an error, with no line.
func Failed(err error) Source {
	return func(feed *Feed) { feed.run("", Options{}, func(s *sink) { s.put(levelOrFault{err: err}) }) }
}

// Listed returns a source of levels that are at hand, each of about so many bytes. Any worker may ask for any of them.
func Listed(count, bytes int, levelAt func(index int) Level) Source {
	return func(feed *Feed) {
		feed.run("", Options{}, func(s *sink) {
			step := min(recordsInBatch, 1+bytesInBatch/bytes)
			for start := 0; start < count && !s.stopped; start += step {
				s.delegate(bytesInBatch, step, func(r *reader) {
					for index := start; index < min(start+step, count); index++ {
						r.out.put(levelOrFault{Level: levelAt(index)})
					}
				})
			}
		})
	}
}

// run has one pack read.
func (feed *Feed) run(name string, options Options, read func(*sink)) {
	out, s := newOutput(name, &options), &sink{most: recordsInBatch}
	s.handOver = func() bool {
		feed.stopped = feed.stopped || !feed.send(job{out, s.entries})
		s.entries, s.kept = nil, keptValues{}
		return !feed.stopped
	}
	read(s)
	s.note((*output).finish)
	s.flush()
}

// Batch is some levels and faults that follow one another. They are valid only until its user returns.
type Batch struct {
	Before int // the levels and faults in earlier batches
	items  []*levelOrFault
	turn   *pool.Turn
}

// All yields each level, or a fault with as much of its level as is known.
func (b *Batch) All(yield func(*Level, error) bool) {
	for _, f := range b.items {
		if !yield(&f.Level, f.err) {
			return
		}
	}
}

// AwaitTurn returns once all earlier batches are delivered, or fails if one of them has. From then until it returns,
// the batch's user is alone with whatever all of them share.
func (b *Batch) AwaitTurn() error {
	if !b.turn.Await(pool.LastGate) {
		return pool.ErrStopped
	}
	return nil
}

// Run has the batches used on every core, up to the first error or the first fault that cuts a pack short. Each worker
// gets a user of its own.
func (source Source) Run(newUser func() func(*Batch) error) error {
	before := new(int)
	err := pool.Stream(func(send func(job) bool) { source(&Feed{send: send}) }, func() func(job, *pool.Turn) error {
		return newWorker(newUser(), before, true).do
	})
	if errors.Is(err, errNoMore) {
		return nil
	}
	return err
}

// Levels takes the same steps on the caller's goroutine, and yields levels that stay valid.
func (source Source) Levels() iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		w := newWorker(func(b *Batch) error {
			for level, err := range b.All {
				if !yield(*level, err) {
					return errNoMore
				}
			}
			return nil
		}, new(int), false)
		source(&Feed{send: func(next job) bool { return w.do(next, nil) == nil }})
	}
}

var errNoMore = errors.New("no more levels are wanted")

// worker takes one job after another through the steps.
type worker struct {
	sink
	reader       *reader
	use          func(*Batch) error
	reusesMemory bool
	before       *int // which all the workers count up at the first gate

	out   *output
	batch Batch
	err   error
}

func newWorker(use func(*Batch) error, before *int, reusesMemory bool) *worker {
	w := &worker{use: use, before: before, reusesMemory: reusesMemory}
	// A job is cut up only if it is far larger than usual, since it then keeps the next ones waiting.
	w.most, w.handOver = 4*recordsInBatch, func() bool { return w.deliver(false) }
	return w
}

func (w *worker) do(next job, turn *pool.Turn) error {
	if next.out != w.out {
		w.out, w.reader = next.out, newReader(&w.sink)
	}
	w.batch.turn, w.stopped = turn, false
	for i := 0; i < len(next.entries) && !w.stopped; i++ {
		if e := &next.entries[i]; e.work != nil {
			e.work(w.reader)
		} else {
			w.add(e)
		}
	}
	w.deliver(true)
	return w.err
}

// deliver takes the sink's entries through the output and their use. A batch ends at each fault, and the output waits
// to hear whether more is wanted, so that its summary tells of no more than was.
func (w *worker) deliver(endsJob bool) (goOn bool) {
	b, out, entries := &w.batch, w.out, w.entries
	for hasPassed := false; w.err == nil && !hasPassed && (len(entries) > 0 || endsJob); {
		if !b.turn.Await(pool.FirstGate) {
			w.err = pool.ErrStopped
			break
		}
		b.items, entries = out.take(entries, b.items[:0])
		b.Before, *w.before = *w.before, *w.before+len(b.items)
		endsInFault := len(b.items) > 0 && b.items[len(b.items)-1].err != nil
		if hasPassed = endsJob && len(entries) == 0 && !endsInFault && !out.isFinished; hasPassed {
			b.turn.Pass(pool.FirstGate)
		}
		if len(b.items) > 0 {
			w.err = w.use(b)
		}
		if !hasPassed && (w.err != nil || out.stopped || out.isFinished) {
			w.endPack()
			break
		}
	}
	if w.entries, w.bytes = w.entries[:0], 0; w.reusesMemory {
		w.kept.reuse()
	} else {
		w.kept = keptValues{}
	}
	return w.err == nil
}

func (w *worker) endPack() {
	if w.batch.AwaitTurn() == nil {
		w.out.summarise()
	}
	if w.out.stopped {
		w.err = cmp.Or(w.err, errNoMore)
	}
}
