package output

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"

	"lightsout/internal/storage/parquetfile"
)

// lights has few distinct chunks with two states, where a block's boards share their high bits.
func (e *encoder) lights() *chunk {
	if e.states > 2 {
		return e.countLights()
	}
	return e.cache.get(lightsColumn, fmt.Sprint(bits.OnesCount64(e.group.First), e.group.Count), e.countLights)
}

func (e *encoder) countLights() *chunk {
	counts, most := countsOfLights(e.counts[:0], e.states, e.group.First, e.group.Count)
	e.counts = counts
	// Searching for each value is quicker than comparing every count.
	fewest := byte(0)
	for bytes.IndexByte(counts, fewest) < 0 {
		fewest++
	}
	for bytes.IndexByte(counts, most) < 0 {
		most--
	}
	bounds := valueRange{Low: int64(fewest), High: int64(most)}
	return e.smallIntegers(lightsColumn, bounds, func(body []byte, p page, width int) []byte {
		return parquetfile.AppendPacked(body, counts[p.start:][:p.rows], width)
	})
}

// countsOfLights appends the lights on in so many boards from the first, and returns a count that none passes.
// Each run of boards has the lights of its high digits, plus those of the low digits, which are counted once.
func countsOfLights(counts []byte, states int, first uint64, boards int) (_ []byte, bound byte) {
	const longestRun = 4096
	runs := [][]byte{{0}} // by the lights in the high digits
	for len(runs[0])*states <= longestRun {
		runs[0] = append(runs[0], slices.Repeat(plusOne(runs[0]), states-1)...)
	}
	counts, run := slices.Grow(counts, boards), uint64(len(runs[0]))
	for board := first; len(counts) < boards; board += run - board%run {
		high := 0
		for rest := board / run; rest > 0; rest /= uint64(states) {
			high += int(min(rest%uint64(states), 1))
		}
		for len(runs) <= high {
			runs = append(runs, plusOne(runs[len(runs)-1]))
		}
		part := runs[high][board%run:]
		counts = append(counts, part[:min(len(part), boards-len(counts))]...)
	}
	return counts, slices.Max(runs[len(runs)-1])
}

func plusOne(counts []byte) []byte {
	more := slices.Clone(counts)
	for i := range more {
		more[i]++
	}
	return more
}
