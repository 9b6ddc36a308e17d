package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

type lenientReader = thrift.Reader

// strictReader refuses what the library would let pass, but other readers do not.
type strictReader struct{ lenientReader }

func (r strictReader) ReadString() (string, error) {
	text, err := r.lenientReader.ReadString()
	if err == nil && !utf8.ValidString(text) {
		err = errors.New("a text is not UTF-8")
	}
	return text, err
}

// ReadField refuses the types that Parquet never uses, even in a field that is unknown.
func (r strictReader) ReadField() (thrift.Field, error) {
	field, err := r.lenientReader.ReadField()
	return field, cmp.Or(err, checkType(field.Type))
}

func (r strictReader) ReadList() (thrift.List, error) {
	list, err := r.lenientReader.ReadList()
	return list, cmp.Or(err, checkType(list.Type))
}

func checkType(kind thrift.Type) error {
	if kind == thrift.SET || kind == thrift.MAP || kind > thrift.STRUCT {
		return errors.New("a field has a type that Parquet does not use")
	}
	return nil
}

// decodeStrictly decodes one struct, whose fields must all have their right types, and returns its length.
func decodeStrictly(data []byte, into any) (length int, err error) {
	rest := bytes.NewReader(data)
	decoder := thrift.NewDecoder(strictReader{new(thrift.CompactProtocol).NewReader(rest)})
	decoder.SetStrict(true)
	err = decoder.Decode(into)
	return len(data) - rest.Len(), err
}

// checkFooter decodes the footer again, strictly, and checks the entries that only other readers act on.
func (f *File) checkFooter() error {
	var tail [8]byte
	if _, err := f.disk.ReadAt(tail[:], f.parquet.Size()-8); err != nil {
		return err
	}
	data := make([]byte, binary.LittleEndian.Uint32(tail[:]))
	if _, err := f.disk.ReadAt(data, f.parquet.Size()-8-int64(len(data))); err != nil {
		return err
	}
	var meta format.FileMetaData
	length, metaErr := decodeStrictly(data, &meta)
	_, statedErr := decodeStrictly(data, &f.stated)
	if err := cmp.Or(metaErr, statedErr); err != nil {
		return fmt.Errorf("its footer is damaged (%v)", err) //nolint:errorlint // an early end is no failure to read
	}
	unordered := func(order format.ColumnOrder) bool {
		_, byType := order.Value.(*format.TypeDefinedOrder)
		return !byType
	}
	if length != len(data) || string(tail[4:]) != magic || meta.Version < 1 || meta.Version > 2 || meta.EncryptionAlgorithm.Value != nil ||
		meta.ColumnOrders != nil && len(meta.ColumnOrders) != len(f.schema.Columns) || slices.ContainsFunc(meta.ColumnOrders, unordered) {
		return errors.New("its footer is damaged")
	}
	for i, group := range meta.RowGroups {
		if !f.isSound(group) || group.NumRows > math.MaxInt64/int64(len(meta.RowGroups)) {
			return fmt.Errorf("its footer is damaged at row group %d", i+1)
		}
	}
	return nil
}

func (f *File) isSound(group format.RowGroup) bool {
	// The first column has no two values alike, so any later one may be called sorted too.
	sorted := group.SortingColumns
	sound := group.NumRows >= 0 && group.TotalByteSize >= 0 && group.TotalCompressedSize >= 0 && len(group.Columns) == len(f.schema.Columns) &&
		(len(sorted) == 0 || sorted[0].ColumnIdx == 0 && !sorted[0].Descending)
	for _, column := range group.Columns {
		meta := column.MetaData
		f.HasIndexes = f.HasIndexes || column.OffsetIndexOffset != 0 || column.ColumnIndexOffset != 0 || meta.BloomFilterOffset != 0
		sound = sound && column.CryptoMetadata.Value == nil && !slices.ContainsFunc(meta.Encoding, func(how Encoding) bool {
			return how != format.Plain && (how < oldIndexed || how > format.ByteStreamSplit)
		})
	}
	return sound
}
