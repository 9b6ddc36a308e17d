package census

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

const (
	// The steps that count as Quick, and the most that may be taken, as powers of two.
	quickStepBits, maxStepBits = 27, 38

	maxInnerCells = 14 // so that a block stays in cache
	jobStepBits   = 22
)

func cosetsCost(m *linear.Map) Cost {
	if !m.HasTwoStates() {
		return tooCostly
	}
	switch plan := newCosets(m); {
	case plan.within(quickStepBits):
		return Quick
	case plan.within(maxStepBits):
		return Slow
	}
	return tooCostly
}

func (c *counter) byCosets() error {
	counts, presses, err := newCosets(c.m).count(c.ctx, c.Options)
	if err == nil {
		c.result = resultOf(ByCosets, counts)
		c.result.countEachGoal(c.m.Goals)
		c.result.Hardest = c.boardOf(presses)
	}
	return err
}

// cosets counts boards in one pass with nothing stored. With each basis pattern's top cell left
// unpressed, the press sets of the other cells stand for the solvable boards one to one, and a
// board's minimum is its distance to the nearest quiet pattern.
//
// The sets that differ only in a few inner cells form a block, whose distances are found together:
// each pattern is measured once on the outer cells, and the results then spread over the inner ones.
// That takes about d steps per board in place of 2^d.
type cosets struct {
	inner, outer      int
	varied, freeCells linear.Vector
	quiet             []linear.Vector // renumbered: inner cells, outer cells, then the unpressed ones
}

// newCosets plans the census of any game of two states.
func newCosets(m *linear.Map) *cosets {
	covered, tops := linear.NewVector(m.Buttons), linear.NewVector(m.Buttons)
	for _, pattern := range m.Quiet {
		tops.Flip(pattern.Top())
		for i, word := range pattern {
			covered[i] |= word
		}
	}
	covered.Xor(tops)
	varied := covered.Count()
	c := &cosets{inner: min(varied, m.Nullity(), maxInnerCells), varied: covered, freeCells: m.New(m.Buttons)}
	for cell := range m.Buttons {
		if !covered.Has(cell) && !tops.Has(cell) {
			c.freeCells.Flip(cell)
		}
	}
	c.outer = varied - c.inner
	for i, pattern := range m.Quiet {
		renumbered, place := linear.NewVector(m.Buttons), 0
		for cell := range covered.Bits() {
			if pattern.Has(cell) {
				renumbered.Flip(place)
			}
			place++
		}
		renumbered.Flip(varied + i)
		c.quiet = append(c.quiet, renumbered)
	}
	return c
}

// steps returns the work that the census takes.
func (c *cosets) steps() *big.Int {
	steps := new(big.Int).Lsh(big.NewInt(1), uint(len(c.quiet)))
	steps.Add(steps, big.NewInt(int64(c.inner)<<c.inner))
	return steps.Lsh(steps, uint(c.outer))
}

// within reports whether the census takes at most 2^stepBits steps, and its cells fit one word.
func (c *cosets) within(stepBits int) bool {
	return c.steps().Cmp(big.NewInt(1<<stepBits)) <= 0 && c.inner+c.outer+len(c.quiet) < 64
}

func (c *cosets) blockBitsPerJob() int { return min(c.outer, max(0, jobStepBits-len(c.quiet))) }

// jobs returns the number of pieces that the work comes in.
func (c *cosets) jobs() int { return 1 << (c.outer - c.blockBitsPerJob()) }

// nearest is a distance, in the high half, and how many patterns are at that distance, in the low. One word
// lets the inner loop merge two without a branch.
type nearest uint64

const oneFurther nearest = 1 << 32

func (a nearest) merge(b nearest) nearest {
	merged := min(a, b)
	if a^b < oneFurther {
		merged = a + b%oneFurther
	}
	return merged
}

// farthest is a press set, renumbered, and its distance to the nearest quiet pattern.
type farthest struct {
	presses  uint64
	distance int
}

// walk adds one job's boards to the tally.
func (c *cosets) walk(ctx context.Context, job int, tally *tieTally) (hardest farthest, _ error) {
	quiet, block := linear.Words(c.quiet), make([]nearest, 1<<c.inner)
	blocks := 1 << c.blockBitsPerJob()
	for outer := job * blocks; outer < (job+1)*blocks; outer++ {
		for i := range block {
			block[i] = 64 * oneFurther // further than any pattern, since the cells fit one word
		}
		// A game with few cells may still have very many patterns.
		for start := uint64(0); start < 1<<len(quiet); start += 1 << jobStepBits {
			if err := ctx.Err(); err != nil {
				return hardest, err
			}
			measure(block, uint64(outer)<<c.inner, quiet, start)
		}
		spread(block)
		var most nearest
		for _, found := range block {
			tally.add(int(found/oneFurther), int(found%oneFurther), 1)
			most = max(most, found)
		}
		if distance := int(most / oneFurther); distance > hardest.distance {
			hardest = farthest{uint64(outer<<c.inner | slices.Index(block, most)), distance}
		}
	}
	return hardest, nil
}

// measure finds the distances on the outer cells to one job's worth of patterns, in the order of a Gray code.
func measure(block []nearest, presses uint64, quiet []uint64, start uint64) {
	for i := range (linear.Vector{start ^ start>>1}).Bits() {
		presses ^= quiet[i]
	}
	innerMask, end := uint64(len(block)-1), min(start+1<<jobStepBits, 1<<len(quiet))
	for step := start + 1; ; step++ {
		at := &block[presses&innerMask]
		*at = at.merge(nearest(bits.OnesCount64(presses&^innerMask))*oneFurther + 1)
		if step == end {
			return
		}
		presses ^= quiet[bits.TrailingZeros64(step)]
	}
}

// spread takes in one inner cell at a time: a pattern is one further from a set that differs there.
// Each pattern reaches each set by exactly one route, so the ties stay exact.
func spread(block []nearest) {
	for cell := 1; cell < len(block); cell *= 2 {
		for start := 0; start < len(block); start += 2 * cell {
			off, on := block[start:][:cell], block[start+cell:][:cell]
			for i, a := range off {
				b := on[i]
				off[i], on[i] = a.merge(b+oneFurther), b.merge(a+oneFurther)
			}
		}
	}
}

// count also returns the presses of the first hardest board.
func (c *cosets) count(ctx context.Context, options pool.Options) (Counts, linear.Vector, error) {
	var tallies pool.Parts[*tieTally]
	var hardest farthest
	err := pool.Run(ctx, c.jobs(), options.Workers, func() func(int) (farthest, error) {
		tally := tallies.Add(&tieTally{})
		return func(job int) (farthest, error) { return c.walk(ctx, job, tally) }
	}, func(job int, found farthest) error {
		if found.distance > hardest.distance {
			hardest = found
		}
		options.Report(int64(job+1), int64(c.jobs()))
		return nil
	})
	var sum tieTally
	for _, tally := range tallies.All {
		tally.each(sum.add)
	}
	presses := slices.Clone(c.freeCells)
	for place, cell := range slices.Collect(c.varied.Bits()) {
		if hardest.presses>>place&1 != 0 {
			presses.Flip(cell)
		}
	}
	return sum.counts().withFreeCells(c.freeCells.Count()), presses, err
}
