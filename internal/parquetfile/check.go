package parquetfile

import (
	"bytes"
	"errors"
	"hash/crc32"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// CheckGroup checks a row group's pages and their checksums, which is much quicker than reading its rows.
func (r *Reader) CheckGroup(f *File, group int) (err error) {
	defer recoverDamage(&err)
	entry := &f.parquet.Metadata().RowGroups[group]
	for i, column := range f.schema.Columns {
		meta := &entry.Columns[i].MetaData
		start, size := meta.DataPageOffset, meta.TotalCompressedSize
		if meta.DictionaryPageOffset != 0 {
			start = meta.DictionaryPageOffset
		}
		if start < 0 || size < 0 || size > f.parquet.Size()-start || meta.NumValues != entry.NumRows ||
			meta.Type != column.physical() || !slices.Equal(meta.PathInSchema, []string{column.Name}) {
			return &ColumnError{column.Name, errors.New("its entry in the footer is damaged")}
		}
		r.raw = slices.Grow(r.raw[:0], int(size))[:size]
		if _, err := f.disk.ReadAt(r.raw, start); err != nil {
			return err
		}
		if err := checkPages(r.raw, start, meta); err != nil {
			return &ColumnError{column.Name, err}
		}
	}
	return nil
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
