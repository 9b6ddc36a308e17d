package parquetfile

import (
	"cmp"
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
		start, size := cmp.Or(meta.DictionaryPageOffset, meta.DataPageOffset), meta.TotalCompressedSize
		inFile := start >= 0 && size >= 0 && size <= f.parquet.Size()-start && entry.Columns[i].FilePath == ""
		isColumn := meta.Type == column.physical() && slices.Equal(meta.PathInSchema, []string{column.Name})
		if !inFile || !isColumn || meta.NumValues != entry.NumRows {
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
	for len(data) > 0 {
		page, err := checkPage(data)
		if err != nil {
			return nil, err
		}
		if page.kind.PageType == format.DictionaryPage {
			dataOffset += int64(page.size)
		}
		if page.rows > 0 {
			stated = append(stated, page.statistics)
		}
		kinds[page.kind]++
		rows, uncompressed, data = rows+int64(page.rows), uncompressed+page.uncompressed, data[page.size:]
	}
	sizesAgree := rows == meta.NumValues && uncompressed == meta.TotalUncompressedSize
	if !sizesAgree || rows > 0 && dataOffset != meta.DataPageOffset || !kindsAgree(kinds, meta.EncodingStats) {
		return nil, errors.New("its page headers do not agree with the footer")
	}
	return stated, nil
}

// pageFacts is what a page's header says. Both sizes include the header.
type pageFacts struct {
	size         int
	uncompressed int64
	rows         int32
	kind         format.PageEncodingStats
	statistics   statistics
}

// checkPage checks the page that some data starts with.
func checkPage(data []byte) (pageFacts, error) {
	var header format.PageHeader
	var stated statedPage
	length, headerErr := decodeStrictly(data, &header)
	if _, err := decodeStrictly(data, &stated); err != nil || headerErr != nil {
		return pageFacts{}, errors.New("a page header is damaged")
	}
	body, size := data[length:], int(header.CompressedPageSize)
	if size < 0 || size > len(body) {
		return pageFacts{}, errors.New("a page runs past the end of its column")
	}
	if header.CRC != 0 && header.CRC != int32(crc32.ChecksumIEEE(body[:size])) {
		return pageFacts{}, errors.New("a page fails its checksum")
	}
	page := pageFacts{size: length + size, uncompressed: int64(length) + int64(header.UncompressedPageSize)}
	var how Encoding
	switch first, second := header.DataPageHeader.V, header.DataPageHeaderV2.V; header.Type {
	case format.DataPageV2:
		page.rows, how, page.statistics = second.NumValues, second.Encoding, stated.Second.Statistics
	default:
		page.rows, how, page.statistics = first.NumValues, first.Encoding, stated.First.Statistics
	}
	page.kind = pageKind(header.Type, how)
	return page, nil
}

// kindsAgree compares the pages found with the footer's list of them, if it has one.
func kindsAgree(found map[format.PageEncodingStats]int32, listed []format.PageEncodingStats) bool {
	stated := map[format.PageEncodingStats]int32{}
	for _, entry := range listed {
		if entry.Count != 0 {
			stated[pageKind(entry.PageType, entry.Encoding)] += entry.Count
		}
	}
	return len(listed) == 0 || maps.Equal(found, stated)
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
