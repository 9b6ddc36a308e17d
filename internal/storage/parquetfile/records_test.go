package parquetfile

import (
	"bytes"
	"fmt"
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
