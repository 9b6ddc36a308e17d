package report

import (
	"slices"

	"lightsout/analyze"
	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// SizeColumns lists the figures that Sizes gives for each size.
var SizeColumns = []string{"nullity", "all_on_min_presses", "max_presses"}

// Sizes compares the square games of one rule, with sides from first to last.
// A b-file of the result lists the named one of SizeColumns.
func Sizes(like puzzle.Game, first, last int, sequence string, options pool.Options) (*Table, error) {
	t := &Table{
		Name: "sizes", Title: "Square games by side; - marks what is unsolvable or not quick to find",
		Columns: append([]string{"side"}, SizeColumns...), sequence: sequence,
	}
	rowOf := func(job int) ([]Cell, error) {
		game := like
		game.Size = puzzle.Size{Width: first + job, Height: first + job}
		solver, err := analyze.NewSolver(game)
		if err != nil {
			return nil, err
		}
		m := linear.New(game)
		row := []Cell{first + job, m.Nullity(), nil, nil}
		if allOn := solver.Solve(m.Board(slices.Repeat([]uint64{^uint64(0)}, puzzle.MaxSide))); allOn.Proven {
			row[2] = allOn.MinPresses
		}
		if most, known := census.QuickMaximum(m); known {
			row[3] = most
		}
		return row, nil
	}
	err := pool.Run(last-first+1, options.Workers, func() func(int) ([]Cell, error) { return rowOf }, func(job int, row []Cell) error {
		t.Rows = append(t.Rows, row)
		options.Report(int64(job+1), int64(last-first+1))
		return nil
	})
	return t, err
}
