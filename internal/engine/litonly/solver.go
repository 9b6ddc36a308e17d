package litonly

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// Solver finds shortest legal orders in one game. It is safe for concurrent use.
//
// It searches for each set by itself. In a game that can have a table it finds the costs of all sets instead, once the
// searches have taken a good part of the time that would. The answers are the same either way.
type Solver struct {
	m          *linear.Map
	neighbours [][]int

	searched atomic.Int64 // steps
}

// NewSolver is for a lit-only game.
func NewSolver(m *linear.Map) *Solver { return &Solver{m: m, neighbours: neighboursOf(m)} }

// Question asks for the cheapest solution of a board, if that costs from Least to Most.
type Question struct {
	Presses     linear.Vector // any solution
	Least, Most int
	// IsAlone leaves out the board's other solutions.
	IsAlone bool
	// Within, if set, takes the place of going through every solution. It lists those of at most some size, lowest
	// number first, and says whether it could find them all.
	Within func(size int) (solutions []linear.Vector, isWhole bool)

	NeedsOrder    bool
	MayBuildTable bool // whatever the budget
}

// Outcome is the answer to a Question. It lacks a Best or an Order that the budget did not reach.
type Outcome struct {
	// Best costs AtLeast. If the ties are known, it is the lowest-numbered solution that does.
	Best    linear.Vector
	Order   []int
	Ties    int // or 0 if they are not known
	AtLeast int // No solution costs less.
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

// Cheapest answers a question, within the budget unless it may build the table.
func (s *Solver) Cheapest(ctx context.Context, q Question, allowed *budget.Budget, options pool.Options) Outcome {
	if costs := s.m.CostTable.Costs.Load(); costs != nil {
		return s.lookUp(*costs, q)
	}
	if !q.MayBuildTable {
		return s.deepen(s.newSearch(ctx, allowed), q, allowed)
	}
	left := max(0, searchStepsBeforeTable(s.m)-s.searched.Load())
	allowed = &budget.Budget{Steps: left, Bytes: allowed.Bytes}
	found := s.deepen(s.newSearch(ctx, allowed), q, allowed)
	s.searched.Add(left - allowed.Steps)
	if found.Ties > 0 || found.AtLeast > q.Most {
		return found
	}
	costs, err := Costs(ctx, s.m, options)
	if err != nil {
		return found
	}
	return s.lookUp(costs, q)
}

// searchStepsBeforeTable take about a quarter of the table's time.
func searchStepsBeforeTable(m *linear.Map) int64 { return CostsSteps(m) / 16 }

// CheapestIn returns the lowest-numbered of the cheapest solutions of a set's board, by the table of costs.
func (s *Solver) CheapestIn(costs []byte, set uint64) (best uint64, cost, ties int) {
	best, cost, ties = set, int(costs[set]), 1
	for step := uint64(1); step < 1<<s.m.Nullity(); step++ {
		set ^= s.m.Quiet[bits.TrailingZeros64(step)][0] // a Gray code
		if own := int(costs[set]); own < cost {
			best, cost, ties = set, own, 1
		} else if own == cost {
			best, ties = min(best, set), ties+1
		}
	}
	return best, cost, ties
}

func (s *Solver) lookUp(costs table, q Question) Outcome {
	best, cost, ties := q.Presses[0], int(costs[q.Presses[0]]), 1
	if !q.IsAlone {
		best, cost, ties = s.CheapestIn(costs, best)
	}
	if cost > min(q.Most, s.m.Costs.Most) {
		return Outcome{AtLeast: q.Most + 1}
	}
	found := Outcome{Best: linear.Vector{best}, Ties: ties, AtLeast: cost}
	if q.NeedsOrder {
		found.Order = s.firstOrder(costs, found.Best, cost)
	}
	return found
}

// AnyOrder returns a legal order that solves the board of some presses. It need not be short.
func (s *Solver) AnyOrder(presses linear.Vector) []int { return anyOrder(s.neighbours, presses) }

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

// deepen tries each cost in turn on the solutions that are small enough to have it.
func (s *Solver) deepen(finder orderFinder, q Question, allowed *budget.Budget) (found Outcome) {
	stepsPerSet := int64(20 + 4*s.m.Words(s.m.Buttons))
	for found.AtLeast = q.Least; found.AtLeast <= q.Most; found.AtLeast++ {
		cost, ties := found.AtLeast, 0
		solutions, isWhole := s.candidates(q, cost)
		for presses := range solutions {
			size := presses.Count()
			if size <= cost && (cost-size)%2 == 0 && finder.costsAtMost(presses, cost) {
				ties++
			}
			if ties == 1 && found.Best == nil {
				found.Best = slices.Clone(presses)
				if q.NeedsOrder {
					found.Order = s.firstOrder(finder, presses, cost)
				}
			}
			if finder.givenUp() || !allowed.Spend(stepsPerSet, 0) {
				return found
			}
		}
		if isWhole {
			found.Ties = ties
		}
		if ties > 0 || !isWhole {
			break
		}
	}
	return found
}

// candidates yields, lowest number first, solutions among which are all those of at most some size, if it says so.
func (s *Solver) candidates(q Question, size int) (_ iter.Seq[linear.Vector], isWhole bool) {
	switch {
	case q.IsAlone:
		return slices.Values([]linear.Vector{q.Presses}), true
	case q.Within == nil:
		return s.m.Ascending(q.Presses), true
	}
	solutions, isWhole := q.Within(size)
	return slices.Values(solutions), isWhole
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
