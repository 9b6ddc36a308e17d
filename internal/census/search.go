package census

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// maxSearchDigits bounds the table of every pattern's digit in every class.
const maxSearchDigits = 1 << 26

// Search looks for hard boards, by a tabu search: it changes one press at a time, so as to lessen the sum
// over the quiet patterns of the square of how far the distance falls short of a target.
type Search struct {
	*patterns
	m     *linear.Map
	below func(n int) int // draws uniformly

	counts    [][]int // per class, its buttons at each digit
	distances []int32 // per pattern, over the buttons in classes
	banned    []int   // per move, the turn until which it is not made
	turn      int
	costs     []int64
}

// NewSearch starts from random presses. It returns nil for a game with too many quiet patterns.
func NewSearch(m *linear.Map, below func(n int) int) *Search {
	p := classesOf(m)
	if !m.SolutionsWithin(maxSearchDigits / int64(len(p.classes)+64)) {
		return nil
	}
	s := &Search{patterns: p.list(m), m: m, below: below}
	s.distances, s.costs = make([]int32, len(s.digits)), make([]int64, 2*len(s.classes)*s.states)
	s.Restart()
	return s
}

// Restart draws new presses.
func (s *Search) Restart() {
	s.counts, s.banned = make([][]int, len(s.classes)), make([]int, len(s.costs))
	clear(s.distances)
	for class, buttons := range s.classes {
		s.counts[class] = make([]int, s.states)
		for range buttons {
			s.counts[class][s.below(s.states)]++
		}
	}
	for pattern, digits := range s.digits {
		for class, own := range digits {
			for digit, count := range s.counts[class] {
				s.distances[pattern] += int32(count * ((digit + int(own)) % s.states))
			}
		}
	}
}

// Minimum returns the minimum of the board that Presses makes.
func (s *Search) Minimum() int { return int(slices.Min(s.distances)) + len(s.free)*(s.states-1) }

// Presses returns the presses, in a random order within each class, with every free button at its most.
func (s *Search) Presses() linear.Vector {
	presses := s.m.New(s.m.Buttons)
	for _, button := range s.free {
		s.m.Set(presses, button, s.states-1)
	}
	for class, buttons := range s.classes {
		left := slices.Clone(s.counts[class])
		for i, button := range buttons {
			digit := 0
			for drawn := s.below(len(buttons) - i); drawn >= left[digit]; digit++ {
				drawn -= left[digit]
			}
			left[digit]--
			s.m.Set(presses, button, digit)
		}
	}
	return presses
}

// Reach moves until the minimum is at least the target, and reports false if the budget ends first.
func (s *Search) Reach(ctx context.Context, target int, budget *Budget) bool {
	for s.Minimum() < target {
		if len(s.classes) == 0 || ctx.Err() != nil || !budget.spend(s.move(target-len(s.free)*(s.states-1)), 0) {
			return false
		}
	}
	return true
}

// move adds 1 to one button or takes 1 from it, whichever costs least, and returns the work done.
func (s *Search) move(target int) (work int64) {
	states, classes := s.states, len(s.classes)
	cost := func(distance int32) int64 {
		short := int64(max(0, int32(target)-distance))
		return short * short
	}
	// Adding 1 adds 1 to each distance, but for the patterns in which it wraps to 0. So each class needs the
	// extra cost of wrapping, by the pattern's digit. Taking 1 is the same the other way, and with two states no different.
	up, down := s.costs[:classes*states], s.costs[classes*states:]
	clear(s.costs)
	var allUp, allDown int64
	for pattern, distance := range s.distances {
		wrap := int32(states - 1)
		if int(distance-wrap) >= target {
			continue
		}
		allUp, allDown = allUp+cost(distance+1)-cost(distance), allDown+cost(distance-1)-cost(distance)
		addByDigit(up, s.digits[pattern], states, cost(distance-wrap)-cost(distance+1))
		if states > 2 {
			addByDigit(down, s.digits[pattern], states, cost(distance+wrap)-cost(distance-1))
		}
		work += int64(classes * min(2, states-1))
	}

	best, least, ties := -1, int64(math.MaxInt64), 0
	consider := func(move int, change int64) {
		if s.banned[move] > s.turn || change > least {
			return
		}
		if change < least {
			least, ties = change, 0
		}
		ties++
		if s.below(ties) == 0 {
			best = move
		}
	}
	for class, counts := range s.counts {
		for digit, count := range counts {
			if at := class * states; count > 0 {
				consider(at+digit, allUp+up[at+states-1-digit])
				if states > 2 {
					consider(len(up)+at+digit, allDown+down[at+(states-digit)%states])
				}
			}
		}
	}
	s.turn++
	if best >= 0 {
		s.make(best)
	}
	return work + int64(10*len(s.distances)+4*len(s.costs))
}

// make makes a move, and bans its undoing for a while.
func (s *Search) make(move int) {
	half := len(s.costs) / 2
	class, from := move%half/s.states, move%s.states
	to, undo := (from+1)%s.states, half
	if move >= half {
		to = (from + s.states - 1) % s.states
	}
	if move >= half || s.states == 2 {
		undo = 0
	}
	s.banned[undo+class*s.states+to] = s.turn + 2 + s.below(2+min(len(s.classes)/4, 10))
	s.counts[class][from]--
	s.counts[class][to]++
	var changes [puzzle.MaxStates]int32
	for own := range s.states {
		changes[own] = int32((to+own)%s.states - (from+own)%s.states)
	}
	for pattern, digits := range s.digits {
		s.distances[pattern] += changes[digits[class]]
	}
}

func addByDigit(costs []int64, digits []byte, states int, cost int64) {
	for class, digit := range digits {
		costs[class*states+int(digit)] += cost
	}
}

// hardestFound returns a proven bound from below on the largest minimum, and the presses of a board that
// needs so many. There is no such board where a minimum cannot be proven.
func hardestFound(ctx context.Context, m *linear.Map, atMost int, budget *Budget) (atLeast int, presses linear.Vector) {
	if !m.SolutionsWithin(linear.MaxProvenSolutions) {
		return atLeastByCounting(m), nil
	}
	// The seed is fixed, and ChaCha8's words are specified, so every machine finds the same board.
	random := rand.NewChaCha8([32]byte{})
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	if search := NewSearch(m, below); search != nil {
		for presses == nil || atLeast < atMost && search.Reach(ctx, atLeast+1, budget) {
			atLeast, presses = search.Minimum(), search.Presses()
		}
		return atLeast, presses
	}
	walker := m.NewWalker()
	walker.Stop = func() bool { return ctx.Err() != nil }
	for presses == nil || atLeast < atMost && ctx.Err() == nil && budget.spend(m.Solutions.Int64()*int64(2+len(presses)), 0) {
		drawn := m.New(m.Buttons)
		for button := range m.Buttons {
			m.Set(drawn, button, below(m.States))
		}
		if best, _ := walker.Optimum(drawn); presses == nil || m.Sum(best) > atLeast {
			atLeast, presses = m.Sum(best), drawn
		}
	}
	return atLeast, presses
}
