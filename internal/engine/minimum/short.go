package minimum

import (
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
)

// This file proves a small minimum without going through all the solutions, by Brouwer's bound from coding theory.
//
// With d independent quiet patterns, an information set is d buttons whose presses decide the whole solution. Take m
// such sets that share no button, and in each try every way of making at most t presses. A solution that has not been
// seen then has more than t presses in every set, and so at least m(t+1) in all. Once the best so far is below that,
// it is proven, and so is its count of ties. This needs a prime number of states.

// informationSet has a quiet pattern for each of its buttons, which presses that one once and its others not at all.
type informationSet struct {
	buttons  []int
	patterns []linear.Vector
}

// disjointSets finds information sets greedily, each by Gauss-Jordan elimination on the buttons that are left.
func disjointSets(m *linear.Map) (sets []informationSet) {
	isUsed, basis := make([]bool, m.Buttons), m.Quiet
	for len(sets) < mostSets(m) {
		var set informationSet
		for _, pattern := range basis {
			set.patterns = append(set.patterns, slices.Clone(pattern))
		}
		// The basis is reduced at its highest buttons already, so starting from those makes the first set free.
		for button := m.Buttons - 1; button >= 0 && len(set.buttons) < m.Nullity(); button-- {
			isUsed[button] = isUsed[button] || set.add(m, button)
		}
		if len(set.buttons) < m.Nullity() {
			break
		}
		sets, basis = append(sets, set), set.patterns
	}
	return sets
}

// mostSets is as many as there is room for among the buttons, and in about 64 MB and a second.
func mostSets(m *linear.Map) int {
	const mostWords, mostSteps = 8 << 20, 1 << 29
	words, steps := m.Nullity()*m.Words(m.Buttons), m.Nullity()*m.Nullity()*((m.Buttons+63)/64)
	return max(1, min(m.Buttons/m.Nullity(), mostWords/words, mostSteps/steps))
}

// add takes in a button, unless its presses follow from those of the set's other buttons.
func (s *informationSet) add(m *linear.Map, button int) bool {
	rest := s.patterns[len(s.buttons):]
	at := slices.IndexFunc(rest, func(pattern linear.Vector) bool { return m.At(pattern, button) != 0 })
	if at < 0 {
		return false
	}
	rest[0], rest[at] = rest[at], rest[0]
	rest[0] = m.Times(rest[0], m.Inverse(m.At(rest[0], button)))
	for i, other := range s.patterns {
		if i != len(s.buttons) {
			m.AddTimes(other, rest[0], m.States-m.At(other, button))
		}
	}
	s.buttons = append(s.buttons, button)
	return true
}

// shortSearch goes through a board's solutions by their presses in each information set. A round is one set with one
// number of presses. Round r is set r%m with r/m presses, so after r rounds every unseen solution has at least r.
type shortSearch struct {
	m    *linear.Map
	sets []informationSet
	// stepsAt holds the cost of a round, by its number of presses.
	stepsAt []float64
	sums    []linear.Vector // for each depth of the recursion

	// These belong to the board in hand.
	round int
	most  int // presses in a solution that is still of interest
	visit func(solution linear.Vector)
}

// mostPerSet is more presses in one set than any budget allows.
const mostPerSet = 64

func newShortSearch(m *linear.Map, sets []informationSet) *shortSearch {
	s := &shortSearch{m: m, sets: sets}
	stepsPerSolution := 2 * float64(m.Words(m.Buttons)+4)
	if !m.HasTwoStates() {
		stepsPerSolution *= 2
	}
	for _, ways := range combinatorics.Power(slices.Repeat([]int64{1}, m.States), m.Nullity(), mostPerSet) {
		solutions, _ := ways.Float64()
		s.stepsAt = append(s.stepsAt, (solutions+float64(m.Nullity()))*stepsPerSolution)
		s.sums = append(s.sums, m.New(m.Buttons))
	}
	return s
}

// steps returns the cost of the rounds from one number up to another.
func (s *shortSearch) steps(from, to int) (steps float64) {
	for sets := len(s.sets); from < to; {
		if from/sets > mostPerSet {
			return math.Inf(1)
		}
		if s.hasSeenAll(from) {
			break
		}
		rounds := min(to, (from/sets+1)*sets) - from
		steps, from = steps+float64(rounds)*s.stepsAt[from/sets], from+rounds
	}
	return steps
}

// hasSeenAll reports whether so many rounds have tried every way to press the first set.
func (s *shortSearch) hasSeenAll(rounds int) bool {
	return rounds > s.m.Nullity()*(s.m.States-1)*len(s.sets)
}

// run improves on some presses until the best is proven. It gives up when a proof would cost more than the budget
// holds, but first spends the given steps on looking, since a shorter solution is cheaper to prove.
// With anyBetter it ends at the first solution that is better than the given one.
func (s *shortSearch) run(
	ctx context.Context, presses linear.Vector, anyBetter bool, looking float64, allowed *budget.Budget,
) Outcome {
	best := Outcome{Best: slices.Clone(presses), Presses: s.m.Sum(presses)}
	s.most = best.Presses
	s.visit = func(solution linear.Vector) {
		best.include(solution, s.m.Sum(solution))
		s.most = best.Presses
	}
	for s.round = 0; s.round <= s.most && !s.hasSeenAll(s.round); s.round++ {
		steps := s.steps(s.round, s.round+1)
		looking -= steps
		// The last round only counts the ties, so the minimum is worth proving even if that cannot be had.
		isHopeless := looking < 0 && s.steps(s.round, s.most) > float64(allowed.Steps)
		isBeaten := anyBetter && !slices.Equal(best.Best, presses)
		if isHopeless || isBeaten || ctx.Err() != nil || steps > float64(allowed.Steps) {
			best.AtLeast, best.Ties = s.round, 0
			return best
		}
		allowed.Spend(int64(steps), 0)
		s.playRound(ctx, presses)
	}
	best.AtLeast = best.Presses
	return best
}

// within visits each solution that has at most so many presses, once.
func (s *shortSearch) within(ctx context.Context, presses linear.Vector, most int, visit func(linear.Vector)) {
	s.most, s.visit = most, visit
	for s.round = 0; s.round <= most && !s.hasSeenAll(s.round); s.round++ {
		s.playRound(ctx, presses)
	}
}

func (s *shortSearch) playRound(ctx context.Context, presses linear.Vector) {
	set := &s.sets[s.round%len(s.sets)]
	copy(s.sums[0], presses)
	for i, button := range set.buttons {
		s.m.AddTimes(s.sums[0], set.patterns[i], s.m.States-s.m.At(presses, button))
	}
	s.press(ctx, set.patterns, 0, s.round/len(s.sets))
}

// press adds to the solution at a depth every way of making so many more presses with some patterns' buttons.
func (s *shortSearch) press(ctx context.Context, patterns []linear.Vector, depth, more int) {
	if more == 0 {
		if solution := s.sums[depth]; s.m.Sum(solution) <= s.most && !s.wasSeen(solution) {
			s.visit(solution)
		}
		return
	}
	if more > 2 && ctx.Err() != nil {
		return
	}
	for i, pattern := range patterns {
		if more == 1 && s.m.SumExceeds(s.sums[depth], pattern, s.most) {
			continue // Nearly every solution ends here, without being written out.
		}
		copy(s.sums[depth+1], s.sums[depth])
		for times := 1; times <= min(more, s.m.States-1); times++ {
			s.m.AddTimes(s.sums[depth+1], pattern, 1)
			s.press(ctx, patterns[i+1:], depth+1, more-times)
		}
	}
}

// wasSeen reports whether an earlier round has made a solution, so that no tie is counted twice.
func (s *shortSearch) wasSeen(solution linear.Vector) bool {
	for number, set := range s.sets {
		presses := 0
		for _, button := range set.buttons {
			presses += s.m.At(solution, button)
		}
		if presses*len(s.sets)+number < s.round {
			return true
		}
	}
	return false
}
