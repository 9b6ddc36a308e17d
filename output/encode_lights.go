package output

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"

	"lightsout/internal/parquetfile"
)

// lights has few distinct chunks with two states, where a block's boards share their high bits.
func (e *encoder) lights() *chunk {
	if e.states > 2 {
		return e.countLights()
	}
	return e.cache.get(lightsColumn, fmt.Sprint(bits.OnesCount64(e.group.First), e.group.Count), e.countLights)
}

// countLights adds the lights of each run of boards to those of the low digits, which are counted once.
func (e *encoder) countLights() *chunk {
	const longestRun = 4096
	plusOne := func(counts []byte) []byte {
		more := slices.Clone(counts)
		for i := range more {
			more[i]++
		}
		return more
	}
	runs := [][]byte{{0}} // by the lights in the high digits
	for len(runs[0])*e.states <= longestRun {
		runs[0] = append(runs[0], slices.Repeat(plusOne(runs[0]), e.states-1)...)
	}
	counts, run := slices.Grow(e.counts[:0], e.group.Count), uint64(len(runs[0]))
	for board := e.group.First; len(counts) < e.group.Count; board += run - board%run {
		high := 0
		for rest := board / run; rest > 0; rest /= uint64(e.states) {
			high += int(min(rest%uint64(e.states), 1))
		}
		for len(runs) <= high {
			runs = append(runs, plusOne(runs[len(runs)-1]))
		}
		part := runs[high][board%run:]
		counts = append(counts, part[:min(len(part), e.group.Count-len(counts))]...)
	}
	e.counts = counts
	fewest, most := byte(0), byte(len(runs)+bits.Len(longestRun))
	for bytes.IndexByte(counts, fewest) < 0 {
		fewest++
	}
	for bytes.IndexByte(counts, most) < 0 {
		most--
	}
	return e.smallIntegers(lightsColumn, valueRange{Low: int64(fewest), High: int64(most)}, func(body []byte, p page, width int) []byte {
		return parquetfile.AppendPacked(body, counts[p.start:][:p.rows], width)
	})
}
