package output

// This file is the only one that goes below parquet-go's reader and writer. The library's writer
// takes one boxed value at a time, which costs far more than solving, so pages, chunks and the footer
// are assembled here from its format, thrift and compress packages, following the Parquet specification.
//
// It assumes of parquet-go v0.33.0, as pinned in go.mod, that:
//   - a struct of package format, marshalled with the compact protocol, is its wire form;
//   - a thrift.Value may write a struct's bytes itself, as a list element;
//   - decoding from a bytes.Reader consumes exactly one struct;
//   - Type.NewPage wraps values without copying them, and Page.Bounds is their exact range.
//
// TestMatchesPlainWriter and the tests that use DuckDB, pyarrow and Polars fail if any stops holding.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/compress/zstd"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

const magic = "PAR1"

var fastestZstd = &zstd.Codec{Level: zstd.SpeedFastest}

// codecOf trades a little size for reading speed in the one column that nearly every query scans.
func codecOf(column int) compress.Codec {
	if column == minPressesColumn {
		return &parquet.Snappy
	}
	return fastestZstd
}

// chunk is one column of one row group, encoded. Its offsets count from its own start.
type chunk struct {
	pages [][]byte // each with its header
	meta  format.ColumnMetaData
}

func (c *chunk) size() int { return int(c.meta.TotalCompressedSize) }

// chunkBuilder assembles chunks, one after another, and keeps any error.
type chunkBuilder struct {
	chunk
	codec      compress.Codec
	compressed []byte
	err        error
}

func (b *chunkBuilder) start(column int) {
	b.pages, b.codec = nil, codecOf(column)
	b.meta = format.ColumnMetaData{
		Type: Columns[column].Type, PathInSchema: []string{Columns[column].Name}, Codec: b.codec.CompressionCodec(),
		Encoding: []format.Encoding{format.RLE},
	}
}

// addDictionary must come before the data pages.
func (b *chunkBuilder) addDictionary(values []int32) {
	var body []byte
	for _, value := range values {
		body = binary.LittleEndian.AppendUint32(body, uint32(value))
	}
	b.add(format.Plain, body, format.PageHeader{
		Type:                 format.DictionaryPage,
		DictionaryPageHeader: thrift.New(format.DictionaryPageHeader{NumValues: int32(len(values)), Encoding: format.Plain}),
	})
	b.meta.DataPageOffset = b.meta.TotalCompressedSize
}

// addPage adds a version 1 data page: version 2 would leave the definition levels uncompressed.
func (b *chunkBuilder) addPage(rows, nulls int, how format.Encoding, body []byte) {
	b.meta.NumValues += int64(rows)
	b.meta.Statistics.NullCount += int64(nulls)
	b.add(how, body, format.PageHeader{
		Type: format.DataPage,
		DataPageHeader: thrift.New(format.DataPageHeader{
			NumValues: int32(rows), Encoding: how, Statistics: format.Statistics{NullCount: int64(nulls)},
			DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE,
		}),
	})
}

func (b *chunkBuilder) add(how format.Encoding, body []byte, header format.PageHeader) {
	var compressErr error
	b.compressed, compressErr = b.codec.Encode(b.compressed, body)
	header.UncompressedPageSize, header.CompressedPageSize = int32(len(body)), int32(len(b.compressed))
	header.CRC = int32(crc32.ChecksumIEEE(b.compressed))
	head, headerErr := thrift.Marshal(new(thrift.CompactProtocol), &header)
	b.err = errors.Join(b.err, compressErr, headerErr)

	b.pages = append(b.pages, slices.Concat(head, b.compressed))
	b.meta.TotalCompressedSize += int64(len(head) + len(b.compressed))
	b.meta.TotalUncompressedSize += int64(len(head) + len(body))
	if !slices.Contains(b.meta.Encoding, how) {
		b.meta.Encoding = append(b.meta.Encoding, how)
	}
}

// finish returns the chunk, with the range of its values unless they are all null.
func (b *chunkBuilder) finish(values valueRange) *chunk {
	if stats := &b.meta.Statistics; stats.NullCount < b.meta.NumValues {
		stats.MinValue, stats.MaxValue = plainBytes(b.meta.Type, values.low), plainBytes(b.meta.Type, values.high)
	}
	return new(b.chunk)
}

type valueRange struct{ low, high int64 }

// rangeOf uses the library's vector instructions. It returns zeros for no values.
func rangeOf[T int32 | int64](values []T) valueRange {
	var page parquet.Page
	switch typed := any(values).(type) {
	case []int32:
		page = parquet.Int32Type.NewPage(0, len(typed), encoding.Int32Values(typed))
	case []int64:
		page = parquet.Int64Type.NewPage(0, len(typed), encoding.Int64Values(typed))
	}
	low, high, _ := page.Bounds()
	return valueRange{int64(T(low.Int64())), int64(T(high.Int64()))}
}

// plainBytes encodes a value as statistics hold it.
func plainBytes(kind format.Type, value int64) []byte {
	width := map[format.Type]int{format.Boolean: 1, format.Int32: 4, format.Int64: 8}[kind]
	return binary.LittleEndian.AppendUint64(nil, uint64(value))[:width]
}

// groupEntry is a row group's entry in the footer, already marshalled.
// That takes a tenth of the memory, which matters for a file of 16,384 row groups.
type groupEntry []byte

// describeGroup returns the footer entry of the chunks, written one after another from offset.
func describeGroup(chunks [columnCount]*chunk, ordinal int, offset int64) (groupEntry, error) {
	group := format.RowGroup{
		NumRows: chunks[boardColumn].meta.NumValues, Ordinal: int16(ordinal), FileOffset: offset,
		SortingColumns: []format.SortingColumn{{ColumnIdx: boardColumn}},
	}
	for _, c := range chunks {
		meta := c.meta
		if meta.DataPageOffset > 0 {
			meta.DictionaryPageOffset = offset
		}
		meta.DataPageOffset += offset
		offset += meta.TotalCompressedSize
		group.TotalByteSize += meta.TotalUncompressedSize
		group.TotalCompressedSize += meta.TotalCompressedSize
		group.Columns = append(group.Columns, format.ColumnChunk{MetaData: meta})
	}
	entry, err := thrift.Marshal(new(thrift.CompactProtocol), &group)
	return slices.Clone(entry), err
}

func (groupEntry) Type() thrift.Type { return thrift.STRUCT }

func (groupEntry) EncodeFunc(thrift.EncodeFuncCache) thrift.EncodeFunc {
	return func(w thrift.Writer, v reflect.Value, _ thrift.Flags) error {
		_, err := w.Writer().Write(v.Bytes())
		return err
	}
}

func (groupEntry) DecodeFunc(thrift.DecodeFuncCache) thrift.DecodeFunc { return nil }

func (groupEntry) NullFunc() thrift.NullFunc { return reflect.Value.IsNil }

// footer returns the end of a file: format.FileMetaData, its length and the magic number.
func footer(part Part, groups []groupEntry) ([]byte, error) {
	data, err := thrift.Marshal(new(thrift.CompactProtocol), &struct {
		Version      int32                              `thrift:"1,required"`
		Schema       thrift.Slice[format.SchemaElement] `thrift:"2,required"`
		NumRows      int64                              `thrift:"3,required"`
		RowGroups    thrift.Slice[groupEntry]           `thrift:"4,required"`
		Metadata     thrift.Slice[format.KeyValue]      `thrift:"5,optional"`
		CreatedBy    string                             `thrift:"6,optional"`
		ColumnOrders thrift.Slice[format.ColumnOrder]   `thrift:"7,optional"`
	}{
		Version: 2, Schema: schemaElements(), NumRows: int64(part.Rows()), RowGroups: groups,
		Metadata: part.metadata(), CreatedBy: fmt.Sprintf("lightsout version %d.0.0", formatVersion),
		// Readers trust min/max statistics only where the order is declared.
		ColumnOrders: slices.Repeat([]format.ColumnOrder{{Value: &format.TypeDefinedOrder{}}}, columnCount),
	})
	return append(binary.LittleEndian.AppendUint32(data, uint32(len(data))), magic...), err
}

// checkPages walks a chunk's pages without decoding them. Checksums cover only their bodies, so it
// also checks that their headers and the footer agree: other readers rely on fields that ours skips.
func checkPages(data []byte, offset int64, meta *format.ColumnMetaData) error {
	rest := bytes.NewReader(data)
	decoder := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(rest))
	var rows, uncompressed int64
	dataOffset := offset
	for rest.Len() > 0 {
		var header format.PageHeader
		before := rest.Len()
		if err := decoder.Decode(&header); err != nil {
			return errors.New("a page header is damaged")
		}
		size, start := int(header.CompressedPageSize), len(data)-rest.Len()
		if size < 0 || size > rest.Len() {
			return errors.New("a page runs past the end of its column")
		}
		if header.CRC != 0 && header.CRC != int32(crc32.ChecksumIEEE(data[start:start+size])) {
			return errors.New("a page fails its checksum")
		}
		if header.Type == format.DictionaryPage {
			dataOffset += int64(start + size)
		}
		rows += int64(header.DataPageHeader.V.NumValues) + int64(header.DataPageHeaderV2.V.NumValues)
		uncompressed += int64(before-rest.Len()) + int64(header.UncompressedPageSize)
		rest.Reset(data[start+size:])
	}
	if rows != meta.NumValues || uncompressed != meta.TotalUncompressedSize || dataOffset != meta.DataPageOffset {
		return errors.New("its page headers do not agree with the footer")
	}
	return nil
}
