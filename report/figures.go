// Package report holds a game's figures as one model, and lays that out as text and data files.
// Cancelling the context stops any count promptly.
package report

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/output"
	"lightsout/puzzle"
)

// Options says what is wanted of a report. The zero Options asks for everything, on every core.
type Options struct {
	Workers int
	// Progress is told how much of the total is done, in the method's own unit.
	Progress func(done, total int64)
	// Format and Tables, if set, are the only layout that will be asked for. If the game cannot have it,
	// it is refused at once.
	Format string
	Tables []string
	// Verify has Read prove every row right, in the same pass.
	Verify bool
}

func (o Options) pool() pool.Options { return pool.Options{Workers: o.Workers, Progress: o.Progress} }

// Figures is all that is known of a game. Every count is exact.
type Figures struct {
	Game                        puzzle.Game
	Method                      string // as in the JSON report
	Note                        string // what is left out, and why
	Boards, Solvable, Solutions *big.Int

	// These are unset if the game is out of reach.
	ByMinimum    []*big.Int
	Mean, Median *big.Rat
	Tables       []*Table

	Hardest []puzzle.Board // known only by enumeration

	m          *linear.Map
	symmetries int
	// quiet is every non-empty quiet pattern or, where they are many, a basis of them.
	quiet        []puzzle.Board
	quietIsBasis bool
}

// Maximum returns the largest minimum, or -1 if it is not known.
func (f *Figures) Maximum() int { return len(f.ByMinimum) - 1 }

// Compute finds a game's figures by the most informative method that can reach it.
func Compute(ctx context.Context, game puzzle.Game, options Options) (*Figures, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkLayout(options.Format, options.Tables), checkTables(game, options.Tables)); err != nil {
		return nil, err
	}
	m := linear.New(game)
	return figuresOf(ctx, m, census.Request{
		Options: options.pool(), Tally: func() (*census.Tally, error) { return tallyGame(ctx, m, options) },
	})
}

// Read finds the figures in the rows of a whole table.
func Read(ctx context.Context, table *output.Table, options Options) (*Figures, error) {
	if err := checkLayout(options.Format, options.Tables); err != nil {
		return nil, err
	}
	m := linear.New(table.Game)
	return figuresOf(ctx, m, census.Request{
		FromTable: true, Tally: func() (*census.Tally, error) { return tallyTable(ctx, m, table, options) },
	})
}

func figuresOf(ctx context.Context, m *linear.Map, request census.Request) (*Figures, error) {
	counted, err := census.Count(ctx, m, request)
	if err != nil {
		return nil, err
	}
	f, counts, tally := algebraOf(m, counted.Method), counted.Counts, counted.Tally
	if counted.Method == census.OutOfReach {
		f.Note = "The minimum presses are left out: counting them would take " + counted.Obstacle + "."
		return f, nil
	}
	f.summarise(counts)
	f.Tables = []*Table{f.pressesTable(counts, tally), f.optimalTable(counts)}
	if tally == nil {
		f.Note = "Left out, because only going through every board gives them: the counts up to symmetry and by lights, " +
			"the hardest boards, and a scramble's mean minimum."
	} else {
		f.Tables = append(f.Tables, f.lightsTable(tally), f.jointTable(tally))
		for _, board := range tally.Hardest {
			f.Hardest = append(f.Hardest, m.Game.BoardNumbered(board))
		}
	}
	if m.IsBits() {
		f.Tables = append(f.Tables, f.scrambleTable(counts, tally))
	}
	return f, nil
}

func algebraOf(m *linear.Map, method census.Method) *Figures {
	const mostListed = 16
	f := &Figures{
		Game: m.Game, Method: string(method), m: m, symmetries: len(m.Game.Symmetries()), quietIsBasis: !m.SolutionsWithin(mostListed),
		Boards: m.Game.Boards(), Solvable: m.Solvable(), Solutions: m.Solutions,
	}
	patterns := m.Ascending(m.New(m.Buttons))
	if f.quietIsBasis {
		patterns = slices.Values(m.Quiet)
	}
	for pattern := range patterns {
		if pattern.Top() >= 0 {
			f.quiet = append(f.quiet, m.PressBoard(pattern))
		}
	}
	return f
}

// nullityOf is nil unless the states are prime: otherwise the quiet patterns have no dimension.
func nullityOf(m *linear.Map) figure {
	if big.NewInt(int64(m.States)).ProbablyPrime(0) {
		return m.Nullity()
	}
	return nil
}

func (f *Figures) summarise(counts census.Counts) {
	f.ByMinimum = weightedSum(counts, func(int) int { return 1 })
	f.Mean = meanIndex(f.ByMinimum)

	// The median is halfway between the first minimum to reach half the boards and the first to pass it.
	var reaches, passes int
	twice := new(big.Int)
	for minimum, boards := range f.ByMinimum {
		if twice.Cmp(f.Solvable) < 0 {
			reaches = minimum
		}
		if twice.Cmp(f.Solvable) <= 0 {
			passes = minimum
		}
		twice.Add(twice, boards).Add(twice, boards)
	}
	f.Median = big.NewRat(int64(reaches+passes), 2)
}

// weightedSum adds up the boards of each minimum, weighted by their number of optimal solutions.
func weightedSum(counts census.Counts, weight func(ties int) int) []*big.Int {
	sums := make([]*big.Int, counts.Maximum()+1)
	for minimum := range sums {
		sums[minimum] = new(big.Int)
	}
	for ties, byMinimum := range counts {
		for minimum, boards := range byMinimum {
			sums[minimum].Add(sums[minimum], new(big.Int).Mul(boards, big.NewInt(int64(weight(ties)))))
		}
	}
	return sums
}

func sum(counts []*big.Int) *big.Int {
	total := new(big.Int)
	for _, count := range counts {
		total.Add(total, count)
	}
	return total
}

// meanIndex returns the mean of a histogram, or nil for an empty one.
func meanIndex(counts []*big.Int) *big.Rat {
	total, weighted := sum(counts), new(big.Int)
	if total.Sign() == 0 {
		return nil
	}
	for index, count := range counts {
		weighted.Add(weighted, new(big.Int).Mul(count, big.NewInt(int64(index))))
	}
	return new(big.Rat).SetFrac(weighted, total)
}
