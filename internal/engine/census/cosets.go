package census

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
	"lightsout/internal/pool"
)

const (
	maxCosetsSteps  = 1 << 40 // a few minutes
	innerInCache    = 14
	maxInnerButtons = 22 // A block then takes 32 MB.
	jobStepBits     = 22
)

func cosetsCost(m *linear.Map) int64 {
	// The buttons that lie in quiet patterns must fit one word.
	if !m.HasTwoStates() || m.Nullity() >= 64 {
		return impossible
	}
	c := newCosets(m)
	return costIf(c.inner+c.outer+len(c.quiet) < 64 && c.steps() <= maxCosetsSteps, int64(c.steps()))
}

func byCosets(t task, _ Result) (Result, error) {
	counts, presses, err := newCosets(t.m).count(t)
	return resultOf(ByCosets, counts, t.boardOf(presses)), err
}

// cosets counts boards in one pass with nothing stored. With each basis pattern's top button left
// unpressed, the press sets of the other buttons stand for the solvable boards one to one, and a
// board's minimum is its distance to the nearest quiet pattern.
//
// The sets that differ only in a few inner buttons form a block, whose distances are found together:
// each pattern is measured once on the outer buttons, and the results then spread over the inner ones.
// That takes about d steps per board in place of 2^d.
type cosets struct {
	inner, outer int
	varied       linear.Vector
	freeButtons  []int
	quiet        []uint64 // renumbered: inner buttons, outer buttons, then the unpressed ones
}

// newCosets plans the census of any game of two states.
func newCosets(m *linear.Map) *cosets {
	c := &cosets{varied: m.New(m.Buttons), freeButtons: patterns.Group(m).Free}
	for _, pattern := range m.Quiet {
		for i, word := range pattern {
			c.varied[i] |= word
		}
		c.varied.Flip(pattern.Top()) // No other basis pattern holds that button.
	}
	varied := c.varied.Count()
	// Every block measures every pattern, so with very many patterns a larger block saves more than its cache misses
	// cost.
	c.inner = min(varied, m.Nullity(), max(innerInCache, min(m.Nullity()-2, maxInnerButtons)))
	c.outer = varied - c.inner
	for i, pattern := range m.Quiet {
		renumbered, place := uint64(1)<<(varied+i), 0
		for button := range c.varied.Bits() {
			if pattern.Has(button) {
				renumbered |= 1 << place
			}
			place++
		}
		c.quiet = append(c.quiet, renumbered)
	}
	return c
}

// steps returns the work that the census takes.
func (c *cosets) steps() float64 {
	stepsPerPattern := 2.0
	if c.inner > innerInCache+4 {
		stepsPerPattern = 6
	}
	return math.Ldexp(math.Ldexp(stepsPerPattern, len(c.quiet))+float64((c.inner+3)<<c.inner), c.outer)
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
func (c *cosets) walk(ctx context.Context, job int, block []nearest, tally *tieTally) (hardest farthest, _ error) {
	quiet := c.quiet
	blocks := 1 << c.blockBitsPerJob()
	for outer := job * blocks; outer < (job+1)*blocks; outer++ {
		for i := range block {
			block[i] = 64 * oneFurther // further than any pattern, since the buttons fit one word
		}
		// A game with few buttons may still have very many patterns.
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

// measure finds the distances on the outer buttons to one job's worth of patterns, in the order of a Gray code.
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

// spread takes in one inner button at a time: a pattern is one further from a set that differs there.
// Each pattern reaches each set by exactly one route, so the ties stay exact.
func spread(block []nearest) {
	for button := 1; button < len(block); button *= 2 {
		for start := 0; start < len(block); start += 2 * button {
			off, on := block[start:][:button], block[start+button:][:button]
			for i, a := range off {
				b := on[i]
				off[i], on[i] = a.merge(b+oneFurther), b.merge(a+oneFurther)
			}
		}
	}
}

// count also returns the presses of the first hardest board.
func (c *cosets) count(t task) (Counts, linear.Vector, error) {
	var tallies pool.Parts[*tieTally]
	var hardest farthest
	err := pool.Run(t.ctx, c.jobs(), t.workers, func() func(int) (farthest, error) {
		tally, block := tallies.Add(&tieTally{}), make([]nearest, 1<<c.inner)
		return func(job int) (farthest, error) { return c.walk(t.ctx, job, block, tally) }
	}, func(_ int, found farthest) error {
		if found.distance > hardest.distance {
			hardest = found
		}
		t.allowed.Spend(int64(c.steps())/int64(c.jobs()), 0)
		return nil
	})
	var sum tieTally
	for _, tally := range tallies.All {
		tally.each(sum.add)
	}
	presses := t.m.New(t.m.Buttons)
	for _, button := range c.freeButtons {
		presses.Flip(button)
	}
	for place, button := range slices.Collect(c.varied.Bits()) {
		if hardest.presses>>place&1 != 0 {
			presses.Flip(button)
		}
	}
	return sum.counts(1).withFreeButtons(len(c.freeButtons)), presses, err
}
