package pack

import (
	"fmt"
	"slices"
)

// A usual batch ends at whichever of these it comes to first. Its levels then fit a core's cache.
const (
	recordsInBatch = 1024
	bytesInBatch   = 128 << 10
	bytesPerRecord = bytesInBatch / recordsInBatch
)

// entry is a level or a fault, or else one of two functions.
type entry struct {
	levelOrFault
	// note tells the output something that spans rows, in its turn.
	note func(o *output)
	// work is left for a worker, whose own entries take its place.
	work func(r *reader)
}

// sink gathers what a parser or a judge finds, and hands it over in batches.
type sink struct {
	entries []entry
	kept    keptValues
	bytes   int // of the input that the entries stand for
	most    int // entries in a batch

	handOver func() (goOn bool) // empties the entries
	stopped  bool               // no more levels are wanted
}

func (s *sink) put(f levelOrFault) {
	s.entries = slices.Grow(s.entries, 1)[:len(s.entries)+1]
	e := &s.entries[len(s.entries)-1]
	e.levelOrFault, e.note, e.work = f, nil, nil
	s.added(e)
}

func (s *sink) note(apply func(o *output)) { s.add(&entry{note: apply}) }

func (s *sink) noteLayout(change func(l *Layout)) { s.note(func(o *output) { change(&o.layout) }) }

// skip records a line that was not read as a board, and what it was taken for.
func (s *sink) skip(text, takenFor string) {
	s.note(func(o *output) { addOnce(&o.skipped, fmt.Sprintf("%.40q as %s", text, takenFor)) })
}

// delegate leaves the reading of about so many bytes and records to a worker.
func (s *sink) delegate(bytes, records int, work func(r *reader)) {
	s.bytes += max(bytes, records*bytesPerRecord)
	s.add(&entry{work: work})
}

// room returns how many more records the batch takes. Workers wait least for one another if all batches are alike.
func (s *sink) room() int { return max(1, s.most-s.bytes/bytesPerRecord) }

func (s *sink) add(e *entry) {
	s.entries = append(s.entries, *e)
	s.added(e)
}

func (s *sink) added(e *entry) {
	s.bytes, s.stopped = s.bytes+len(e.Text), s.stopped || e.isLast
	if len(s.entries) >= s.most || s.bytes >= s.most*bytesPerRecord {
		s.flush()
	}
}

func (s *sink) flush() {
	if s.bytes = 0; len(s.entries) > 0 && !s.handOver() {
		s.stopped = true
	}
}

// keptValues holds what a batch's levels point to, so that each does not allocate its own.
type keptValues struct {
	inputs []Input
	values []Value
	claims []Claim
}

func (k *keptValues) reuse() { k.inputs, k.values, k.claims = k.inputs[:0], k.values[:0], k.claims[:0] }

// keep copies some items to the end of a slab. When that is full it starts another, and leaves the old one as it is.
func keep[T any](slab *[]T, items ...T) []T {
	if len(items) == 0 {
		return nil
	}
	if cap(*slab)-len(*slab) < len(items) {
		*slab = make([]T, 0, 2*cap(*slab)+len(items))
	}
	*slab = append(*slab, items...)
	return (*slab)[len(*slab)-len(items) : len(*slab) : len(*slab)]
}
