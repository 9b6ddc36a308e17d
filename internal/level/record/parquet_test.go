package record

import (
	"bytes"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
)

// query asks DuckDB about a file's bytes, as the table t.
func query(t *testing.T, file, sql string) string {
	t.Helper()
	folder := t.TempDir()
	testkit.Check(os.WriteFile(filepath.Join(folder, "t.parquet"), []byte(file), 0o600))
	return testkit.Output(t, folder, "duckdb", "-list", "-c", "CREATE VIEW t AS FROM 't.parquet'; "+sql)
}

const types = "SELECT string_agg(column_name || ' ' || column_type, ', ') AS types FROM (DESCRIBE t)"

func TestParquetIsTypedAndReadByOthers(t *testing.T) {
	testkit.Need(t, "duckdb")
	testkit.Need(t, "python")
	const input = `{"id": 7, "board": "11/"}` + "\n" + `{"id": "=x", "board": "10/"}` + "\n" + `{"board": "00/"}`
	fields := []string{"id", "solvable", "number", "min_presses", "presses", "all_solutions"}
	file := solve(input, Options{Format: "parquet", All: true, Fields: fields}, nil)
	testkit.Want(t, "the types", query(t, file, types),
		"types\nid VARCHAR, solvable BOOLEAN, number BIGINT, min_presses BIGINT, presses VARCHAR[], "+
			"all_solutions VARCHAR[]")
	testkit.Want(t, "DuckDB", query(t, file, "FROM t"), strings.Join(fields, "|")+
		"\n7|true|3|1|[R1C1]|[10/, 01/]\n=x|false|1|NULL|NULL|[]\nNULL|true|0|0|[]|[00/, 11/]")

	path := filepath.Join(t.TempDir(), "t.parquet")
	testkit.Check(os.WriteFile(path, []byte(file), 0o600))
	const script = `import sys, fastparquet, polars, pyarrow.parquet
for rows in pyarrow.parquet.read_table(sys.argv[1]).to_pylist(), polars.read_parquet(sys.argv[1]).to_dicts():
    print([list(row.values()) for row in rows])
print(fastparquet.ParquetFile(sys.argv[1]).to_pandas()["presses"].tolist())`
	const rows = "[['7', True, 3, 1, ['R1C1'], ['10/', '01/']], ['=x', False, 1, None, None, []], " +
		"[None, True, 0, 0, [], ['00/', '11/']]]"
	testkit.Want(t, "pyarrow, Polars and fastparquet", testkit.Output(t, "", "python", "-c", script, path),
		rows+"\n"+rows+"\n[['R1C1'], None, []]")
}

func TestACountThatCanPassAWordIsText(t *testing.T) {
	testkit.Need(t, "duckdb")
	options, wide := Options{Format: "parquet", Fields: []string{"number", "solutions"}}, strings.Repeat("1", 63)
	testkit.Want(t, "63 lights", query(t, solve(wide+"/", options, nil), types),
		"types\nnumber BIGINT, solutions BIGINT")
	testkit.Want(t, "2^63 solutions",
		query(t, solve("# game: 64x1 rowcol\n"+strings.Repeat("0", 64), options, nil), types),
		"types\nnumber VARCHAR, solutions VARCHAR")

	options.Fields = []string{"lights", "number"}
	file, complaint, _ := strings.Cut(solve("1/\n\n"+wide+"1/", options, nil), "record 2: ")
	testkit.Want(t, complaint, strings.HasPrefix(complaint, "its number field passes 2^63"), true)
	testkit.Want(t, "the records before it", query(t, file, "FROM t"), "lights|number\n1|1")
}

func TestNoRecordsStillMakeAFile(t *testing.T) {
	testkit.Need(t, "duckdb")
	options := Options{Format: "parquet", Game: testkit.Game(t, "2000"), Solutions: big.NewInt(27)}
	testkit.Want(t, "the games", query(t, solve("", options, nil), "SELECT count(game) AS n FROM t"), "n\n0")
}

func TestPandasReadsIntegersWithNullsExactly(t *testing.T) {
	testkit.Need(t, "duckdb")
	testkit.Need(t, "python", "pandas", "pyarrow", "fastparquet")
	folder := t.TempDir()
	testkit.Output(t, folder, "duckdb", "-c", `COPY (FROM (VALUES ('11/', 9007199254740993, 7::UTINYINT),
		('10/', NULL, NULL)) rows(board, seed, stars)) TO 'log.parquet'`)
	log := testkit.Must(os.ReadFile(filepath.Join(folder, "log.parquet")))
	options := Options{Format: "parquet", Fields: []string{"seed", "stars", "lights", "min_presses"}}
	var answers []answer.Answer
	file := testkit.Must(parquetfile.NewRecordReader(bytes.NewReader(log), int64(len(log))))
	for level, err := range pack.Parquet(file, "log", pack.Options{KeepInput: true, Carried: options.Fields}).Levels() {
		answers = append(answers, testkit.Must(new(answer.Solvers).Answer(testkit.Must(level, err),
			options.Questions())))
	}
	var solved bytes.Buffer
	testkit.Check(NewAnswerWriter(&solved, options).WriteAnswers(answers))
	testkit.Check(os.WriteFile(filepath.Join(folder, "t.parquet"), solved.Bytes(), 0o600))
	// pyarrow opens the file itself: its threads can abort Python's exit if they hold a file that pandas opened.
	const script = `import pandas, pyarrow.fs
for engine, files in ("pyarrow", pyarrow.fs.LocalFileSystem()), ("fastparquet", None):
    frame = pandas.read_parquet("t.parquet", engine=engine, filesystem=files)
    print(*frame.dtypes, *frame["seed"], *frame["min_presses"])`
	const line = "Int64 UInt8 int64 Int64 9007199254740993 <NA> 1 <NA>"
	testkit.Want(t, "both engines", testkit.Output(t, folder, "python", "-c", script), line+"\n"+line)
}
