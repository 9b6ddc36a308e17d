package parquetfile

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// AppendBitmap appends bits as Parquet's PLAIN encoding of booleans.
func AppendBitmap(body []byte, bitmap []uint64, count int) []byte {
	end := len(body) + (count+7)/8
	for _, word := range bitmap {
		body = binary.LittleEndian.AppendUint64(body, word)
	}
	return body[:end]
}

// AppendRunHeader starts one bit-packed run of Parquet's RLE hybrid encoding, which counts in eights.
// No run-length runs are written: compression finds the repeats, and readers unpack one long run fastest.
func AppendRunHeader(body []byte, count int) []byte {
	return binary.AppendUvarint(body, uint64((count+7)/8)<<1|1)
}

// AppendLevels appends the definition levels of a nullable column: 1 where a value is present.
func AppendLevels(body []byte, present []uint64, count int) []byte {
	start := len(body)
	body = AppendBitmap(AppendRunHeader(append(body, 0, 0, 0, 0), count), present, count)
	binary.LittleEndian.PutUint32(body[start:], uint32(len(body)-start-4))
	return body
}

// IndexWidth returns bits per dictionary index that never straddle a byte, which readers unpack fastest.
func IndexWidth(highest int64) int { return 1 << bits.Len(uint(bits.Len64(uint64(highest)|1)-1)) }

// AppendIndices appends the start of a run of count dictionary indices. One of the two below ends it.
func AppendIndices(body []byte, count, width int) []byte {
	body = append(body, byte(width))
	if count > 0 {
		body = AppendRunHeader(body, count)
	}
	return body
}

// extend lengthens a body, and returns the new part with a spare word after it. Neither is cleared.
func extend(body []byte, size int) (whole, added []byte) {
	whole = slices.Grow(body, size+8)[:len(body)+size]
	return whole, whole[len(body) : len(whole)+8]
}

// AppendPacked appends values of up to 8 bits each.
func AppendPacked[T byte | int32](body []byte, values []T, width int) []byte {
	body, out := extend(body, (len(values)+7)/8*width)
	var last [8]T
	for shift := uint(width) & 15; len(values) > 0; values, out = values[8:], out[width:] {
		if len(values) < 8 {
			copy(last[:], values)
			values = last[:]
		}
		v := (*[8]T)(values)
		low := uint64(v[0]) | uint64(v[1])<<shift | (uint64(v[2])|uint64(v[3])<<shift)<<(2*shift)
		high := uint64(v[4]) | uint64(v[5])<<shift | (uint64(v[6])|uint64(v[7])<<shift)<<(2*shift)
		binary.LittleEndian.PutUint64(out, low|high<<(4*shift))
	}
	return body
}

// AppendScattered appends count values of up to 8 bits: the given ones in the rows that are set in
// the bitmap, and 0 in the others.
func AppendScattered(body []byte, bitmap []uint64, count int, values []int32, width int) []byte {
	if len(values) == count {
		return AppendPacked(body, values, width)
	}
	body, out := extend(body, (count+7)/8*width)
	perWord, next := uint(64)>>bits.Len(uint(width-1)), 0 // as many rows as fit
	for _, rows := range bitmap {
		for done := uint(0); done < 64 && len(out) > 8; done, rows = done+perWord, rows>>(perWord&63) {
			var packed uint64
			for rest := rows & (math.MaxUint64 >> ((64 - perWord) & 63)); rest != 0; rest &= rest - 1 {
				packed |= uint64(values[next]) << (bits.TrailingZeros64(rest) * width & 63)
				next++
			}
			binary.LittleEndian.PutUint64(out, packed)
			out = out[min(len(out), int(perWord)*width/8):]
		}
	}
	return body
}

// AppendPlain appends values in the Plain encoding.
func AppendPlain(body []byte, values []int64) []byte {
	body, out := extend(body, 8*len(values))
	for i, value := range values {
		binary.LittleEndian.PutUint64(out[8*i:], uint64(value))
	}
	return body
}

// The shape of a block in the Deltas encoding.
const blockValues, miniblocks = 2048, 8

// MaxDeltaBits is the most that a value given to AppendDeltas may have. fastparquet silently misreads wider ones.
const MaxDeltaBits = 27

func appendDeltaHeader(body []byte, count int, first int64) []byte {
	for _, field := range []int{blockValues, miniblocks, count} {
		body = binary.AppendUvarint(body, uint64(field))
	}
	return binary.AppendVarint(body, first)
}

// AppendCount appends first, first+1 and so on in the Deltas encoding.
// Every block has the least delta 1 and needs no bits beyond it.
func AppendCount(body []byte, first int64, count int) []byte {
	body = appendDeltaHeader(body, count, first)
	for done := 1; done < count; done += blockValues {
		body = append(binary.AppendVarint(body, 1), make([]byte, miniblocks)...)
	}
	return body
}

// AppendDeltas appends one or more values from 0 up to 2^valueBits in the Deltas encoding.
//
// Every block has the same base and width, instead of its own least delta. Equal runs of deltas are then
// equal bytes wherever they stand, so that Snappy finds as much as zstd otherwise would.
func AppendDeltas(body []byte, values []int64, valueBits int) []byte {
	const miniblockValues = blockValues / miniblocks
	body = appendDeltaHeader(body, len(values), values[0])
	base, width := -int64(1)<<valueBits, valueBits+1
	for ; len(values) > 1; values = values[min(blockValues, len(values)-1):] {
		block := values[:min(blockValues+1, len(values))]
		body = append(binary.AppendVarint(body, base), bytes.Repeat([]byte{byte(width)}, miniblocks)...)
		used := (len(block) - 1 + miniblockValues - 1) / miniblockValues
		if len(block) <= used*miniblockValues {
			block = append(slices.Clone(block), make([]int64, used*miniblockValues+1-len(block))...)
		}
		var out []byte
		body, out = extend(body, used*miniblockValues/8*width)
		packDeltas(out, block, base, uint(width))
	}
	return body
}

// packDeltas takes two deltas at a time, which always fit a word beside the bits left over.
func packDeltas(out []byte, values []int64, base int64, width uint) {
	var waiting uint64
	var bit uint
	for i := 2; i < len(values); i += 2 {
		pair := uint64(values[i-1]-values[i-2]-base) | uint64(values[i]-values[i-1]-base)<<(width&63)
		waiting |= pair << (bit & 7)
		binary.LittleEndian.PutUint64(out[bit/8:], waiting)
		waiting >>= (bit&7 + 2*width) &^ 7 & 63
		bit += 2 * width
	}
}
