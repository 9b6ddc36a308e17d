package profiles

import "lightsout/internal/engine/patterns"

// entries is the groups of patterns that are still distinct. They add as the patterns do.
type entries struct {
	of      []uint16   // per pattern, its entry
	pattern []int      // per entry, one of its patterns
	plus    [][]uint16 // plus[a][b] is the entry a+b
}

// entriesOf groups the patterns by their digits in the classes that still have buttons.
func entriesOf(table *patterns.Table, left []int) *entries {
	keyOfSum := func(digits, added []byte) string {
		var key []byte
		for class, count := range left {
			if count > 0 {
				key = append(key, (digits[class]+added[class])%byte(table.States))
			}
		}
		return string(key)
	}
	e, numbers, none := &entries{}, map[string]uint16{}, table.Digits[0]
	for pattern, digits := range table.Digits {
		own := keyOfSum(digits, none)
		if _, known := numbers[own]; !known {
			numbers[own], e.pattern = uint16(len(e.pattern)), append(e.pattern, pattern)
		}
		e.of = append(e.of, numbers[own])
	}
	steps := make([][]uint16, len(table.Basis))
	for i, added := range table.Basis {
		for _, pattern := range e.pattern {
			steps[i] = append(steps[i], numbers[keyOfSum(table.Digits[pattern], added)])
		}
	}
	e.plus = sumsOf(len(e.pattern), steps)
	return e
}

// sumsOf returns the table of sums of so many entries, given where adding each basis pattern takes each.
// Every row is an earlier row, moved on by one of those steps.
func sumsOf(count int, steps [][]uint16) [][]uint16 {
	plus := make([][]uint16, count)
	for entry := range count {
		plus[0] = append(plus[0], uint16(entry))
	}
	reached := []uint16{0}
	for _, step := range steps {
		for i := 0; i < len(reached); i++ {
			next := step[reached[i]]
			if plus[next] != nil {
				continue
			}
			for _, sum := range plus[reached[i]] {
				plus[next] = append(plus[next], step[sum])
			}
			reached = append(reached, next)
		}
	}
	return plus
}
