package report

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// SizeColumns lists the figures that Sizes can give for each game. It gives the last only if options.Tables names it.
func SizeColumns() []string { return append(slices.Clone(usualColumns), mostLightsLeftColumn) }

var usualColumns = []string{"nullity", "all_on_min_presses", "max_presses"}

const notKnownTitle = "; - marks what is not known within the budget, which --effort multiplies"

// comparedGame is one row of a table of games. It keeps no map, which may take 50 MB.
type comparedGame struct {
	labels               []figure
	game                 puzzle.Game
	nullity, allOn, most figure

	solutions       *big.Int
	buttons         int
	atLeast, atMost int  // the bounds on the largest minimum
	isOpen          bool // the largest minimum is not known, but more work may find it
}

// boundColumns follow the usualColumns. People see the bounds in place of a largest minimum that is not known.
var boundColumns = []string{"max_presses_at_least", "max_presses_at_most"}

func (c *comparedGame) row() []figure {
	if c.most == nil {
		return append(c.labels, c.nullity, c.allOn, nil, nil, nil)
	}
	return append(c.labels, c.nullity, c.allOn, c.most, c.atLeast, c.atMost)
}

// findQuickly finds the wanted figures that need no budget to speak of, and returns the game's map.
func (c *comparedGame) findQuickly(
	ctx context.Context, effort int, wanted func(column string) bool,
) (*linear.Map, error) {
	m := linear.New(c.game)
	c.solutions, c.buttons, c.nullity = m.Solutions, m.Buttons, cmp.Or[figure](nullityOf(m), noNullity)
	switch lowest, isSolvable := m.LowestSolution(m.Shift(m.New(m.Lights), 1)); {
	case !isSolvable:
		c.allOn = unsolvable
	case lowest.IsZero():
		c.allOn = 0
	case wanted("all_on_min_presses") && minimum.ProvesEveryBoard(m, effort):
		c.allOn = minimum.NewFinder(m, pool.Options{Workers: 1}).Minimum(ctx, lowest).Presses
	}
	if !wanted("max_presses") {
		return m, nil
	}
	// Setting a search up goes through each pattern's buttons, whatever the budget.
	const cheapSetUp = 1 << 22
	searchIsCheap := m.SolutionsWithin(cheapSetUp / int64(m.Buttons))
	c.isOpen = true
	if err := c.findMaximum(ctx, m, nil, 1); err != nil {
		return nil, err
	}
	c.isOpen = c.isOpen && (searchIsCheap || census.MayProveMaximum(m))
	if !c.isOpen || !searchIsCheap {
		return m, nil
	}
	return m, c.findMaximum(ctx, m, firstSteps.Times(budget.DefaultEffort), 1)
}

// firstSteps is a budget of well under a millisecond.
const firstSteps budget.Allowance = 3 << 15

func (c *comparedGame) findMaximum(ctx context.Context, m *linear.Map, allowed *budget.Budget, workers int) error {
	counted, err := census.Count(ctx, m, census.Request{Options: pool.Options{Workers: workers}, Budget: allowed})
	if err != nil {
		return err
	}
	// An earlier try, with another budget, may have come closer on one side.
	c.atLeast, c.atMost = max(c.atLeast, counted.AtLeast), min(cmp.Or(c.atMost, counted.AtMost), counted.AtMost)
	c.most = between(c.atLeast, c.atMost)
	if c.atLeast == c.atMost {
		c.most, c.isOpen = c.atMost, false
	}
	return nil
}
