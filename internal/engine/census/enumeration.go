package census

import (
	"math"
	"math/big"
	"slices"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// enumerationCost allows 2^32 boards and press sets for two states, and 2^28 for more, whose kernel is slower.
func enumerationCost(m *linear.Map) int64 {
	limit := int64(1) << 28
	if m.HasTwoStates() {
		limit = 1 << 32
	}
	if !m.Costs.AreKnown() || m.Power(max(m.Lights, m.Buttons)).Cmp(big.NewInt(limit)) > 0 {
		return impossible
	}
	const setUp = 1 << 17
	return setUp + min(kernelCost(m), trellisTallyCost(m))
}

func kernelCost(m *linear.Map) int64 {
	boards, solvable := m.Game.Boards().Int64(), m.Solvable().Int64()
	if m.Costs.HasTable {
		return litonly.CostsSteps(m) + 4*boards
	}
	if m.HasTwoStates() {
		return boards/4 + solvable + solvable*m.Solutions.Int64()
	}
	return 2*boards + 60*solvable + 6*solvable*m.Solutions.Int64()
}

// byEnumeration solves and tallies every board.
func byEnumeration(t task, _ Result) (Result, error) {
	group, err := t.m.Game.Symmetries(), error(nil)
	if t.want == Everything { // the whole group may be too large to list, and has no bearing on minima
		group, err = t.m.Game.Group()
	}
	if err != nil {
		return Result{}, err
	}
	var tallies []*Tally
	if trellisTallyCost(t.m) < kernelCost(t.m) {
		tallies, err = tallyByTrellis(t, group)
	}
	if tallies == nil && err == nil {
		tallies, err = tallyByKernel(t, group)
	}
	if err != nil {
		return Result{}, err
	}
	result := AddUp(tallies).result(t.m)
	if t.want < Everything {
		result.Tally = nil
	}
	return result, nil
}

// tallyByKernel goes through the boards in blocks, each of which has every state of the first few lights.
//
// A symmetry that keeps those lights among themselves, as a mirror does with whole rows, turns a block into another
// with the same counts. So only the lowest block of each such orbit is solved, and it counts for them all.
func tallyByKernel(t task, group puzzle.Symmetries) ([]*Tally, error) {
	m, low := t.m, lightsInBlock(t.m)
	keepsBlocks := slices.DeleteFunc(m.MoveLights(group), func(moves []int) bool {
		return slices.Max(moves[:low]) >= low
	})
	costs, failure := litonly.Costs(t.ctx, m, pool.Options{Workers: t.workers})
	if failure != nil {
		return nil, failure
	}
	fill, rows, jobs := kernel.New(m, group, costs), m.Power(low).Uint64(), m.Power(m.Lights-low).Int64()
	stepsPerJob := t.allowed.Steps / jobs
	options := pool.Options{Workers: t.workers, Progress: func(_, _ int64) { t.allowed.Spend(stepsPerJob, 0) }}
	var tallies pool.Parts[*Tally]
	err := pool.Each(t.ctx, int(jobs), options, func() func(int) error {
		var block kernel.Block
		tally := tallies.Add(NewTally(m))
		return func(job int) error {
			first := uint64(job) * rows
			orbit := imagesOf(m, first, keepsBlocks)
			if orbit[0] < first {
				return nil
			}
			err := fill(t.ctx, first, int(rows), &block)
			if err == nil {
				tally.Add(t.ctx, &block, uint64(len(orbit)))
			}
			return err
		}
	})
	return tallies.All, err
}

// lightsInBlock makes a block that stays in cache, of whole rows if that leaves it large enough.
// It has fewer boards where each has many solutions, so that all workers get some.
func lightsInBlock(m *linear.Map) int {
	bitsPerLight, width := math.Log2(float64(m.States)), m.Game.Size.Width
	lights := min(m.Lights, int(float64(max(6, 18-m.Nullity()/2))/bitsPerLight))
	if inRows := lights / width * width; float64(inRows)*bitsPerLight >= 12 {
		return inRows
	}
	return lights
}

// imagesOf returns the different numbers that some symmetries give a board, in order.
func imagesOf(m *linear.Map, number uint64, symmetries [][]int) (images []uint64) {
	board, image := m.New(m.Lights), m.New(m.Lights)
	m.SetNumber(board, number)
	for _, moves := range symmetries {
		for light, to := range moves {
			m.Set(image, to, m.At(board, light))
		}
		images = append(images, m.Number(image))
	}
	slices.Sort(images)
	return slices.Compact(images)
}
