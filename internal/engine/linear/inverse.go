package linear

// inverseMap holds each light's part in a solution, for a small game of two states. There solving is itself linear:
// a need can be met exactly when the residues of its lights cancel, and the sum of their presses then does so.
type inverseMap struct {
	presses, residues []Vector // per light
	residueBits       int
	// These are set where both lights and buttons fit a word.
	wordPresses, wordResidues wordMap
}

// invert returns nil where chasing each board is as quick.
func (m *Map) invert() *inverseMap {
	const mostSteps = 1 << 20
	if !m.HasTwoStates() || m.Lights*(m.Lights+m.Buttons+len(m.wiring.terms)) > mostSteps {
		return nil
	}
	var unreachable []int // the only places at which a residue can have a bit
	for place, row := range m.chase.system.Rows {
		if row.Output == nil {
			unreachable = append(unreachable, place)
		}
	}
	inverse := &inverseMap{residueBits: len(unreachable)}
	for light := range m.Lights {
		need, packed := m.New(m.Lights), m.New(len(unreachable))
		need.Flip(light)
		presses, residue := m.chase.solve(m.rightSides(need))
		for bit, place := range unreachable {
			m.Set(packed, bit, m.At(residue, place))
		}
		inverse.presses, inverse.residues = append(inverse.presses, presses), append(inverse.residues, packed)
	}
	inverse.wordPresses, inverse.wordResidues = newWordMap(inverse.presses), newWordMap(inverse.residues)
	return inverse
}

func (inverse *inverseMap) solve(need Vector) (presses, residue Vector) {
	if inverse.wordPresses != nil {
		both := Vector{inverse.wordPresses.apply(need[0]), inverse.wordResidues.apply(need[0])}
		return both[:1:1], both[1:]
	}
	presses, residue = make(Vector, len(inverse.presses[0])), NewVector(inverse.residueBits)
	presses.AddImage(inverse.presses, need)
	residue.AddImage(inverse.residues, need)
	return presses, residue
}
