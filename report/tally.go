package report

import (
	"context"
	"fmt"
	"math/bits"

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
	k, blockBits := kernel.New(m), min(m.Cells(), 18)
	err := pool.Each(ctx, 1<<(m.Cells()-blockBits), options.pool(), func() func(int) error {
		var block output.Block
		tally := tallies.Add(census.NewTally(m))
		return func(job int) error {
			if err := k.Fill(ctx, uint64(job)<<blockBits, 1<<blockBits, &block); err != nil {
				return err
			}
			next := 0
			for row := range linear.Vector(block.Solvable).Bits() {
				canonical := linear.Vector(block.Canonical).Has(row)
				tally.Add(ctx, block.First+uint64(row), uint64(block.Solution[next]), int(block.Optimal[next]), canonical)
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
	check := func(rows *output.Batch) error { return checkConsistent(m, rows) }
	if options.Verify {
		if check, err = verify.NewChecker(ctx, table); err != nil {
			return nil, err
		}
	}
	var tallies pool.Parts[*census.Tally]
	err = table.Scan(ctx, options.Workers, options.Progress, func() func(*output.Batch) error {
		tally := tallies.Add(census.NewTally(m))
		return func(rows *output.Batch) error {
			if err := check(rows); err != nil {
				return err
			}
			for i, board := range rows.Board {
				if rows.Solvable[i] != 0 {
					tally.Add(ctx, uint64(board), uint64(rows.Solution[i]), int(rows.Optimal[i]), rows.Canonical[i] != 0)
				}
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	sum := addUp(m, tallies.All)
	if got, want := sum.Boards(), uint64(1)<<(m.Cells()-m.Nullity()); got != want {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("it has %d solvable boards, but %s has %d", got, m.Game, want)}
	}
	return sum, nil
}

func checkConsistent(m *linear.Map, rows *output.Batch) error {
	cells, solutions := m.Cells(), int64(1)<<m.Nullity()
	for i, board := range rows.Board {
		solution, ties := uint64(rows.Solution[i]), rows.Optimal[i]
		consistent := rows.Lights[i] == int64(bits.OnesCount64(uint64(board)))
		if rows.Solvable[i] == 0 {
			consistent = consistent && rows.MinPresses[i] == output.Null && rows.Solution[i] == output.Null &&
				rows.Solutions[i] == 0 && ties == 0
		} else {
			consistent = consistent && solution>>cells == 0 && rows.MinPresses[i] == int64(bits.OnesCount64(solution)) &&
				rows.Solutions[i] == solutions && ties >= 1 && ties <= solutions
		}
		if !consistent {
			return fmt.Errorf("the row of board %d contradicts itself; `lightsout verify` names the fault", board)
		}
	}
	return nil
}
