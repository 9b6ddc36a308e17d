package minimum

import (
	"math"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// folding finds the size of every solution without making any. It decides how often each basis pattern is taken, from
// the highest down. Buttons that have the same digit in every pattern still to be decided form a class, which needs
// only a table of its presses if those patterns add 0 to it, 1, and so on. Each decision rotates the tables, and lets
// classes fold together, so that the many late decisions are cheap.
type folding struct {
	m       *linear.Map
	classOf []int32 // per button, before any decision
	folds   []fold  // per basis pattern, lowest first
	last    []int32 // the table of the one class that is left at the end

	// These belong to the board in hand.
	presses          linear.Vector
	times, bestTimes []int // per basis pattern
	least, ties      int
	tried            int64
	stop             func(tried int64) bool
}

// fold has the classes that there are until one basis pattern is decided.
type fold struct {
	digits     []byte  // per class, the pattern's
	joins      []int32 // per class, the one that it is then a part of
	tables     []int32 // per class and digit
	top, order int     // of the pattern
}

func newFolding(m *linear.Map) *folding {
	f := &folding{m: m, classOf: make([]int32, m.Buttons), last: make([]int32, m.States)}
	f.times, f.bestTimes = make([]int, m.Nullity()), make([]int, m.Nullity())
	classes := 1
	for _, pattern := range m.Quiet {
		next := fold{top: m.Top(pattern), order: m.Order(pattern)}
		parts := slices.Repeat([]int32{-1}, classes*m.States)
		for button, class := range f.classOf {
			digit := m.At(pattern, button)
			part := &parts[int(class)*m.States+digit]
			if *part < 0 {
				*part = int32(len(next.digits))
				next.digits, next.joins = append(next.digits, byte(digit)), append(next.joins, class)
			}
			f.classOf[button] = *part
		}
		classes = len(next.digits)
		next.tables = make([]int32, classes*m.States)
		f.folds = append(f.folds, next)
	}
	return f
}

// optimum is Walker.Optimum.
func (f *folding) optimum(presses linear.Vector, stop func(tried int64) bool) (best linear.Vector, ties int) {
	states, highest := f.m.States, len(f.folds)-1
	tables := f.folds[highest].tables
	clear(tables)
	for button, class := range f.classOf {
		for added := range states {
			tables[int(class)*states+added] += int32((f.m.At(presses, button) + added) % states)
		}
	}
	f.presses, f.stop, f.least, f.tried = presses, stop, math.MaxInt, 0
	f.decide(highest)
	best = slices.Clone(presses)
	for i, pattern := range f.m.Quiet {
		f.m.AddTimes(best, pattern, f.bestTimes[i])
	}
	return best, f.ties
}

// decide tries each multiple of one pattern, and all that follows from it. It reports whether to go on.
// Solutions come lowest number first, as in Map.Ascending.
func (f *folding) decide(pattern int) bool {
	if pattern < 0 {
		return f.count(int(f.last[0]))
	}
	states, own, folded := f.m.States, &f.folds[pattern], f.last
	if pattern > 0 {
		folded = f.folds[pattern-1].tables
	}
	atTop := f.m.At(f.presses, own.top)
	for higher := pattern + 1; higher < len(f.folds); higher++ {
		atTop += f.times[higher] * f.m.At(f.m.Quiet[higher], own.top)
	}
	lowest := states - atTop%states/(states/own.order)
	for multiple := range own.order {
		f.times[pattern] = (lowest + multiple) % states
		own.foldInto(folded, f.times[pattern], states)
		if !f.decide(pattern - 1) {
			return false
		}
	}
	return true
}

func (f *fold) foldInto(folded []int32, times, states int) {
	var shifts [puzzle.MaxStates]int
	for digit := range states {
		shifts[digit] = digit * times % states
	}
	clear(folded)
	for class, digit := range f.digits {
		from, to, at := f.tables[class*states:][:states], folded[int(f.joins[class])*states:][:states], shifts[digit]
		for added := range to {
			to[added] += from[at]
			if at++; at == states {
				at = 0
			}
		}
	}
}

func (f *folding) count(presses int) (goOn bool) {
	const triedBetweenAsking = 1 << 12
	if presses < f.least {
		f.least, f.ties = presses, 0
		copy(f.bestTimes, f.times)
	}
	if presses == f.least {
		f.ties++
	}
	f.tried++
	return f.tried%triedBetweenAsking != 0 || !f.stop(triedBetweenAsking)
}
