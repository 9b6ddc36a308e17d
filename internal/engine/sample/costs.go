package sample

import (
	"bytes"
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
)

// setsOfCost is the sets of one size that have one cost in lit-only play. It finds them in the table of costs, which
// is far quicker than going through every set of that size.
type setsOfCost struct {
	subsets // one choice, of all the buttons
	costs   []byte
	cost    byte
	quiet   []linear.Vector
}

// each keeps the order that the subsets have, since a seed's boards depend on it. There a set comes first if it holds
// the earliest button that the other lacks.
func (f setsOfCost) each(presses linear.Vector, visit func() bool) bool {
	all := f.choices[0]
	var weights [linear.MaxTabledButtons]uint64
	for place, button := range all.buttons {
		weights[button] = 1 << (63 - place)
	}
	var keyed []uint64 // a set's weights, above the set itself
	for set := 0; ; set++ {
		skipped := bytes.IndexByte(f.costs[set:], f.cost)
		if skipped < 0 {
			break
		}
		set += skipped
		if bits.OnesCount(uint(set)) != all.count || f.hasCheaperNeighbour(uint64(set)) {
			continue
		}
		key := uint64(set)
		for rest := key; rest != 0; rest &= rest - 1 {
			key |= weights[bits.TrailingZeros64(rest)]
		}
		keyed = append(keyed, key)
	}
	slices.Sort(keyed)
	for _, key := range slices.Backward(keyed) {
		presses[0] = key % (1 << linear.MaxTabledButtons)
		if !visit() {
			return false
		}
	}
	return true
}

// hasCheaperNeighbour rules out most sets that are not optimal, while the parts of the table that it reads are still in
// the cache. It tries only the first few quiet patterns.
func (f setsOfCost) hasCheaperNeighbour(set uint64) bool {
	const mostBasisPatterns = 4
	other := set
	for step := uint(1); step < 1<<min(len(f.quiet), mostBasisPatterns); step++ {
		other ^= f.quiet[bits.TrailingZeros(step)][0]
		if f.costs[other] < f.cost || f.costs[other] == f.cost && other < set {
			return true
		}
	}
	return false
}
