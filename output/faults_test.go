package output_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/analyze"
	"lightsout/internal/testkit"
	"lightsout/output"
)

func TestOneWrongCellIsNamed(t *testing.T) {
	piece := output.Piece{Game: testkit.Game(t, "4x4")}
	table, right := write(t, piece), rightRows(piece)
	// Board 19 is the press R1C1, and board 1 is unsolvable.
	solutions := slices.Collect(testkit.Must(analyze.NewSolver(piece.Game)).Solutions(testkit.Toggles(piece.Game, 0)))
	longer := int64(solutions[1].Number()[0])
	refuses := func(want string, rows []row) {
		t.Helper()
		err := check(writePlainly(t, table, rows, parquet.MaxRowsPerRowGroup(10000)))
		if testkit.WantError(t, err, want); !errors.As(err, new(*output.Fault)) {
			t.Errorf("%v is not a Fault", err)
		}
	}
	refuses("it has 65535 rows", right[1:])
	for _, c := range []struct {
		want  string
		spoil func(rows []row)
	}{
		{"board 19 (1100/1000/0000/0000): column lights is 4, but should be 3", func(r []row) { r[19].Lights++ }},
		{"column solvable is false, but should be true", func(r []row) { r[19].Solvable = false }},
		{"column solvable is true, but should be false", func(r []row) { r[1].Solvable = true }},
		{"column solutions is 4, but should be 16", func(r []row) { r[19].Solutions = 4 }},
		{"column min_presses is 2, but should be 1", func(r []row) { r[19].MinPresses = new(int32(2)) }},
		{"column min_presses is NULL, but should be 0", func(r []row) { r[0].MinPresses = nil }},
		{"column min_presses is 0, but should be NULL", func(r []row) { r[1].MinPresses = new(int32(0)) }},
		{"column min_presses is -1, but should be NULL", func(r []row) { r[1].MinPresses = new(int32(-1)) }},
		{"column optimal_solutions is 2, but should be 1", func(r []row) { r[19].Optimal++ }},
		{"column solution is 2, but should be 1", func(r []row) { r[19].Solution = new(int64(2)) }},
		{"column solution is 65537, but should be 1", func(r []row) { r[19].Solution = new(int64(1<<16 + 1)) }},
		{"column solution is NULL, but should be 1", func(r []row) { r[19].Solution = nil }},
		{fmt.Sprint("solution is ", longer, ", but should be 1"), func(r []row) { r[19].Solution = &longer }},
		{"board 65535 (1111/1111/1111/1111): column canonical is false", func(r []row) { r[65535].Canonical = false }},
		{"board 5001 is missing or out of place: column board is 5000", func(r []row) { r[5001] = r[5000] }},
		{"board 7 (", func(r []row) { r[7].Lights++; r[9] = r[8]; r[60000].Lights++ }},
	} {
		rows := slices.Clone(right)
		c.spoil(rows)
		refuses(c.want, rows)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	piece := output.Piece{Game: testkit.Game(t, "2x2")}
	table, rows := write(t, piece), rightRows(piece)
	type onlyBoard struct {
		Board int64 `parquet:"board"`
	}
	type extra struct {
		row
		Note string `parquet:"note"`
	}
	type unsigned struct {
		Board      uint64 `parquet:"board"`
		Lights     int32  `parquet:"lights"`
		Solvable   bool   `parquet:"solvable"`
		Solutions  int32  `parquet:"solutions"`
		MinPresses *int32 `parquet:"min_presses,optional"`
		Optimal    int32  `parquet:"optimal_solutions"`
		Solution   *int64 `parquet:"solution,optional"`
		Canonical  bool   `parquet:"canonical"`
	}
	for cause, path := range map[string]string{
		"not a lightsout table":      writePlainly(t, "", rows),
		"column lights is missing":   writePlainly(t, table, make([]onlyBoard, 16)),
		"it has 9 columns":           writePlainly(t, table, make([]extra, 16)),
		"board is not a plain INT64": writePlainly(t, table, make([]unsigned, 16)),
		"format version 6": writePlainly(t, table, rows,
			parquet.KeyValueMetadata("lightsout.format_version", "6")),
		`the key "lightsout.gravity"`: writePlainly(t, table, rows, parquet.KeyValueMetadata("lightsout.gravity",
			"on")),
		"lightsout.game": writePlainly(t, table, rows, parquet.KeyValueMetadata("lightsout.game", "")),
		"lightsout.first_board": writePlainly(t, table, rows,
			parquet.KeyValueMetadata("lightsout.first_board", "1")),
		"footer is damaged": writePlainly(t, table, rows, parquet.KeyValueMetadata("lightsout.size", "9x9")),
	} {
		testkit.WantError(t, check(path), cause)
	}
}

// TestDamageIsNeverMissed cuts a table at every length and flips one bit of every byte. A flip may
// pass only where it changes no value and no statistic, as in the name of the writer.
func TestDamageIsNeverMissed(t *testing.T) {
	piece := output.Piece{Game: testkit.Game(t, "3x2")}
	table, right := write(t, piece), rightRows(piece)
	whole, path := testkit.Must(os.ReadFile(table)), filepath.Join(t.TempDir(), "damaged.parquet")
	attempt := func(data []byte) error {
		testkit.Check(os.WriteFile(path, data, 0o600))
		err := check(path)
		if err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("the message has several lines: %q", err)
		}
		return err
	}
	for i := range whole {
		if attempt(whole[:i]) == nil {
			t.Fatalf("the first %d bytes pass", i)
		}
		flipped := bytes.Clone(whole)
		if flipped[i] ^= 1 << (i % 8); attempt(flipped) != nil {
			continue
		}
		if got, err := parquet.ReadFile[row](path); err != nil || !reflect.DeepEqual(got, right) {
			t.Errorf("a flip in byte %d passes, but changes the rows (%v)", i, err)
		}
	}

	flipped := bytes.Clone(whole)
	flipped[openPlainly(t, table).Metadata().RowGroups[0].Columns[1].MetaData.DictionaryPageOffset-1] ^= 1
	testkit.WantError(t, attempt(flipped), "column board: a page fails its checksum")

	highest := []byte{8, 63, 0, 0, 0, 0, 0, 0, 0}
	testkit.WantError(t, attempt(bytes.Replace(whole, highest, []byte{8, 62, 0, 0, 0, 0, 0, 0, 0}, 1)), "statistics")
}
