package output_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"lightsout/internal/testkit"
	"lightsout/output"
)

func footerStart(data []byte) int {
	return len(data) - 8 - int(binary.LittleEndian.Uint32(data[len(data)-8:]))
}

// withFooter copies a table with its footer changed.
func withFooter(t *testing.T, table string, change func(*format.RowGroup)) string {
	t.Helper()
	data, meta := testkit.Must(os.ReadFile(table)), openPlainly(t, table).Metadata()
	change(&meta.RowGroups[0])
	footer := testkit.Must(thrift.Marshal(new(thrift.CompactProtocol), meta))
	path := filepath.Join(t.TempDir(), "changed.parquet")
	testkit.Check(os.WriteFile(path, slices.Concat(data[:footerStart(data)],
		binary.LittleEndian.AppendUint32(footer, uint32(len(footer))), []byte("PAR1")), 0o600))
	return path
}

func TestEveryStatisticIsChecked(t *testing.T) {
	table := write(t, output.Piece{Game: testkit.Game(t, "4x4")})
	minPresses := func(group *format.RowGroup) *format.Statistics { return &group.Columns[4].MetaData.Statistics }
	for name, c := range map[string]struct {
		change func(*format.RowGroup)
		passes bool
	}{
		"no nulls, and no bounds": {func(g *format.RowGroup) { *minPresses(g) = format.Statistics{} }, false},
		"a false legacy maximum":  {func(g *format.RowGroup) { minPresses(g).Max = []byte{6, 0, 0, 0} }, false},
		"a false legacy minimum":  {func(g *format.RowGroup) { minPresses(g).Min = []byte{1, 0, 0, 0} }, false},
		"a short bound":           {func(g *format.RowGroup) { minPresses(g).MaxValue = []byte{7} }, false},
		"a false distinct count":  {func(g *format.RowGroup) { minPresses(g).DistinctCount = 7 }, false},
		"false levels": {func(g *format.RowGroup) {
			g.Columns[4].MetaData.SizeStatistics.DefinitionLevelHistogram = []int64{0, 65536}
		}, false},
		"a false order":         {func(g *format.RowGroup) { g.SortingColumns[0].ColumnIdx = 1 }, false},
		"a true distinct count": {func(g *format.RowGroup) { minPresses(g).DistinctCount = 8 }, true},
		"loose bounds": {func(g *format.RowGroup) {
			minPresses(g).MinValue, minPresses(g).Max = []byte{255, 255, 255, 255}, []byte{9, 0, 0, 0}
		}, true},
	} {
		if err := check(withFooter(t, table, c.change)); (err == nil) != c.passes {
			t.Errorf("%s: got %v", name, err)
		}
	}

	// In the footer, null_count (field 3) stands before max_value (field 5).
	data := testkit.Must(os.ReadFile(table))
	stated := append(binary.AppendVarint([]byte{0x36}, 65536-4096), 0x28)
	footer := bytes.ReplaceAll(data[footerStart(data):len(data)-8], stated, []byte{0x58})
	testkit.Check(os.WriteFile(table, slices.Concat(data[:footerStart(data)],
		binary.LittleEndian.AppendUint32(footer, uint32(len(footer))), []byte("PAR1")), 0o600))
	if err := check(table); err != nil || len(footer) >= len(data)-8-footerStart(data) {
		t.Errorf("with no null_count: %v", err)
	}
}

func TestWhatPyarrowWritesIsAccepted(t *testing.T) {
	testkit.Need(t, "python3", "pyarrow")
	folder := t.TempDir()
	testkit.Output(t, folder, "python3", "-c", `import sys, pyarrow.parquet as pq
t = pq.read_table(sys.argv[1])
ways = {"plain": {}, "bare": {"write_statistics": False}, "second": {"data_page_version": "2.0"},
        "indexed": {"write_page_index": True}}
for name, options in ways.items():
    with pq.ParquetWriter(name, t.schema, data_page_size=4000, **options) as out:
        for rows in t[:0], t[:5000], t[:0], t[5000:]:
            out.write_table(rows)`, write(t, output.Piece{Game: testkit.Game(t, "4x4")}))
	for _, name := range []string{"plain", "bare", "second", "indexed"} {
		path := filepath.Join(folder, name)
		if err := check(path); err != nil || testkit.Must(output.OpenFile(path)).HasIndexes != (name == "indexed") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// TestEveryFooterBitFlip wants each flip refused, or else read rightly by the others, with and without filters.
func TestEveryFooterBitFlip(t *testing.T) {
	if testing.Short() {
		t.Skip("opens thousands of files")
	}
	testkit.Need(t, "duckdb")
	testkit.Need(t, "python3", "pyarrow", "polars")
	table, folder := write(t, output.Piece{Game: testkit.Game(t, "3x2")}), t.TempDir()
	whole := testkit.Must(os.ReadFile(table))
	const query = "SELECT count(*), sum(hash(t)), (SELECT count(*) FROM '%s' WHERE min_presses IS NULL), " +
		"(SELECT count(*) FROM '%[1]s' WHERE board = 63 OR board = 0) FROM '%[1]s' t;\n"
	queries, passed := fmt.Sprintf(query, table), []string{}
	for bit := 8 * footerStart(whole); bit < 8*len(whole); bit++ {
		flipped, path := bytes.Clone(whole), filepath.Join(folder, fmt.Sprint(bit, ".parquet"))
		flipped[bit/8] ^= 1 << (bit % 8)
		testkit.Check(os.WriteFile(path, flipped, 0o600))
		if check(path) == nil {
			queries, passed = queries+fmt.Sprintf(query, path), append(passed, filepath.Base(path))
		}
	}
	testkit.Check(os.WriteFile(filepath.Join(folder, "queries.sql"), []byte(queries), 0o600))
	duckDB := exec.Command("sh", "-c", "duckdb -csv -noheader < "+filepath.Join(folder, "queries.sql"))
	said, _ := duckDB.CombinedOutput()
	rows := strings.Split(strings.TrimSpace(string(said)), "\n")
	if len(rows) != len(passed)+1 || len(slices.Compact(rows)) != 1 {
		t.Errorf("DuckDB said %.2000q", slices.DeleteFunc(rows, func(row string) bool { return row == "" }))
	}
	const script = `import sys, polars as pl, pyarrow.parquet as pq
def read(path):
    lazy = pl.scan_parquet(path)
    some = lazy.filter(pl.col("min_presses").is_null() & (pl.col("board") > 60))
    return pq.read_table(path).to_pydict(), lazy.collect().rows(), some.collect().rows()
right = read(sys.argv[1])
for path in sys.argv[2:]:
    try:
        assert read(path) == right
    except BaseException as error:
        print(path, repr(error)[:150])`
	if got := testkit.Output(t, folder, "python3", append([]string{"-c", script, table}, passed...)...); got != "" {
		t.Errorf("of the %d flips that pass, these fail:\n%s", len(passed), got)
	}
}
