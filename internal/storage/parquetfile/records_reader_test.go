package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"

	"lightsout/internal/testkit"
)

// duckValues holds a value of each type that DuckDB writes, and its JSON.
var duckValues = [][2]string{
	{"[[1, 0], [], NULL]", "[[1,0],[],null]"},
	{"{'wrap': true, 'tags': ['<a & b>']}", `{"wrap":true,"tags":["<a & b>"]}`},
	{"[{'a': 1}]", `[{"a":1}]`},
	{"MAP {'k': 1}", `[{"key":"k","value":1}]`},
	{"DATE '2026-12-25'", `"2026-12-25"`},
	{"TIMESTAMP '2026-12-25 10:00:00.5'", `"2026-12-25T10:00:00.5"`},
	{"'2026-12-25 10:00:00+00'::TIMESTAMPTZ", `"2026-12-25T10:00:00Z"`},
	{"'1969-12-25'::TIMESTAMP_MS", `"1969-12-25T00:00:00"`},
	{"TIME '01:02:03'", `"01:02:03"`},
	{"-1.50", "-1.50"},
	{"-1.5::DECIMAL(30, 1)", "-1.5"},
	{"1.5::DECIMAL(30, 1)", "1.5"},
	{"0.1::FLOAT", "0.1"},
	{"'NaN'::DOUBLE", `"NaN"`},
	{"'inf'::DOUBLE", `"Infinity"`},
	{"'-inf'::FLOAT", `"-Infinity"`},
	{"18446744073709551615::UBIGINT", "18446744073709551615"},
	{"4294967295::UINTEGER", "4294967295"},
	{"-1::TINYINT", "-1"},
	{"'00000001-0002-0003-0004-000000000005'::UUID", `"00000001-0002-0003-0004-000000000005"`},
	{"NULL::VARCHAR", "null"},
	{"'plain'::BLOB", `"plain"`},
	{`'\xFF\x00'::BLOB`, `the column "c22" holds bytes that are not text, which only Parquet can carry`},
	{"INTERVAL 3 DAY", `the column "c23" holds values of the type INTERVAL, which only Parquet can carry`},
	{"'infinity'::DATE", `the column "c24" holds a date outside the years 0 to 9999, which only Parquet can carry`},
}

func duckFile(t *testing.T, folder string) []byte {
	testkit.Need(t, "duckdb")
	var columns []string
	for i, value := range duckValues {
		columns = append(columns, fmt.Sprint(value[0], " AS c", i))
	}
	testkit.Output(t, folder, "duckdb", "-c",
		"COPY (SELECT "+strings.Join(columns, ", ")+" FROM range(3)) TO 't.parquet'")
	return testkit.Must(os.ReadFile(filepath.Join(folder, "t.parquet")))
}

func TestAValueIsConvertedRightlyOrRefusedByName(t *testing.T) {
	var want []string
	for i, value := range duckValues {
		want = append(want, fmt.Sprintf(`"c%d":%s`, i, value[1]))
	}
	testkit.Want(t, "the rows", testkit.Must(asJSON(duckFile(t, t.TempDir()))),
		strings.Repeat("{"+strings.Join(want, ",")+"}\n", 3))
}

func copied(data []byte) []byte {
	reader := testkit.Must(NewRecordReader(bytes.NewReader(data), int64(len(data))))
	var columns []RecordColumn
	for _, field := range reader.Fields {
		columns = append(columns, RecordColumn{Name: field.Name, Like: field})
	}
	var file bytes.Buffer
	records := NewRecords(&file, columns)
	batch := records.NewBatch()
	for rows, err := reader.Read(reader.Fields, 2); err == nil; rows, err = reader.Read(reader.Fields, 2) {
		for row := range rows.Count {
			for field := range reader.Fields {
				batch.AddStored(rows.At(row, field))
			}
			batch.EndRecord()
		}
		testkit.Check(records.Write(batch))
	}
	testkit.Check(records.Close())
	return file.Bytes()
}

func TestACopiedColumnKeepsItsTypeAndItsValues(t *testing.T) {
	folder := t.TempDir()
	testkit.Check(os.WriteFile(filepath.Join(folder, "copy.parquet"), copied(duckFile(t, folder)), 0o600))
	show := func(name string) string {
		return testkit.Output(t, folder, "duckdb", "-csv", "-c",
			fmt.Sprintf("SELECT typeof(COLUMNS(*)), * FROM '%s'", name))
	}
	testkit.Want(t, "the copy", show("copy.parquet"), show("t.parquet"))
}

func TestWhatOnlyPyarrowAndSparkWrite(t *testing.T) {
	testkit.Need(t, "python", "pyarrow", "numpy")
	folder := t.TempDir()
	testkit.Output(t, folder, "python", "-c", `import datetime, numpy, pyarrow as pa, pyarrow.parquet as pq
pq.write_table(pa.table({
    "at": [datetime.datetime(1969, 12, 25, 10, 0, 0, 500000)],
    "half": pa.array([numpy.array([-1.5, 2**-24, 65504, -numpy.inf, numpy.nan], "float16")], pa.list_(pa.float16())),
    "ms": pa.array([datetime.time(1, 2, 3, 4000)], pa.time32("ms")),
    "none": pa.nulls(1),
    "__index_level_0__": ["first"],
}), "t.parquet", use_deprecated_int96_timestamps=True, data_page_version="2.0", store_schema=False)`)
	data := testkit.Must(os.ReadFile(filepath.Join(folder, "t.parquet")))
	testkit.Want(t, "the row", testkit.Must(asJSON(data)), `{"at":"1969-12-25T10:00:00.5",`+
		`"half":[-1.5,5.960464477539063e-8,65504,"-Infinity","NaN"],"ms":"01:02:03.004","none":null,`+
		`"__index_level_0__":"first"}`+"\n")

	testkit.Check(os.WriteFile(filepath.Join(folder, "copy.parquet"), copied(data), 0o600))
	testkit.Output(t, folder, "python", "-c", `import pyarrow.parquet as pq
old, new = pq.read_table("t.parquet"), pq.read_table("copy.parquet")
assert old.schema == new.schema and str(old.to_pylist()) == str(new.to_pylist()), new`)
}

func TestAPageOfNoBytesIsNotDecompressed(t *testing.T) {
	for _, codec := range codecsForEmptyPages() {
		testkit.Want(t, codec.String(), len(testkit.Must(codec.Decode(make([]byte, 4), nil))), 0)
	}
	_, err := parquet.Snappy.Decode(nil, nil)
	testkit.Want(t, "that the library alone would fail", err != nil, true)
}

func TestTheFootersCountOfRowsMayBeZeroButNotWrong(t *testing.T) {
	withCount := func(rows int64) []byte {
		data := someRecords(5)
		meta := *testkit.Must(parquet.OpenFile(bytes.NewReader(data), int64(len(data)))).Metadata()
		meta.NumRows = rows
		footer := testkit.Must(thrift.Marshal(new(thrift.CompactProtocol), &meta))
		data = data[:len(data)-8-int(binary.LittleEndian.Uint32(data[len(data)-8:]))]
		return append(binary.LittleEndian.AppendUint32(append(data, footer...), uint32(len(footer))), magic...)
	}
	testkit.Want(t, "the rows", testkit.Must(asJSON(withCount(0))), testkit.Must(asJSON(someRecords(5))))
	_, err := asJSON(withCount(6))
	testkit.WantError(t, err, "does not have the rows that its footer counts")
}

func TestAValueOutlivesTheRowsAfterIt(t *testing.T) {
	data := someRecords(5000)
	reader := testkit.Must(NewRecordReader(bytes.NewReader(data), int64(len(data))))
	var values []Value
	for rows, err := reader.Read(reader.Fields[1:], 1201); err == nil; rows,
		err = reader.Read(reader.Fields[1:], 1201) {
		values = append(values, rows.At(0, 0))
	}
	var got []string
	for _, value := range values {
		text, _, err := new(Converter).Text(value)
		got = append(got, cmp.Or(testkit.Must(text, err), "null"))
	}
	testkit.Want(t, "the values", strings.Join(got, " "), `[] ["R1C1"] ["R1C1","R2C2"] null []`)
}

func TestAGroupIsAListOnlyIfItIsMarkedAsOne(t *testing.T) {
	type tags struct {
		Tag []string `parquet:"tag"`
	}
	type row struct {
		Meta  tags     `parquet:"meta"`
		Metas []tags   `parquet:"metas"`
		List  []string `parquet:"list,list"`
	}
	var file bytes.Buffer
	testkit.Check(parquet.Write(&file, []row{{tags{[]string{"a"}}, []tags{{[]string{"b"}}}, []string{"c"}}}))
	testkit.Want(t, "the row", testkit.Must(asJSON(file.Bytes())),
		`{"meta":{"tag":["a"]},"metas":[{"tag":["b"]}],"list":["c"]}`+"\n")
}
