package litonly

import (
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// Solver finds shortest legal orders in one game. It is safe for concurrent use.
//
// It searches for each set by itself. In a game that can have a table it finds the costs of all sets instead, once the
// searches have taken as long as that would. The answers are the same either way.
type Solver struct {
	m          *linear.Map
	neighbours [][]int

	searched atomic.Int64 // steps
	building sync.Mutex
	costs    atomic.Pointer[[]byte]
}

// NewSolver is for a lit-only game.
func NewSolver(m *linear.Map) *Solver { return &Solver{m: m, neighbours: neighboursOf(m)} }

// Outcome is the cheapest of some sets. Unless it is proven, it may have no Order.
type Outcome struct {
	Best     linear.Vector // the first set that has the least cost
	Order    []int
	Ties     int
	IsProven bool
	AtLeast  int // None of the sets costs less.
}

// orderFinder is the table of costs, or a search.
type orderFinder interface {
	costsAtMost(presses linear.Vector, most int) bool
	// givenUp reports whether the budget has run out, so that a false from costsAtMost proves nothing.
	givenUp() bool
}

type table []byte

func (t table) costsAtMost(presses linear.Vector, most int) bool { return int(t[presses[0]]) <= most }
func (table) givenUp() bool                                      { return false }

// Cheapest finds the least cost of some sets, if that is from least to most. The budget limits only a game that can
// have no table.
func (s *Solver) Cheapest(
	ctx context.Context, sets iter.Seq[linear.Vector], least, most int, allowed *budget.Budget, options pool.Options,
) Outcome {
	if !s.m.Costs.HasTable {
		return s.deepen(s.newSearch(ctx, allowed), sets, least, most, allowed)
	}
	if s.costs.Load() == nil {
		left := max(0, CostsSteps(s.m)-s.searched.Load())
		allowed = &budget.Budget{Steps: left, Bytes: allowed.Bytes}
		found := s.deepen(s.newSearch(ctx, allowed), sets, least, most, allowed)
		s.searched.Add(left - allowed.Steps)
		if found.IsProven || found.AtLeast > most || !s.buildTable(ctx, options) {
			return found
		}
	}
	costs, found := table(*s.costs.Load()), Outcome{AtLeast: min(most+1, NoOrder)}
	for presses := range sets {
		if cost := int(costs[presses[0]]); cost < found.AtLeast {
			found = Outcome{Best: slices.Clone(presses), Ties: 1, IsProven: true, AtLeast: cost}
		} else if cost == found.AtLeast && found.IsProven {
			found.Ties++
		}
	}
	if found.IsProven {
		found.Order = s.firstOrder(costs, found.Best, found.AtLeast)
	}
	return found
}

// Cost returns a set's cost if the table of all costs is at hand.
func (s *Solver) Cost(presses linear.Vector) (cost int, isKnown bool) {
	if costs := s.costs.Load(); costs != nil {
		return int((*costs)[presses[0]]), true
	}
	return 0, false
}

// AnyOrder returns a legal order that solves the board of some presses. It need not be short.
func (s *Solver) AnyOrder(presses linear.Vector) []int { return anyOrder(s.neighbours, presses) }

func (s *Solver) buildTable(ctx context.Context, options pool.Options) (isBuilt bool) {
	s.building.Lock()
	defer s.building.Unlock()
	if s.costs.Load() == nil {
		if costs, err := Costs(ctx, s.m, options); err == nil {
			s.costs.Store(&costs)
		}
	}
	return s.costs.Load() != nil
}

func (s *Solver) newSearch(ctx context.Context, allowed *budget.Budget) orderFinder {
	switch words := s.m.Words(s.m.Buttons); {
	case words == 1:
		return newSearch[[1]uint64](ctx, s.neighbours, allowed)
	case words <= 4:
		return newSearch[[4]uint64](ctx, s.neighbours, allowed)
	case words <= 16:
		return newSearch[[16]uint64](ctx, s.neighbours, allowed)
	}
	return newSearch[[64]uint64](ctx, s.neighbours, allowed)
}

// deepen tries each cost in turn on all the sets.
func (s *Solver) deepen(
	finder orderFinder, sets iter.Seq[linear.Vector], least, most int, allowed *budget.Budget,
) (found Outcome) {
	stepsPerSet := int64(20 + 4*s.m.Words(s.m.Buttons))
	for found.AtLeast = least; found.AtLeast <= most; found.AtLeast++ {
		for presses := range sets {
			size := presses.Count()
			if size <= found.AtLeast && (found.AtLeast-size)%2 == 0 && finder.costsAtMost(presses, found.AtLeast) {
				found.Ties++
				if found.Ties == 1 {
					found.Best, found.Order = slices.Clone(presses), s.firstOrder(finder, presses, found.AtLeast)
				}
			}
			if finder.givenUp() || !allowed.Spend(stepsPerSet, 0) {
				return found
			}
		}
		found.IsProven = found.Ties > 0
		if found.IsProven {
			break
		}
	}
	return found
}

// firstOrder returns one of a set's shortest orders, or nil if the finder gives up. It always takes the lowest button
// that is still to be pressed and keeps the order shortest or, if there is none, the lowest other button that does.
func (s *Solver) firstOrder(finder orderFinder, presses linear.Vector, cost int) []int {
	p, left := newPlay(s.neighbours, presses), slices.Clone(presses)
	p.order = make([]int, 0, cost)
	for try := 0; len(p.order) < cost; try++ {
		button, wantsLeft := try%len(s.neighbours), try < len(s.neighbours)
		if !p.isLit[button] || p.isLeft[button] != wantsLeft {
			continue
		}
		left.Flip(button)
		switch {
		case finder.costsAtMost(left, cost-len(p.order)-1):
			p.press(button)
			try = -1
		case finder.givenUp():
			return nil
		default:
			left.Flip(button)
		}
	}
	return p.order
}
