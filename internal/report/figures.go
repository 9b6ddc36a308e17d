// Package report holds a game's statistics as one model, and lays that out as text and data files.
package report

import (
	"fmt"
	"math/big"

	"lightsout/internal/census"
	"lightsout/internal/enumerate"
	"lightsout/internal/linear"
	"lightsout/internal/output"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Method is how a game's boards were counted.
type Method string

// The methods, as the JSON report names them.
const (
	ByEnumeration Method = "enumeration"
	ByCellClasses Method = "cell classes"
	ByCosets      Method = "cosets"
	OutOfReach    Method = "none"
)

// Figures is all that is known of a game. Every count is exact.
type Figures struct {
	Game                        puzzle.Game
	Method                      Method
	Nullity, Symmetries         int
	Boards, Solvable, Solutions *big.Int
	// Quiet is every non-empty quiet pattern or, where they are many, a basis of them.
	Quiet        []puzzle.Board
	QuietIsBasis bool
	Note         string // what is left out, and why

	// These are unset if the game is out of reach.
	ByMinimum    []*big.Int
	Mean, Median *big.Rat
	Tables       []*Table

	Hardest []puzzle.Board // known only by enumeration
}

// Maximum returns the largest minimum of a game that is in reach.
func (f *Figures) Maximum() int { return len(f.ByMinimum) - 1 }

// Compute finds a game's figures by the most informative method that can reach it.
func Compute(game puzzle.Game, options pool.Options) *Figures {
	m := linear.New(game)
	if m.Cells() <= enumerate.MaxTallyCells {
		return fromTally(m, enumerate.TallyGame(m, options))
	}
	if m.Nullity() <= census.MaxClassNullity {
		return fromCensus(m, ByCellClasses, census.NewClasses(m).Counts())
	}
	cosets := census.NewCosets(m)
	if cosets.InReach() {
		return fromCensus(m, ByCosets, enumerate.CountCosets(m, cosets, options))
	}
	f := algebraOf(m, OutOfReach)
	f.Note = fmt.Sprintf("The minimum presses are left out: counting them would take about 2^%d steps, and the limit is 2^%d.",
		cosets.Steps().BitLen(), census.MaxStepBits)
	return f
}

// Read finds the figures in a table's rows.
func Read(table *output.Table, options pool.Options) (*Figures, error) {
	m := linear.New(table.Game)
	tally, err := enumerate.TallyTable(m, table, options)
	if err != nil {
		return nil, err
	}
	return fromTally(m, tally), nil
}

func powerOfTwo(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

func algebraOf(m *linear.Map, method Method) *Figures {
	f := &Figures{
		Game: m.Game, Method: method, Nullity: m.Nullity(), Symmetries: len(m.Game.Symmetries()), QuietIsBasis: m.Nullity() > 4,
		Boards: powerOfTwo(m.Cells()), Solvable: powerOfTwo(m.Cells() - m.Nullity()), Solutions: powerOfTwo(m.Nullity()),
	}
	if f.QuietIsBasis {
		for _, pattern := range m.Quiet {
			f.Quiet = append(f.Quiet, m.Board(pattern))
		}
		return f
	}
	for pattern := range linear.Span(linear.NewVector(m.Cells()), m.Quiet) {
		f.Quiet = append(f.Quiet, m.Board(pattern))
	}
	f.Quiet = f.Quiet[1:]
	return f
}

func fromCensus(m *linear.Map, method Method, counts census.Counts) *Figures {
	f := algebraOf(m, method)
	f.summarise(counts)
	f.Tables = []*Table{f.pressesTable(counts, nil), f.optimalTable(counts), f.scrambleTable(counts, nil)}
	f.Note = "Left out, because only going through every board gives them: the counts up to symmetry and by lights, " +
		"the hardest boards, and a scramble's mean minimum."
	return f
}

func fromTally(m *linear.Map, tally *census.Tally) *Figures {
	f, counts := algebraOf(m, ByEnumeration), tally.Ties.Counts()
	f.summarise(counts)
	f.Tables = []*Table{
		f.pressesTable(counts, tally), f.optimalTable(counts), f.lightsTable(tally), f.jointTable(tally), f.scrambleTable(counts, tally),
	}
	for _, board := range tally.Hardest {
		f.Hardest = append(f.Hardest, puzzle.NewBoard(m.Game.Size, board))
	}
	return f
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
