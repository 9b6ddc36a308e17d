package profiles

import (
	"context"
	"math"
	"slices"
	"sync"

	"lightsout/internal/pool"
)

// What the budget is charged, besides the work that stage.advance reports. These were measured once. Changing
// one changes which games are within the budget.
const (
	stepsPerMove         = 100 // to look a profile up
	stepsPerPlannedDigit = 10
	stepsPerCountWord    = 3
	bytesPerMove         = 8
	bytesPerRoute        = 8
)

// expansion makes one layer from the one before, by trying each of a stage's choices on each profile.
type expansion struct {
	*census
	stage         *stage
	before, after *layer
	moves         []move // per profile before, and choice
}

// move is where a choice takes a profile.
type move struct {
	to   uint32 // the number of a profile in the layer after
	gain uint16 // of the offset
}

// batch is the profiles that a run of moves lead to. Workers make them, and then one goroutine files them in
// order, so that their numbers do not depend on the workers.
type batch struct {
	firstMove int
	profiles  []uint16
	hashes    []uint32
	work      int64
}

func (e *expansion) findProfiles(ctx context.Context) error {
	count, choices := len(e.before.spans), len(e.stage.choices)
	held := e.routeBytes + e.before.bytes() + bytesPerMove*int64(count*choices)
	// What a stage must cost is spent first, so that a hopeless one is not begun.
	planning := stepsPerPlannedDigit * e.before.width * len(e.patterns.Classes)
	if !e.budget.Spend(int64(count*choices)*stepsPerMove+int64(planning), held) {
		return ErrOverBudget
	}
	e.moves = make([]move, count*choices)

	const entriesPerJob, leastWidth = 1 << 15, 16
	perJob := max(1, entriesPerJob/max(leastWidth, e.after.width)/choices)
	spare := sync.Pool{New: func() any { return &batch{} }}
	newWorker := func() func(int) (*batch, error) {
		scratch := make([]uint16, e.after.width)
		return func(job int) (*batch, error) {
			b := spare.Get().(*batch)
			e.fill(b, job*perJob, min(count, (job+1)*perJob), scratch)
			return b, nil
		}
	}
	return pool.Run(ctx, (count+perJob-1)/perJob, e.workers, newWorker, func(_ int, b *batch) error {
		e.file(b)
		if !e.budget.Spend(b.work, held+e.after.bytes()) || len(e.after.spans) > math.MaxInt32 {
			return ErrOverBudget
		}
		spare.Put(b)
		return nil
	})
}

// fill makes the moves of the profiles numbered from first up to end.
func (e *expansion) fill(b *batch, first, end int, scratch []uint16) {
	choices, width := e.stage.choices, e.after.width
	size := (end - first) * len(choices) * width
	b.firstMove, b.work = first*len(choices), 0
	b.profiles, b.hashes = slices.Grow(b.profiles[:0], size)[:size], b.hashes[:0]
	for from := first; from < end; from++ {
		for i := range choices {
			made := b.profiles[len(b.hashes)*width:][:width]
			gain, _, work := e.stage.advance(e.before.profile(from), &choices[i], made, scratch)
			e.moves[from*len(choices)+i].gain = gain
			b.hashes, b.work = append(b.hashes, hashOf(made)), b.work+int64(work)
		}
	}
}

// file gives each of a batch's profiles its place in the new layer.
func (e *expansion) file(b *batch) {
	choices, width := len(e.stage.choices), e.after.width
	for i, hash := range b.hashes {
		number := b.firstMove + i
		move, made := &e.moves[number], b.profiles[i*width:][:width]
		by := route{from: uint32(number / choices), choice: uint8(number % choices)}
		offsets := e.before.spans[by.from]
		offsets = span{offsets.low + move.gain, offsets.high + move.gain}
		if !e.prunes || e.canBeat(made, offsets.high) {
			move.to = e.after.reach(made, hash, offsets, by)
		}
	}
}

// carryCounts gives each worker a range of the new profiles to add up.
func (e *expansion) carryCounts(ctx context.Context) error {
	const movesPerShare = 1 << 12
	words := e.after.placeCounts(e.m.Power(e.buttonsDone).BitLen()/64 + 1)
	steps := stepsPerCountWord * int64(len(e.before.counts)*len(e.stage.choices))
	held := e.routeBytes + e.before.bytes() + e.after.bytes() + bytesPerMove*int64(len(e.moves)) + 8*int64(words)
	if !e.budget.Spend(steps, held) {
		return ErrOverBudget
	}
	e.after.counts = make([]uint64, words)
	shares, count := min(pool.Options{Workers: e.workers}.Count(), 1+len(e.moves)/movesPerShare), len(e.after.spans)
	return pool.Each(ctx, shares, pool.Options{Workers: shares}, func() func(int) error {
		return func(share int) error {
			return e.carryInto(ctx, uint32(share*count/shares), uint32((share+1)*count/shares))
		}
	})
}

// carryInto adds up the counts of the new profiles that are numbered from first up to end.
func (e *expansion) carryInto(ctx context.Context, first, end uint32) error {
	const profilesBetweenAsking = 1 << 12
	choices := e.stage.choices
	for from := range e.before.spans {
		if from%profilesBetweenAsking == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for i, move := range e.moves[from*len(choices):][:len(choices)] {
			if move.to >= first && move.to < end {
				e.after.addCounts(move.to, e.before, from, move.gain, choices[i].ways)
			}
		}
	}
	return nil
}
