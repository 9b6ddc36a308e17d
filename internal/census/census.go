// Package census counts a game's solvable boards by their minimum, exactly. Count picks the method.
package census

import (
	"context"
	"errors"
	"math/big"

	"lightsout/internal/linear"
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
	ByProfiles    Method = "profiles"
	OutOfReach    Method = "none"
)

const (
	// quickStepBits is log2 of a fraction of a second's work.
	quickStepBits = 27
	// searchShare is the part of a budget that is kept for the search.
	searchShare = 6
)

// CanTally reports whether a game has few enough boards and press sets to go through them all: 2^32 for
// two states, and 2^28 for more.
func CanTally(game puzzle.Game) bool {
	digits, limit := max(len(game.Lights()), len(game.Buttons())), int64(1)<<32
	if game.States() > 2 {
		limit = 1 << 28
	}
	return linear.Ring{States: game.States()}.Power(digits).Cmp(big.NewInt(limit)) <= 0
}

// Want is how much is asked of a census. Each asks for all that those before it do.
type Want int

// What may be wanted.
const (
	Maximum      Want = iota // the largest minimum, and a board that needs it
	Distribution             // the boards of each minimum
	Ties                     // and by their number of optimal solutions
	Everything               // that going through every board gives
)

// Request says what is wanted of a census.
type Request struct {
	pool.Options
	Want Want
	// Budget is for the census by profiles and the search for hard boards. Without one they are not tried.
	Budget *Budget
	// Tally, if set, goes through every board.
	Tally func() (*Tally, error)
	// FromTable says that Tally reads a table, and so must be used.
	FromTable bool
}

// Result is what a census found, which may be more or less than was wanted.
type Result struct {
	Method Method
	// The largest minimum lies within these proven bounds.
	AtLeast, AtMost int
	// Hardest is a board that needs AtLeast presses, if one is known.
	Hardest   *puzzle.Board
	ByMinimum []*big.Int
	Counts    Counts // with ties
	Tally     *Tally
}

// Count uses the quickest method that gives what is wanted or, failing that, the one that gives the most.
func Count(ctx context.Context, m *linear.Map, request Request) (Result, error) {
	c := counter{ctx, m, request}
	canTally := request.Tally != nil && CanTally(m.Game)
	var cosets *cosets
	if m.HasTwoStates() {
		cosets = newCosets(m)
	}
	switch {
	case request.FromTable, canTally && request.Want == Everything:
		return c.tally()
	case m.HasTwoStates() && m.Nullity() <= maxClassNullity:
		return c.classes()
	case cosets.within(quickStepBits), request.Want >= Ties && cosets.within(maxStepBits):
		return c.cosets(cosets)
	case canTally && request.Want == Ties && m.Nullity() > 0:
		return c.tally()
	}
	result, err := c.withinBudget()
	switch {
	case err != nil || result.Method != OutOfReach || request.Want == Maximum:
		return result, err
	case cosets.within(maxStepBits):
		return c.cosets(cosets)
	case canTally:
		return c.tally()
	}
	return result, nil
}

// HasTies reports whether a census can count a game's boards by their optimal solutions.
func HasTies(m *linear.Map) bool {
	return m.Nullity() == 0 || CanTally(m.Game) || m.HasTwoStates() && (m.Nullity() <= maxClassNullity || newCosets(m).within(maxStepBits))
}

type counter struct {
	ctx context.Context
	m   *linear.Map
	Request
}

// resultOf returns all that follows from a method's counts, which may be nil.
func resultOf(method Method, counts Counts) Result {
	result := Result{Method: method, Counts: counts}
	if counts != nil {
		result.AtLeast, result.AtMost = counts.Maximum(), counts.Maximum()
		result.ByMinimum = counts.Weighted(func(int) int { return 1 })
	}
	return result
}

// exact completes the result of a method that has found the largest minimum, which the presses make.
func (c counter) exact(method Method, counts Counts, presses linear.Vector) Result {
	result, walker := resultOf(method, counts), c.m.NewWalker()
	best, _ := walker.Optimum(presses)
	result.AtLeast, result.AtMost, result.Hardest = c.m.Sum(best), c.m.Sum(best), c.boardOf(presses)
	return result
}

func (c counter) boardOf(presses linear.Vector) *puzzle.Board {
	if presses == nil {
		return nil
	}
	return new(c.m.Board(c.m.SolvedBy(presses, c.m.New(c.m.Lights))))
}

func (c counter) tally() (Result, error) {
	tally, err := c.Tally()
	if err != nil {
		return Result{}, err
	}
	result := resultOf(ByEnumeration, tally.Ties.Counts())
	result.Tally = tally
	if len(tally.Hardest) > 0 {
		result.Hardest = new(c.m.Game.BoardNumbered(tally.Hardest[0]))
	}
	return result, nil
}

func (c counter) classes() (_ Result, err error) {
	var counts Counts
	classes := NewClasses(c.m)
	if c.Want > Maximum {
		counts, err = classes.counts(c.ctx)
	}
	return c.exact(ByCellClasses, counts, classes.hardest(c.m)), err
}

func (c counter) cosets(cosets *cosets) (Result, error) {
	counts, presses, err := cosets.count(c.ctx, c.Options)
	if err != nil {
		return Result{}, err
	}
	result := resultOf(ByCosets, counts)
	result.Hardest = c.boardOf(presses)
	return result, nil
}

// withinBudget tries the census by profiles, and the search where that fails or may be spared.
func (c counter) withinBudget() (Result, error) {
	result := Result{Method: OutOfReach, AtMost: AtMost(c.m)}
	if c.Budget == nil {
		return result, nil
	}
	searchBudget := c.Budget.Share(searchShare)
	defer c.Budget.Return(searchBudget)
	search := func() {
		var presses linear.Vector
		result.AtLeast, presses = hardestFound(c.ctx, c.m, result.AtMost, searchBudget)
		result.Hardest = c.boardOf(presses)
	}
	toBeat := countAll
	if c.Want == Maximum {
		search()
		toBeat = result.AtLeast
	}
	if toBeat == result.AtMost {
		return result, c.ctx.Err()
	}
	switch boards, presses, err := byProfiles(c.ctx, c.m, c.Budget, toBeat, c.Options); {
	case err == nil && presses == nil:
		result.AtMost = result.AtLeast
	case err == nil:
		result = c.exact(ByProfiles, nil, presses)
		result.ByMinimum = boards
		if c.m.Nullity() == 0 && boards != nil {
			result.Counts = Counts{1: boards}
		}
	case errors.Is(err, errOverBudget) && c.Want > Maximum:
		search()
	}
	return result, c.ctx.Err()
}
