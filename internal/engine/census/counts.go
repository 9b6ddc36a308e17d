package census

import (
	"math"
	"math/big"

	"lightsout/internal/engine/combinatorics"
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

// weighted adds up the boards of each minimum, weighted by their number of optimal solutions.
func (c Counts) weighted(weight func(ties int) int) []*big.Int {
	sums := combinatorics.Zeros(c.Maximum() + 1)
	for ties, byMinimum := range c {
		for minimum, boards := range byMinimum {
			sums[minimum].Add(sums[minimum], new(big.Int).Mul(boards, big.NewInt(int64(weight(ties)))))
		}
	}
	return sums
}

// withFreeButtons extends counts by buttons that lie in no quiet pattern.
// All of a board's solutions agree on such a button, so any j of them add j presses and no ties.
func (c Counts) withFreeButtons(free int) Counts {
	for ties, byMinimum := range c {
		c[ties] = combinatorics.Convolve(byMinimum, combinatorics.Binomials(free), math.MaxInt32)
	}
	return c
}
