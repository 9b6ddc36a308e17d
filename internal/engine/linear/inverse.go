package linear

import "slices"

// inverseMap undoes a map of two states as far as it can be undone. With two states solving is itself linear:
// a need can be met exactly when the Residues of its lights cancel, and the sum of their Presses then does so.
type inverseMap struct {
	Presses, Residues []Vector // per light
	ResidueBits       int

	kernel []Vector // presses that together make all those that change nothing
}

// invert needs an echelon of two states.
func (e *Echelon) invert(buttons int) *inverseMap {
	inverse := &inverseMap{kernel: e.Kernel}
	for _, row := range e.Rows {
		if row.Output == nil {
			inverse.ResidueBits++
		}
	}
	// A light with a row is that row plus lower lights, which are already known.
	// Each light without one is out of reach, and gets a residue bit of its own.
	unreachable := 0
	for light, row := range e.Rows {
		presses, residue := NewVector(buttons), NewVector(inverse.ResidueBits)
		if row.Output == nil {
			residue.Flip(unreachable)
			unreachable++
		} else {
			lower := slices.Clone(row.Output)
			lower.Flip(light)
			presses, residue = inverse.solve(lower, buttons)
			presses.Xor(row.Undo)
		}
		inverse.Presses, inverse.Residues = append(inverse.Presses, presses), append(inverse.Residues, residue)
	}
	return inverse
}

func (inverse *inverseMap) solve(need Vector, buttons int) (presses, residue Vector) {
	presses, residue = NewVector(buttons), NewVector(inverse.ResidueBits)
	presses.AddImage(inverse.Presses, need)
	residue.AddImage(inverse.Residues, need)
	return presses, residue
}

// makeLowest clears each basis pattern's top bit from the presses. Those bits alone then order a board's
// solutions, so that the sum of Presses is the lowest-numbered.
func (inverse *inverseMap) makeLowest(quiet []Vector) {
	for _, pattern := range quiet {
		top := pattern.Top()
		for _, presses := range inverse.Presses {
			if presses.Has(top) {
				presses.Xor(pattern)
			}
		}
	}
}
