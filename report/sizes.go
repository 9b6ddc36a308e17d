package report

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Sizes compares games that differ only in size, with one budget for them all. Without heights they are
// the squares of the given widths. A b-file of the result lists the nullity, or the one column that options.Tables
// names, by the side that varies.
func Sizes(ctx context.Context, like puzzle.Game, widths, heights []int, options Options) (*Table, error) {
	t := &Table{Name: "sizes", Title: "Games by size" + notKnownTitle}
	columns, err := options.comparedColumns()
	if err != nil {
		return nil, err
	}
	t.columns = append([]string{"width", "height"}, columns...)
	if heights == nil {
		t.columns = append([]string{"side"}, columns...)
	} else if len(widths) == 1 {
		t.index = 1
	}
	if len(widths) == 1 || len(heights) <= 1 {
		t.sequence = columns[0]
	}
	games, err := gamesOfSizes(like, widths, heights)
	switch {
	case err != nil:
		return nil, err
	case len(games) == 0:
		return nil, errors.New("there are no sizes to compare")
	case options.Format == "bfile" && t.sequence == "":
		return nil, errors.New("a b-file lists figures by one number; vary only one, as in --sizes 1-30 or 2x1-8")
	}
	err = pool.Each(ctx, len(games), options.pool(), func() func(int) error {
		return func(job int) error {
			_, err := games[job].findQuickly(ctx, options.effort(), columns)
			return err
		}
	})
	if err == nil {
		err = cmp.Or(proveAllOn(ctx, games, options), shareBudget(ctx, games, options))
	}
	for _, game := range games {
		t.rows = append(t.rows, game.row(columns))
	}
	return t, err
}

func gamesOfSizes(like puzzle.Game, widths, heights []int) (games []*comparedGame, err error) {
	const mostCells = 1 << 29 // which has room for the squares up to 1,024
	cells := 0
	add := func(width, height int, labels ...figure) {
		like.Size = puzzle.Size{Width: width, Height: height}
		if err = cmp.Or(err, like.Validate()); err != nil {
			return
		}
		games, cells = append(games, &comparedGame{labels: labels, game: like}), cells+width*height
		if cells > mostCells {
			err = errors.New("those sizes have more than 2^29 cells in all, which is the limit; split the range")
		}
	}
	for _, width := range widths {
		for _, height := range heights {
			add(width, height, width, height)
		}
		if heights == nil {
			add(width, width, width)
		}
	}
	return games, err
}

// shareBudget gives each game that is still open an equal share of a quarter of the budget. What is then left goes
// to those with the fewest solutions and buttons first, which are the likeliest to fall.
func shareBudget(ctx context.Context, games []*comparedGame, options Options) error {
	open := slices.DeleteFunc(slices.Clone(games), func(c *comparedGame) bool { return !c.isOpen })
	slices.SortStableFunc(open,
		func(a, b *comparedGame) int { return cmp.Or(a.solutions.Cmp(b.solutions), a.buttons-b.buttons) })
	whole := budget.ForCensus.Times(options.effort())
	shares := make([]*budget.Budget, len(open))
	for i := range shares {
		shares[i] = whole.Take(whole.Steps / int64(4*len(open)-i))
	}
	firstShare := whole.Steps / int64(max(1, 3*len(open)))
	err := pool.Each(ctx, len(open), options.pool(), func() func(int) error {
		return func(job int) error {
			return open[job].findMaximum(ctx, linear.New(open[job].game), shares[job], 1)
		}
	})
	for _, share := range shares {
		whole.Return(share)
	}
	for i := 0; err == nil && i < len(open) && whole.Steps > firstShare; i++ {
		if open[i].isOpen {
			err = open[i].findMaximum(ctx, linear.New(open[i].game), whole, options.Workers)
		}
		options.pool().Report(int64(i+1), int64(len(open)))
	}
	return err
}
