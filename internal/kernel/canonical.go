package kernel

import (
	"math/bits"
)

// lanesLit[c] marks the lanes in which cell c is lit, for the cells that vary within a word.
var lanesLit = [64]uint64{
	0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
	0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
}

// laneSymmetry is a symmetry's effect on the lanes.
type laneSymmetry struct {
	lanesLit [64]uint64 // as above, after turning
	varying  uint64     // the cells that vary by lane, before or after
}

func newLaneSymmetry(symmetry []int) laneSymmetry {
	var t laneSymmetry
	for cell, moved := range symmetry[:min(laneBits, len(symmetry))] {
		t.lanesLit[moved] = lanesLit[cell]
		t.varying |= 1<<cell | 1<<moved
	}
	return t
}

// canonicalLanes keeps those of the lanes that no symmetry maps to a lower number. It compares all
// 64 boards with their images at once, from the top bit down, until no lane is still tied.
func (k *bitKernel) canonicalLanes(board uint64, of *image, lanes uint64) uint64 {
	for i := 0; i < len(k.symmetries) && lanes != 0; i++ {
		t, moved := &k.symmetries[i], of.moved[i]
		for tied, unequal := lanes, t.varying|(board^moved); tied != 0 && unequal != 0; {
			cell := uint(bits.Len64(unequal)-1) & 63
			unequal &^= 1 << cell
			before := lanesLit[cell] | -(board >> cell & 1)
			after := t.lanesLit[cell] | -(moved >> cell & 1)
			lanes &^= tied & before &^ after
			tied &^= before ^ after
		}
	}
	return lanes
}
