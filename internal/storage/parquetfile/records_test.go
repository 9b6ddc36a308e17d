package parquetfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/internal/testkit"
)

func TestRecordsComeBackAcrossBatchesAndRowGroups(t *testing.T) {
	type record struct {
		Z *int64   `parquet:"z,optional"`
		A string   `parquet:"a,optional"`
		M []string `parquet:"m,optional,list"`
	}
	const count = 40_000
	filler := strings.Repeat("x", 1000)
	var file bytes.Buffer
	records := NewRecords(&file, []string{"z", "a", "m"}, []Type{Integer, Text, Labels})
	for i := range count {
		records.AddInteger(-1)
		records.AddText("dropped")
		records.Drop()
		records.AddInteger(int64(i))
		records.AddText(fmt.Sprint(filler, i, "\xff"))
		records.AddList([]string{"one", "two"}[:i%3])
		testkit.Check(records.EndRecord())
	}
	testkit.Check(records.Close())

	data := bytes.NewReader(file.Bytes())
	opened := testkit.Must(parquet.OpenFile(data, data.Size()))
	testkit.Want(t, "the row groups of 41 MB", len(opened.RowGroups()), 2)
	testkit.Want(t, "the columns", fmt.Sprint(opened.Schema().Columns()), "[[z] [a] [m list element]]")
	read := testkit.Must(parquet.Read[record](data, data.Size()))
	testkit.Want(t, "the records", len(read), count)
	for i, r := range read {
		if *r.Z != int64(i) || r.A != fmt.Sprint(filler, i, "\uFFFD") || len(r.M) != i%3 {
			t.Fatalf("record %d is %v", i, r)
		}
	}
}

func asJSON(data []byte) (string, error) {
	reader, err := NewRecordReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}

func someRecords(count int) []byte {
	var file bytes.Buffer
	records := NewRecords(&file, []string{"n", "names"}, []Type{Integer, Labels})
	for i := range count {
		records.AddInteger(int64(i))
		if i%4 == 3 {
			records.AddNull()
		} else {
			records.AddList([]string{"R1C1", "R2C2"}[:i%4])
		}
		testkit.Check(records.EndRecord())
	}
	testkit.Check(records.Close())
	return file.Bytes()
}

func TestOurRecordsReadBackAsJSON(t *testing.T) {
	const want = `{"n":0,"names":[]}
{"n":1,"names":["R1C1"]}
{"n":2,"names":["R1C1","R2C2"]}
{"n":3,"names":null}
`
	testkit.Want(t, "the rows", testkit.Must(asJSON(someRecords(4))), want)
	testkit.Want(t, "no rows", testkit.Must(asJSON(someRecords(0))), "")
	testkit.Want(t, "many rows", strings.Count(testkit.Must(asJSON(someRecords(1000))), "\n"), 1000)
}

func TestThePageIndexFindsAValueOfAList(t *testing.T) {
	data := someRecords(10)
	chunk := testkit.Must(parquet.OpenFile(bytes.NewReader(data), int64(len(data)))).RowGroups()[0].ColumnChunks()[1]
	index := testkit.Must(chunk.ColumnIndex())
	testkit.Want(t, "the page", parquet.Search(index, parquet.ValueOf("R2C2"), chunk.Type()), 0)
	testkit.Want(t, "its bounds", fmt.Sprint(index.MinValue(0), " ", index.MaxValue(0)), "R1C1 R2C2")
}

func TestDamagedRecordsAreAnErrorOrUnchanged(t *testing.T) {
	data := someRecords(100)
	want, refused := testkit.Must(asJSON(data)), 0
	footer := len(data) - 8 - int(binary.LittleEndian.Uint32(data[len(data)-8:]))
	for at := range footer {
		damaged := slices.Clone(data)
		damaged[at] ^= 0x10
		if got, err := asJSON(damaged); err != nil {
			refused++
		} else if got != want {
			t.Errorf("a change to byte %d was read as other rows", at)
		}
	}
	testkit.Want(t, "most changes are refused", refused > footer/3, true)
	_, err := asJSON(data[:len(data)-1])
	testkit.WantError(t, err, "truncated")
}

func TestOtherProgramsTypesBecomeJSON(t *testing.T) {
	testkit.Need(t, "duckdb")
	folder := t.TempDir()
	testkit.Output(t, folder, "duckdb", "-c", `COPY (SELECT [[1, 0], [], NULL] AS grid, {'wrap': true} AS settings,
		DATE '2026-12-25' AS day, TIMESTAMP '2026-12-25 10:00:00.5' AS at, '2026-12-25 10:00:00+00'::TIMESTAMPTZ AS utc,
		'2026-12-25'::TIMESTAMP_MS AS ms, -1.50 AS small, -1.5::DECIMAL(30, 1) AS long, 0.5::FLOAT AS f,
			'NaN'::DOUBLE AS nan,
		18446744073709551615::UBIGINT AS u, 4294967295::UINTEGER AS v, -1 AS i, 7 AS __index_level_0__,
		'00000001-0002-0003-0004-000000000005'::UUID AS id) TO 't.parquet'`)
	got := testkit.Must(asJSON(testkit.Must(os.ReadFile(filepath.Join(folder, "t.parquet")))))
	testkit.Want(t, "the row", got, `{"grid":[[1,0],[],null],"settings":{"wrap":true},"day":"2026-12-25",`+
		`"at":"2026-12-25T10:00:00.5","utc":"2026-12-25T10:00:00Z","ms":"2026-12-25T00:00:00",`+
		`"small":-1.50,"long":-1.5,`+
		`"f":0.5,"nan":null,"u":18446744073709551615,"v":4294967295,"i":-1,`+
		`"id":"00000001-0002-0003-0004-000000000005"}`+"\n")
}
