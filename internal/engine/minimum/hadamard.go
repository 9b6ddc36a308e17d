package minimum

// packing says how a word holds several numbers: as the digits of one in base 2^width. A negative digit borrows from
// the next, but adding and subtracting whole words stays exact. So once all are from 0 to below half the base, as
// scores are, each lane holds its own.
type packing struct {
	laneBits, width int
	eachLane        uint64 // has a 1 in each
}

var narrow, wide = packing{2, 16, 0x0001000100010001}, packing{1, 32, 0x0000000100000001}

func (p packing) laneTop() int64 { return 1 << (p.width - 1) }

// walshHadamard sets each to[q] to the sum of the words from[c], negated where q and c share an odd number of bits.
// Their number is a power of 4, from 16.
func walshHadamard(to, from []uint64) {
	if !walshHadamardInVectors(to, from) {
		walshHadamardInWords(to, from)
	}
}

// walshHadamardInWords takes two bits of the index in each pass.
func walshHadamardInWords(to, from []uint64) {
	for i := 0; i < len(from); i += 4 {
		in, out := from[i:i+4:i+4], to[i:i+4:i+4]
		out[0], out[1], out[2], out[3] = butterfly(in[0], in[1], in[2], in[3])
	}
	for stride := 4; stride < len(to); stride *= 4 {
		for rest := to; len(rest) > 0; rest = rest[4*stride:] {
			a, b, c, d := rest[:stride], rest[stride:][:stride], rest[2*stride:][:stride], rest[3*stride:][:stride]
			for i := range a {
				a[i], b[i], c[i], d[i] = butterfly(a[i], b[i], c[i], d[i])
			}
		}
	}
}

func butterfly(a, b, c, d uint64) (_, _, _, _ uint64) {
	a, b, c, d = a+b, a-b, c+d, c-d
	return a + c, b + d, a - c, b - d
}

// firstReaching returns the place of the first word that has a score of at least the bar, or else their number.
func (p packing) firstReaching(scores []uint64, bar int) int {
	// Adding the lift sets a lane's top bit if its score is that high.
	lift, tops, first := uint64(p.laneTop()-int64(bar))*p.eachLane, uint64(p.laneTop())*p.eachLane, 0
	if p.width == narrow.width {
		first = skipInVectors(scores, lift)
	}
	for i := first; i < len(scores); i++ {
		if (scores[i]+lift)&tops != 0 {
			return i
		}
	}
	return len(scores)
}
