package linear

import (
	"math/big"
	"math/bits"
	"slices"
)

// Ring is arithmetic on vectors modulo a number of states. This file is the one seam between the two ways
// to store them: two states are bits, 64 to a word, and more are digits, one to a byte. Code that goes through
// a Ring works for any states, and cannot tell which.
//
// Digits are worked on eight at a time. That is exact while no byte carries into the next, so each trick
// says how large a byte can get. There are at most ten states, so a digit is at most 9.
type Ring struct {
	States int
}

const (
	eachByte = 0x0101010101010101
	topBits  = 0x8080808080808080
)

func (r Ring) isBits() bool { return r.States == 2 }

// New returns a zero vector with room for so many digits.
func (r Ring) New(digits int) Vector { return make(Vector, r.Words(digits)) }

// Words returns how many words a vector of so many digits takes, by which the cost of adding two is reckoned.
func (r Ring) Words(digits int) int { return r.wordOf(digits-1) + 1 }

func (r Ring) digitsPerWord() int {
	if r.isBits() {
		return 64
	}
	return 8
}

// At returns one digit.
func (r Ring) At(v Vector, i int) int {
	if r.isBits() {
		return int(v[i>>6] >> (i & 63) & 1)
	}
	return int(byte(v[i>>3] >> (i & 7 * 8)))
}

func (r Ring) wordOf(place int) int {
	if r.isBits() {
		return place >> 6
	}
	return place >> 3
}

// Set changes one digit, modulo the states.
func (r Ring) Set(v Vector, i, digit int) { r.xorAt(v, i, uint64(r.At(v, i)^digit%r.States)) }

func (r Ring) xorAt(v Vector, i int, change uint64) {
	if r.isBits() {
		v[i>>6] ^= change << (i & 63)
	} else {
		v[i>>3] ^= change << (i & 7 * 8)
	}
}

// Pack makes a vector of digits.
func (r Ring) Pack(digits []byte) Vector {
	v := r.New(len(digits))
	for i, digit := range digits {
		r.xorAt(v, i, uint64(digit))
	}
	return v
}

// Unpack undoes Pack.
func (r Ring) Unpack(v Vector, length int) []byte {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = byte(r.At(v, i))
	}
	return digits
}

// Top returns the highest place whose digit is not 0, or -1.
func (r Ring) Top(v Vector) int {
	if r.isBits() {
		return v.Top()
	}
	return v.Top() >> 3
}

// reduceBytes subtracts an amount from each byte that has as much. The bytes and the amount must be at most 127:
// adding 128-amount then sets a byte's top bit exactly if it has that much, and never carries.
func reduceBytes(word, amount uint64) uint64 {
	hasEnough := (word + (128-amount)*eachByte) & topBits >> 7
	return word - hasEnough*amount
}

// sumOfBytes adds up a word's bytes in its top one. Eight digits come to at most 72.
func sumOfBytes(word uint64) int { return int(word * eachByte >> 56) }

// AddTimes adds a multiple of other to v. The multiple is from 0 to the states.
func (r Ring) AddTimes(v, other Vector, times int) {
	switch states := uint64(r.States); {
	case times == 0 || times == r.States:
	case r.isBits():
		v.Xor(other)
	default:
		// A byte comes to at most 9 + 9×9, and to less than times+1 multiples of the states. Long division
		// takes those away, from the largest power of two that times holds.
		most := states << (bits.Len(uint(times)) - 1)
		done := addTimesInVectors(v, other, times, r.States)
		v = v[done:]
		for i, word := range other[done:] {
			if word == 0 {
				continue
			}
			sum := v[i] + word*uint64(times)
			for amount := most; amount >= states; amount /= 2 {
				sum = reduceBytes(sum, amount)
			}
			v[i] = sum
		}
	}
}

// Subtract takes other from v.
func (r Ring) Subtract(v, other Vector) { r.AddTimes(v, other, r.States-1) }

// subtractFrom makes v the difference whole - v.
func (r Ring) subtractFrom(whole, v Vector) {
	if r.isBits() {
		v.Xor(whole)
		return
	}
	// With the states added first, no byte borrows, and none passes 19.
	for i, word := range v {
		v[i] = reduceBytes(whole[i]+uint64(r.States)*eachByte-word, uint64(r.States))
	}
}

// Times returns a multiple of a vector.
func (r Ring) Times(v Vector, times int) Vector {
	product := make(Vector, len(v))
	r.AddTimes(product, v, times)
	return product
}

// AddImage adds to v the image of input under the linear map that sends place i to images[i].
func (r Ring) AddImage(v Vector, images []Vector, input Vector) {
	if r.isBits() {
		v.AddImage(images, input)
		return
	}
	for i, image := range images {
		r.AddTimes(v, image, r.At(input, i))
	}
}

// Sum adds up the digits.
func (r Ring) Sum(v Vector) int {
	if r.isBits() {
		return v.Count()
	}
	sum := 0
	for _, word := range v {
		sum += sumOfBytes(word)
	}
	return sum
}

// SumExceeds reports whether the digits of a+b come to more than a limit. It stops as soon as they do.
func (r Ring) SumExceeds(a, b Vector, limit int) bool {
	b = b[:len(a)]
	for i := 0; i < len(a) && limit >= 0; i++ {
		if r.isBits() {
			limit -= bits.OnesCount64(a[i] ^ b[i])
		} else {
			limit -= sumOfBytes(reduceBytes(a[i]+b[i], uint64(r.States)))
		}
	}
	return limit < 0
}

// IsField reports whether the states are prime, so that every digit but 0 has an inverse.
func (r Ring) IsField() bool {
	for digit := 2; digit < r.States; digit++ {
		if r.States%digit == 0 {
			return false
		}
	}
	return true
}

// Inverse returns the digit whose product with the given one is 1, or 0 if there is none.
func (r Ring) Inverse(digit int) int {
	for inverse := 1; inverse < r.States && digit != 0; inverse++ {
		if inverse*digit%r.States == 1 {
			return inverse
		}
	}
	return 0
}

// Count returns the number of digits that are not 0.
func (r Ring) Count(v Vector) int {
	if r.isBits() {
		return v.Count()
	}
	count := 0
	for _, word := range v {
		count += bits.OnesCount64((word + 127*eachByte) & topBits) // any digit but 0 reaches the top bit
	}
	return count
}

// Dot returns the sum of v's digits under some weights, modulo the states.
func (r Ring) Dot(weights, v Vector) (sum int) {
	for i, word := range v {
		if r.isBits() {
			sum += bits.OnesCount64(word & weights[i])
			continue
		}
		for other := weights[i]; word != 0 && other != 0; word, other = word>>8, other>>8 {
			sum += int(byte(word)) * int(byte(other))
		}
	}
	return sum % r.States
}

// restart sets an odometer to some presses, and returns their Sum.
func (r Ring) restart(o *odometer, presses Vector) (sum int) {
	o.turns = 0
	copy(o.sum, presses)
	clear(o.wheels)
	return r.Sum(presses)
}

// advance turns an odometer on until its sum has a Sum of at most the limit, and returns that.
// If it comes to the given end first, it returns more than the limit.
func (r Ring) advance(o *odometer, end uint64, limit int) int {
	v, sum := o.sum, limit+1
	for turns := o.turns + 1; sum > limit && turns <= end; turns++ {
		sum, o.turns = 0, turns
		if r.isBits() { // every order is 2, so the turns are their own wheels
			for at, word := range o.steps[bits.TrailingZeros64(turns)][:len(v)] {
				v[at] ^= word
				sum += bits.OnesCount64(v[at])
			}
			continue
		}
		for at, word := range o.steps[o.carry()][:len(v)] {
			v[at] = reduceBytes(v[at]+word, uint64(r.States))
			sum += sumOfBytes(v[at])
		}
	}
	return sum
}

// Number returns the number of a vector whose number fits a word.
func (r Ring) Number(v Vector) (number uint64) {
	if r.isBits() {
		return v[0]
	}
	states := uint64(r.States)
	square := states * states
	for _, word := range slices.Backward(v) {
		// Neighbours are joined in pairs, three times over. Two digits make at most 99 and four 9,999, so each
		// fits the room that the pair had.
		word = word&0x00FF00FF00FF00FF + word>>8&0x00FF00FF00FF00FF*states
		word = word&0x0000FFFF0000FFFF + word>>16&0x0000FFFF0000FFFF*square
		word = word&0xFFFFFFFF + word>>32*(square*square)
		number = number*(square*square*square*square) + word
	}
	return number
}

// SetNumber makes v the vector of a number, which it must have room for.
func (r Ring) SetNumber(v Vector, number uint64) {
	clear(v)
	if r.isBits() {
		v[0] = number
		return
	}
	for i, states := 0, uint64(r.States); number > 0; i, number = i+1, number/states {
		r.xorAt(v, i, number%states)
	}
}

// CountAndSum returns the Count and the Sum of a number's digits.
func (r Ring) CountAndSum(number uint64) (count, sum int) {
	if r.isBits() {
		count = bits.OnesCount64(number)
		return count, count
	}
	for ; number > 0; number /= uint64(r.States) {
		digit := int(number % uint64(r.States))
		count, sum = count+min(digit, 1), sum+digit
	}
	return count, sum
}

// Power returns the states to the power n.
func (r Ring) Power(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(r.States)), big.NewInt(int64(n)), nil)
}
