package pack

import (
	"bytes"
	"cmp"
	"fmt"
	"testing"

	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
)

func TestOnlyTheColumnsThatCanMatterAreMadeText(t *testing.T) {
	const rows = 3000
	var data bytes.Buffer
	records := parquetfile.NewRecords(&data, []parquetfile.RecordColumn{
		{Name: "board"}, {Name: "min_presses", Type: parquetfile.Integer}, {Name: "solution"},
		{Name: "seconds", Type: parquetfile.Integer},
	})
	batch := records.NewBatch()
	for row := 1; row <= rows; row++ {
		batch.AddText("11/10")
		batch.AddInteger(1)
		batch.AddText("10/00")
		batch.AddInteger(int64(row))
		batch.EndRecord()
	}
	testkit.Check(cmp.Or(records.Write(batch), records.Close()))
	for want, options := range map[string]Options{
		`3000 1 "" "3000" true`:   {Carried: []string{"seconds"}},
		`3000 1 "" "" true`:       {Carried: []string{"seconds"}, CarriesStored: true},
		`3000 1 "10/00" "" false`: {KeepInput: true},
	} {
		file, got := testkit.Must(parquetfile.NewRecordReader(bytes.NewReader(data.Bytes()), int64(data.Len()))), ""
		for level, err := range Parquet(file, "log", options).Levels() {
			values := testkit.Must(level, err).Input.Values
			got = fmt.Sprintf("%d %d %q %q %v", level.Line, level.Claims[0].Presses, values[2].Text, values[3].Text,
				values[3].Stored.Field != nil)
		}
		testkit.Want(t, "the last level", got, want)
	}
}
