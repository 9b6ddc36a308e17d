package report

import (
	"context"
	"fmt"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/verify"
	"lightsout/output"
)

// tallyTable tallies the rows of a whole table. Unless it is to verify them, it refuses only rows that
// contradict themselves, and a wrong total.
func tallyTable(ctx context.Context, m *linear.Map, table *output.Table, options Options) (_ *census.Tally, err error) {
	if file := table.Files[0]; uint64(len(table.Files)) < file.Shards {
		cause := fmt.Errorf("it is only %s; name the folder that holds all the shards", file.Part)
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
		tally, check := tallies.Add(census.NewTally(m)), newChecker()
		return func(rows *output.Batch) error {
			if err := check(rows); err != nil {
				return err
			}
			for i, board := range rows.Board {
				if rows.Solvable[i] != 0 {
					tally.Add(ctx, &census.Solved{
						Board: uint64(board), Solution: uint64(rows.Solution[i]), Minimum: int(rows.MinPresses[i]),
						Ties: int(rows.Optimal[i]), Canonical: rows.Canonical[i] != 0,
					})
				}
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	sum := census.AddUp(tallies.All)
	if got, want := sum.Boards(), m.Solvable().Uint64(); got != want {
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
			consistent = consistent && solution < pressSets && rows.MinPresses[i] == int64(presses) &&
				rows.Solutions[i] == solutions && ties >= 1 && ties <= solutions
		}
		if !consistent {
			return fmt.Errorf("the row of board %d contradicts itself; `lightsout verify` names the fault", board)
		}
	}
	return nil
}
