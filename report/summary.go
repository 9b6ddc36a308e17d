package report

import "math/big"

func (f *Figures) summarise(byMinimum []*big.Int) {
	f.ByMinimum, f.Mean = byMinimum, meanIndex(byMinimum)

	// The median is halfway between the first minimum to reach half the boards and the first to pass it.
	var reaches, passes int
	twice := new(big.Int)
	for minimum, boards := range f.ByMinimum {
		if twice.Cmp(f.Solvable) < 0 {
			reaches = minimum
		}
		if twice.Cmp(f.Solvable) <= 0 {
			passes = minimum
		}
		twice.Add(twice, boards).Add(twice, boards)
	}
	f.Median = big.NewRat(int64(reaches+passes), 2)
}

func sum(counts []*big.Int) *big.Int {
	total := new(big.Int)
	for _, count := range counts {
		total.Add(total, count)
	}
	return total
}

// meanIndex returns the mean of a histogram, or nil for an empty one.
func meanIndex(counts []*big.Int) *big.Rat {
	total, weighted := sum(counts), new(big.Int)
	if total.Sign() == 0 {
		return nil
	}
	for index, count := range counts {
		weighted.Add(weighted, new(big.Int).Mul(count, big.NewInt(int64(index))))
	}
	return new(big.Rat).SetFrac(weighted, total)
}
