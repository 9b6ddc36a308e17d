package verify

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/testkit"
)

func TestPackedDigitsMatchPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 3))
	for range 5000 {
		states, length := 2+random.IntN(9), 1+random.IntN(18)
		a, b, both := make([]int, length), make([]int, length), make([]int, length)
		var numberA, numberB, sum int64
		alike := random.IntN(length + 1) // the top digits, so that the lower ones decide the order
		for i := range slices.Backward(a) {
			a[i], b[i] = random.IntN(states), random.IntN(states)
			if i >= length-alike {
				b[i] = a[i]
			}
			both[i], sum = (a[i]+b[i])%states, sum+int64(a[i])
			numberA, numberB = numberA*int64(states)+int64(a[i]), numberB*int64(states)+int64(b[i])
		}
		p, name := pack(a), fmt.Sprint(a, " and ", b, " modulo ", states)
		testkit.Want(t, name+": the sum of digits", p.sum(), sum)
		testkit.Want(t, name+": the number", p.number(states), numberA)
		testkit.Want(t, name+": the order", p.isBelow(pack(b)), numberA < numberB)
		p.add(pack(b), states)
		testkit.Want(t, name+": added", slices.Equal(p, pack(both)), true)
	}
}
