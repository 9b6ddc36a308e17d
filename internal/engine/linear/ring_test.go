package linear

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// TestTheRingAgreesWithSchoolArithmetic works on vectors of several words, and on the same digits one by one.
func TestTheRingAgreesWithSchoolArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for states := 2; states <= puzzle.MaxStates; states++ {
		r := Ring{states}
		for length := 1; length < 140; length++ {
			a, b := testkit.RandomDigits(random, states, length), testkit.RandomDigits(random, states, length)
			times := random.IntN(states + 1)
			sum, difference := make([]byte, length), make([]byte, length)
			total, lit, weighed, top := 0, 0, 0, -1
			for i := range a {
				sum[i] = byte((int(a[i]) + times*int(b[i])) % states)
				difference[i] = byte((int(a[i]) + states - int(b[i])) % states)
				total, weighed = total+int(a[i]), (weighed+int(a[i])*int(b[i]))%states
				if a[i] > 0 {
					lit, top = lit+1, i
				}
			}
			added, less, from := r.Pack(a), r.Pack(a), r.Pack(b)
			r.AddTimes(added, r.Pack(b), times)
			r.Subtract(less, r.Pack(b))
			r.subtractFrom(r.Pack(a), from)
			v := r.Pack(a)
			testkit.Want(t, fmt.Sprintf("%v and %v modulo %d", a, b, states),
				fmt.Sprint(added, less, from, r.Sum(v), r.Count(v), r.Top(v)),
				fmt.Sprint(r.Pack(sum), r.Pack(difference), r.Pack(difference), total, lit, top))
			testkit.Want(t, "the digits", string(r.Unpack(v, length)), string(a))
			testkit.Want(t, "the weight", r.Dot(r.Pack(b), v), weighed)
		}
	}
}

func TestNumbersAndTheirDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for states := 2; states <= puzzle.MaxStates; states++ {
		r := Ring{states}
		for length := 1; r.Power(length).IsInt64(); length++ {
			digits, number := testkit.RandomDigits(random, states, length), uint64(0)
			for _, digit := range slices.Backward(digits) {
				number = number*uint64(states) + uint64(digit)
			}
			v := r.Pack(testkit.RandomDigits(random, states, length))
			r.SetNumber(v, number)
			count, sum := r.CountAndSum(number)
			testkit.Want(t, fmt.Sprint(number, " in base ", states), fmt.Sprint(v, r.Number(v), count, sum),
				fmt.Sprint(r.Pack(digits), number, r.Count(v), r.Sum(v)))
		}
	}
}

func TestSpanCountsInBinary(t *testing.T) {
	var sums []uint64
	for sum := range Span(Vector{100}, []Vector{{1}, {2}, {8}}) {
		sums = append(sums, sum[0])
	}
	testkit.Want(t, "the sums", fmt.Sprint(sums), "[100 101 102 103 108 109 110 111]")
}

func TestVectorsOfSeveralWords(t *testing.T) {
	v := Vector{1 << 5, 0, 3}
	testkit.Want(t, "the bits", fmt.Sprint(slices.Collect(v.Bits()), v.Has(129), v.Has(64)), "[5 128 129] true false")
	testkit.Want(t, "the order", v.Compare(Vector{0, 9, 3}), -1)
	testkit.Want(t, "the keys", v.Key() == Vector{1 << 5, 3, 0}.Key(), false)
	testkit.Want(t, "the words", fmt.Sprint(lowWords([]Vector{v, {}})), "[32 0]")
}
