package boardsearch

import (
	"math"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// Optimum returns an optimal solution of the board that some presses solve, and how many it saw. It stops at so many,
// or when the budget ends. If neither stopped it, the count is whole and the solution is the lowest-numbered.
func (t *Table) Optimum(
	presses linear.Vector, enough int, allowed *budget.Budget,
) (best linear.Vector, seen int, isWhole bool) {
	point, every := t.pointOf(presses), make([]int, t.m.Buttons)
	for button := range every {
		every[button] = button
	}
	minimum := int(t.minima[t.numberOf(point)])
	d := descent{Table: t, allowed: allowed, enough: enough, made: t.New(t.m.Buttons)}
	for range minimum + 1 {
		d.points, d.shorter = append(d.points, slices.Clone(point)), append(d.shorter, nil)
	}
	isWhole = d.descend(minimum, every)
	if d.best == nil {
		d.best = d.anyOptimum(minimum, every)
	}
	return d.best, d.seen, isWhole
}

// CountedOptimum returns an optimal solution and the board's ties. If it is not the lowest-numbered, the ties are 0.
// They are counted one by one, within the first budget, or else for all boards at once, within the second.
func (t *Table) CountedOptimum(presses linear.Vector, forOne, forAll *budget.Budget) (best linear.Vector, ties int) {
	const boardsToPayOff = 16
	if steps, fits := TiesSteps(t.m); fits && steps <= forAll.Steps {
		if !t.hasAllTies.Load() {
			brief := &budget.Budget{Steps: min(forOne.Steps, steps/boardsToPayOff)}
			if best, ties, isWhole := t.Optimum(presses, math.MaxInt, brief); isWhole {
				return best, ties
			}
		}
		t.hasAllTies.Store(true)
		if all := t.allTies(); all != nil {
			best, seen, _ := t.Optimum(presses, 1, forOne)
			return best, seen * all[t.numberOf(t.pointOf(presses))]
		}
	}
	best, ties, isWhole := t.Optimum(presses, math.MaxInt, forOne)
	if !isWhole {
		ties = 0
	}
	return best, ties
}

// HasOneOptimum reports whether the board that some presses solve has only one optimal solution, if that is known.
func (t *Table) HasOneOptimum(presses linear.Vector, allowed *budget.Budget) (hasOne, isKnown bool) {
	if t.m.Costs.IsLitOnly {
		return len(t.firstSets()[t.numberOf(t.pointOf(presses))]) == 1, true
	}
	_, ties, isWhole := t.Optimum(presses, 2, allowed)
	return isWhole, isWhole || ties == 2
}

// descent goes through a board's optimal solutions, lowest number first. Each press of one shortens the minimum of
// what is left by one, in whatever order they are made. So it chooses the highest button first, and the next only
// among those up to it that were a step down too.
type descent struct {
	*Table
	allowed *budget.Budget
	enough  int

	// These are by the presses that are left.
	points  []linear.Vector
	shorter [][]int

	made, best linear.Vector
	seen       int
}

// stepDown sets the point that a press leaves, and reports whether it needs one press fewer.
func (d *descent) stepDown(left, button int) bool {
	copy(d.points[left-1], d.points[left])
	d.Subtract(d.points[left-1], d.Table.points[button])
	return int(d.minima[d.numberOf(d.points[left-1])]) == left-1
}

// descend reports false if it stopped early.
func (d *descent) descend(left int, buttons []int) bool {
	if left == 0 {
		d.seen++
		if d.best == nil {
			d.best = slices.Clone(d.made)
		}
		return d.seen < d.enough
	}
	stepsPerButton := int64(16 + len(d.pivots)*min(d.States-2, 1)*4)
	if !d.allowed.Spend(stepsPerButton*int64(len(buttons)), 0) {
		return false
	}
	shorter := d.shorter[left][:0]
	for _, button := range buttons {
		if !d.stepDown(left, button) {
			continue
		}
		shorter = append(shorter, button)
		d.shorter[left] = shorter
		if len(shorter)*(d.States-1) < left { // These buttons cannot make that many presses.
			continue
		}
		d.press(button, 1)
		goOn := d.descend(left-1, shorter)
		d.press(button, d.States-1)
		if !goOn {
			return false
		}
	}
	return true
}

func (d *descent) press(button, times int) { d.Set(d.made, button, d.At(d.made, button)+times) }

// anyOptimum always takes the first step down, which never fails.
func (d *descent) anyOptimum(left int, buttons []int) linear.Vector {
	for ; left > 0; left-- {
		d.press(slices.IndexFunc(buttons, func(button int) bool { return d.stepDown(left, button) }), 1)
	}
	return d.made
}
