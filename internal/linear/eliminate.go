package linear

import "slices"

// inverse undoes a square linear map as far as it can be undone. A target has a preimage exactly
// when the residues of its bits cancel, and the sum of its bits' preimages is then one.
type inverse struct {
	preimages, residues []Vector
	kernel              []Vector
}

// pivot is a reachable output, filed under its top bit, with the input that reaches it.
type pivot struct{ output, input Vector }

// eliminate runs Gaussian elimination on the map that sends bit i to columns[i].
func eliminate(columns []Vector, outputBits int) (pivots []pivot, kernel []Vector) {
	pivots = make([]pivot, outputBits)
	for i, column := range columns {
		output, input := slices.Clone(column), NewVector(len(columns))
		input.Flip(i)
		top := output.Top()
		for ; top >= 0 && pivots[top].output != nil; top = output.Top() {
			output.Xor(pivots[top].output)
			input.Xor(pivots[top].input)
		}
		if top < 0 {
			kernel = append(kernel, input)
		} else {
			pivots[top] = pivot{output, input}
		}
	}
	return pivots, kernel
}

// Kernel returns a basis of the inputs that the map with these columns sends to zero.
func Kernel(columns []Vector, outputBits int) []Vector {
	_, kernel := eliminate(columns, outputBits)
	return kernel
}

func invert(columns []Vector) inverse {
	n := len(columns)
	pivots, kernel := eliminate(columns, n)
	result := inverse{kernel: kernel}

	// A bit with a pivot is that pivot plus lower bits, which are already known.
	// Each bit without one is out of reach, and gets a residue bit of its own.
	unreachable := 0
	for bit, p := range pivots {
		preimage, residue := NewVector(n), NewVector(len(result.kernel))
		if p.output == nil {
			residue.Flip(unreachable)
			unreachable++
		} else {
			p.output.Flip(bit)
			preimage.Xor(p.input)
			preimage.AddImage(result.preimages, p.output)
			residue.AddImage(result.residues, p.output)
		}
		result.preimages = append(result.preimages, preimage)
		result.residues = append(result.residues, residue)
	}
	return result
}

// echelon rewrites a basis in place as the one reduced basis of its span: top bits ascend, and no
// vector holds another's top bit.
func echelon(basis []Vector) {
	for i, vector := range basis {
		top := vector.Top()
		for j, other := range basis {
			if j != i && other.Has(top) {
				other.Xor(vector)
			}
		}
	}
	slices.SortFunc(basis, func(a, b Vector) int { return a.Top() - b.Top() })
}
