package census

// The default budget. A step is a nanosecond or two of one core.
const (
	defaultSteps = 2_800_000_000
	defaultBytes = 500 << 20
)

// Budget bounds work by counts and never by a clock, so that every machine gives the same answer.
type Budget struct {
	Steps int64 // that are left
	bytes int64 // that may be held at once
}

// NewBudget returns a multiple of the default budget, in which a hopeless game is given up within seconds.
func NewBudget(effort int) *Budget {
	return &Budget{int64(max(1, effort)) * defaultSteps, int64(max(1, effort)) * defaultBytes}
}

// QuickBudget is enough for a fraction of a second.
func QuickBudget() *Budget { return NewBudget(1).Share(20) }

// Share takes one of so many equal parts out of the budget.
func (b *Budget) Share(parts int) *Budget {
	share := &Budget{b.Steps / int64(parts), b.bytes}
	b.Steps -= share.Steps
	return share
}

// Return gives back what is left of a share.
func (b *Budget) Return(share *Budget) { b.Steps += share.Steps }

func (b *Budget) spend(steps, bytesHeld int64) bool {
	if steps > b.Steps || bytesHeld > b.bytes {
		return false
	}
	b.Steps -= steps
	return true
}
