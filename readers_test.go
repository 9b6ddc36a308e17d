package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

// duck runs a query after the folder's init.sql, and returns its rows as CSV.
func duck(t *testing.T, folder, query string) string {
	t.Helper()
	return testkit.Output(t, folder, "duckdb", "-bail", "-csv", "-noheader", "-init", "init.sql", "-c", query)
}

func writePrelude(t *testing.T, folder, table string) {
	t.Helper()
	testkit.Check(os.WriteFile(filepath.Join(folder, "init.sql"),
		[]byte(testkit.Output(t, folder, "lightsout", "sql", table)), 0o600))
}

// knownValues are published (OEIS A079873, A079874) or were computed by a separate brute force. One copy of A079873 has
// 476104 at 7 presses, but only 467104 makes the terms sum to 2^23.
var knownValues = []struct{ sql, python, want string }{
	{
		"SELECT count(*), count_if(solvable), min(solutions) FILTER (solvable), max(solutions), " +
			"round(avg(min_presses), 4) FROM boards",
		"len(t), len(s), pc.min(s['solutions']), pc.max(t['solutions']), round(pc.mean(t['min_presses']).as_py(), 4)",
		"33554432 8388608 4 4 9.9029",
	}, {
		"SELECT count(*) FROM boards WHERE solvable GROUP BY min_presses ORDER BY min_presses",
		"*by(s, 'min_presses')",
		"1 25 300 2300 12650 53130 176176 467104 982335 1596279 1935294 1684446 1004934 383670 82614 7350",
	}, {
		"SELECT count(*) FROM boards WHERE optimal_solutions = 1 GROUP BY min_presses ORDER BY min_presses",
		"*by(s.filter(pc.field('optimal_solutions') == 1), 'min_presses')",
		"1 25 300 2300 12650 53130 175252 455092 905461 1313885 1313344 844432 312032 50176",
	}, {
		"SELECT count(*) FROM boards WHERE solvable AND canonical GROUP BY min_presses ORDER BY min_presses",
		"*by(s.filter(s['canonical']), 'min_presses')",
		"1 6 49 319 1666 6814 22365 58963 123744 200845 243527 212131 126891 48785 10669 1049",
	}, {
		"SELECT count(*) FROM boards WHERE solvable GROUP BY optimal_solutions ORDER BY optimal_solutions",
		"*by(s, 'optimal_solutions')",
		"5438080 2288832 426496 235200",
	}, {
		"SELECT count(*) FROM boards WHERE canonical GROUP BY solvable ORDER BY solvable",
		"*by(t.filter(t['canonical']), 'solvable')",
		"3153920 1057824",
	}, {
		"SELECT count(*) FROM boards WHERE solvable GROUP BY lights ORDER BY lights",
		"*by(s, 'lights')",
		"1 5 72 576 3166 13326 44256 119944 270531 511319 816752 1113504 1300852 " +
			"1300852 1113504 816752 511319 270531 119944 44256 13326 3166 576 72 5 1",
	}, {
		"SELECT min_presses, solution, (SELECT count(*) - count(min_presses) FROM boards) FROM boards WHERE board = 0",
		"t['min_presses'][0], t['solution'][0], t['min_presses'].null_count",
		"0 0 25165824",
	},
}

// reportQueries give the report's tables.
var reportQueries = map[string]string{
	"presses": `SELECT min_presses, count(*), count_if(optimal_solutions = 1), count_if(canonical),
		printf('%.12g', count(*) / 2^23), printf('%.12g', sum(count(*)) OVER (ORDER BY min_presses) / 2^23)
		FROM boards WHERE solvable GROUP BY 1 ORDER BY 1`,
	"optimal": "SELECT optimal_solutions, count(*), printf('%.12g', " +
		"count(*) / 2^23) FROM boards WHERE solvable GROUP BY 1 ORDER BY 1",
	"lights": "SELECT lights, count(*), count_if(solvable), printf('%.12g', " +
		"avg(min_presses)) FROM boards GROUP BY 1 ORDER BY 1",
	"lights-presses": "SELECT lights, min_presses, count(*) FROM boards WHERE solvable GROUP BY ALL ORDER BY ALL",
	"scramble": `SELECT k, count(*), count_if(min_presses = k),
		printf('%.12g', count_if(min_presses = k) / count(*)), printf('%.12g', avg(min_presses))
		FROM (SELECT min_presses, bit_count(xor(solution, quiet)) AS k
			FROM boards, (VALUES (0), (15396526), (22708917), (28339227)) patterns(quiet) WHERE solvable)
		GROUP BY 1 ORDER BY 1`,
}

func TestTheRealTable(t *testing.T) {
	folder := t.TempDir()
	testkit.Output(t, folder, "lightsout", "enumerate")
	testkit.Output(t, folder, "lightsout", "verify")
	if size := testkit.Must(os.Stat(filepath.Join(folder, "boards.parquet"))).Size(); size > 30e6 {
		t.Errorf("the table takes %d bytes", size)
	}
	report := testkit.Output(t, folder, "lightsout", "report", "boards.parquet")
	if report != testkit.Output(t, folder, "lightsout", "report") ||
		!strings.Contains(report, "15396526     22708917     28339227") {
		t.Errorf("the table's report differs, or lacks the quiet patterns:\n%s", report)
	}

	t.Run("DuckDB", func(t *testing.T) {
		testkit.Need(t, "duckdb")
		writePrelude(t, folder, "boards.parquet")
		for _, known := range knownValues {
			if got := strings.NewReplacer(",", " ", "\n", " ").Replace(duck(t, folder, known.sql)); got != known.want {
				t.Errorf("%s: got %s, want %s", known.sql, got, known.want)
			}
		}
		for name, query := range reportQueries {
			_, got, _ := strings.Cut(testkit.Output(t, folder, "lightsout", "report", "--by", name, "--format", "csv"),
				"\n")
			if want := duck(t, folder, query); got != want {
				t.Errorf("the %s table is\n%s\nbut DuckDB gives\n%s", name, got, want)
			}
		}
	})

	t.Run("pyarrow", func(t *testing.T) {
		testkit.Need(t, "python3", "pyarrow")
		script := `import pyarrow.compute as pc, pyarrow.parquet as pq
t = pq.read_table('boards.parquet', page_checksum_verification=True)
s = t.filter(t['solvable'])
by = lambda rows, key: rows.group_by(key).aggregate([([], 'count_all')]).sort_by(key)['count_all'].to_pylist()
`
		var want []string
		for _, known := range knownValues {
			script, want = script+"print("+known.python+")\n", append(want, known.want)
		}
		if got := testkit.Output(t, folder, "python3", "-c", script); got != strings.Join(want, "\n") {
			t.Errorf("got\n%s", got)
		}
	})
}

func TestThePreludeFindsATableAtAnyPath(t *testing.T) {
	testkit.Need(t, "duckdb")
	// The path has all that SQL, globs and Hive partitioning could mistake.
	const odd = "it's a [1] *?\nlights=9"
	folder := t.TempDir()
	testkit.Output(t, folder, "lightsout", "enumerate", "-o", odd, "--shard", "2/2", "--size", "2")
	writePrelude(t, folder, filepath.Join(odd, "boards-2-of-2.parquet"))
	testkit.Want(t, "the last row", duck(t, folder, "SELECT board_text(max(board)), max(lights) FROM boards"),
		"11/11,4")
}

func TestAShardFolderReadsAsOneTable(t *testing.T) {
	testkit.Need(t, "duckdb")
	testkit.Need(t, "python3", "pyarrow", "polars")
	folder := t.TempDir()
	testkit.Output(t, folder, "lightsout", "enumerate", "--size", "4", "--shards", "16", "-o", "dir")
	testkit.Output(t, folder, "lightsout", "publish", "dir", "-o", "site")
	testkit.Check(os.WriteFile(filepath.Join(folder, "dir", ".lightsout-DEAD.tmp"), []byte("PAR1 half written"), 0o600))
	writePrelude(t, folder, "dir")
	const query = "SELECT count(*), count(min_presses) FROM "
	for _, odd := range []string{`a\b`, `a\[b]*`} {
		elsewhere := t.TempDir()
		testkit.Check(os.CopyFS(filepath.Join(elsewhere, odd), os.DirFS(filepath.Join(folder, "dir"))))
		writePrelude(t, elsewhere, odd)
		if got := duck(t, elsewhere, query+"boards"); got != "65536,4096" {
			t.Errorf("under %s DuckDB counts %s", odd, got)
		}
	}
	for _, got := range []string{
		duck(t, folder, query+"boards"), duck(t, folder, query+"'dir/*.parquet'"),
		duck(t, filepath.Join(folder, "site"), query+"boards"),
	} {
		if got != "65536,4096" {
			t.Errorf("DuckDB counts %s", got)
		}
	}
	testkit.Output(t, folder, "python3", "-c", `import polars, pyarrow.parquet as pq
assert pq.read_table('dir')['board'].to_pylist() == list(range(65536))
assert polars.read_parquet('dir/*.parquet')['board'].to_list() == list(range(65536))`)
}

// The counts of graphs with nullity 0 are from plain elimination, as in Forrest and Manno (arXiv 2108.07349).
func TestEveryGraphOfEightVertices(t *testing.T) {
	testkit.Need(t, "nauty-geng")
	graphs := strings.Fields(testkit.Output(t, "", "nauty-geng", "-q", "8"))
	rows := strings.Fields(testkit.Output(t, "", "sh", "-c",
		"nauty-geng -q 8 | lightsout report --graphs - --format csv"))
	testkit.Want(t, "the rows", len(rows)-1, 12346)
	invertible := 0
	for i, graph := range graphs {
		cells := strings.Split(rows[1+i], ",")
		testkit.Want(t, "the graph", cells[0], graph)
		if cells[3] == "0" {
			invertible++
		}
	}
	testkit.Want(t, "those of nullity 0", invertible, 4043)
}
