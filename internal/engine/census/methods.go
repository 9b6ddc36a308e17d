package census

import (
	"cmp"
	"errors"
	"slices"

	"lightsout/internal/engine/census/halving"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/census/profiles"
	"lightsout/internal/engine/linear"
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

// methods lists each method, what it gives, and what it costs. Of two that are as good, the earlier is used.
var methods = []struct {
	run   func(*counter) error
	gives func(*linear.Map) Detail
	costs func(*linear.Map) Cost
}{
	{(*counter).byCellClasses, always(Ties), cellClassesCost},
	{(*counter).byCosets, always(Ties), cosetsCost},
	{(*counter).bySearch, always(Maximum), always(Budgeted)},
	{(*counter).byHalving, always(Maximum), halvingCost},
	{(*counter).byProfiles, profilesDetail, profilesCost},
	{(*counter).byShortEnumeration, always(Maximum), shortEnumerationCost},
	{(*counter).byEnumeration, always(Everything), enumerationCost},
}

func always[T any](value T) func(*linear.Map) T { return func(*linear.Map) T { return value } }

// offer is what a method can do for one request.
type offer struct {
	run   func(*counter) error
	gives Detail // up to what is wanted
	costs Cost
}

// offersFor lists the methods that a request can afford: those that give the most first, and then the cheapest.
func offersFor(m *linear.Map, request Request) (offers []offer) {
	for _, method := range methods {
		if cost := method.costs(m); cost <= request.Afford {
			offers = append(offers, offer{method.run, min(method.gives(m), request.Want), cost})
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(b.gives, a.gives), cmp.Compare(a.costs, b.costs))
	})
	return offers
}

// Offers reports whether some method may give so much detail of a game, at whatever cost.
func Offers(m *linear.Map, detail Detail) bool {
	return offersFor(m, Request{Want: detail, Afford: Slow})[0].gives == detail
}

func (c *counter) bySearch() error {
	found := hardest.Find(c.ctx, c.m, c.searchBudget)
	c.result.AtLeast, c.result.AtMost, c.result.Hardest = found.AtLeast, found.AtMost, c.boardOf(found.Presses)
	return c.ctx.Err()
}

// MayProveMaximum reports whether a larger budget could find a game's largest minimum, other than by luck.
func MayProveMaximum(m *linear.Map) bool {
	return min(halvingCost(m), profilesCost(m), enumerationCost(m)) < tooCostly
}

func halvingCost(m *linear.Map) Cost {
	if halving.Serves(m) {
		return Budgeted
	}
	return tooCostly
}

func (c *counter) byHalving() error {
	atMost, presses := halving.Beat(c.ctx, c.m, c.result.AtLeast, &c.halvingBudget)
	c.result.AtMost = min(c.result.AtMost, atMost)
	if presses != nil {
		c.result.AtLeast, c.result.Hardest = atMost, c.boardOf(presses)
	}
	return c.ctx.Err()
}

func profilesDetail(m *linear.Map) Detail {
	if m.Nullity() == 0 { // each board's one solution is its one optimal solution
		return Ties
	}
	return Distribution
}

func profilesCost(m *linear.Map) Cost {
	if m.SolutionsWithin(profiles.MaxPatterns) {
		return Budgeted
	}
	return tooCostly
}

func (c *counter) byProfiles() error {
	run := c.countProfiles
	if c.Want == Maximum {
		run = c.beatTheSearch
	}
	if err := run(); !errors.Is(err, profiles.ErrOverBudget) {
		return err
	}
	return nil
}

func (c *counter) countProfiles() error {
	boards, presses, err := profiles.Count(c.ctx, c.m, c.Budget, c.Options)
	if err != nil {
		return err
	}
	c.result = Result{Method: ByProfiles, ByMinimum: boards}
	if profilesDetail(c.m) == Ties {
		c.result.Counts = Counts{1: boards}
	}
	c.result.countEachGoal(c.m.Goals)
	c.setHardest(presses)
	return nil
}

func (c *counter) beatTheSearch() error {
	presses, err := profiles.Beat(c.ctx, c.m, c.result.AtLeast, c.Budget, c.Options)
	switch {
	case err != nil:
	case presses == nil:
		c.result.AtMost = c.result.AtLeast
	default:
		c.result.Method = ByProfiles
		c.setHardest(presses)
	}
	return err
}
