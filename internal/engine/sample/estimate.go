package sample

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
)

// Minima solves so many uniformly random solvable boards, and counts them by minimum. Every board has as
// many solutions as any other, so a uniformly random press set makes one.
func Minima(
	ctx context.Context, m *linear.Map, boards int, seed uint64, effort int, options pool.Options,
) ([]int64, error) {
	// Each job has its own stream, so that the result does not depend on the workers.
	const stepsPerJob = 1 << 22 // a few milliseconds
	perJob := 1
	if m.SolutionsWithin(stepsPerJob) {
		perJob = int(max(1, stepsPerJob/(m.Solutions.Int64()+int64(m.Buttons))))
	}
	shared := minimum.NewFinder(m, pool.Options{Workers: 1})
	counts, jobs := make([]int64, m.Costs.Most+1), (boards+perJob-1)/perJob
	return counts, pool.Each(ctx, jobs, options, func() func(int) error {
		finder, presses := shared.Another().SetEffort(effort), m.New(m.Buttons)
		return func(job int) error {
			random := newRandom(seed, job)
			for range min(perJob, boards-job*perJob) {
				anyPresses{m}.draw(random, presses)
				found := finder.Minimum(ctx, presses)
				if !found.IsProven() {
					return cmp.Or(ctx.Err(), errUnproven)
				}
				atomic.AddInt64(&counts[found.Presses], 1)
			}
			return nil
		}
	})
}

var errUnproven = errors.New("an estimate needs minima, and one board's takes more --effort")
