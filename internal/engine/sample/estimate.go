package sample

import (
	"context"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
)

// Minima solves so many uniformly random solvable boards, and counts them by minimum. Every board has as
// many solutions as any other, so a uniformly random press set makes one.
func Minima(ctx context.Context, m *linear.Map, boards int, seed uint64, options pool.Options) ([]int64, error) {
	// Each job has its own stream, so that the result does not depend on the workers.
	const stepsPerJob = 1 << 22 // a few milliseconds
	perJob := int(max(1, stepsPerJob/(m.Solutions.Int64()+int64(m.Buttons))))
	minima := (m.States-1)*m.Buttons + 1
	if m.Game.IsLitOnly() {
		minima = litonly.NoOrder
	}
	shared := minimum.NewFinder(m, pool.Options{Workers: 1})
	var parts pool.Parts[[]int64]
	err := pool.Each(ctx, (boards+perJob-1)/perJob, options, func() func(int) error {
		counts, presses := parts.Add(make([]int64, minima)), m.New(m.Buttons)
		finder := shared.Another()
		return func(job int) error {
			random := newRandom(seed, job)
			for range min(perJob, boards-job*perJob) {
				for button := range m.Buttons {
					m.Set(presses, button, random.below(m.States))
				}
				counts[finder.Minimum(ctx, presses).Presses]++
			}
			return nil
		}
	})
	sums := make([]int64, minima)
	for _, counts := range parts.All {
		for presses, count := range counts {
			sums[presses] += count
		}
	}
	return sums, err
}
