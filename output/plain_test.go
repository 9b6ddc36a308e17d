package output_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/analyze"
	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/internal/verify"
	"lightsout/output"
	"lightsout/puzzle"
)

var twoWorkers = pool.Options{Workers: 2}

// row is the table as the library's plain reader and writer see it.
type row struct {
	Board      int64  `parquet:"board"`
	Lights     int32  `parquet:"lights"`
	Solvable   bool   `parquet:"solvable"`
	Solutions  int32  `parquet:"solutions"`
	MinPresses *int32 `parquet:"min_presses,optional"`
	Optimal    int32  `parquet:"optimal_solutions"`
	Solution   *int64 `parquet:"solution,optional"`
	Canonical  bool   `parquet:"canonical"`
}

// rightRows solves a piece's boards one at a time.
func rightRows(piece output.Piece) []row {
	solver, group := testkit.Must(analyze.NewSolver(piece.Game)), testkit.Must(piece.Game.Group())
	rows := make([]row, piece.Rows())
	for i := range rows {
		number := piece.First() + uint64(i)
		board := piece.Game.BoardNumbered(number)
		rows[i] = row{Board: int64(number), Lights: int32(board.Count()), Canonical: group.Canonical(board) == board}
		if result := solver.Solve(board); result.Solvable {
			rows[i].Solvable, rows[i].Solutions, rows[i].Optimal = true, int32(solver.SolutionsPerBoard().Int64()),
				int32(result.OptimalSolutions)
			rows[i].MinPresses, rows[i].Solution = new(int32(result.MinPresses)),
				new(piece.Game.Number(piece.Game.PressDigits(result.Solution)).Int64())
		}
	}
	return rows
}

// write makes row groups of several pages, as those of the largest files are.
func write(t *testing.T, piece output.Piece) string {
	t.Helper()
	const groupRows = 1 << 20
	var file bytes.Buffer
	fill := kernel.New(linear.New(piece.Game), testkit.Must(piece.Game.Group()), nil)
	encoder, writer := output.NewEncoder(piece.Game), output.NewWriter(&file, piece)
	for done := uint64(0); done < piece.Rows(); done += groupRows {
		var block kernel.Block
		testkit.Check(fill(t.Context(), piece.First()+done, int(min(groupRows, piece.Rows()-done)), &block))
		testkit.Check(writer.Append(testkit.Must(encoder.Encode((*output.Block)(&block)))))
	}
	testkit.Must(writer.Finish())
	path := filepath.Join(t.TempDir(), "boards.parquet")
	testkit.Check(os.WriteFile(path, file.Bytes(), 0o600))
	return path
}

// writePlainly uses the library's own writer, with the footer keys of another file.
func writePlainly[T any](t *testing.T, like string, rows []T, options ...parquet.WriterOption) string {
	t.Helper()
	var keys []parquet.WriterOption
	if like != "" {
		for _, pair := range openPlainly(t, like).Metadata().KeyValueMetadata {
			keys = append(keys, parquet.KeyValueMetadata(pair.Key, pair.Value))
		}
	}
	path := filepath.Join(t.TempDir(), "plain.parquet")
	testkit.Check(parquet.WriteFile(path, rows, append(keys, options...)...))
	return path
}

func openPlainly(t *testing.T, path string) *parquet.File {
	t.Helper()
	file := testkit.Must(os.Open(path))
	t.Cleanup(func() { _ = file.Close() })
	return testkit.Must(parquet.OpenFile(file, testkit.Must(file.Stat()).Size()))
}

func check(path string) error {
	table, err := output.Open(path)
	if err != nil {
		return err
	}
	return verify.Table(context.Background(), table, twoWorkers)
}

func statistics(file *parquet.File) (text []string) {
	for _, group := range file.Metadata().RowGroups {
		for _, column := range group.Columns {
			meta := column.MetaData
			text = append(text,
				fmt.Sprintf("%s %s, %d values, %d null, %x to %x\n", meta.PathInSchema, meta.Type, meta.NumValues,
					meta.Statistics.NullCount, meta.Statistics.MinValue, meta.Statistics.MaxValue))
		}
	}
	return text
}

// oddPieces are the files that strain the encoder.
func oddPieces(t *testing.T) map[string]output.Piece {
	t.Helper()
	return map[string]output.Piece{
		"one row":                   {Game: testkit.Game(t, "3x2"), Shard: 8, Shards: 64},
		"one null row":              {Game: testkit.Game(t, "3x2"), Shard: 2, Shards: 64},
		"only null pages":           {Game: testkit.Game(t, "7x3 000/000/010"), Shard: 2, Shards: 1 << 20},
		"null and other pages":      {Game: testkit.Game(t, "1x20 010/000/000")},
		"many ties and nulls":       {Game: testkit.Game(t, "5x5 rowcol"), Shard: 1 << 12, Shards: 1 << 12},
		"ties beyond one byte":      {Game: testkit.Game(t, "2x12 111"), Shard: 1 << 14, Shards: 1 << 14},
		"the widest deltas":         {Game: testkit.Game(t, "9x3"), Shard: 6000, Shards: 1 << 13},
		"the narrowest plain":       {Game: testkit.Game(t, "4x7"), Shard: 12000, Shards: 1 << 14},
		"6x6":                       {Game: testkit.Game(t, "6x6"), Shard: 3 << 20, Shards: 1 << 22},
		"an uneven range of digits": {Game: testkit.Game(t, "4x4 states=3 goal=on"), Shard: 777, Shards: 1 << 10},
		"the last of 2^62 boards":   {Game: testkit.Game(t, "31x2"), Shard: 1 << 50, Shards: 1 << 50},
	}
}

func TestMatchesPlainWriter(t *testing.T) {
	compare := func(t *testing.T, piece output.Piece) {
		ours, want := write(t, piece), rightRows(piece)
		if got := testkit.Must(parquet.ReadFile[row](ours)); !reflect.DeepEqual(got, want) {
			t.Error("the library reads other values than were solved")
		}
		plain := writePlainly(t, ours, want)
		stated, wanted := statistics(openPlainly(t, ours)), statistics(openPlainly(t, plain))
		if !reflect.DeepEqual(stated, wanted) {
			t.Errorf("statistics are\n%v, want\n%v", stated, wanted)
		}
		for _, path := range []string{ours, plain} {
			if err := check(path); err != nil {
				t.Error(err)
			}
		}
	}
	testkit.EachGame(t, []string{"1x1", "1x5", "2x5", "3x4"},
		func(t *testing.T, game puzzle.Game) { compare(t, output.Piece{Game: game}) })
	for name, piece := range oddPieces(t) {
		t.Run(name, func(t *testing.T) { compare(t, piece) })
	}
}

func TestOutsideReadersAgreeWithPlainWriter(t *testing.T) {
	testkit.Need(t, "duckdb")
	testkit.Need(t, "python3", "pyarrow", "polars", "fastparquet", "pandas")
	parts := oddPieces(t)
	for _, rule := range testkit.Rules {
		parts[rule] = output.Piece{Game: testkit.Game(t, "4x3 "+rule)}
	}
	var pairs []string
	for name, piece := range parts {
		ours := write(t, piece)
		plain := writePlainly(t, ours, rightRows(piece))
		pairs = append(pairs, ours, plain)
		query := fmt.Sprintf("SELECT count(*), count(*) FILTER (a IS DISTINCT FROM b) FROM '%s' a POSITIONAL "+
			"JOIN '%s' b", ours, plain)
		got := testkit.Output(t, "", "duckdb", "-csv", "-noheader", "-c", query)
		if got != fmt.Sprint(piece.Rows(), ",0") {
			t.Errorf("%s: DuckDB counts rows and differences %s", name, got)
		}
	}
	const script = `
import sys, fastparquet, pandas, polars, pyarrow.fs, pyarrow.parquet as pq
for ours, plain in zip(sys.argv[1::2], sys.argv[2::2]):
    assert pq.read_table(ours, page_checksum_verification=True).equals(pq.read_table(plain)), ours
    assert polars.read_parquet(ours).equals(polars.read_parquet(plain)), ours
    for name, got in fastparquet.ParquetFile(ours).to_pandas().items():
        want = pq.read_table(plain, columns=[name])[name].to_pylist()
        assert [None if absent else int(value) for value, absent in zip(got, got.isna())] == want, (ours, name)
    solutions = pq.read_table(plain)['solution'].to_pylist()
    # pyarrow opens the file itself: its threads can abort Python's exit if they hold a file that pandas opened.
    for engine, files in ('pyarrow', pyarrow.fs.LocalFileSystem()), ('fastparquet', None):
        frame = pandas.read_parquet(ours, engine=engine, filesystem=files)
        assert [str(frame[name].dtype) for name in ('min_presses', 'solution')] == ['Int32', 'Int64'], (ours, engine)
        assert [None if value is pandas.NA else value for value in frame['solution']] == solutions
    assert pq.read_metadata(ours).row_group(0).sorting_columns == (pq.SortingColumn(0),), ours
`
	testkit.Output(t, "", "python3", append([]string{"-c", script}, pairs...)...)
}
