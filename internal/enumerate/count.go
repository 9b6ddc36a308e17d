package enumerate

import (
	"fmt"
	"math/bits"
	"sync"

	"lightsout/internal/census"
	"lightsout/internal/kernel"
	"lightsout/internal/linear"
	"lightsout/internal/output"
	"lightsout/internal/pool"
)

// MaxTallyCells is the largest game that is tallied board by board without a table.
const MaxTallyCells = 32

// tallies gives each worker a tally of its own, and adds them up at the end.
type tallies struct {
	m     *linear.Map
	mutex sync.Mutex
	all   []*census.Tally
}

func (t *tallies) another() *census.Tally {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.all = append(t.all, census.NewTally(t.m))
	return t.all[len(t.all)-1]
}

func (t *tallies) sum() *census.Tally {
	sum := census.NewTally(t.m)
	for _, tally := range t.all {
		sum.Merge(tally)
	}
	return sum
}

// runJobs runs jobs that return nothing and cannot fail.
func runJobs(jobs int, options pool.Options, newWorker func() func(job int)) {
	_ = pool.Run(jobs, options.Workers, func() func(int) (struct{}, error) {
		work := newWorker()
		return func(job int) (struct{}, error) {
			work(job)
			return struct{}{}, nil
		}
	}, func(job int, _ struct{}) error {
		options.Report(int64(job+1), int64(jobs))
		return nil
	})
}

// TallyGame solves and tallies every board of a game of at most MaxTallyCells.
func TallyGame(m *linear.Map, options pool.Options) *census.Tally {
	k, parts, blockBits := kernel.New(m), tallies{m: m}, min(m.Cells(), 18)
	runJobs(1<<(m.Cells()-blockBits), options, func() func(int) {
		var block kernel.Block
		tally := parts.another()
		return func(job int) {
			k.Solve(uint64(job)<<blockBits, 1<<blockBits, &block)
			next := 0
			for row := range linear.Vector(block.Solvable).Bits() {
				canonical := linear.Vector(block.Canonical).Has(row)
				tally.Add(block.First+uint64(row), uint64(block.Solution[next]), int(block.Optimal[next]), canonical)
				next++
			}
		}
	})
	return parts.sum()
}

// TallyTable tallies the rows of a whole table. It refuses rows that contradict themselves, and a
// wrong total, but leaves proving the rows to package verify.
func TallyTable(m *linear.Map, table *output.Table, options pool.Options) (*census.Tally, error) {
	if err := table.RequireWhole(); err != nil {
		return nil, err
	}
	parts, cells, solutions := tallies{m: m}, m.Cells(), int64(1)<<m.Nullity()
	err := table.Scan(options, func() func(*output.Rows) error {
		tally := parts.another()
		return func(rows *output.Rows) error {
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
				if rows.Solvable[i] != 0 {
					tally.Add(uint64(board), solution, int(ties), rows.Canonical[i] != 0)
				}
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	sum := parts.sum()
	if got, want := sum.Boards(), uint64(1)<<(cells-m.Nullity()); got != want {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("it has %d solvable boards, but %s has %d", got, m.Game, want)}
	}
	return sum, nil
}

// CountCosets runs a census by cosets, which must be in reach.
func CountCosets(m *linear.Map, cosets *census.Cosets, options pool.Options) census.Counts {
	parts := tallies{m: m}
	runJobs(cosets.Jobs(), options, func() func(int) {
		tally := parts.another()
		return func(job int) { cosets.Walk(job, &tally.Ties) }
	})
	return cosets.Counts(&parts.sum().Ties)
}
