package minimum

import (
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
)

// block is every pair of some patterns of a half's first quarter and some of its second. All have one weight there.
type block struct {
	half     int
	patterns [2][]uint64
	weight   int
}

const (
	// tilePatterns is how many of a block's fewer patterns are written out at a time, to stay in the nearest cache.
	tilePatterns = 128
	pairsInJob   = 1 << 17
	// pairsPerPattern is what it takes to write a pattern out, in pairs.
	pairsPerPattern = 4
)

func (b block) pairs() int { return len(b.patterns[0]) * len(b.patterns[1]) }

// fewer returns the quarter that has the fewer patterns.
func (b block) fewer() int {
	if len(b.patterns[1]) < len(b.patterns[0]) {
		return 1
	}
	return 0
}

// appendBlocks cuts some pairs into blocks of at most one tile, and at most one job.
func appendBlocks(blocks []block, half int, patterns [2][]uint64, weight int) []block {
	b := block{half, patterns, weight}
	fewer := b.fewer()
	for tile := range slices.Chunk(patterns[fewer], tilePatterns) {
		for run := range slices.Chunk(patterns[1-fewer], pairsInJob/len(tile)) {
			b.patterns[fewer], b.patterns[1-fewer] = tile, run
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// seenBest is the best of some solutions.
type seenBest struct {
	solution linear.Vector // the lowest-numbered; it is replaced, and never changed
	presses  int
	seenAt   map[sighting]int // how many of so many presses were seen
}

// sighting is the half in which a solution was seen, and its weight there.
type sighting struct{ half, weight int }

func (b *seenBest) include(other seenBest) {
	if other.presses > b.presses {
		return
	}
	if other.presses < b.presses || b.seenAt == nil {
		b.seenAt = map[sighting]int{}
	}
	if other.presses < b.presses || other.solution.Compare(b.solution) < 0 {
		b.solution, b.presses = other.solution, other.presses
	}
	for at, times := range other.seenAt {
		b.seenAt[at] += times
	}
}

// pairsFound is what one job has found, and its price.
type pairsFound struct {
	best  seenBest
	steps int64
}

// pairer is one worker's memory for counting the presses that pairs leave in the other half.
type pairer struct {
	pairsFound
	search    *quarterSearch
	stepsLeft int64
	tile      []uint64      // some patterns' presses in the first quarter of the other half
	one, rest linear.Vector // one pattern's there, and a pair's in the second
	blocks    []block
}

func (q *quarterSearch) newPairer(stepsLeft int64) *pairer {
	return &pairer{search: q, stepsLeft: stepsLeft}
}

// tryWithLightest pairs some patterns of one quarter and weight with each held one that the half's weight allows.
func (p *pairer) tryWithLightest(half, own int, patterns []uint64, weight int) {
	q := p.search
	others := q.held[half][1-own]
	for other := others.least; len(patterns) > 0 && weight+other <= q.done[half]; other++ {
		var both [2][]uint64
		both[own], both[1-own] = patterns, others.of(other)
		p.blocks = appendBlocks(p.blocks[:0], half, both, weight+other)
		for _, b := range p.blocks {
			if p.steps > p.stepsLeft || q.ctx.Err() != nil { // The job cannot be paid for.
				return
			}
			p.try(b)
		}
	}
}

func (p *pairer) try(b block) {
	q, fewer := p.search, b.fewer()
	tileTable, runTable := q.halves[b.half][fewer].across()[0], q.halves[b.half][1-fewer].across()[0]
	words, tiled := tileTable.words, b.patterns[fewer]
	p.steps += int64(b.pairs()+pairsPerPattern*(len(tiled)+len(b.patterns[1-fewer]))) * q.pairSteps()
	p.tile = append(p.tile[:0], make([]uint64, words*len(tiled))...)
	for i, pattern := range tiled {
		tileTable.add(p.tile[i*words:][:words], pattern)
	}
	// Nearly every pair has too many presses in the first quarter, whatever it has in the second.
	known := b.weight + q.held[1-b.half][1].least
	var pair [2]uint64
	for _, pair[1-fewer] = range b.patterns[1-fewer] {
		p.one = append(p.one[:0], q.parts[1-b.half][0]...)
		runTable.add(p.one, pair[1-fewer])
		for at := 0; ; at++ {
			skipped, inFirst := firstWithin(p.tile[at*words:], len(tiled)-at, p.one, p.best.presses-known)
			if at += skipped; at == len(tiled) {
				break
			}
			pair[fewer] = tiled[at]
			p.finish(b, pair, inFirst)
		}
	}
}

// firstWithin returns the place of the first of so many vectors that differs from one in at most so many bits, and
// that number. If there is none, it returns their count.
func firstWithin(vectors []uint64, count int, one []uint64, most int) (at, distance int) {
	for ; at < count; at++ {
		other := vectors[at*len(one):][:len(one)]
		distance = 0
		for i, word := range one {
			distance += bits.OnesCount64(word ^ other[i])
		}
		if distance <= most {
			break
		}
	}
	return at, distance
}

// finish counts a pair's presses in the last quarter, and keeps its solution if that is as good as the best.
func (p *pairer) finish(b block, pair [2]uint64, inFirst int) {
	q, half := p.search, p.search.halves[b.half]
	p.rest = append(p.rest[:0], q.parts[1-b.half][1]...)
	for i, quarter := range half {
		quarter.across()[1].add(p.rest, pair[i])
	}
	presses := b.weight + inFirst + p.rest.Count()
	if p.steps += 2 * pairsPerPattern * q.pairSteps(); presses > p.best.presses {
		return
	}
	p.steps += int64(q.m.Nullity()) * 4 * q.pairSteps()
	solution := slices.Clone(q.given)
	for i, quarter := range half {
		solution.AddImage(quarter.basis, linear.Vector{pair[i]})
	}
	p.best.include(seenBest{solution: solution, presses: presses})
	p.best.seenAt[sighting{b.half, b.weight}]++
}
