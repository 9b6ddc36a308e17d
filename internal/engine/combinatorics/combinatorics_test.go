package combinatorics

import (
	"fmt"
	"math/big"
	"testing"

	"lightsout/internal/testkit"
)

func TestKnownRows(t *testing.T) {
	testkit.Want(t, "Pascal", fmt.Sprint(Binomials(0), Binomials(5)), "[1] [1 5 10 10 5 1]")
	testkit.Want(t, "trinomials", fmt.Sprint(PressSets(3, 3)), "[1 3 6 7 6 3 1]")
	testkit.Want(t, "outside a row", fmt.Sprint(At(Binomials(2), -1), At(Binomials(2), 1), At(Binomials(2), 3)),
		"0 2 0")
	testkit.Want(t, "Vandermonde", fmt.Sprint(Convolve(Binomials(2), Binomials(3), 99)), "[1 5 10 10 5 1]")
}

func TestAPowerIsRepeatedConvolution(t *testing.T) {
	for _, one := range [][]int64{{1, 1}, {0, 2, 0, 3, 0}, {0, 0, 5}, {3, 1, 4, 1}} {
		var row []*big.Int
		for _, count := range one {
			row = append(row, big.NewInt(count))
		}
		for most := range 12 {
			want := []*big.Int{big.NewInt(1)}
			for n := range 5 {
				for total, got := 0, Power(one, n, most); total <= most+1; total++ {
					testkit.Want(t, fmt.Sprint(one, n, most, total), At(got, total).String(), At(want, total).String())
				}
				want = Convolve(want, row, most)
			}
		}
	}
}
