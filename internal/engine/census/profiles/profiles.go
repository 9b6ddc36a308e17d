// Package profiles counts press sets by the minimum of the board that they make, a few buttons at a time.
//
// The distance from a press set to a quiet pattern is the size of their sum. A partial press set's profile
// is its distance so far to each pattern, less an offset. Sets with equal profiles have the same future,
// so one entry is kept for each profile, with its number of sets for each offset. After the last button
// there is one profile, and its offsets are minima.
//
// Four steps make more profiles equal:
//
//  1. The least distance is taken out as the offset.
//  2. Adding a pattern only renames the distances, so (2, 0, 0, 2) is the same as (0, 2, 2, 0).
//  3. Patterns that agree on all the remaining buttons share their least distance.
//  4. A distance too large ever to become the least is capped.
package profiles

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
)

// MaxPatterns is the most solutions per board that a game may have. It keeps a stage's table of sums within 32 MB.
const MaxPatterns = 1 << 12

// ErrOverBudget is the error of a census that was given up.
var ErrOverBudget = errors.New("over budget")

// Count returns the solvable boards by minimum, for one of the game's goals, and the presses of a hardest one.
func Count(
	ctx context.Context, m *linear.Map, allowed *budget.Budget, workers int,
) (boards []*big.Int, hardest linear.Vector, err error) {
	c := newCensus(m, allowed, workers)
	if err := c.run(ctx); err != nil {
		return nil, nil, err
	}
	// Each board was counted once for each of its solutions. The free buttons add to them all alike.
	boards = c.layer.lastCounts()
	for _, count := range boards {
		count.Quo(count, m.Solutions)
	}
	return combinatorics.Convolve(boards, combinatorics.PressSets(m.States, len(c.patterns.Free)), math.MaxInt32),
		c.hardest(), nil
}

// FindHarder returns the presses of a hardest board, or nil if it shows that none needs more than the given minimum.
// It is quicker than Count, because it drops each profile that cannot beat that.
func FindHarder(
	ctx context.Context, m *linear.Map, minimum int, allowed *budget.Budget, workers int,
) (linear.Vector, error) {
	c := newCensus(m, allowed, workers)
	c.prunes, c.toBeat = true, minimum
	if err := c.run(ctx); err != nil || len(c.layer.spans) == 0 {
		return nil, err
	}
	return c.hardest(), nil
}

// census is one pass through a game's buttons.
type census struct {
	twiceMeans []int // of each button
	workers    int
	m          *linear.Map
	patterns   *patterns.Table
	budget     *budget.Budget

	prunes    bool // no counts are kept, nor any profile that cannot come to more than toBeat
	toBeat    int
	twiceMean int // of the buttons to come

	stages      []*stage
	routes      [][]route // per stage
	routeBytes  int64
	buttonsDone int
	layer       *layer
}

func newCensus(m *linear.Map, allowed *budget.Budget, workers int) *census {
	c := &census{workers: workers, m: m, patterns: patterns.Group(m).List(m), budget: allowed}
	c.twiceMeans = patterns.TwiceMeans(m)
	for _, own := range c.twiceMeans {
		c.twiceMean += own
	}
	// Before any button there is one press set, at no distance from any pattern.
	c.layer = &layer{width: len(c.patterns.Digits), counts: []uint64{1}, starts: []int{0, 1}, words: 1}
	start := make([]uint16, c.layer.width)
	c.layer.reach(start, hashOf(start), span{}, route{})
	return c
}

func (c *census) run(ctx context.Context) error {
	plan := newPlanner(c.patterns)
	for s := plan.next(); s != nil; s = plan.next() {
		if err := c.take(ctx, s); err != nil || len(c.layer.spans) == 0 {
			return err
		}
	}
	return nil
}

// take makes the layer after a stage.
func (c *census) take(ctx context.Context, s *stage) error {
	c.twiceMean -= len(s.buttons) * c.twiceMeans[s.buttons[0]]
	e := &expansion{census: c, stage: s, before: c.layer, after: &layer{width: len(s.pattern)}}
	if err := e.findProfiles(ctx); err != nil {
		return err
	}
	e.before.pages, e.after.slots = nil, nil // no longer needed
	c.stages, c.routes, c.layer = append(c.stages, s), append(c.routes, e.after.routes), e.after
	c.routeBytes += bytesPerRoute * int64(cap(e.after.routes))
	c.buttonsDone += len(s.buttons)
	if c.prunes {
		return nil
	}
	return e.carryCounts(ctx)
}

// canBeat uses the fact that the least distance in the end is at most the mean.
func (c *census) canBeat(profile []uint16, offset uint16) bool {
	sum := 0
	for _, distance := range profile {
		sum += int(distance)
	}
	return int(offset)+(2*sum/len(profile)+c.twiceMean)/2 > c.toBeat
}

// hardest follows the routes back from the greatest offset, and then plays their choices forwards.
func (c *census) hardest() linear.Vector {
	chosen, at := make([]uint8, len(c.stages)), uint32(0)
	for i, routes := range slices.Backward(c.routes) {
		chosen[i], at = routes[at].choice, routes[at].from
	}
	m := c.m
	presses, profile := m.New(m.Buttons), make([]uint16, len(c.patterns.Digits))
	for i, s := range c.stages {
		choice, next := &s.choices[chosen[i]], make([]uint16, len(s.pattern))
		for j, button := range s.buttons {
			m.Set(presses, button, int(choice.digits[j]))
		}
		_, shift, _ := s.advance(profile, choice, next, make([]uint16, len(next)))
		// The profile was shifted by a pattern, so the presses are too. Those to come are overwritten.
		for class, digit := range c.patterns.Digits[s.pattern[shift]] {
			for _, button := range c.patterns.Classes[class] {
				m.Set(presses, button, m.At(presses, button)+int(digit))
			}
		}
		profile = next
	}
	for _, button := range c.patterns.Free {
		m.Set(presses, button, m.States-1)
	}
	return presses
}
