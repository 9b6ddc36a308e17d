package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/internal/jsontree"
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
	records := NewRecords(&file, []RecordColumn{{"z", Integer, nil}, {"a", Text, nil}, {"m", Labels, nil}})
	batch := records.NewBatch()
	for i := range count {
		batch.AddInteger(-1)
		batch.AddText("dropped")
		batch.Drop()
		batch.AddInteger(int64(i))
		batch.AddText(fmt.Sprint(filler, i, "\xff"))
		batch.AddList([]string{"one", "two"}[:i%3])
		batch.EndRecord()
		testkit.Check(records.Write(batch))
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

// asJSON writes each row as an object. A value that cannot be converted is its error.
func asJSON(data []byte) (string, error) {
	reader, err := NewRecordReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", err
	}
	var lines strings.Builder
	var converter Converter
	for {
		rows, err := reader.Read(reader.Fields, 3)
		if errors.Is(err, io.EOF) {
			return lines.String(), nil
		} else if err != nil {
			return "", err
		}
		for row := range rows.Count {
			var members []string
			for i, field := range reader.Fields {
				text, isText, err := converter.Text(rows.At(row, i))
				if err != nil {
					text = err.Error()
				} else if isText {
					text = jsontree.Quote(text)
				}
				members = append(members, fmt.Sprintf("%q:%s", field.Name, cmp.Or(text, "null")))
			}
			lines.WriteString("{" + strings.Join(members, ",") + "}\n")
		}
	}
}

func someRecords(count int) []byte {
	var file bytes.Buffer
	records := NewRecords(&file, []RecordColumn{{"n", Integer, nil}, {"names", Labels, nil}})
	batch := records.NewBatch()
	for i := range count {
		batch.AddInteger(int64(i))
		if i%4 == 3 {
			batch.AddNull()
		} else {
			batch.AddList([]string{"R1C1", "R2C2"}[:i%4])
		}
		batch.EndRecord()
		testkit.Check(records.Write(batch))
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
