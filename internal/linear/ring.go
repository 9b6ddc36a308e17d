package linear

import (
	"cmp"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
)

// Ring is arithmetic on vectors modulo a number of states. It is the one seam between the two forms
// of the algebra: two states are bits, 64 to a word, and more are digits, one to a byte.
type Ring struct {
	States int
}

const (
	eachByte = 0x0101010101010101
	topBits  = 0x8080808080808080
)

// IsBits reports whether the ring has two states.
func (r Ring) IsBits() bool { return r.States == 2 }

// Words returns the length of a vector of so many digits.
func (r Ring) Words(digits int) int {
	if r.IsBits() {
		return (digits + 63) / 64
	}
	return (digits + 7) / 8
}

// New returns a zero vector with room for so many digits.
func (r Ring) New(digits int) Vector { return make(Vector, r.Words(digits)) }

// At returns one digit.
func (r Ring) At(v Vector, i int) int {
	if r.IsBits() {
		return int(v[i>>6] >> (i & 63) & 1)
	}
	return int(byte(v[i>>3] >> (i & 7 * 8)))
}

// Set changes one digit, modulo the states.
func (r Ring) Set(v Vector, i, digit int) {
	change := uint64(r.At(v, i) ^ digit%r.States)
	if r.IsBits() {
		v[i>>6] ^= change << (i & 63)
	} else {
		v[i>>3] ^= change << (i & 7 * 8)
	}
}

// Pack makes a vector of digits.
func (r Ring) Pack(digits []byte) Vector {
	v := r.New(len(digits))
	for i, digit := range digits {
		if r.IsBits() {
			v[i>>6] |= uint64(digit) << (i & 63)
		} else {
			v[i>>3] |= uint64(digit) << (i & 7 * 8)
		}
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
	if r.IsBits() {
		return v.Top()
	}
	return v.Top() >> 3
}

// lessen subtracts an amount, of at most 128, from each byte that has as much.
func lessen(word, amount uint64) uint64 {
	return word - (word+(128-amount)*eachByte)&topBits>>7*amount
}

// AddTimes adds a multiple of other to v. The multiple is from 0 to the states.
func (r Ring) AddTimes(v, other Vector, times int) {
	switch states := uint64(r.States); {
	case times == 0 || times == r.States:
	case r.IsBits():
		v.Xor(other)
	default:
		// A byte comes to less than times+1 multiples of the states.
		most := states << (bits.Len(uint(times)) - 1)
		for i, word := range other {
			if word == 0 {
				continue
			}
			sum := v[i] + word*uint64(times)
			for amount := most; amount >= states; amount /= 2 {
				sum = lessen(sum, amount)
			}
			v[i] = sum
		}
	}
}

// Subtract takes other from v.
func (r Ring) Subtract(v, other Vector) { r.AddTimes(v, other, r.States-1) }

// Times returns a multiple of a vector.
func (r Ring) Times(v Vector, times int) Vector {
	product := make(Vector, len(v))
	r.AddTimes(product, v, times)
	return product
}

// AddImage adds to v the image of input under the linear map that sends place i to images[i].
func (r Ring) AddImage(v Vector, images []Vector, input Vector) {
	if r.IsBits() {
		v.AddImage(images, input)
		return
	}
	for i, image := range images {
		r.AddTimes(v, image, r.At(input, i))
	}
}

// Sum adds up the digits.
func (r Ring) Sum(v Vector) int {
	if r.IsBits() {
		return v.Count()
	}
	sum := 0
	for _, word := range v {
		sum += int(word * eachByte >> 56)
	}
	return sum
}

// Count returns the number of digits that are not 0.
func (r Ring) Count(v Vector) int {
	if r.IsBits() {
		return v.Count()
	}
	count := 0
	for _, word := range v {
		count += bits.OnesCount64((word + 127*eachByte) & topBits)
	}
	return count
}

// addAndSum adds digits to v, and returns its Sum, in one pass.
func (r Ring) addAndSum(v, other Vector) int {
	sum, states := uint64(0), uint64(r.States)
	for i, word := range other[:len(v)] {
		word = lessen(v[i]+word, states)
		v[i] = word
		sum += word * eachByte >> 56
	}
	return int(sum)
}

// Number returns the number of a vector whose number fits a word.
func (r Ring) Number(v Vector) (number uint64) {
	if r.IsBits() {
		return v[0]
	}
	states := uint64(r.States)
	square := states * states
	for _, word := range slices.Backward(v) {
		// Neighbours are joined in pairs, three times over.
		word = word&0x00FF00FF00FF00FF + word>>8&0x00FF00FF00FF00FF*states
		word = word&0x0000FFFF0000FFFF + word>>16&0x0000FFFF0000FFFF*square
		number = number*(square*square*square*square) + word&0xFFFFFFFF + word>>32*(square*square)
	}
	return number
}

// SetNumber makes v the vector of a number.
func (r Ring) SetNumber(v Vector, number uint64) {
	clear(v)
	if r.IsBits() {
		v[0] = number
		return
	}
	for i, states := 0, uint64(r.States); number > 0 && i < 8*len(v); i, number = i+1, number/states {
		v[i>>3] |= number % states << (i & 7 * 8)
	}
}

// Power returns the states to the power n.
func (r Ring) Power(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(r.States)), big.NewInt(int64(n)), nil)
}

// Factors writes a count of boards or solutions by its primes, such as "2^28" or "2^3×3^2".
func Factors(n *big.Int) string {
	var factors []string
	rest, quotient, remainder := new(big.Int).Set(n), new(big.Int), new(big.Int)
	for _, prime := range []int64{2, 3, 5, 7} {
		exponent := 0
		for ; ; exponent++ {
			quotient.QuoRem(rest, big.NewInt(prime), remainder)
			if remainder.Sign() != 0 {
				break
			}
			rest.Set(quotient)
		}
		if exponent > 0 {
			factors = append(factors, fmt.Sprint(prime, "^", exponent))
		}
	}
	return cmp.Or(strings.Join(factors, "×"), "1")
}

// Tallies returns the Count and the Sum of a number's digits.
func (r Ring) Tallies(number uint64) (count, sum int) {
	if r.IsBits() {
		count = bits.OnesCount64(number)
		return count, count
	}
	for ; number > 0; number /= uint64(r.States) {
		digit := int(number % uint64(r.States))
		count, sum = count+min(digit, 1), sum+digit
	}
	return count, sum
}
