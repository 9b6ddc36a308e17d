package census

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census/halving"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/census/profiles"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Method is how a game's boards were counted.
type Method string

// The methods, as the JSON report names them.
const (
	ByEnumeration   Method = "enumeration"
	ByButtonClasses Method = "cell classes"
	ByCosets        Method = "cosets"
	ByProfiles      Method = "profiles"
	ByBoards        Method = "boards"
	OutOfReach      Method = "none"
)

// method is one way to learn about a game's minima.
type method struct {
	name string
	// run improves on what earlier methods have found.
	run   func(t task, known Result) (Result, error)
	gives func(*linear.Map) Detail
	// cost estimates the steps that the method takes, or is openEnded or impossible.
	cost func(*linear.Map) int64
	// needsSizes says that the method cannot deal with lit-only play.
	needsSizes bool
	// holdsNoCounts says that it keeps no number for each minimum, and so is spared that price in memory.
	holdsNoCounts bool
	// waits says that the open-ended methods come first, since they settle most such games before this one has begun.
	waits func(*linear.Map) bool
	// onlyBounds says that the method proves the largest minimum only by luck.
	onlyBounds bool
	// budgetShare is an open-ended method's part of the budget, out of allShares. Each suits games that the others do
	// not, so one that fails must leave something for the rest.
	budgetShare int64
}

const (
	quickSteps = 1 << 27 // a fraction of a second
	// openEnded is the cost of a method that goes on until it succeeds or its share of the budget is spent.
	// It is tried after the quick methods, and before the slow ones.
	openEnded  = quickSteps + 1
	impossible = math.MaxInt64
	allShares  = 9
)

// Of two methods that are as good, the earlier is used.
var methods = []method{
	{name: "button classes", run: byButtonClasses, gives: always(Ties), cost: buttonClassesCost, needsSizes: true},
	{name: "cosets", run: byCosets, gives: always(Ties), cost: cosetsCost, needsSizes: true},
	{
		name: "tabu search", run: bySearch, gives: always(Maximum), cost: always[int64](openEnded), needsSizes: true,
		holdsNoCounts: true, budgetShare: 1, onlyBounds: true,
	},
	{name: "halving", run: byHalving, gives: always(Maximum), cost: halvingCost, needsSizes: true, budgetShare: 3},
	{name: "profiles", run: byProfiles, gives: profilesDetail, cost: profilesCost, needsSizes: true, budgetShare: 5},
	{name: "boards", run: byBoards, gives: always(Distribution), cost: boardsCost, waits: hasFewSolutions},
	{name: "trellis", run: byTrellis, gives: always(Ties), cost: trellisCost, waits: always(true)},
	{name: "enumeration", run: byEnumeration, gives: always(Everything), cost: enumerationCost, waits: always(true)},
}

// CountsFit reports whether the counts of boards by minimum have room. The methods hold many rows of such counts, and
// printing one takes many times its size again.
func CountsFit(m *linear.Map) bool {
	const mostBytes = 8 << 20
	return hardest.CountsBytes(m) <= mostBytes
}

func hasFewSolutions(m *linear.Map) bool { return !m.Costs.IsLitOnly && profilesCost(m) == openEnded }

func always[T any](value T) func(*linear.Map) T { return func(*linear.Map) T { return value } }

func costIf(applies bool, steps int64) int64 {
	if !applies {
		return impossible
	}
	return steps
}

// task is what a method is given.
type task struct {
	ctx     context.Context
	m       *linear.Map
	want    Detail
	workers int
	allowed *budget.Budget
}

func (t task) boardOf(presses linear.Vector) *puzzle.Board {
	if presses == nil {
		return nil
	}
	return new(t.m.Board(t.m.SolvedBy(presses, t.m.New(t.m.Lights))))
}

// hardestIs returns the result of proving that some presses make a hardest board.
func (t task) hardestIs(method Method, presses linear.Vector) Result {
	best, _ := minimum.NewFinder(t.m, pool.Options{}).Optimum(t.ctx, presses)
	return Result{Method: method, AtLeast: t.m.Sum(best), AtMost: t.m.Sum(best), Hardest: t.boardOf(presses)}
}

// offer is what a method can do for one request.
type offer struct {
	method
	detail Detail // up to what is wanted
	steps  int64
	rank   int64 // by which offers are tried
}

// offersFor lists the methods that apply: those that give the most first, and then the cheapest.
func offersFor(m *linear.Map, request Request) []offer {
	offers := make([]offer, 0, len(methods))
	for _, method := range methods {
		if method.needsSizes && m.Costs.IsLitOnly || !method.holdsNoCounts && !CountsFit(m) {
			continue
		}
		steps := method.cost(m)
		rank := steps
		if method.waits != nil && method.waits(m) {
			rank = max(rank, openEnded+1)
		}
		if rank <= quickSteps || rank != impossible && request.Budget != nil {
			offers = append(offers, offer{method, min(method.gives(m), request.Want), steps, rank})
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(b.detail, a.detail), cmp.Compare(a.rank, b.rank))
	})
	return offers
}

// shareOf returns what an open-ended offer may spend. That is no more than a later one is sure to succeed in.
func shareOf(offers []offer, at int, oneShare int64) int64 {
	share := oneShare * offers[at].budgetShare
	for _, later := range offers[at+1:] {
		if later.budgetShare == 0 && later.detail == offers[at].detail {
			share = min(share, max(later.steps, quickSteps))
		}
	}
	return share
}

// Check says why nothing can be counted of a game, or returns nil.
func Check(m *linear.Map) error {
	if Offers(m, Maximum) {
		return nil
	}
	return litonly.CheckSize(m)
}

// Offers reports whether some method may give so much detail of a game, at whatever cost.
func Offers(m *linear.Map, detail Detail) bool {
	offers := offersFor(m, Request{Want: detail, Budget: &budget.Budget{}})
	return len(offers) > 0 && offers[0].detail == detail
}

// MayProveMaximum reports whether a larger budget could find a game's largest minimum, other than by luck.
func MayProveMaximum(m *linear.Map) bool {
	offers := offersFor(m, Request{Budget: &budget.Budget{}})
	return slices.ContainsFunc(offers, func(o offer) bool { return !o.onlyBounds })
}

func bySearch(t task, known Result) (Result, error) {
	found := hardest.Find(t.ctx, t.m, t.allowed)
	known.AtLeast, known.AtMost, known.Hardest = found.AtLeast, found.AtMost, t.boardOf(found.Presses)
	return known, t.ctx.Err()
}

func halvingCost(m *linear.Map) int64 { return costIf(halving.AppliesTo(m), openEnded) }

func byHalving(t task, known Result) (Result, error) {
	atMost, presses := halving.FindHarder(t.ctx, t.m, known.AtLeast, t.allowed)
	known.AtMost = min(known.AtMost, atMost)
	if presses != nil {
		known.AtLeast, known.Hardest = atMost, t.boardOf(presses)
	}
	return known, t.ctx.Err()
}

func profilesDetail(m *linear.Map) Detail {
	if m.Nullity() == 0 { // each board's one solution is its one optimal solution
		return Ties
	}
	return Distribution
}

func profilesCost(m *linear.Map) int64 {
	return costIf(m.SolutionsWithin(profiles.MaxPatterns), openEnded)
}

// byProfiles counts the boards or, if only the largest minimum is wanted, looks for a board that beats the known one.
func byProfiles(t task, known Result) (_ Result, err error) {
	var boards []*big.Int
	var presses linear.Vector
	if t.want == Maximum {
		presses, err = profiles.FindHarder(t.ctx, t.m, known.AtLeast, t.allowed, t.workers)
	} else {
		boards, presses, err = profiles.Count(t.ctx, t.m, t.allowed, t.workers)
	}
	switch {
	case errors.Is(err, profiles.ErrOverBudget):
		return known, nil
	case err != nil || presses == nil:
		known.AtMost = known.AtLeast
		return known, err
	}
	result := t.hardestIs(ByProfiles, presses)
	result.ByMinimum = boards
	if boards != nil && profilesDetail(t.m) == Ties {
		result.Counts = Counts{1: boards}
	}
	return result, nil
}
