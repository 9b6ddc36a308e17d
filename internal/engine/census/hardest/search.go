package hardest

import (
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
	"lightsout/puzzle"
)

const (
	// maxSearchBytes bounds the table of every pattern's digit in every class.
	maxSearchBytes = 1 << 26
	// bytesPerPattern is about what a pattern takes besides its digits.
	bytesPerPattern = 64
)

// Search looks for hard boards, by a tabu search: it changes one press at a time, so as to lessen the sum
// over the quiet patterns of the square of how far the distance falls short of a target.
type Search struct {
	*patterns.Table
	m     *linear.Map
	below func(n int) int // draws uniformly

	counts    [][]int // per class, its buttons at each digit
	distances []int32 // per pattern, over the buttons in classes
	turn      int
	// up adds 1 to a button, and down takes 1 away. With two states those are the same, so down is not used.
	up, down direction
}

// direction is one way to change a button. Its tables have an entry for each class and digit.
type direction struct {
	change      int   // 1 or -1
	bannedUntil []int // the turn from which a button at that digit may move this way again

	// A move changes every distance by the same amount, but for the patterns in which the digit wraps round.
	usualCost int64
	wrapCosts []int64 // the extra cost if the patterns that have that digit wrap
}

// move changes one of a class's buttons that stand at a digit.
type move struct {
	class, from int
	*direction
}

// CanSearch reports whether a game has few enough quiet patterns.
func CanSearch(m *linear.Map) bool {
	return !m.Costs.IsLitOnly && m.SolutionsWithin(maxSearchBytes/bytesPerPattern) &&
		m.SolutionsWithin(maxSearchBytes/int64(len(patterns.Group(m).Classes)+bytesPerPattern))
}

// NewSearch starts from random presses. It returns nil for a game with too many quiet patterns.
func NewSearch(m *linear.Map, below func(n int) int) *Search {
	if !CanSearch(m) {
		return nil
	}
	s := &Search{Table: patterns.Group(m).List(m), m: m, below: below, distances: make([]int32, m.Solutions.Int64())}
	entries := len(s.Classes) * s.States
	s.up = direction{change: 1, bannedUntil: make([]int, entries), wrapCosts: make([]int64, entries)}
	s.down = direction{change: -1, bannedUntil: make([]int, entries), wrapCosts: make([]int64, entries)}
	s.Restart()
	return s
}

// Restart draws new presses.
func (s *Search) Restart() { s.start(func(int) int { return s.below(s.States) }) }

// StartFrom takes as many presses in each class as the given ones have.
func (s *Search) StartFrom(presses linear.Vector) {
	s.start(func(button int) int { return s.m.At(presses, button) })
}

func (s *Search) start(digitOf func(button int) int) {
	clear(s.up.bannedUntil)
	clear(s.down.bannedUntil)
	clear(s.distances)
	s.counts = make([][]int, len(s.Classes))
	for class, buttons := range s.Classes {
		s.counts[class] = make([]int, s.States)
		for _, button := range buttons {
			s.counts[class][digitOf(button)]++
		}
	}
	for pattern, digits := range s.Digits {
		for class, own := range digits {
			for digit, count := range s.counts[class] {
				s.distances[pattern] += int32(count * ((digit + int(own)) % s.States))
			}
		}
	}
}

func (s *Search) freePresses() int { return len(s.Free) * (s.States - 1) }

// Minimum returns the minimum of the board that Presses makes.
func (s *Search) Minimum() int { return int(slices.Min(s.distances)) + s.freePresses() }

// Presses returns the presses, in a random order within each class, with every free button at its most.
func (s *Search) Presses() linear.Vector {
	presses := s.m.New(s.m.Buttons)
	for _, button := range s.Free {
		s.m.Set(presses, button, s.States-1)
	}
	for class, buttons := range s.Classes {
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
func (s *Search) Reach(ctx context.Context, target int, allowed *budget.Budget) bool {
	for s.Minimum() < target {
		if len(s.Classes) == 0 || ctx.Err() != nil {
			return false
		}
		work := s.weighMoves(int32(target - s.freePresses()))
		best, found := s.cheapestMove()
		s.turn++
		if found {
			s.play(best)
		}
		if !allowed.Spend(work, 0) {
			return false
		}
	}
	return true
}

// weighMoves works out the costs of both directions, and returns the steps that a turn is charged.
func (s *Search) weighMoves(target int32) (work int64) {
	cost := func(distance int32) int64 {
		short := int64(max(0, target-distance))
		return short * short
	}
	directions := []*direction{&s.up, &s.down}[:min(2, s.States-1)]
	for _, d := range directions {
		clear(d.wrapCosts)
		d.usualCost = 0
	}
	wrap := int32(s.States - 1)
	for pattern, distance := range s.distances {
		if distance-wrap >= target { // no move can bring it short
			continue
		}
		for _, d := range directions {
			usual := cost(distance + int32(d.change))
			d.usualCost += usual - cost(distance)
			addByDigit(d.wrapCosts, s.Digits[pattern], s.States, cost(distance-int32(d.change)*wrap)-usual)
			work += int64(len(s.Classes))
		}
	}
	// Finding the minimum and playing a move go through the patterns, and choosing one through the classes.
	return work + int64(10*len(s.distances)+8*len(s.up.wrapCosts))
}

func addByDigit(costs []int64, digits []byte, states int, cost int64) {
	for class, digit := range digits {
		costs[class*states+int(digit)] += cost
	}
}

// cheapestMove draws uniformly among the cheapest moves that are not banned.
func (s *Search) cheapestMove() (best move, found bool) {
	least, ties := int64(math.MaxInt64), 0
	// The digit wraps in those patterns that have the digit wrapsIn.
	consider := func(m move, wrapsIn int) {
		cost := m.usualCost + m.wrapCosts[m.class*s.States+wrapsIn]
		if m.bannedUntil[m.class*s.States+m.from] > s.turn || cost > least {
			return
		}
		if cost < least {
			least, ties = cost, 0
		}
		ties++
		if s.below(ties) == 0 {
			best = m
		}
	}
	for class, counts := range s.counts {
		for digit, count := range counts {
			if count == 0 {
				continue
			}
			consider(move{class, digit, &s.up}, s.States-1-digit)
			if s.States > 2 {
				consider(move{class, digit, &s.down}, (s.States-digit)%s.States)
			}
		}
	}
	return best, ties > 0
}

// play makes a move, and bans its undoing for a few turns: more, up to a dozen, where there are more classes.
func (s *Search) play(m move) {
	to, back := (m.from+m.change+s.States)%s.States, &s.up
	if m.direction == &s.up && s.States > 2 {
		back = &s.down
	}
	back.bannedUntil[m.class*s.States+to] = s.turn + 2 + s.below(2+min(len(s.Classes)/4, 10))
	s.counts[m.class][m.from]--
	s.counts[m.class][to]++
	var changes [puzzle.MaxStates]int32
	for own := range s.States {
		changes[own] = int32((to+own)%s.States - (m.from+own)%s.States)
	}
	for pattern, digits := range s.Digits {
		s.distances[pattern] += changes[digits[m.class]]
	}
}
