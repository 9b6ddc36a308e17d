package parquetfile

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/parquet-go/parquet-go/format"
)

// checkFooter decodes the footer again, strictly, and checks the entries that only other readers act on.
func (f *File) checkFooter() error {
	var tail [8]byte // the footer's length, and the magic number
	tailStart := f.parquet.Size() - int64(len(tail))
	if _, err := f.disk.ReadAt(tail[:], tailStart); err != nil {
		return err
	}
	data := make([]byte, binary.LittleEndian.Uint32(tail[:]))
	if _, err := f.disk.ReadAt(data, tailStart-int64(len(data))); err != nil {
		return err
	}
	var meta format.FileMetaData
	length, metaErr := decodeStrictly(data, &meta)
	_, statedErr := decodeStrictly(data, &f.stated)
	if err := cmp.Or(metaErr, statedErr); err != nil {
		return fmt.Errorf("its footer is damaged (%v)", err) //nolint:errorlint // an early end is no failure to read
	}
	if length != len(data) || string(tail[4:]) != magic || !f.isSound(&meta) {
		return errors.New("its footer is damaged")
	}
	for i, group := range meta.RowGroups {
		if !f.isSoundGroup(group) || group.NumRows > math.MaxInt64/int64(len(meta.RowGroups)) {
			return fmt.Errorf("its footer is damaged at row group %d", i+1)
		}
		f.HasIndexes = f.HasIndexes || slices.ContainsFunc(group.Columns, hasIndex)
	}
	return nil
}

func (f *File) isSound(meta *format.FileMetaData) bool {
	if meta.Version < 1 || meta.Version > 2 || meta.EncryptionAlgorithm.Value != nil {
		return false
	}
	for _, order := range meta.ColumnOrders {
		if _, byType := order.Value.(*format.TypeDefinedOrder); !byType {
			return false
		}
	}
	return meta.ColumnOrders == nil || len(meta.ColumnOrders) == len(f.schema.Columns)
}

func (f *File) isSoundGroup(group format.RowGroup) bool {
	if min(group.NumRows, group.TotalByteSize, group.TotalCompressedSize) < 0 {
		return false
	}
	// The first column has no two values alike, so any later one may be called sorted too.
	if sorted := group.SortingColumns; len(sorted) > 0 && (sorted[0].ColumnIdx != 0 || sorted[0].Descending) {
		return false
	}
	for _, column := range group.Columns {
		if column.CryptoMetadata.Value != nil || slices.ContainsFunc(column.MetaData.Encoding, isUnknown) {
			return false
		}
	}
	return len(group.Columns) == len(f.schema.Columns)
}

func isUnknown(how Encoding) bool {
	return how != format.Plain && (how < oldIndexed || how > format.ByteStreamSplit)
}

func hasIndex(column format.ColumnChunk) bool {
	return column.OffsetIndexOffset != 0 || column.ColumnIndexOffset != 0 || column.MetaData.BloomFilterOffset != 0
}
