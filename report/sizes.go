package report

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"lightsout/internal/census"
	"lightsout/internal/census/budget"
	"lightsout/internal/linear"
	"lightsout/internal/minimum"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// SizeColumns lists the figures that Sizes gives for each size.
func SizeColumns() []string { return []string{"nullity", "all_on_min_presses", "max_presses"} }

// sizeRow is what is known of one game in a table of sizes.
type sizeRow struct {
	game                 puzzle.Game
	solutions            *big.Int
	nullity, allOn, most figure
	m                    *linear.Map // kept only while the largest minimum is still to be found
}

// Sizes compares games that differ only in size, with one budget for them all. Without heights they are
// the squares of the given widths. A b-file of the result lists the one of SizeColumns that options.Tables
// names, or the nullity.
func Sizes(ctx context.Context, like puzzle.Game, widths, heights []int, options Options) (*Table, error) {
	t := &Table{Name: "sizes"}
	t.Title = "Games by size; - marks what is unsolvable, or beyond the budget that --effort multiplies"
	t.columns = append([]string{"width", "height"}, SizeColumns()...)
	if heights == nil {
		t.columns = append([]string{"side"}, SizeColumns()...)
		t.sequence = append(slices.Clip(options.Tables), "nullity")[0]
	}
	var rows []*sizeRow
	for _, width := range widths {
		own := heights
		if heights == nil {
			own = []int{width}
		}
		for _, height := range own {
			like.Size = puzzle.Size{Width: width, Height: height}
			if err := like.Validate(); err != nil {
				return nil, err
			}
			rows = append(rows, &sizeRow{game: like})
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("there are no sizes to compare")
	} else if options.Format == "bfile" && heights != nil {
		return nil, errors.New("a b-file lists figures by one number; give square sizes, such as --sizes 1-30")
	}
	if err := checkLayout(options.Format, options.Tables); err != nil {
		return nil, err
	}
	wanted := func(column string) bool { return options.Format != "bfile" || t.sequence == column }
	err := pool.Each(ctx, len(rows), options.pool(), func() func(int) error {
		return func(job int) error { return rows[job].findQuickly(ctx, options.effort(), wanted) }
	})
	if err == nil {
		err = findMaxima(ctx, rows, options)
	}
	for _, row := range rows {
		size := []figure{row.game.Size.Width, row.game.Size.Height}
		t.rows = append(t.rows, append(size[:len(t.columns)-len(SizeColumns())], row.nullity, row.allOn, row.most))
	}
	return t, err
}

func (r *sizeRow) findQuickly(ctx context.Context, effort int, wanted func(column string) bool) error {
	m := linear.New(r.game)
	r.solutions, r.nullity = m.Solutions, nullityOf(m)
	lowest, residue := m.Solve(m.Need(m.Pack(bytes.Repeat([]byte{1}, m.Lights))))
	if wanted("all_on_min_presses") && residue.Top() < 0 && minimum.Choose(m, effort) != minimum.Unproven {
		best, _ := minimum.NewFinder(m, pool.Options{Workers: 1}).Optimum(ctx, lowest)
		r.allOn = m.Sum(best)
	}
	if !wanted("max_presses") {
		return nil
	}
	counted, err := census.Count(ctx, m, census.Request{Options: pool.Options{Workers: 1}})
	if counted.AtLeast == counted.AtMost {
		r.most = counted.AtMost
	} else if census.MayProveMaximum(m) {
		r.m = m
	}
	return err
}

// findMaxima gives each game that is still open an equal share of a quarter of the budget. What is then left goes
// to those with the fewest solutions and buttons first, which are the likeliest to fall.
func findMaxima(ctx context.Context, rows []*sizeRow, options Options) error {
	open := slices.Clone(rows)
	whole := budget.New(options.Effort)
	for _, lastRound := range []bool{false, true} {
		open = slices.DeleteFunc(open, func(row *sizeRow) bool { return row.m == nil })
		slices.SortStableFunc(open,
			func(a, b *sizeRow) int { return cmp.Or(a.solutions.Cmp(b.solutions), a.m.Buttons-b.m.Buttons) })
		for i, row := range open {
			parts := 4*len(open) - i
			if lastRound {
				parts = 1
			}
			share := whole.Share(parts)
			counted, err := census.Count(ctx, row.m, census.Request{
				Options: pool.Options{Workers: options.Workers}, Afford: census.Budgeted, Budget: share,
			})
			if err != nil {
				return err
			}
			whole.Return(share)
			if counted.AtLeast == counted.AtMost {
				row.most, row.m = counted.AtMost, nil
			}
			options.pool().Report(int64(i+1), int64(len(open)))
		}
	}
	return nil
}
