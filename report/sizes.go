package report

import (
	"bytes"
	"cmp"
	"context"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// SizeColumns lists the figures that Sizes gives for each size.
func SizeColumns() []string { return []string{"nullity", "all_on_min_presses", "max_presses"} }

// Sizes compares the square games that are like the given one, with sides from first to last.
// A b-file of the result lists the one of SizeColumns that options.Tables names, or the nullity.
func Sizes(ctx context.Context, like puzzle.Game, first, last int, options Options) (*Table, error) {
	t := &Table{
		Name: "sizes", Title: "Square games by side; - marks what is unsolvable or not quick to find",
		columns: append([]string{"side"}, SizeColumns()...), sequence: append(options.Tables, "nullity")[0],
	}
	rowOf := func(job int) ([]figure, error) {
		game := like
		game.Size = puzzle.Size{Width: first + job, Height: first + job}
		if err := game.Validate(); err != nil {
			return nil, err
		}
		m := linear.New(game)
		var allOn, most figure
		lowest, residue := m.Solve(m.Need(m.Pack(bytes.Repeat([]byte{1}, m.Lights))))
		if residue.Top() < 0 && m.SolutionsWithin(linear.MaxProvenSolutions) {
			walker := m.NewWalker()
			best, _ := walker.Optimum(lowest)
			allOn = m.Sum(best)
		}
		counted, err := census.Count(ctx, m, census.Request{OnlyMaximum: true})
		if counted.Method != census.OutOfReach {
			most = counted.Maximum
		}
		return []figure{first + job, nullityOf(m), allOn, most}, err
	}
	err := pool.Run(ctx, last-first+1, options.Workers, func() func(int) ([]figure, error) { return rowOf }, func(job int, row []figure) error {
		t.rows = append(t.rows, row)
		options.pool().Report(int64(job+1), int64(last-first+1))
		return nil
	})
	return t, cmp.Or(err, checkLayout(options.Format, options.Tables))
}
