package report

import (
	"context"
	"fmt"
	"math/bits"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/verify"
	"lightsout/output"
)

// tallyTable tallies the rows of a whole table. Unless it is to verify them, it refuses only rows that
// contradict themselves, and a wrong total.
func tallyTable(ctx context.Context, m *linear.Map, table *output.Table, options Options) (_ *census.Tally, err error) {
	if file := table.Files[0]; uint64(len(table.Files)) < file.Shards {
		cause := fmt.Errorf("it is only %s; name the folder that holds all the shards", file.Piece)
		return nil, &output.Fault{Path: table.Path, Cause: cause}
	}
	newChecker := func() func(*output.Batch) error {
		return func(rows *output.Batch) error { return checkConsistent(m, rows) }
	}
	if options.Verify {
		if newChecker, err = verify.Checkers(ctx, table); err != nil {
			return nil, err
		}
	}
	var tallies pool.Parts[*census.Tally]
	err = table.Scan(ctx, options.Workers, options.Progress, func() func(*output.Batch) error {
		var block kernel.Block
		tally, check := tallies.Add(census.NewTally(m)), newChecker()
		return func(rows *output.Batch) error {
			if err := check(rows); err != nil {
				return err
			}
			tally.Add(ctx, asBlock(rows, &block), 1)
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	sum := census.AddUp(tallies.All)
	if got, want := sum.Boards, m.Solvable().Uint64(); got != want {
		cause := fmt.Errorf("it has %d solvable boards, but %s has %d", got, m.Game, want)
		return nil, &output.Fault{Path: table.Path, Cause: cause}
	}
	return sum, nil
}

func checkConsistent(m *linear.Map, rows *output.Batch) error {
	pressSets, solutions := m.Power(m.Buttons).Uint64(), m.Solutions.Int64()
	for i, board := range rows.Board {
		solution, ties := uint64(rows.Solution[i]), rows.Optimal[i]
		lights, _ := m.CountAndSum(uint64(board))
		consistent := rows.Lights[i] == int64(lights)
		if rows.Solvable[i] == 0 {
			consistent = consistent && rows.MinPresses[i] == output.Null && rows.Solution[i] == output.Null &&
				rows.Solutions[i] == 0 && ties == 0
		} else {
			_, presses := m.CountAndSum(solution)
			consistent = consistent && solution < pressSets && isCost(rows.MinPresses[i], int64(presses), m.Costs) &&
				rows.Solutions[i] == solutions && ties >= 1 && ties <= solutions
		}
		if !consistent {
			return fmt.Errorf("the row of board %d contradicts itself; `lightsout verify` names the fault", board)
		}
	}
	return nil
}

// isCost reports whether a set of presses of some size could cost so much. In lit-only play each repeat adds two.
func isCost(cost, size int64, costs linear.Costs) bool {
	return cost == size || costs.IsLitOnly && cost > size && cost <= int64(costs.Most) && (cost-size)%2 == 0
}

// asBlock reuses a block to hold some rows.
func asBlock(rows *output.Batch, block *kernel.Block) *kernel.Block {
	*block = kernel.Block{
		Count: len(rows.Board), Solvable: block.Solvable[:0], Canonical: block.Canonical[:0],
		MinPresses: block.MinPresses[:0], Optimal: block.Optimal[:0], Solution: block.Solution[:0],
	}
	for start := 0; start < block.Count; start += 64 {
		var solvable, canonical uint64
		for lane, isSolvable := range rows.Solvable[start:min(start+64, block.Count)] {
			solvable |= uint64(isSolvable) << (lane % 64)
		}
		for rest := solvable; rest != 0; rest &= rest - 1 {
			i := start + bits.TrailingZeros64(rest)
			canonical |= uint64(rows.Canonical[i]) << (i % 64)
			block.MinPresses, block.Optimal = append(block.MinPresses, int32(rows.MinPresses[i])),
				append(block.Optimal, int32(rows.Optimal[i]))
			block.Solution, block.Solutions = append(block.Solution, rows.Solution[i]), int32(rows.Solutions[i])
		}
		block.First, block.Solvable, block.Canonical = uint64(rows.Board[0]), append(block.Solvable, solvable),
			append(block.Canonical, canonical)
	}
	return block
}
