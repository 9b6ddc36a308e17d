package parquetfile

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// Compression is how a chunk's pages are compressed.
type Compression int

// Zstd is the smaller, and Snappy several times quicker to write and to read.
const (
	Zstd Compression = iota
	Snappy
)

// compressor appends compressed data to an empty buffer.
type compressor struct {
	codec    format.CompressionCodec
	compress func(into, data []byte) []byte
}

func newCompressors() []compressor {
	// These options cannot fail.
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false), zstd.WithZeroFrames(true),
		zstd.WithWindowSize(1<<20))
	return []compressor{
		Zstd:   {format.Zstd, func(into, data []byte) []byte { return encoder.EncodeAll(data, into) }},
		Snappy: {format.Snappy, func(into, data []byte) []byte { return s2.EncodeSnappy(into[:cap(into)], data) }},
	}
}

// Encoding is how a page's values are laid out.
type Encoding = format.Encoding

// The encodings that this package has functions to append.
const (
	Plain   = format.Plain
	Indexed = format.RLEDictionary
	Deltas  = format.DeltaBinaryPacked
)

// Chunk is one column of one row group, encoded. Its offsets count from its own start.
type Chunk struct {
	pages [][]byte // each with its header
	meta  format.ColumnMetaData
}

// Size returns the bytes that the chunk takes in a file.
func (c *Chunk) Size() int { return int(c.meta.TotalCompressedSize) }

// ChunkBuilder assembles chunks, one after another, and keeps any error.
type ChunkBuilder struct {
	chunk       Chunk
	compressors []compressor
	compression Compression
	compressed  []byte
	err         error
}

// Err returns what has gone wrong in any chunk so far.
func (b *ChunkBuilder) Err() error { return b.err }

// Start begins a chunk.
func (b *ChunkBuilder) Start(column Column, compression Compression) {
	if b.compressors == nil {
		b.compressors = newCompressors()
	}
	b.compression = compression
	b.chunk = Chunk{meta: format.ColumnMetaData{
		Type: column.physical(), PathInSchema: []string{column.Name}, Codec: b.compressors[compression].codec,
		Encoding: []format.Encoding{format.RLE},
	}}
}

// AddDictionary must come before the data pages.
func (b *ChunkBuilder) AddDictionary(values []int32) {
	var body []byte
	for _, value := range values {
		body = binary.LittleEndian.AppendUint32(body, uint32(value))
	}
	header := format.DictionaryPageHeader{NumValues: int32(len(values)), Encoding: format.Plain}
	b.add(format.Plain, body, format.PageHeader{Type: format.DictionaryPage, DictionaryPageHeader: thrift.New(header)})
	b.chunk.meta.DataPageOffset = b.chunk.meta.TotalCompressedSize
}

// AddPage adds a version 1 data page: version 2 would leave the definition levels uncompressed.
func (b *ChunkBuilder) AddPage(rows, nulls int, how Encoding, body []byte) {
	b.chunk.meta.NumValues += int64(rows)
	b.chunk.meta.Statistics.NullCount += int64(nulls)
	b.add(how, body, format.PageHeader{
		Type: format.DataPage,
		DataPageHeader: thrift.New(format.DataPageHeader{
			NumValues: int32(rows), Encoding: how, Statistics: format.Statistics{NullCount: int64(nulls)},
			DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE,
		}),
	})
}

func (b *ChunkBuilder) add(how format.Encoding, body []byte, header format.PageHeader) {
	b.compressed = b.compressors[b.compression].compress(b.compressed[:0], body)
	header.UncompressedPageSize, header.CompressedPageSize = int32(len(body)), int32(len(b.compressed))
	header.CRC = int32(crc32.ChecksumIEEE(b.compressed))
	head, headerErr := thrift.Marshal(new(thrift.CompactProtocol), &header)
	b.err = errors.Join(b.err, headerErr)

	b.chunk.pages = append(b.chunk.pages, append(slices.Clip(head), b.compressed...))
	b.chunk.meta.TotalCompressedSize += int64(len(head) + len(b.compressed))
	b.chunk.meta.TotalUncompressedSize += int64(len(head) + len(body))
	if !slices.Contains(b.chunk.meta.Encoding, how) {
		b.chunk.meta.Encoding = append(b.chunk.meta.Encoding, how)
	}
}

// Finish returns the chunk, with the range of its values unless they are all null.
func (b *ChunkBuilder) Finish(values Range) *Chunk {
	if stats := &b.chunk.meta.Statistics; stats.NullCount < b.chunk.meta.NumValues {
		stats.MinValue = plainBytes(b.chunk.meta.Type, values.Low)
		stats.MaxValue = plainBytes(b.chunk.meta.Type, values.High)
	}
	return new(b.chunk)
}

// plainBytes encodes a value as statistics hold it.
func plainBytes(kind format.Type, value int64) []byte {
	width := map[format.Type]int{format.Boolean: 1, format.Int32: 4, format.Int64: 8}[kind]
	return binary.LittleEndian.AppendUint64(nil, uint64(value))[:width]
}
