package census

import "slices"

// entriesOf groups the patterns by their digits in the classes that still have buttons.
func (p *patterns) entriesOf(left []int) *entries {
	key := func(digits, added []byte) string {
		var key []byte
		for class, count := range left {
			if count > 0 {
				key = append(key, (digits[class]+added[class])%byte(p.states))
			}
		}
		return string(key)
	}
	e, numbers, none := &entries{}, map[string]uint16{}, p.digits[0]
	for pattern, digits := range p.digits {
		own := key(digits, none)
		if _, known := numbers[own]; !known {
			numbers[own], e.pattern = uint16(len(e.pattern)), append(e.pattern, pattern)
		}
		e.of = append(e.of, numbers[own])
	}
	e.plus = make([][]uint16, len(e.pattern))
	for entry := range e.pattern {
		e.plus[0] = append(e.plus[0], uint16(entry))
	}
	// Each row of sums is an earlier row, moved on by a basis pattern.
	reached := []uint16{0}
	for _, step := range p.basis {
		moved := make([]uint16, len(e.pattern))
		for entry, pattern := range e.pattern {
			moved[entry] = numbers[key(p.digits[pattern], step)]
		}
		for i := 0; i < len(reached); i++ {
			if next := moved[reached[i]]; e.plus[next] == nil {
				for _, sum := range e.plus[reached[i]] {
					e.plus[next] = append(e.plus[next], moved[sum])
				}
				reached = append(reached, next)
			}
		}
	}
	return e
}

// planner takes first the buttons of the lightest quiet pattern, and then repeats among the rest, so
// that entries merge early.
type planner struct {
	*patterns
	left    []int // per class, the buttons still to come
	entries *entries
}

func newPlanner(p *patterns) *planner {
	left := make([]int, len(p.classes))
	for class, buttons := range p.classes {
		left[class] = len(buttons)
	}
	return &planner{p, left, p.entriesOf(left)}
}

// weigh adds up, over the buttons to come, a function of each entry's digits.
func (p *planner) weigh(weight func(digit int) int) []int {
	weights := make([]int, len(p.entries.pattern))
	for entry, pattern := range p.entries.pattern {
		for class, digit := range p.digits[pattern] {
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
		digits := p.digits[p.entries.pattern[entry]]
		if held := slices.DeleteFunc(slices.Clone(classes), func(class int) bool { return digits[class] == 0 }); len(held) > 0 {
			classes = held
		}
	}
	return classes[0]
}

// next returns the next stage, or nil at the end.
func (p *planner) next() *stage {
	if len(p.entries.pattern) == 1 {
		return nil
	}
	class, before := p.nextClass(), p.entries
	// With two states, n buttons have only n+1 choices, and their ways must fit a word.
	count := min(p.left[class], map[int]int{2: 60, 3: 2}[p.states])
	p.left[class] -= max(1, count)
	s := &stage{buttons: p.classes[class][p.left[class]:][:max(1, count)]}
	for _, digits := range multisets(len(s.buttons), p.states) {
		c := choice{digits: digits, ways: orders(digits), adds: make([]uint16, len(before.pattern))}
		for entry, pattern := range before.pattern {
			for _, digit := range digits {
				c.adds[entry] += uint16((digit + p.digits[pattern][class]) % byte(p.states))
			}
		}
		s.choices = append(s.choices, c)
	}
	if slices.Contains(p.weigh(func(digit int) int { return digit })[1:], 0) {
		p.entries = p.entriesOf(p.left)
	}
	s.entries = p.entries
	for _, pattern := range before.pattern {
		s.merge = append(s.merge, s.of[pattern])
	}
	weights := p.weigh(func(digit int) int { return (p.states - digit) % p.states })
	for _, entry := range byWeight(weights) {
		s.light = append(s.light, gap{uint16(entry), uint16(weights[entry])})
	}
	return s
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
