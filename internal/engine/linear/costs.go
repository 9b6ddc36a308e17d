package linear

import (
	"math"
	"sync"
	"sync/atomic"
)

// MaxTabledButtons is the most that a lit-only game may have for the costs of all its sets to be found.
const MaxTabledButtons = 28

// Costs says what a set of presses costs. That is all that lit-only play changes in the engine: there a set costs the
// length of its shortest legal order, which package litonly finds.
type Costs struct {
	IsLitOnly bool // and otherwise a set costs its size
	Most      int  // no set that can be played costs more
	HasTable  bool // the sets are few enough for a table of all their costs; sizes need none
}

func costsOf(m *Map) Costs {
	switch {
	case !m.Game.IsLitOnly():
		return Costs{Most: (m.States - 1) * m.Buttons}
	case m.Buttons <= MaxTabledButtons:
		return Costs{IsLitOnly: true, Most: math.MaxUint8 - 1, HasTable: true}
	}
	return Costs{IsLitOnly: true, Most: math.MaxInt32}
}

// AreKnown reports whether any set's cost can be had without a search that may give up.
func (c Costs) AreKnown() bool { return !c.IsLitOnly || c.HasTable }

// CostTable holds the cost of every set once package litonly has found them, so that a census and a solver share one.
type CostTable struct {
	Building sync.Mutex
	Costs    atomic.Pointer[[]byte]
}
