package profiles

import (
	"slices"

	"lightsout/internal/engine/patterns"
)

// planner takes first the buttons of the lightest quiet pattern, and then repeats among the rest, so
// that entries merge early.
type planner struct {
	*patterns.Table
	left    []int // per class, the buttons still to come
	entries *entries
}

func newPlanner(table *patterns.Table) *planner {
	left := make([]int, len(table.Classes))
	for class, buttons := range table.Classes {
		left[class] = len(buttons)
	}
	return &planner{table, left, entriesOf(table, left)}
}

// weigh adds up, over the buttons to come, a function of each entry's digits.
func (p *planner) weigh(weight func(digit int) int) []int {
	weights := make([]int, len(p.entries.pattern))
	for entry, pattern := range p.entries.pattern {
		for class, digit := range p.Digits[pattern] {
			weights[entry] += p.left[class] * weight(int(digit))
		}
	}
	return weights
}

// byWeight lists the entries but the first, lightest first.
func byWeight(weights []int) (order []int) {
	for entry := 1; entry < len(weights); entry++ {
		order = append(order, entry)
	}
	slices.SortStableFunc(order, func(a, b int) int { return weights[a] - weights[b] })
	return order
}

// nextClass is one in the lightest pattern and, as far as can be, in the next lightest too.
func (p *planner) nextClass() int {
	var classes []int
	for class, count := range p.left {
		if count > 0 {
			classes = append(classes, class)
		}
	}
	for _, entry := range byWeight(p.weigh(func(digit int) int { return min(digit, 1) })) {
		digits := p.Digits[p.entries.pattern[entry]]
		held := slices.DeleteFunc(slices.Clone(classes), func(class int) bool { return digits[class] == 0 })
		if len(held) > 0 {
			classes = held
		}
	}
	return classes[0]
}

// mostPerStage is how many buttons of a class are taken together.
func mostPerStage(states int) int {
	switch states {
	case 2:
		return 60 // n buttons have only n+1 choices, and orders stays within a word up to here
	case 3:
		return 2 // six choices, no more than two stages of three would try
	}
	return 1
}

// next returns the next stage, or nil at the end.
func (p *planner) next() *stage {
	if len(p.entries.pattern) == 1 {
		return nil
	}
	class, before := p.nextClass(), p.entries
	count := min(p.left[class], mostPerStage(p.States))
	p.left[class] -= count
	s := &stage{buttons: p.Classes[class][p.left[class]:][:count], choices: p.choices(class, count)}

	// An entry that is 0 on every button to come has become the same as the empty pattern's.
	if slices.Contains(p.weigh(func(digit int) int { return digit })[1:], 0) {
		p.entries = entriesOf(p.Table, p.left)
	}
	s.entries = p.entries
	for _, pattern := range before.pattern {
		s.merge = append(s.merge, s.of[pattern])
	}
	weights := p.weigh(func(digit int) int { return (p.States - digit) % p.States })
	for _, entry := range byWeight(weights) {
		s.gaps = append(s.gaps, gap{uint16(entry), uint16(weights[entry])})
	}
	return s
}

// choices lists the ways to press so many of a class's buttons.
func (p *planner) choices(class, count int) (all []choice) {
	for _, digits := range multisets(count, p.States) {
		c := choice{digits: digits, ways: orders(digits), adds: make([]uint16, len(p.entries.pattern))}
		for entry, pattern := range p.entries.pattern {
			for _, digit := range digits {
				c.adds[entry] += uint16((digit + p.Digits[pattern][class]) % byte(p.States))
			}
		}
		all = append(all, c)
	}
	return all
}

// multisets lists the descending runs of so many digits below a limit.
func multisets(count, limit int) (all [][]byte) {
	if count == 0 {
		return [][]byte{nil}
	}
	for first := range limit {
		for _, rest := range multisets(count-1, first+1) {
			all = append(all, append([]byte{byte(first)}, rest...))
		}
	}
	return all
}

// orders counts the arrangements of a sorted run of digits.
func orders(digits []byte) uint64 {
	ways, repeats := uint64(1), uint64(0)
	for i, digit := range digits {
		if i == 0 || digit != digits[i-1] {
			repeats = 0
		}
		repeats++
		ways = ways * uint64(i+1) / repeats
	}
	return ways
}
