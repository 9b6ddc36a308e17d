package census

import "math/big"

// A table's numbers stay below 2^62. So they have at most 62 digits, and the digits come to the most with ten
// states: 18 nines, or 162 presses. Both limits are above those, and let an index go without a check.
const (
	digitsLimit  = 64
	pressesLimit = 256
)

// tieTally counts boards by minimum and number of optimal solutions, in machine words.
type tieTally struct {
	few  [][fewTies]uint64 // by minimum; grown as needed, since a run may count a great many tiny games
	many map[minimumAndTies]uint64
}

// fewTies is more optimal solutions than nearly any board has. Those with more go in a map, which is slower.
const fewTies = 64

type minimumAndTies struct{ minimum, ties int }

func (t *tieTally) add(minimum, ties int, boards uint64) {
	if ties < fewTies {
		for minimum >= len(t.few) {
			t.few = append(t.few, [fewTies]uint64{})
		}
		t.few[minimum][ties] += boards
		return
	}
	if t.many == nil {
		t.many = map[minimumAndTies]uint64{}
	}
	t.many[minimumAndTies{minimum, ties}] += boards
}

// each visits the counts that are not 0.
func (t *tieTally) each(visit func(minimum, ties int, boards uint64)) {
	for minimum := range t.few {
		for ties, boards := range &t.few[minimum] {
			if boards > 0 {
				visit(minimum, ties, boards)
			}
		}
	}
	for key, boards := range t.many {
		visit(key.minimum, key.ties, boards)
	}
}

func (t *tieTally) counts(divisor uint64) Counts {
	counts := Counts{}
	t.each(func(minimum, ties int, boards uint64) {
		counts.add(ties, minimum, new(big.Int).SetUint64(boards/divisor))
	})
	return counts
}
