// Package report holds a game's figures as one model, and lays that out as text and data files.
// Cancelling the context stops any count promptly.
//
// The library is [Compute] and [Read], with their [Options], and the fields, Maximum and Layout of the [Figures] that
// they give. The other names serve the lightsout command, and may change in any release.
package report

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"sync"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/linear"
	"lightsout/internal/limits"
	"lightsout/internal/pool"
	"lightsout/internal/prose"
	"lightsout/output"
	"lightsout/puzzle"
)

// Options says what is wanted of a report. The zero Options asks for everything, on every core.
type Options struct {
	Workers int
	// Progress is told how much of the total is done, in the method's own unit.
	Progress func(done, total int64)
	// Format and Tables, if set, are the only layout that will be asked for. Nothing else need be computed,
	// and if the game cannot have it, it is refused at once.
	Format string
	Tables []string
	// Effort multiplies the budget of work and memory for a game that is hard to count. 0 means 1.
	Effort int
	// Estimate, if positive, adds a table from so many random solvable boards, which Seed picks.
	Estimate int
	Seed     uint64
	// Symbols, if set, has the character that text and Markdown draw each state with, such as "RGB".
	Symbols string
	// Verify has Read prove every row right, in the same pass.
	Verify bool
}

func (o Options) pool() pool.Options { return pool.Options{Workers: o.Workers, Progress: o.Progress} }

func (o Options) effort() int { return max(o.Effort, budget.DefaultEffort) }

// Figures is all that is known of a game. Every figure is exact, but for those in the table "estimate".
type Figures struct {
	Game                        puzzle.Game
	Method                      string // as in the JSON report
	Note                        string // what is left out, and why
	Boards, Solvable, Solutions *big.Int
	// The largest minimum lies within these proven bounds.
	AtLeast, AtMost int
	// Hardest is boards that need AtLeast presses: by enumeration the lowest-numbered canonical ones, and
	// otherwise one, if any is known.
	Hardest []puzzle.Board
	Tables  []*Table

	// These are unset if the game is out of reach.
	ByMinimum    []*big.Int
	Mean, Median *big.Rat

	m          *linear.Map
	groupOrder func() *big.Int
	// quiet is every non-empty quiet pattern or, where they are many, a basis of them.
	quiet        []puzzle.Board
	quietIsBasis bool
	sample       *sampleFacts
	symbols      prose.Symbols
}

// Maximum returns the largest minimum, or -1 if it is not known.
func (f *Figures) Maximum() int {
	if f.AtLeast < f.AtMost {
		return -1
	}
	return f.AtMost
}

// Compute finds a game's figures by the most informative method that can reach it.
func Compute(ctx context.Context, game puzzle.Game, options Options) (*Figures, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	groupOrder := options.startGroupOrder(game)
	m, err := linear.Build(game)
	if err != nil {
		return nil, err
	}
	if err := census.Check(m); err != nil {
		return nil, err
	}
	want, needed, err := options.want(m, func(detail census.Detail) bool { return census.Offers(m, detail) })
	if err != nil {
		return nil, err
	}
	if !needed {
		f := algebraOf(m, census.Result{AtMost: hardest.AtMost(m)}, groupOrder)
		if !m.IsLarge() {
			f.Tables = []*Table{f.lightsTable(nil)}
		}
		return f, f.addSeparateTables(ctx, options)
	}
	counted, err := census.Count(ctx, m, census.Request{
		Options: options.pool(), Want: want, Budget: budget.ForCensus.Times(options.effort()), MayOverrun: true,
	})
	if err != nil {
		return nil, err
	}
	return algebraOf(m, counted, groupOrder).with(ctx, counted, options)
}

// Read finds the figures in the rows of a whole table.
func Read(ctx context.Context, table *output.Table, options Options) (*Figures, error) {
	if table == nil || len(table.Files) == 0 || table.Game.Validate() != nil {
		return nil, errors.New("the table is not one that output.Open gave")
	}
	groupOrder, m := options.startGroupOrder(table.Game), linear.New(table.Game)
	if _, _, err := options.want(m, func(census.Detail) bool { return true }); err != nil {
		return nil, err
	}
	tally, err := tallyTable(ctx, m, table, options)
	if err != nil {
		return nil, err
	}
	counted := census.FromTally(m, tally)
	return algebraOf(m, counted, groupOrder).with(ctx, counted, options)
}

// startGroupOrder has a game's symmetries counted beside the census, if the layout may show them.
func (o Options) startGroupOrder(game puzzle.Game) func() *big.Int {
	order := sync.OnceValue(game.GroupOrder)
	if !holdsOneTable(o.Format) {
		go order()
	}
	return order
}

// with adds the figures that come from counts.
func (f *Figures) with(ctx context.Context, counted census.Result, options Options) (*Figures, error) {
	f.symbols = prose.Symbols(options.Symbols)
	if counted.Hardest != nil {
		f.Hardest = []puzzle.Board{*counted.Hardest}
	}
	if counted.ByMinimum != nil {
		f.summarise(counted.ByMinimum)
		f.addTables(counted)
	}
	return f, f.addSeparateTables(ctx, options)
}

func (f *Figures) addTables(counted census.Result) {
	counts, tally := counted.Counts, counted.Tally
	f.Tables = []*Table{f.pressesTable(counts, tally)}
	if counts == nil {
		return
	}
	f.Tables = append(f.Tables, f.optimalTable(counts))
	if tally != nil {
		f.Tables, f.Hardest = append(f.Tables, f.lightsTable(tally), f.jointTable(tally)), nil
		for _, board := range tally.Hardest {
			f.Hardest = append(f.Hardest, f.Game.BoardNumbered(board))
		}
	}
	if f.m.HasTwoStates() && !f.m.Costs.IsLitOnly {
		f.Tables = append(f.Tables, f.scrambleTable(counted.OptimalSets, tally))
	}
}

func noteOn(m *linear.Map, counted census.Result) string {
	switch {
	case m.IsLarge():
		return "The counts by minimum and the quiet patterns are left out, since the game has more than " +
			prose.Count(limits.Small, "light") + ". The bounds on the largest minimum are proven."
	case !census.CountsFit(m):
		return "The counts by minimum are left out, since " + tooLargeToPrint +
			". The bounds on the largest minimum are proven."
	case counted.Tally != nil:
		return ""
	case counted.Counts != nil:
		return "Left out, because only going through every board gives them: the counts up to symmetry and by " +
			"lights, the list of hardest boards, and a scramble's mean minimum."
	case counted.ByMinimum != nil:
		return "Left out, because the census by " + string(counted.Method) + " does not give them: " +
			"the counts of optimal solutions, " +
			"the counts up to symmetry and by lights, and the scrambles."
	case counted.Hardest == nil:
		return "The counts by minimum are left out, and no hardest board is shown: a board has too many solutions " +
			"to search among. The bounds on the largest minimum are proven."
	}
	return "The counts by minimum are left out: they are beyond the budget, which --effort N multiplies. " +
		"The bounds on the largest minimum are proven, and --estimate N samples the rest."
}

// algebraOf returns the figures that need no counts.
func algebraOf(m *linear.Map, counted census.Result, groupOrder func() *big.Int) *Figures {
	const mostListed = 16
	f := &Figures{
		Game: m.Game, Method: string(counted.Method), Note: noteOn(m, counted),
		Boards: m.Game.Boards(), Solvable: m.Solvable(), Solutions: m.Solutions,
		AtLeast: counted.AtLeast, AtMost: counted.AtMost,
		m: m, groupOrder: groupOrder, quietIsBasis: !m.SolutionsWithin(mostListed),
	}
	if m.Costs.IsLitOnly {
		const noScrambles = "There is no table of scrambles, since in lit-only play the order of presses matters. "
		f.Note = strings.TrimSpace(noScrambles + f.Note)
	}
	if m.IsLarge() {
		return f
	}
	patterns := m.Ascending(m.New(m.Buttons))
	if f.quietIsBasis {
		patterns = slices.Values(m.Quiet)
	}
	for pattern := range patterns {
		if !pattern.IsZero() {
			f.quiet = append(f.quiet, m.PressBoard(pattern))
		}
	}
	return f
}

// nullityOf is nil unless the states are prime: otherwise the quiet patterns have no dimension.
func nullityOf(m *linear.Map) figure {
	if m.IsField() {
		return m.Nullity()
	}
	return nil
}

// addSeparateTables adds those that do not come from the census.
func (f *Figures) addSeparateTables(ctx context.Context, options Options) error {
	if err := f.addLightsLeft(ctx, options); err != nil {
		return err
	}
	return f.addEstimate(ctx, options)
}
