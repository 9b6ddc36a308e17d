// Package hardest bounds a game's largest minimum from both sides, and looks for boards that need many presses.
//
// What a seed gives depends on every constant and every random draw of the search.
package hardest

import (
	"context"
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
	for button := range m.Buttons {
		twiceMean += patterns.TwiceMean(m, button)
	}
	// The lowest solution's digit at a basis pattern's top is below the pattern's own.
	for _, pattern := range m.Quiet {
		lowest -= m.States - m.At(pattern, m.Top(pattern))
	}
	return min(twiceMean/2, lowest)
}

// atLeastByCounting is the fewest presses that could make as many press sets as differ in their effect.
func atLeastByCounting(m *linear.Map) int {
	left, sets := m.Effects(), combinatorics.PressSets(m.States, m.Buttons)
	presses := 0
	for left.Sub(left, sets[presses]).Sign() > 0 {
		presses++
	}
	return presses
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
		if b.AtLeast == b.AtMost || !search.Reach(ctx, b.AtLeast+1, allowed) {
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
