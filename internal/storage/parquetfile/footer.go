package parquetfile

import (
	"encoding/binary"
	"reflect"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

const magic = "PAR1"

// groupEntry is a row group's entry in the footer, already marshalled.
// That takes a tenth of the memory, which matters for a file of 16,384 row groups.
type groupEntry []byte

// describeGroup returns the footer entry of the chunks, written one after another from offset.
func describeGroup(chunks []*Chunk, ordinal int, offset int64) (groupEntry, error) {
	group := format.RowGroup{
		NumRows: chunks[0].meta.NumValues, Ordinal: int16(ordinal), FileOffset: offset,
		SortingColumns: []format.SortingColumn{{ColumnIdx: 0}},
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
func (w *Writer) footer(createdBy string, keys [][2]string) ([]byte, error) {
	var pairs []format.KeyValue
	for _, pair := range keys {
		pairs = append(pairs, format.KeyValue{Key: pair[0], Value: pair[1]})
	}
	data, err := thrift.Marshal(new(thrift.CompactProtocol), &struct {
		Version      int32                              `thrift:"1,required"`
		Schema       thrift.Slice[format.SchemaElement] `thrift:"2,required"`
		NumRows      int64                              `thrift:"3,required"`
		RowGroups    thrift.Slice[groupEntry]           `thrift:"4,required"`
		Metadata     thrift.Slice[format.KeyValue]      `thrift:"5,optional"`
		CreatedBy    string                             `thrift:"6,optional"`
		ColumnOrders thrift.Slice[format.ColumnOrder]   `thrift:"7,optional"`
	}{
		Version: 1, Schema: w.schema.elements(), NumRows: w.rows, RowGroups: w.entries,
		Metadata: pairs, CreatedBy: createdBy,
		// Readers trust min/max statistics only where the order is declared.
		ColumnOrders: slices.Repeat([]format.ColumnOrder{{Value: &format.TypeDefinedOrder{}}}, len(w.schema.Columns)),
	})
	return append(binary.LittleEndian.AppendUint32(data, uint32(len(data))), magic...), err
}
