package linear

// wordMap is a linear map of bits from one word to another, looked up four bits at a time. It serves every two-state
// game that has a table, whose boards come by the million.
type wordMap [][16]uint64

// newWordMap returns nil unless the images, and their number, fit a word.
func newWordMap(images []Vector) wordMap {
	if len(images) > 64 || len(images[0]) > 1 {
		return nil
	}
	w := make(wordMap, (len(images)+3)/4)
	for bit, image := range lowWords(images) {
		for lower := range 1 << (bit % 4) {
			w[bit/4][1<<(bit%4)|lower] = w[bit/4][lower] ^ image
		}
	}
	return w
}

func (w wordMap) apply(input uint64) (image uint64) {
	for i := range w {
		image, input = image^w[i][input&15], input>>4
	}
	return image
}

// WordForm is the map of a two-state game whose boards and press sets are numbers of one word.
type WordForm struct {
	Goal uint64
	// A board is solvable exactly when the Residues of the lights that differ from the goal cancel.
	// The sum of their Presses is then its lowest-numbered solution.
	Presses, Residues []uint64
	ResidueBits       int
	Quiet             []uint64
}

// WordForm is for a game of two states, and at most 64 lights and 64 buttons.
func (m *Map) WordForm() WordForm {
	inverse := m.inverse()
	return WordForm{
		m.goal[0], lowWords(inverse.presses), lowWords(inverse.residues), inverse.residueBits, lowWords(m.Quiet),
	}
}
