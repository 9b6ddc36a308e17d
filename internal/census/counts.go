package census

import (
	"math/big"
)

// Counts holds the number of solvable boards by their number of optimal solutions, then by minimum.
// It has no empty entries, and no entry ends in zeros.
type Counts map[int][]*big.Int

func (c Counts) add(ties, minimum int, boards *big.Int) {
	if boards.Sign() == 0 {
		return
	}
	for len(c[ties]) <= minimum {
		c[ties] = append(c[ties], new(big.Int))
	}
	c[ties][minimum].Add(c[ties][minimum], boards)
}

// Maximum returns the largest minimum.
func (c Counts) Maximum() int {
	most := 0
	for _, boards := range c {
		most = max(most, len(boards)-1)
	}
	return most
}

// Weighted adds up the boards of each minimum, weighted by their number of optimal solutions.
func (c Counts) Weighted(weight func(ties int) int) []*big.Int {
	sums := zeros(c.Maximum() + 1)
	for ties, byMinimum := range c {
		for minimum, boards := range byMinimum {
			sums[minimum].Add(sums[minimum], new(big.Int).Mul(boards, big.NewInt(int64(weight(ties)))))
		}
	}
	return sums
}

// withFreeCells extends counts by cells that lie in no quiet pattern.
// All of a board's solutions agree on such a cell, so any j of them add j presses and no ties.
func (c Counts) withFreeCells(free int) Counts {
	extended, ways, product := Counts{}, Binomials(free), new(big.Int)
	for ties, byMinimum := range c {
		for minimum, boards := range byMinimum {
			for pressed, way := range ways {
				extended.add(ties, minimum+pressed, product.Mul(boards, way))
			}
		}
	}
	return extended
}

// minima is more than any minimum of a game whose solutions' numbers fit one word.
const minima = 192

// TieTally counts boards by minimum and number of optimal solutions, in machine words.
type TieTally struct {
	few  [minima][64]uint64
	many map[[2]int]uint64
}

func (t *TieTally) add(minimum, ties int, boards uint64) {
	if ties < len(t.few[0]) {
		t.few[minimum][ties] += boards
		return
	}
	if t.many == nil {
		t.many = map[[2]int]uint64{}
	}
	t.many[[2]int{minimum, ties}] += boards
}

func (t *TieTally) each(visit func(minimum, ties int, boards uint64)) {
	for minimum := range t.few {
		for ties, boards := range t.few[minimum] {
			visit(minimum, ties, boards)
		}
	}
	for key, boards := range t.many {
		visit(key[0], key[1], boards)
	}
}

// Merge adds another tally to this one.
func (t *TieTally) Merge(other *TieTally) { other.each(t.add) }

// Counts returns what has been tallied.
func (t *TieTally) Counts() Counts {
	counts := Counts{}
	t.each(func(minimum, ties int, boards uint64) { counts.add(ties, minimum, new(big.Int).SetUint64(boards)) })
	return counts
}
