package report

import (
	"context"
	"fmt"

	"lightsout/internal/census"
	"lightsout/internal/kernel"
	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/internal/verify"
	"lightsout/output"
)

func addUp(m *linear.Map, tallies []*census.Tally) *census.Tally {
	sum := census.NewTally(m)
	for _, tally := range tallies {
		sum.Merge(tally)
	}
	return sum
}

// tallyGame solves and tallies every board.
func tallyGame(ctx context.Context, m *linear.Map, options Options) (*census.Tally, error) {
	var tallies pool.Parts[*census.Tally]
	const blockRows = 1 << 18
	fill, boards := kernel.New(m), m.Game.Boards().Uint64()
	err := pool.Each(ctx, int((boards+blockRows-1)/blockRows), options.pool(), func() func(int) error {
		var block output.Block
		tally := tallies.Add(census.NewTally(m))
		return func(job int) error {
			first := uint64(job) * blockRows
			if err := fill(ctx, first, int(min(blockRows, boards-first)), &block); err != nil {
				return err
			}
			next := 0
			for row := range linear.Vector(block.Solvable).Bits() {
				canonical := linear.Vector(block.Canonical).Has(row)
				tally.Add(ctx, block.First+uint64(row), uint64(block.Solution[next]), int(block.MinPresses[next]), int(block.Optimal[next]), canonical)
				next++
			}
			return nil
		}
	})
	return addUp(m, tallies.All), err
}

// tallyTable tallies the rows of a whole table. Unless it is to verify them, it refuses only rows that
// contradict themselves, and a wrong total.
func tallyTable(ctx context.Context, m *linear.Map, table *output.Table, options Options) (_ *census.Tally, err error) {
	if file := table.Files[0]; uint64(len(table.Files)) < file.Shards {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("it is only %s; name the folder that holds all the shards", file.Part)}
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
		tally, check := tallies.Add(census.NewTally(m)), newChecker()
		return func(rows *output.Batch) error {
			if err := check(rows); err != nil {
				return err
			}
			for i, board := range rows.Board {
				if rows.Solvable[i] != 0 {
					tally.Add(ctx, uint64(board), uint64(rows.Solution[i]), int(rows.MinPresses[i]), int(rows.Optimal[i]), rows.Canonical[i] != 0)
				}
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	sum := addUp(m, tallies.All)
	if got, want := sum.Boards(), m.Solvable().Uint64(); got != want {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("it has %d solvable boards, but %s has %d", got, m.Game, want)}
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
			consistent = consistent && solution < pressSets && rows.MinPresses[i] == int64(presses) &&
				rows.Solutions[i] == solutions && ties >= 1 && ties <= solutions
		}
		if !consistent {
			return fmt.Errorf("the row of board %d contradicts itself; `lightsout verify` names the fault", board)
		}
	}
	return nil
}
