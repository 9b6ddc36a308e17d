package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"lightsout/internal/testkit"
)

// fieldLike returns the only field of a file that has one row, of nulls. Its schema may be edited first.
func fieldLike(node parquet.Node, edit func(elements []format.SchemaElement)) (*RecordReader, *Field) {
	var file bytes.Buffer
	schema := parquet.NewSchema("row", parquet.Group{"x": parquet.Optional(node)})
	writer, row := parquet.NewWriter(&file, schema), parquet.Row{}
	for column := range schema.Columns() {
		row = append(row, parquet.NullValue().Level(0, 0, column))
	}
	testkit.Must(writer.WriteRows([]parquet.Row{row}))
	testkit.Check(writer.Close())
	data := file.Bytes()
	if edit != nil {
		footer := metadataOf(data)
		edit(footer.Schema)
		encoded := testkit.Must(thrift.Marshal(new(thrift.CompactProtocol), footer))
		data = append(data[:len(data)-8-int(binary.LittleEndian.Uint32(data[len(data)-8:]))], encoded...)
		data = append(binary.LittleEndian.AppendUint32(data, uint32(len(encoded))), "PAR1"...)
	}
	reader := testkit.Must(NewRecordReader(bytes.NewReader(data), int64(len(data))))
	return reader, reader.Fields[0]
}

func metadataOf(data []byte) *format.FileMetaData {
	return testkit.Must(parquet.OpenFile(bytes.NewReader(data), int64(len(data)))).Metadata()
}

func TestDecimalsHaveOneTypeOnlyIfTheyAreStoredAlike(t *testing.T) {
	stores := []parquet.Type{
		parquet.Int32Type, parquet.Int64Type, parquet.FixedLenByteArrayType(4), parquet.FixedLenByteArrayType(5),
	}
	for i, own := range stores {
		for j, other := range stores {
			_, a := fieldLike(parquet.Decimal(2, 9, own), nil)
			_, b := fieldLike(parquet.Decimal(2, 9, other), nil)
			testkit.Want(t, fmt.Sprint(own, " and ", other), a.HasTypeOf(b), i == j)
		}
	}
}

func TestAColumnOfNullsIsCarriedWithAPhysicalType(t *testing.T) {
	reader, field := fieldLike(parquet.Leaf(allNull{parquet.Int32Type}), nil)
	testkit.Want(t, "the library's kind", field.column.Type().Kind(), -1)
	var file bytes.Buffer
	records := NewRecords(&file, []RecordColumn{{Name: "x", Like: field}})
	batch := records.NewBatch()
	batch.AddStored(testkit.Must(reader.Read(reader.Fields, 1)).At(0, 0))
	testkit.Check(cmp.Or(field.CheckCarriable(), records.Write(batch), records.Close()))
	testkit.Want(t, "the type", metadataOf(file.Bytes()).RowGroups[0].Columns[0].MetaData.Type, format.Int32)
	testkit.Want(t, "the row", testkit.Must(asJSON(file.Bytes())), `{"x":null}`+"\n")
}

func TestAMapWithNoValuesIsRefusedByName(t *testing.T) {
	keys := parquet.Group{"key_value": parquet.Repeated(parquet.Group{"key": parquet.String()})}
	_, field := fieldLike(keys, func(elements []format.SchemaElement) {
		elements[1].LogicalType.Value = new(format.MapType)
	})
	testkit.WantError(t, field.CheckCarriable(), `the column "x" has a type that cannot be carried`)
}
