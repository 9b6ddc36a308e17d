package report

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"lightsout/internal/engine/sample"
	"lightsout/internal/prose"
)

// sampleFacts says where an estimate came from.
type sampleFacts struct {
	Boards int    `json:"boards"`
	Seed   string `json:"seed"` // as text, since JavaScript would round it
}

// addEstimate adds the estimate's table, if one is asked for.
func (f *Figures) addEstimate(ctx context.Context, options Options) error {
	if options.Estimate <= 0 {
		return nil
	}
	counts, err := sample.Minima(ctx, f.m, options.Estimate, options.Seed, options.effort(), options.pool())
	if err != nil {
		return err
	}
	source := fmt.Sprintf("%s (seed %d)", prose.Count(options.Estimate, "random board"), options.Seed)
	t := &Table{
		Name: "estimate", columns: []string{"min_presses", "share", "low", "high"},
		Title: "Estimated share of solvable boards by minimum presses, from " + source + ", with 95% intervals",
	}
	for counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	boards := big.NewInt(int64(options.Estimate))
	for minimum, count := range counts {
		if count > 0 || len(t.rows) > 0 {
			low, high := wilson(float64(count), float64(options.Estimate))
			t.rows = append(t.rows, []figure{minimum, shareOf(big.NewInt(count), boards), low, high})
		}
	}
	f.Tables, f.sample = append(f.Tables, t), &sampleFacts{options.Estimate, strconv.FormatUint(options.Seed, 10)}
	return nil
}

// wilson returns Wilson's 95% interval, which stays honest for shares near 0. It is rounded outwards to
// nine places, past which machines may differ.
func wilson(hits, draws float64) (low, high figure) {
	const z, places = 1.959963984540054, 1e9
	centre := (hits + z*z/2) / (draws + z*z)
	margin := z * math.Sqrt(hits*(draws-hits)/draws+z*z/4) / (draws + z*z)
	rounded := func(billionths float64) figure {
		return shareOf(big.NewInt(int64(min(max(billionths, 0), places))), big.NewInt(places))
	}
	return rounded(math.Floor((centre - margin) * places)), rounded(math.Ceil((centre + margin) * places))
}
