package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/limits"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// SizeColumns lists the figures that Sizes and Graphs can give for each game. They give those that options.Tables
// names, or else all but the last.
func SizeColumns() []string {
	return []string{"nullity", allOnColumn, "max_presses", mostLightsLeftColumn}
}

// comparedColumns returns the columns that are wanted, after those that say which game a row is.
func (o Options) comparedColumns() (columns []string, err error) {
	names := o.Tables
	if len(names) == 0 && o.Format == "bfile" {
		names = SizeColumns()[:1]
	} else if len(names) == 0 {
		names = SizeColumns()[:3]
	}
	for _, name := range names {
		switch {
		case !slices.Contains(SizeColumns(), name):
			return nil, fmt.Errorf("games are not compared by %q; use %s", name, strings.Join(SizeColumns(), ", "))
		case slices.Contains(columns, name):
		case name == "max_presses":
			columns = append(append(columns, name), boundColumns...)
		default:
			columns = append(columns, name)
		}
	}
	if len(names) > 1 && o.Format == "bfile" {
		err = errors.New("a b-file lists one figure; give --by once")
	}
	return columns, err
}

const notKnownTitle = "; - marks what is not known within the budget, which --effort multiplies"

// comparedGame is one row of a table of games. It keeps no map, which may take 50 MB.
type comparedGame struct {
	labels  []figure
	game    puzzle.Game
	figures map[string]figure // by column

	solutions       *big.Int
	buttons         int
	atLeast, atMost int  // the bounds on the largest minimum
	isOpen          bool // the largest minimum is not known, but more work may find it
}

// boundColumns follow max_presses. People see the bounds in place of a largest minimum that is not known.
var boundColumns = []string{"max_presses_at_least", "max_presses_at_most"}

func (c *comparedGame) row(columns []string) []figure {
	row := c.labels
	for _, column := range columns {
		row = append(row, c.figures[column])
	}
	return row
}

// findQuickly finds the wanted figures, as far as they need no budget to speak of, and returns the game's map.
// It finds none of a game that is past the solver's limit.
func (c *comparedGame) findQuickly(ctx context.Context, effort int, columns []string) (m *linear.Map, err error) {
	if m, _ = linear.Build(c.game); m == nil {
		return nil, nil
	}
	c.solutions, c.buttons = m.Solutions, m.Buttons
	c.figures = map[string]figure{"nullity": cmp.Or[figure](nullityOf(m), noNullity)}
	if slices.Contains(columns, allOnColumn) {
		c.figures[allOnColumn] = minimumFromAllOn(ctx, m, min(effort, budget.DefaultEffort), pool.Options{Workers: 1})
	}
	if slices.Contains(columns, mostLightsLeftColumn) && c.game.Size.Cells() <= limits.Small {
		c.figures[mostLightsLeftColumn], err = mostLightsLeft(ctx, m, effort)
	}
	if err != nil || !slices.Contains(columns, "max_presses") {
		return m, err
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

const allOnColumn = "all_on_min_presses"

// proveAllOn gives the whole effort, and all the workers, to each minimum that the default effort has left open.
func proveAllOn(ctx context.Context, games []*comparedGame, options Options) error {
	for _, c := range games {
		if found, isWanted := c.figures[allOnColumn]; isWanted && found == nil &&
			options.effort() > budget.DefaultEffort {
			c.figures[allOnColumn] = minimumFromAllOn(ctx, linear.New(c.game), options.effort(), options.pool())
		}
	}
	return ctx.Err()
}

func minimumFromAllOn(ctx context.Context, m *linear.Map, effort int, options pool.Options) figure {
	lowest, isSolvable := m.LowestSolution(m.Shift(m.New(m.Lights), 1))
	switch {
	case !isSolvable:
		return unsolvable
	case lowest.IsZero():
		return 0
	}
	finder := minimum.NewFinder(m, options).SetEffort(effort)
	if !minimum.ProvesEveryBoard(m, effort) {
		if _, byQuarters := finder.QuartersSteps(); !byQuarters {
			return nil
		}
	}
	if found := finder.Minimum(ctx, lowest); found.IsProven() {
		return found.Presses
	}
	return nil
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
	c.figures[boundColumns[0]], c.figures[boundColumns[1]] = c.atLeast, c.atMost
	c.figures["max_presses"] = between(c.atLeast, c.atMost)
	if c.atLeast == c.atMost {
		c.figures["max_presses"], c.isOpen = c.atMost, false
	}
	return nil
}
