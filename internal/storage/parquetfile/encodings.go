package parquetfile

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// AppendBitmap appends bits as Parquet's PLAIN encoding of booleans.
func AppendBitmap(body []byte, bitmap []uint64, count int) []byte {
	body, out := extend(body, (count+7)/8)
	for i, word := range bitmap {
		binary.LittleEndian.PutUint64(out[8*i:][:8], word)
	}
	return body
}

// appendRunHeader starts one bit-packed run of Parquet's RLE hybrid encoding, which counts in eights.
// No run-length runs are written: compression finds the repeats, and readers unpack one long run fastest.
func appendRunHeader(body []byte, count int) []byte {
	return binary.AppendUvarint(body, uint64((count+7)/8)<<1|1)
}

// AppendLevels appends the definition levels of a nullable column: 1 where a value is present.
func AppendLevels(body []byte, present []uint64, count int) []byte {
	start := len(body)
	body = AppendBitmap(appendRunHeader(append(body, 0, 0, 0, 0), count), present, count)
	binary.LittleEndian.PutUint32(body[start:], uint32(len(body)-start-4))
	return body
}

// IndexWidth returns bits per dictionary index that never straddle a byte, which readers unpack fastest.
func IndexWidth(highest int64) int { return 1 << bits.Len(uint(bits.Len64(uint64(highest)|1)-1)) }

// AppendIndices appends the start of a run of count dictionary indices. One of the two below ends it.
func AppendIndices(body []byte, count, width int) []byte {
	body = append(body, byte(width))
	if count > 0 {
		body = appendRunHeader(body, count)
	}
	return body
}

// spareBytes lets whole words be stored up to the very end of some values.
const spareBytes = 16

// extend lengthens a body, and returns the new part with the spare bytes after it. Neither is cleared.
func extend(body []byte, size int) (whole, added []byte) {
	whole = slices.Grow(body, size+spareBytes)[:len(body)+size]
	return whole, whole[len(body) : len(whole)+spareBytes]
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
	words, taken := scatterInVectors(out, bitmap, values, width)
	scatter(out[8*width*words:], bitmap[words:], values[taken:], width)
	return body
}

// scatter fills all of out but its spare bytes.
func scatter(out []byte, bitmap []uint64, values []int32, width int) {
	perWord, next := uint(64)>>bits.Len(uint(width-1)), 0 // as many rows as fit
	for _, rows := range bitmap {
		for done := uint(0); done < 64 && len(out) > spareBytes; done, rows = done+perWord, rows>>(perWord&63) {
			var packed uint64
			for rest := rows & (math.MaxUint64 >> ((64 - perWord) & 63)); rest != 0; rest &= rest - 1 {
				packed |= uint64(values[next]) << (bits.TrailingZeros64(rest) * width & 63)
				next++
			}
			binary.LittleEndian.PutUint64(out, packed)
			out = out[min(len(out), int(perWord)*width/8):]
		}
	}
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
const (
	blockValues, miniblocks = 2048, 8
	miniblockValues         = blockValues / miniblocks
)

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
// equal bytes wherever they stand, so that Snappy finds as much as zstd otherwise would. The width is even, so that
// every four deltas end on a byte.
func AppendDeltas(body []byte, values []int64, valueBits int) []byte {
	body = appendDeltaHeader(body, len(values), values[0])
	base, width := -int64(1)<<valueBits, (valueBits+2)&^1
	for ; len(values) > 1; values = values[min(blockValues, len(values)-1):] {
		block := values[:min(blockValues+1, len(values))]
		used := (len(block) - 1 + miniblockValues - 1) / miniblockValues
		body = binary.AppendVarint(body, base)
		for miniblock := range miniblocks {
			body = append(body, byte(width*min(1, max(0, used-miniblock)))) // 0 for those that are not used
		}
		if len(block) <= used*miniblockValues {
			block = padded(block, used*miniblockValues+1, base)
		}
		var out []byte
		body, out = extend(body, used*miniblockValues/8*width)
		packDeltas(out, block, base, width)
	}
	return body
}

// padded goes on by the base, which packs as the zeros that Parquet asks for.
func padded(values []int64, length int, base int64) []int64 {
	for values = append(make([]int64, 0, length), values...); len(values) < length; {
		values = append(values, values[len(values)-1]+base)
	}
	return values
}

// packDeltas takes four deltas at a time, as two pairs that each fit a word. Multiplying is quicker than shifting by
// a variable.
func packDeltas(out []byte, values []int64, base int64, width int) {
	oneOn, twoOn := int64(1)<<width, uint64(1)<<(2*width)
	bases, at := base+base*oneOn, 0
	for ; len(values) > 4; values, at = values[4:], at+width/2 {
		first := values[1] - values[0] + (values[2]-values[1])*oneOn - bases
		second := values[3] - values[2] + (values[4]-values[3])*oneOn - bases
		high, low := bits.Mul64(uint64(second), twoOn)
		words := (*[spareBytes]byte)(out[at : at+spareBytes])
		binary.LittleEndian.PutUint64(words[:], uint64(first)|low)
		binary.LittleEndian.PutUint64(words[8:], high)
	}
}
