package census

import (
	"context"
	"math/big"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// enumerationCost allows 2^32 boards and press sets for two states, and 2^28 for more, whose kernel is slower.
func enumerationCost(m *linear.Map) int64 {
	limit := int64(1) << 28
	if m.HasTwoStates() {
		limit = 1 << 32
	}
	if m.Power(max(m.Lights, m.Buttons)).Cmp(big.NewInt(limit)) > 0 {
		return impossible
	}
	const stepsPerBoard, stepsPerSolution = 30, 5
	steps := stepsPerBoard*m.Game.Boards().Int64() + stepsPerSolution*m.Solvable().Int64()*m.Solutions.Int64()
	// It never counts as quick, because an open-ended method settles most small games in microseconds.
	return max(steps, openEnded+1)
}

// byEnumeration solves and tallies every board.
func byEnumeration(t task, _ Result) (Result, error) {
	group, err := t.m.Game.Symmetries(), error(nil)
	if t.want == Everything { // the whole group may be too large to list, and has no bearing on minima
		group, err = t.m.Game.Group()
	}
	if err != nil {
		return Result{}, err
	}
	const blockRows = 1 << 18
	var tallies pool.Parts[*Tally]
	fill, boards := kernel.New(t.m, group), t.m.Game.Boards().Uint64()
	jobs := int((boards + blockRows - 1) / blockRows)
	stepsPerJob := t.allowed.Steps / int64(jobs)
	options := pool.Options{Workers: t.workers, Progress: func(_, _ int64) { t.allowed.Spend(stepsPerJob, 0) }}
	err = pool.Each(t.ctx, jobs, options, func() func(int) error {
		var block kernel.Block
		tally := tallies.Add(NewTally(t.m))
		return func(job int) error {
			first := uint64(job) * blockRows
			if err := fill(t.ctx, first, int(min(blockRows, boards-first)), &block); err != nil {
				return err
			}
			tally.addBlock(t.ctx, &block)
			return nil
		}
	})
	if err != nil {
		return Result{}, err
	}
	result := AddUp(tallies.All).result(t.m)
	if t.want < Everything {
		result.Tally = nil
	}
	return result, nil
}

func (t *Tally) addBlock(ctx context.Context, block *kernel.Block) {
	next := 0
	for row := range linear.Vector(block.Solvable).Bits() {
		t.Add(ctx, &Solved{
			Board: block.First + uint64(row), Solution: uint64(block.Solution[next]),
			Minimum: int(block.MinPresses[next]), Ties: int(block.Optimal[next]),
			Canonical: linear.Vector(block.Canonical).Has(row),
		})
		next++
	}
}
