// Package minimum finds the smallest of a board's solutions. The table in methods.go has each way to do that with its
// price, and the prices alone decide which are tried.
package minimum

import (
	"cmp"
	"context"
	"math"
	"slices"

	"lightsout/internal/engine/budget"
)

// method is one way to learn about a board's minimum.
type method struct {
	name string
	kind kind
	// price is what the method takes of a usual board of the finder's game.
	price func(f *Finder) price
	// run improves on what earlier methods have found, and spends from the finder's budget.
	run func(f *Finder, ctx context.Context, known Outcome, anyBetter bool) Outcome
	// findsTies says that the method can count the optimal solutions, and so can show that one is the lowest.
	findsTies bool
}

type kind int

const (
	// A venture proves most boards, or some kinds, for less than a sure method would. It may give up on others.
	venture kind = iota
	// A sure method goes through every solution.
	sure
	// The last resorts are tried in turn, where no method is sure to prove the minimum.
	lastResort
)

// price is in the budget's steps and bytes. Its floats have room for any count of solutions.
type price struct{ steps, bytes float64 }

var impossible = price{steps: math.Inf(1)}

func priceIf(applies bool, steps float64) price {
	if !applies {
		return impossible
	}
	return price{steps: steps}
}

func (p price) isWithin(allowed *budget.Budget) bool {
	return p.steps <= float64(allowed.Steps) && p.bytes <= float64(allowed.Bytes)
}

// The methods. init fills them in, since some consult the finder's plan.
var byShortLook, byQuarters, byTable, byWalk, byTransform, byFolding, byShortProof, byMeeting, byImproving method

// methods has the last resorts in the order that they are tried.
var methods = []*method{
	&byShortLook, &byQuarters, &byTable, &byWalk, &byTransform, &byFolding, &byShortProof, &byMeeting, &byImproving,
}

func init() {
	byShortLook = method{"a look for short solutions", venture, shortPrice, (*Finder).lookForShort, true}
	byQuarters = method{"quarters", venture, quartersPrice, (*Finder).tryQuarters, true}
	byTable = method{"a table of all boards", venture, tablePrice, (*Finder).tryTable, true}
	byWalk = method{"walk", sure, walkPrice, (*Finder).tryWalk, true}
	byTransform = method{"transform", sure, transformPrice, (*Finder).tryTransform, true}
	byFolding = method{"folding", sure, foldingPrice, (*Finder).tryFolding, true}
	byShortProof = method{"short solutions", lastResort, shortPrice, (*Finder).proveShort, true}
	byMeeting = method{"meeting in the middle", lastResort, meetingPrice, (*Finder).tryMeeting, false}
	byImproving = method{"improving", lastResort, func(*Finder) price { return price{} }, (*Finder).tryImproving, false}
}

// Below these numbers of solutions, setting a method up takes longer than the walk.
const fewestForSizes, fewestForShort = 1 << 8, 1 << 17

func (f *Finder) solutions() float64 { count, _ := f.m.Solutions.Float64(); return count }

func walkPrice(f *Finder) price {
	const stepsPerWord = 6
	return price{steps: f.solutions() * float64(stepsPerWord*f.m.Words(f.m.Buttons))}
}

func transformPrice(f *Finder) price {
	return priceIf(f.m.HasTwoStates() && f.solutions() >= fewestForSizes, f.solutions())
}

func foldingPrice(f *Finder) price {
	const stepsPerSolution = 400
	return priceIf(!f.m.HasTwoStates() && f.solutions() >= fewestForSizes, f.solutions()*stepsPerSolution)
}

// shortPrice is next to nothing, since the method sees for itself whether a board is worth more.
func shortPrice(f *Finder) price {
	_, isWhole := f.m.QuietBasis()
	return priceIf(f.m.IsField() && isWhole && f.solutions() > fewestForShort, 0)
}

func tablePrice(f *Finder) price {
	return priceIf(HasTable(f.m, f.effort), float64(tableSteps(f.m)))
}

// meetingPrice charges much for the memory that holds what every button does, since the method needs the rest.
func meetingPrice(f *Finder) price {
	const timesOver = 30
	return price{bytes: timesOver * float64(f.m.TogglesBytes())}
}

// offer is a method in a finder's plan.
type offer struct {
	*method
	price
	// allowed is the most that it may spend of the board's budget. A sure method needs no budget.
	allowed int64
}

// planFor lists the methods to try on each board: the ventures, cheapest first, and then the cheapest sure method or
// else the last resorts. No venture may spend more than the next method would.
func planFor(f *Finder) (plan []offer) {
	whole := budget.ForProof.Times(f.effort)
	byKind := map[kind][]offer{}
	for _, method := range methods {
		own := offer{method, method.price(f), whole.Steps}
		if method.kind == sure && triesEverySolution(f.m, f.effort) || method.kind != sure && own.isWithin(whole) {
			byKind[method.kind] = append(byKind[method.kind], own)
		}
	}
	byPrice := func(a, b offer) int { return cmp.Compare(a.steps, b.steps) }
	plan = slices.SortedStableFunc(slices.Values(byKind[venture]), byPrice)
	ending := byKind[lastResort]
	switch {
	case byKind[sure] != nil:
		ending = []offer{slices.MinFunc(byKind[sure], byPrice)}
		isDearer := func(o offer) bool { return o.method == &byQuarters && o.steps >= ending[0].steps }
		plan = slices.DeleteFunc(plan, isDearer)
	case slices.ContainsFunc(plan, func(o offer) bool { return o.method == &byTable }):
		ending = nil
	case len(plan) == 1 && plan[0].method == &byShortLook: // The last resorts start with a longer look.
		plan = nil
	}
	plan = append(plan, ending...)
	for at := range len(plan) - 1 {
		if next := plan[at+1]; plan[at].kind == venture && next.kind != lastResort {
			plan[at].allowed = int64(min(next.steps, math.MaxInt64/2))
		}
	}
	return plan
}
