package census

import (
	"slices"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// This file tallies a two-state game that has far more sets of presses than boards. It takes one button at a time, and
// keeps for each board how many sets of each size solve it. Coding theory calls this the syndrome trellis.

const maxTrellisBytes = 64 << 20

func trellisCost(m *linear.Map) int64 {
	entries := m.Game.Boards().Int64() * int64(m.Buttons+1)
	return costIf(m.HasTwoStates() && m.Costs.AreSizes && 4*entries <= maxTrellisBytes, entries*int64(m.Buttons)/2)
}

// tallyByTrellis is for at most 32 buttons, so that every count fits 32 bits.
func tallyByTrellis(t task, group puzzle.Symmetries) ([]*Tally, error) {
	m, boards := t.m, t.m.Game.Boards().Uint64()
	sets := slices.Collect(slices.Chunk(make([]uint32, int(boards)*(m.Buttons+1)), m.Buttons+1)) // by board and size
	for goal := range m.Goals {
		sets[m.Number(m.Shift(m.SolvedBy(m.New(m.Buttons), m.New(m.Lights)), goal))][0] = 1
	}
	for button, lights := range m.Toggles {
		if err := t.ctx.Err(); err != nil {
			return nil, err
		}
		for board, toggles := uint64(0), m.Number(lights); board < boards; board++ {
			// Pressing the button joins two boards. Going down from the largest size uses each count before it changes.
			a, b := sets[board], sets[board^toggles]
			for size := button; board <= board^toggles && size >= 0; size-- {
				a[size+1], b[size+1] = a[size+1]+b[size], b[size+1]+a[size]
			}
		}
		t.allowed.Spend(trellisCost(m)/int64(m.Buttons), 0)
	}

	tally := NewTally(m)
	tally.quiet = nil // The scrambles come from the counts, and not from trying each quiet pattern.
	block := kernel.Block{Count: int(boards), Solutions: 2, Canonical: kernel.Canonical(m, group)}
	block.Solvable = make([]uint64, len(block.Canonical))
	for board, bySize := range sets {
		minimum := slices.IndexFunc(bySize, func(count uint32) bool { return count > 0 })
		if minimum < 0 {
			continue
		}
		linear.Vector(block.Solvable).Flip(board)
		block.MinPresses, block.Optimal = append(block.MinPresses, int32(minimum)),
			append(block.Optimal, int32(bySize[minimum]))
		for size, count := range bySize {
			tally.Scrambles[size][minimum] += uint64(count)
		}
		tally.Scrambles[minimum][minimum]-- // AddUp counts one optimal solution of each board.
	}
	tally.Add(t.ctx, &block, 1)
	return []*Tally{tally}, nil
}
