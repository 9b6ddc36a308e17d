// Package combinatorics does exact arithmetic on rows of counts, in which entry k is the number of ways to come to k.
package combinatorics

import (
	"math/big"
	"slices"
)

// Binomials returns row n of Pascal's triangle.
func Binomials(n int) []*big.Int { return PressSets(2, n) }

// At returns one of a row of counts, such as Binomials, or zero outside the row.
func At(counts []*big.Int, index int) *big.Int {
	if index < 0 || index >= len(counts) {
		return new(big.Int)
	}
	return counts[index]
}

// Power returns the ways in which n things come to each total up to most, given the ways of one.
func Power(one []int64, n, most int) []*big.Int {
	low := slices.IndexFunc(one, func(count int64) bool { return count != 0 })
	high := len(one) - 1
	for one[high] == 0 {
		high--
	}
	row := Zeros(min(most, n*high) + 1)
	if n*low >= len(row) {
		return row
	}
	// If g is f to the n, then g'f = n f'g, which gives each term from those before it.
	f, g, term := one[low:high+1], row[n*low:], new(big.Int)
	g[0].Exp(big.NewInt(f[0]), big.NewInt(int64(n)), nil)
	for k := 1; k < len(g); k++ {
		for j := 1; j < len(f) && j <= k; j++ {
			g[k].Add(g[k], term.Mul(g[k-j], big.NewInt(f[j]*int64(n*j-(k-j)))))
		}
		g[k].Quo(g[k], big.NewInt(f[0]*int64(k)))
	}
	return row
}

// Convolve returns the ways in which two things together come to each total up to most.
func Convolve(a, b []*big.Int, most int) []*big.Int {
	row, product := Zeros(min(most+1, len(a)+len(b)-1)), new(big.Int)
	for i, first := range a[:min(len(a), len(row))] {
		for j, second := range b[:min(len(b), len(row)-i)] {
			row[i+j].Add(row[i+j], product.Mul(first, second))
		}
	}
	return row
}

// Zeros returns a row of so many zeros.
func Zeros(length int) []*big.Int {
	row := make([]*big.Int, length)
	for i := range row {
		row[i] = new(big.Int)
	}
	return row
}

// PressSets returns the sets of presses on so many buttons, by their number of presses.
func PressSets(states, buttons int) []*big.Int {
	return Power(slices.Repeat([]int64{1}, states), buttons, (states-1)*buttons)
}
