package minimum

import (
	"context"
	"math/rand/v2"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// improved spends a budget on looking for a solution shorter than the best, by information set decoding.
//
// Each quiet pattern has a button of its own, which neither the other patterns nor the solution in hand presses. A
// short solution presses few buttons, so it may well press at most one of those, and is then the one in hand plus a
// multiple of one pattern. After trying that, one pattern trades its button for another, as in Canteaut and Chabaud's
// method.
func improved(ctx context.Context, m *linear.Map, best Outcome, allowed *budget.Budget) Outcome {
	keep := func(solution linear.Vector) {
		shrunk, tried := m.Shrink(slices.Clone(solution))
		best.Best, best.Presses = shrunk, m.Sum(shrunk)
		const fewestCharged = 1 << 22 // Less than this is next to nothing beside the trades.
		if steps := int64(tried) * int64(len(shrunk)*m.States); steps >= fewestCharged {
			allowed.Spend(min(allowed.Steps, steps), 0)
		}
	}
	keep(best.Best)
	solution, trial, patterns := slices.Clone(best.Best), m.New(m.Buttons), make([]linear.Vector, len(m.Quiet))
	for i, pattern := range slices.Backward(m.Quiet) {
		patterns[i] = slices.Clone(pattern)
		m.AddTimes(solution, pattern, m.States-m.At(solution, m.Top(pattern))/m.At(pattern, m.Top(pattern)))
	}
	// The seed is fixed, and ChaCha8's words are specified, so every machine finds the same solution.
	random := rand.NewChaCha8([32]byte{})
	stepsPerTrade := int64(m.Buttons + 2*len(m.Quiet)*(m.Words(m.Buttons)+6)*(3*m.States-4))
	for !best.IsProven() && ctx.Err() == nil && allowed.Spend(stepsPerTrade, 0) {
		for _, pattern := range patterns {
			copy(trial, solution)
			for times := 1; times < m.States; times++ {
				isShorter := !m.SumExceeds(trial, pattern, best.Presses-1)
				if isShorter || times+1 < m.States {
					m.AddTimes(trial, pattern, 1)
				}
				if isShorter {
					keep(trial)
				}
			}
		}
		trade(m, patterns, solution, int(random.Uint64()%uint64(len(patterns))), int(random.Uint64()%uint64(m.Buttons)))
		if m.Sum(solution) < best.Presses {
			keep(solution)
		}
	}
	return best
}

// trade gives a pattern the first button from some start on which its digit has an inverse, if there is one.
func trade(m *linear.Map, patterns []linear.Vector, solution linear.Vector, own, start int) {
	for offset := range m.Buttons {
		button := (start + offset) % m.Buttons
		inverse := m.Inverse(m.At(patterns[own], button))
		if inverse == 0 {
			continue
		}
		clearButton := func(other linear.Vector) {
			if digit := m.At(other, button); digit != 0 {
				m.AddTimes(other, patterns[own], m.States-digit*inverse%m.States)
			}
		}
		for i, other := range patterns {
			if i != own {
				clearButton(other)
			}
		}
		clearButton(solution)
		return
	}
}
