package verify

// packed holds digits a byte each, lowest first, so that eight are added at once.
type packed []uint64

const eachByte = 0x0101010101010101

func newPacked(digits int) packed { return make(packed, (digits+7)/8) }

func pack(digits []int) packed {
	p := newPacked(len(digits))
	for i, digit := range digits {
		p[i/8] |= uint64(digit) << (i % 8 * 8)
	}
	return p
}

// add works modulo the states. A digit has reached them if adding 128 - states would set its top bit.
func (p packed) add(other packed, states int) {
	toTopBit := uint64(128-states) * eachByte
	for i, word := range other {
		word += p[i]
		reached := (word + toTopBit) >> 7 & eachByte
		p[i] = word - reached*uint64(states)
	}
}

// sum adds up the digits. Multiplying gathers a word's eight in its top byte.
func (p packed) sum() (sum int64) {
	for _, word := range p {
		sum += int64(word * eachByte >> 56)
	}
	return sum
}

// isBelow compares as the numbers would.
func (p packed) isBelow(other packed) bool {
	i := len(p) - 1
	for i > 0 && p[i] == other[i] {
		i--
	}
	return p[i] < other[i]
}

func (p packed) number(states int) (number int64) {
	for i := len(p) - 1; i >= 0; i-- {
		for shift := 56; shift >= 0; shift -= 8 {
			number = number*int64(states) + int64(byte(p[i]>>shift))
		}
	}
	return number
}
