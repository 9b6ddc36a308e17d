// Package budget limits costly searches, and tells a progress bar how much they have spent.
//
// Work is counted in steps and never by a clock, so that every machine gives the same answer. A step takes a
// nanosecond or two of one core.
package budget

// An effort multiplies a budget. It is what the flag --effort gives.
const (
	// LeastEffort has a 256th of the default steps, which is quick on any processor.
	LeastEffort   = 0
	DefaultEffort = 1
	MaxEffort     = 1_000_000
)

// Allowance is the steps that one kind of work may take at the default effort.
type Allowance int64

// What a seed gives, and which figures a report has, depend on these. They must never fall.
const (
	ForProof       Allowance = 1 << 32       // of one board's minimum
	ForLegalOrders Allowance = 1 << 30       // of one board in lit-only play
	ForDrawing     Allowance = 1 << 32       // one random board, or listing all the boards of a minimum
	ForSearch      Allowance = 2_800_000_000 // for one board that is too rare to draw
	ForCensus      Allowance = 4_200_000_000 // of a game, by all methods together
	// ForQuickCensus takes a fraction of a second.
	ForQuickCensus = ForCensus / 20
)

const defaultBytes = 500 << 20

// Times returns a new budget at some effort.
func (a Allowance) Times(effort int) *Budget {
	if effort <= LeastEffort {
		return &Budget{Steps: int64(a) / 256, Bytes: a.Bytes(effort)}
	}
	return &Budget{Steps: int64(min(effort, MaxEffort)) * int64(a), Bytes: a.Bytes(effort)}
}

// Bytes returns those that may be held at some effort.
func (Allowance) Bytes(effort int) int64 {
	return int64(min(max(effort, DefaultEffort), MaxEffort)) * defaultBytes
}

// Budget is what some work may still use. It is not safe for concurrent use.
type Budget struct {
	Steps int64 // that are left
	Bytes int64 // that may be held at once
	meter *meter
}

// meter adds up what a budget and all its shares have spent.
type meter struct {
	progress            func(done, total int64)
	spent, shown, total int64
}

// Showing has the budget report to a progress bar, if there is one, until Finish is called.
func (b *Budget) Showing(progress func(done, total int64)) *Budget {
	if progress != nil {
		b.meter = &meter{progress: progress, total: b.Steps}
	}
	return b
}

// Finish completes the progress bar, if the work went on long enough to start one.
func (b *Budget) Finish() {
	if m := b.meter; m != nil && m.shown > 0 && m.shown < m.total {
		m.progress(m.total, m.total)
	}
	b.meter = nil
}

// Take moves some steps into a budget of their own.
func (b *Budget) Take(steps int64) *Budget {
	steps = min(steps, b.Steps)
	b.Steps -= steps
	return &Budget{steps, b.Bytes, b.meter}
}

// Return gives back what is left of a budget that was taken.
func (b *Budget) Return(taken *Budget) { b.Steps += taken.Steps }

// Spend takes some steps. It reports false, and takes none, if they or the bytes held are too many.
func (b *Budget) Spend(steps, bytesHeld int64) bool {
	const stepsBetweenReports = 1 << 16
	if steps > b.Steps || bytesHeld > b.Bytes {
		return false
	}
	b.Steps -= steps
	if m := b.meter; m != nil {
		m.spent += steps
		if m.spent-m.shown >= stepsBetweenReports {
			m.shown = m.spent
			m.progress(m.shown, m.total)
		}
	}
	return true
}
