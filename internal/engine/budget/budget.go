// Package budget bounds work by counts and never by a clock, so that every machine gives the same answer.
package budget

// The default budget. A step is a nanosecond or two of one core.
const (
	defaultSteps = 2_800_000_000
	defaultBytes = 500 << 20
)

// Budget is what some work may still use.
type Budget struct {
	Steps int64 // that are left
	Bytes int64 // that may be held at once
}

// New returns a multiple of the default budget, in which a hopeless game is given up within seconds.
func New(effort int) *Budget {
	times := int64(max(1, effort))
	return &Budget{times * defaultSteps, times * defaultBytes}
}

// Quick is enough for a fraction of a second.
func Quick() *Budget { return New(1).Share(20) }

// Share takes one of so many equal parts out of the budget.
func (b *Budget) Share(parts int) *Budget {
	share := &Budget{b.Steps / int64(parts), b.Bytes}
	b.Steps -= share.Steps
	return share
}

// Return gives back what is left of a share.
func (b *Budget) Return(share *Budget) { b.Steps += share.Steps }

// Spend takes some steps. It reports false, and takes none, if they or the bytes held are too many.
func (b *Budget) Spend(steps, bytesHeld int64) bool {
	if steps > b.Steps || bytesHeld > b.Bytes {
		return false
	}
	b.Steps -= steps
	return true
}
