package parquetfile

import (
	"encoding/binary"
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

// IndexWidth returns the bits per dictionary index. Indices never straddle a byte, so that zstd's
// byte-wise entropy coding sees their true frequencies.
func IndexWidth(highest int64) int { return 1 << bits.Len(uint(bits.Len64(uint64(highest)|1)-1)) }

// AppendIndices appends a run of count dictionary indices, all zero, and returns where they lie.
func AppendIndices(body []byte, count, width int) (whole, indices []byte) {
	body = append(body, byte(width))
	if count > 0 {
		body = AppendRunHeader(body, count)
	}
	start, size := len(body), (count+7)/8*width
	body = slices.Grow(body, size)[:start+size]
	clear(body[start:])
	return body, body[start:]
}

// Pack stores values as consecutive indices.
func Pack(indices []byte, values []int32, width int) {
	for i, value := range values {
		bit := uint(i * width)
		indices[bit/8] |= byte(value) << (bit % 8)
	}
}

// Scatter stores values as the indices of the rows set in the bitmap.
func Scatter(indices []byte, bitmap []uint64, values []int32, width int) {
	next := 0
	for i, word := range bitmap {
		for ; word != 0; word &= word - 1 {
			bit := uint((64*i + bits.TrailingZeros64(word)) * width)
			indices[bit/8] |= byte(values[next]) << (bit % 8)
			next++
		}
	}
}

// AppendCount appends first, first+1 and so on in Parquet's DELTA_BINARY_PACKED encoding.
// Every block has the least delta 1 and needs no bits beyond it.
func AppendCount(body []byte, first int64, count int) []byte {
	const blockValues, miniblocks = 2048, 8
	for _, field := range []int{blockValues, miniblocks, count} {
		body = binary.AppendUvarint(body, uint64(field))
	}
	body = binary.AppendVarint(body, first)
	for done := 1; done < count; done += blockValues {
		body = append(binary.AppendVarint(body, 1), make([]byte, miniblocks)...)
	}
	return body
}
