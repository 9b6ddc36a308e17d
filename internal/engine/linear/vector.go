// Package linear turns a game into a linear map modulo its states, which it solves by chasing. Everything that solves
// boards sees only that map.
package linear

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// Vector is a row of digits, such as the state of each light. How they are stored is a Ring's business, so read and
// change them through one. With two states a vector is a set, and may also use the set operations here.
type Vector []uint64

// NewVector returns a zero vector with room for the given number of bits.
func NewVector(length int) Vector { return make(Vector, (length+63)/64) }

// Has reports whether a bit is set.
func (v Vector) Has(bit int) bool { return v[bit>>6]>>(bit&63)&1 != 0 }

// Flip changes one bit.
func (v Vector) Flip(bit int) { v[bit>>6] ^= 1 << (bit & 63) }

// Xor adds other to v.
func (v Vector) Xor(other Vector) {
	for i, word := range other {
		v[i] ^= word
	}
}

// Count returns the number of set bits.
func (v Vector) Count() int {
	count := 0
	for _, word := range v {
		count += bits.OnesCount64(word)
	}
	return count
}

// Top returns the highest set bit, or -1 for zero.
func (v Vector) Top() int {
	for i, word := range slices.Backward(v) {
		if word != 0 {
			return 64*i + bits.Len64(word) - 1
		}
	}
	return -1
}

// IsZero reports whether every digit is 0, in any ring.
func (v Vector) IsZero() bool { return v.Top() < 0 }

// Bits yields the set bits in ascending order.
func (v Vector) Bits() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range v {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// AddImage adds to v the image of input under the linear map that sends bit i to images[i].
func (v Vector) AddImage(images []Vector, input Vector) {
	for bit := range input.Bits() {
		v.Xor(images[bit])
	}
}

// Span yields start plus each sum of basis vectors, counting through the sums in binary.
// The yielded vector is reused. The basis holds fewer than 63 vectors.
func Span(start Vector, basis []Vector) iter.Seq[Vector] {
	return func(yield func(Vector) bool) {
		sum := slices.Clone(start)
		steps, _ := Ring{2}.odometerSteps(basis, 64*len(start))
		for i := uint64(1); yield(sum) && i < 1<<len(basis); i++ {
			sum.Xor(steps[bits.TrailingZeros64(i)])
		}
	}
}

// lowWords returns the lowest word of each vector, for games whose boards fit one.
func lowWords(vectors []Vector) []uint64 {
	words := make([]uint64, len(vectors))
	for i, vector := range vectors {
		if len(vector) > 0 {
			words[i] = vector[0]
		}
	}
	return words
}

// Compare orders two vectors of one length by their numbers, in any ring.
func (v Vector) Compare(other Vector) int {
	for i := len(v) - 1; i >= 0; i-- {
		if v[i] != other[i] {
			return cmp.Compare(v[i], other[i])
		}
	}
	return 0
}

// Key returns the vector as a map key.
func (v Vector) Key() string {
	var key []byte
	for _, word := range v {
		key = binary.LittleEndian.AppendUint64(key, word)
	}
	return string(key)
}

// LanesWithout marks, for each of the six bits of a place in a word, the places that lack it.
var LanesWithout = [6]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
	0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF,
}
