// Package hardest bounds a game's largest minimum from both sides, and looks for boards that need many presses.
//
// What a seed gives depends on every constant and every random draw of the search.
package hardest

import (
	"context"
	"math"
	"math/rand/v2"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/engine/patterns"
	"lightsout/internal/pool"
)

// Bounds are proven bounds on a game's largest minimum.
type Bounds struct {
	AtLeast, AtMost int
	// Presses solve a board that needs AtLeast. They are nil if no such board is known.
	Presses linear.Vector
}

// AtMost returns the bound from above that takes no search.
//
// No board needs more than the mean of its solutions, nor than its lowest-numbered one can hold.
func AtMost(m *linear.Map) int {
	if m.Costs.IsLitOnly {
		return m.Costs.Most
	}
	twiceMean, lowest := 0, m.Costs.Most
	for _, own := range patterns.TwiceMeans(m) {
		twiceMean += own
	}
	// The lowest solution's digit at a basis pattern's top is below the pattern's own.
	for _, pattern := range m.Quiet {
		lowest -= m.States - m.At(pattern, m.Top(pattern))
	}
	return min(twiceMean/2, lowest)
}

// CountsBytes returns about the memory that a count of boards for each minimum takes.
func CountsBytes(m *linear.Map) int64 {
	if m.Costs.IsLitOnly { // It is counted only in small games.
		return 0
	}
	return int64(m.Costs.Most) * int64(m.Effects().BitLen()) / 8
}

// atLeastByCounting is the fewest presses that could make as many press sets as differ in their effect.
func atLeastByCounting(m *linear.Map) int {
	const mostBytes = 64 << 20
	if CountsBytes(m) > mostBytes {
		return atLeastByChernoff(m)
	}
	left, sets := m.Effects(), combinatorics.PressSets(m.States, m.Buttons)
	presses := 0
	for left.Sub(left, sets[presses]).Sign() > 0 {
		presses++
	}
	return presses
}

// atLeastByChernoff is a little weaker, but needs no big numbers. Weigh each set by x to the power of its presses, for
// any x below 1. The sets of up to t presses then number at most the total weight divided by x^t.
func atLeastByChernoff(m *linear.Map) int {
	const steps, stepsToHalve = 400, 16
	best, effectBits := 0.0, float64(m.Effects().BitLen()-1)
	for step := range steps {
		bitsPerPress, weight := math.Exp2(5-float64(step)/stepsToHalve), 0.0 // x is 2 to the minus that
		for digit := range m.States {
			weight += math.Exp2(-bitsPerPress * float64(digit))
		}
		best = max(best, (effectBits-float64(m.Buttons)*math.Log2(weight))/bitsPerPress)
	}
	return int(best) // The bound is the next whole number, so this leaves room for rounding.
}

// Find looks for a hard board until it meets the bound from above, or the budget ends.
// It finds none where the proof of even one minimum could take a second.
func Find(ctx context.Context, m *linear.Map, allowed *budget.Budget) Bounds {
	found := Bounds{AtMost: AtMost(m)}
	if !minimum.TriesEverySolution(m, budget.LeastEffort) {
		found.AtLeast = atLeastByCounting(m)
		return found
	}
	// The seed is fixed, and ChaCha8's words are specified, so every machine finds the same board.
	random := rand.NewChaCha8([32]byte{})
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	if search := NewSearch(m, below); search != nil {
		found.climb(ctx, search, allowed)
	} else {
		found.draw(ctx, m, below, allowed)
	}
	return found
}

// climb has the search beat its best board again and again.
func (b *Bounds) climb(ctx context.Context, search *Search, allowed *budget.Budget) {
	for {
		b.AtLeast, b.Presses = search.Minimum(), search.Presses()
		target := b.AtLeast + 1
		// Writing out the presses at every gain could take most of the time.
		const mostStepsWriting = 1 << 26
		if gap := b.AtMost - b.AtLeast; int64(gap)*int64(search.m.Buttons) > mostStepsWriting {
			target += gap / 8
		}
		if b.AtLeast == b.AtMost || !search.Reach(ctx, target, allowed) {
			return
		}
	}
}

// draw keeps the hardest of some random boards, for a game with too many patterns to search.
func (b *Bounds) draw(ctx context.Context, m *linear.Map, below func(n int) int, allowed *budget.Budget) {
	finder := minimum.NewFinder(m, pool.Options{Workers: 1})
	for {
		drawn := m.New(m.Buttons)
		for button := range m.Buttons {
			m.Set(drawn, button, below(m.States))
		}
		if best, _ := finder.Optimum(ctx, drawn); b.Presses == nil || m.Sum(best) > b.AtLeast {
			b.AtLeast, b.Presses = m.Sum(best), drawn
		}
		stepsPerBoard := m.Solutions.Int64() * int64(2+len(drawn))
		if b.AtLeast == b.AtMost || ctx.Err() != nil || !allowed.Spend(stepsPerBoard, 0) {
			return
		}
	}
}
