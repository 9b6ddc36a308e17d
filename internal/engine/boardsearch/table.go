// Package boardsearch finds minima by going through boards, for games whose solutions far outnumber those.
//
// It works on effects: what some presses add to the lights. A board's minimum is the fewest presses that have the
// effect which it needs, and so is that effect's distance from none, in steps of one button.
package boardsearch

import (
	"bytes"
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// unreached is the minimum of an effect that the search has not come to yet.
const unreached = math.MaxUint8

// Steps returns about what building a game's table costs. It reports false if the table could not be held.
func Steps(m *linear.Map, bytes int64) (steps int64, fits bool) {
	const mostEffects, stepsPerDigitMove = 1 << 31, 16
	effects := m.Effects()
	if !effects.IsInt64() || effects.Int64() > min(bytes/2, mostEffects) {
		return 0, false
	}
	if m.Costs.IsLitOnly {
		return effects.Int64() * int64(4*m.Buttons), effects.Int64() <= mostLitOnlyBoards
	}
	steps = effects.Int64() * int64(1+len(m.DistinctButtons())) / 2
	if !m.HasTwoStates() {
		steps *= stepsPerDigitMove
	}
	return steps, true
}

// Table holds the minimum of every solvable board. It is safe for concurrent use.
//
// An effect is told from every other by its digits at the pivots of the game's echelon. Those digits are its point.
// Where the states are not prime, a pivot's digit can take only every second or third value once the higher ones are
// fixed, so it is divided by that step to make the point's number.
type Table struct {
	linear.Ring
	m         *linear.Map
	pivots    []pivot
	points    []linear.Vector // of each button
	minima    []byte          // by number
	ByMinimum []int64         // the effects that have each minimum

	allTies    func() []int // which Ties gives
	hasAllTies atomic.Bool

	// ownLights has, in lit-only play, the pivots whose sum is each button's own light.
	ownLights []uint64
	firstSets func() [][]linear.Vector // two of each board's optimal sets, in lit-only play
}

type pivot struct {
	step, place int // The digit, divided by the step, counts so many times in a number.
	point       linear.Vector
	undo        linear.Vector // the presses that take that point away
}

// NewTable searches breadth first from the goal. It spends its Steps, whatever the budget holds.
func NewTable(ctx context.Context, m *linear.Map, allowed *budget.Budget) (*Table, error) {
	t, effects := &Table{Ring: m.Ring, m: m}, 1
	t.allTies = sync.OnceValue(func() []int { return t.Ties(context.WithoutCancel(ctx)) })
	var lights []int
	for light, row := range m.Echelon().Rows {
		if row.Output != nil {
			lights = append(lights, light)
		}
	}
	pointOf := func(effect linear.Vector) linear.Vector {
		point := m.New(max(1, len(lights)))
		for i, light := range lights {
			m.Set(point, i, m.At(effect, light))
		}
		return point
	}
	for _, light := range lights {
		row := m.Echelon().Rows[light]
		t.pivots = append(t.pivots, pivot{m.At(row.Output, light), effects, pointOf(row.Output), row.Undo})
		effects *= m.Order(row.Output)
	}
	for button := range m.Buttons {
		t.points = append(t.points, pointOf(m.Effect(button)))
	}

	t.minima, t.ByMinimum = bytes.Repeat([]byte{unreached}, effects), []int64{1}
	t.minima[0] = 0
	var extend sweep
	switch {
	case m.Costs.IsLitOnly:
		extend = t.newLitOnlySweep()
	case m.HasTwoStates():
		extend = t.newBitSweep()
	default:
		extend = t.newDigitSweep()
	}
	stepsPerEffect := allowed.Steps / int64(effects)
	for left := effects - 1; left > 0; {
		added := extend(ctx, byte(len(t.ByMinimum)), left)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		allowed.Spend(stepsPerEffect*int64(added), 0)
		t.ByMinimum, left = append(t.ByMinimum, int64(added)), left-added
	}
	return t, nil
}

func (t *Table) numberOf(point linear.Vector) (number int) {
	if t.m.HasTwoStates() {
		return int(point[0])
	}
	for i, p := range t.pivots {
		number += t.At(point, i) / p.step * p.place
	}
	return number
}

// setPoint undoes numberOf. Unless presses is nil, it adds to them a way to that point.
func (t *Table) setPoint(point, presses linear.Vector, number int) {
	clear(point)
	for i, p := range slices.Backward(t.pivots) {
		order := t.States / p.step
		times := (number/p.place%order - t.At(point, i)/p.step + order) % order
		t.AddTimes(point, p.point, times)
		if presses != nil {
			t.AddTimes(presses, p.undo, t.States-times)
		}
	}
}

func (t *Table) pointOf(presses linear.Vector) linear.Vector {
	point := make(linear.Vector, len(t.points[0]))
	t.AddImage(point, t.points, presses)
	return point
}

// Minimum returns that of the board which some presses solve.
func (t *Table) Minimum(presses linear.Vector) int {
	return int(t.minima[t.numberOf(t.pointOf(presses))])
}

// Hardest returns presses that solve a board of the largest minimum.
func (t *Table) Hardest() linear.Vector {
	return t.Presses(bytes.IndexByte(t.minima, byte(len(t.ByMinimum)-1)))
}

// Minima returns the minimum of each effect, by its number. They must not be changed.
func (t *Table) Minima() []byte { return t.minima }

// Presses returns some that have the effect of a number.
func (t *Table) Presses(number int) linear.Vector {
	presses := t.New(t.m.Buttons)
	t.setPoint(make(linear.Vector, len(t.points[0])), presses, number)
	return presses
}
