package parquetfile

import (
	"errors"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/parquet-go/parquet-go/format"
)

// CheckGroup checks a row group's pages and their checksums, which is much quicker than reading its rows.
func (r *Reader) CheckGroup(f *File, group int) (err error) {
	defer recoverDamage(&err)
	entry := &f.parquet.Metadata().RowGroups[group]
	r.pages = make([][]statistics, len(f.schema.Columns))
	for i, column := range f.schema.Columns {
		meta := &entry.Columns[i].MetaData
		start, size := meta.DataPageOffset, meta.TotalCompressedSize
		if meta.DictionaryPageOffset != 0 {
			start = meta.DictionaryPageOffset
		}
		if start < 0 || size < 0 || size > f.parquet.Size()-start || meta.NumValues != entry.NumRows ||
			entry.Columns[i].FilePath != "" || meta.Type != column.physical() || !slices.Equal(meta.PathInSchema, []string{column.Name}) {
			return &ColumnError{column.Name, errors.New("its entry in the footer is damaged")}
		}
		r.raw = slices.Grow(r.raw[:0], int(size))[:size]
		if _, err := f.disk.ReadAt(r.raw, start); err != nil {
			return err
		}
		if r.pages[i], err = checkPages(r.raw, start, meta); err != nil {
			return &ColumnError{column.Name, err}
		}
	}
	return nil
}

// checkPages walks a chunk's pages without decoding them, and returns the statistics of those with rows.
// Checksums cover only their bodies, so it also checks that their headers and the footer agree: other
// readers rely on fields that ours skips.
func checkPages(data []byte, offset int64, meta *format.ColumnMetaData) (stated []statistics, err error) {
	var rows, uncompressed int64
	dataOffset, kinds := offset, map[format.PageEncodingStats]int32{}
	for rest := data; len(rest) > 0; {
		var header format.PageHeader
		var page statedPage
		length, headerErr := decodeStrictly(rest, &header)
		if _, err := decodeStrictly(rest, &page); err != nil || headerErr != nil {
			return nil, errors.New("a page header is damaged")
		}
		size := int(header.CompressedPageSize)
		if size < 0 || size > len(rest)-length {
			return nil, errors.New("a page runs past the end of its column")
		}
		if header.CRC != 0 && header.CRC != int32(crc32.ChecksumIEEE(rest[length:length+size])) {
			return nil, errors.New("a page fails its checksum")
		}
		count, how, own := header.DataPageHeader.V.NumValues, header.DataPageHeader.V.Encoding, page.First.Statistics
		if second := header.DataPageHeaderV2.V; header.Type == format.DataPageV2 {
			count, how, own = second.NumValues, second.Encoding, page.Second.Statistics
		} else if header.Type == format.DictionaryPage {
			dataOffset, how = dataOffset+int64(length+size), header.DictionaryPageHeader.V.Encoding
		}
		if count > 0 {
			stated = append(stated, own)
		}
		kinds[pageKind(header.Type, how)]++
		rows, uncompressed, rest = rows+int64(count), uncompressed+int64(length)+int64(header.UncompressedPageSize), rest[length+size:]
	}
	for _, listed := range meta.EncodingStats {
		kinds[pageKind(listed.PageType, listed.Encoding)] -= listed.Count
	}
	miscounted := len(meta.EncodingStats) > 0 && slices.ContainsFunc(slices.Collect(maps.Values(kinds)), func(count int32) bool { return count != 0 })
	if rows != meta.NumValues || uncompressed != meta.TotalUncompressedSize || rows > 0 && dataOffset != meta.DataPageOffset || miscounted {
		return nil, errors.New("its page headers do not agree with the footer")
	}
	return stated, nil
}

const oldIndexed = format.PlainDictionary //nolint:staticcheck // other writers still use it

// pageKind ignores the differences of version, which writers list as they please.
func pageKind(kind format.PageType, how Encoding) format.PageEncodingStats {
	switch {
	case kind == format.DictionaryPage:
		return format.PageEncodingStats{PageType: kind}
	case how == oldIndexed:
		how = Indexed
	}
	return format.PageEncodingStats{PageType: format.DataPage, Encoding: how}
}
