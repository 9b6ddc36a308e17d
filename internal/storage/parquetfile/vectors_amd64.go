package parquetfile

import (
	"math/bits"
	"slices"
	"sync"

	"golang.org/x/sys/cpu"
)

// boundsInVectors returns the least and the greatest of as many of the first values as the processor's vectors suit,
// and how many those are. There must be a value, and the bounds always include the first.
func boundsInVectors[T int32 | int64](values []T) (low, high T, count int) {
	count = len(values) &^ 15
	if !cpu.X86.HasAVX2 || count == 0 {
		return values[0], values[0], 0
	}
	switch values := any(values).(type) {
	case []int32:
		var lows, highs [8]int32
		bounds32AVX2(&values[0], count, &lows, &highs)
		low, high = T(slices.Min(lows[:])), T(slices.Max(highs[:]))
	case []int64:
		var lows, highs [4]int64
		bounds64AVX2(&values[0], count, &lows, &highs)
		low, high = T(slices.Min(lows[:])), T(slices.Max(highs[:]))
	}
	return low, high, count
}

// widestInVectors is the most bits for which eight rows fit a 32-bit lane.
const widestInVectors = 4

// shiftTables says, by width and by the bitmap of eight rows, how far to shift each of the next eight values.
// Those that belong to later rows are shifted out altogether.
var shiftTables = sync.OnceValue(func() (tables *[1 + widestInVectors][256][8]uint32) {
	tables = new([1 + widestInVectors][256][8]uint32)
	for width := range tables {
		for rows := range tables[width] {
			for i, rest := 0, uint32(rows); i < 8; i, rest = i+1, rest&(rest-1) {
				tables[width][rows][i] = uint32(bits.TrailingZeros32(rest) * width) // 32 places once none is left
			}
		}
	}
	return tables
})

// scatterInVectors does the work of scatter for some of the bitmap's first words. It returns how many, and the number
// of values that they took.
func scatterInVectors(out []byte, bitmap []uint64, values []int32, width int) (words, taken int) {
	if !cpu.X86.HasAVX2 || width > widestInVectors {
		return 0, 0
	}
	// The assembly checks no bounds, and reads up to eight values ahead. So the last words are left out.
	for words = len(bitmap); words > 0 && taken < 8; words-- {
		taken += bits.OnesCount64(bitmap[words-1])
	}
	if words == 0 {
		return 0, 0
	}
	_ = out[8*width*words+3]
	scatterAVX2(&out[0], &bitmap[0], words, &values[0], width, &shiftTables()[width])
	return words, len(values) - taken
}

//go:noescape
func bounds32AVX2(values *int32, count int, lows, highs *[8]int32)

//go:noescape
func bounds64AVX2(values *int64, count int, lows, highs *[4]int64)

//go:noescape
func scatterAVX2(out *byte, bitmap *uint64, words int, values *int32, width int, shifts *[256][8]uint32)
