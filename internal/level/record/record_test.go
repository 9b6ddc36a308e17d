package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestEveryFormatReadsBack(t *testing.T) {
	readsBack := func(t *testing.T, game puzzle.Game) {
		var solvers answer.Solvers
		for _, format := range []string{"text", "grid", "csv", "json", "jsonl"} {
			var records []answer.Answer
			var want []pack.Level
			for i, name := range []string{`=HYPERLINK("a", "b")`, "'-1", "two\nlines"} {
				level := pack.Level{Game: game, Board: game.Press(game.Goal(), game.PressesOf(i%len(game.Buttons())))}
				if !NeedsOnlyLevels(format) {
					level.Name = name
				}
				record := testkit.Must(solvers.Answer(level, answer.Questions{}))
				records = append(records, record)
				if format != "text" {
					level.Claims = []pack.Claim{{Presses: record.MinPresses}}
				}
				want = append(want, level)
			}
			var text bytes.Buffer
			testkit.Check(NewPackWriter(&text, Options{Format: format}).WriteAnswers(records))
			if format == "csv" && !strings.Contains(text.String(), "\n\"'=HYPERLINK") {
				t.Errorf("a spreadsheet would run the name in\n%s", &text)
			}
			testkit.Want(t, text.String(), fmt.Sprint(readBack(t, text.String(), game)), fmt.Sprint(want))
		}
	}
	testkit.EachGame(t, []string{"1x1", "4x1", "1x4", "5x5", "9x2"}, readsBack)
	testkit.EachRandomGame(t, 20, readsBack)
}

func readBack(t *testing.T, text string, game puzzle.Game) (levels []pack.Level) {
	options := pack.Options{Known: game.WithAllSymmetries(false).Spec()}
	for level, err := range pack.Text(strings.NewReader(text), "pack", options).Levels() {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		read := pack.Level{Name: level.Name, Game: level.Game, Board: level.Board}
		for _, claim := range level.Claims {
			read.Claims = append(read.Claims, pack.Claim{Presses: claim.Presses})
		}
		levels = append(levels, read)
	}
	return levels
}

// solve prints the records of a pack as the command does, with any error after them.
func solve(input string, options Options, columns map[string]string) string {
	var text strings.Builder
	reading := pack.Options{Columns: columns, KeepInput: options.CarriesInput()}
	err := NewAnswerWriter(&text, options).WriteAll(pack.Text(strings.NewReader(input), "pack", reading),
		new(answer.Solvers), asking(options.Questions()), nil)
	if err != nil {
		return text.String() + err.Error()
	}
	return text.String()
}

func TestChosenFields(t *testing.T) {
	const (
		table   = "ID,Board,Lights,note,note,\n007,11/10,9,'=1+1,\"a,b\",-\n8,00/01\n"
		objects = `{"z": 1.50, "board": "11/10", "Tags": [1,` + "\n" + `{"a": null}], "who": "-é", "no": null}` + "\n" +
			`{"who": true, "board": "00/01", "z": -2}` + "\n"
		grows = `{"board": "1/"}` + "\n" + `{"board": "0/", "late": 1}`
		mixed = "11/10\n# game: 2x2 goal=same\n01/00\n"
	)
	for _, c := range []struct{ input, format, fields, want string }{
		{table, "csv", "id,LIGHTS,min presses", "ID,lights,min_presses\n007,3,1\n8,1,3\n"},
		{table, "csv", "input,number", "ID,Board,Lights,note,note_5,column_6,number\n" +
			"007,11/10,9,'=1+1,\"a,b\",'-,7\n8,00/01,,,,,8\n"},
		{table, "jsonl", "note,id,id", `{"note":"=1+1","ID":"007"}` + "\n" + `{"note":"","ID":"8"}` + "\n"},
		{table, "csv", "note", "note\n'=1+1\n\"\"\n"},
		{table, "jsonl", "name,reaches,proof", strings.Repeat(`{"name":null,"reaches":null,"proof":null}`+"\n", 2)},
		{table, "csv", "game,canonical_board", "game,canonical_board\n2x2,11/10\n2x2,10/00\n"},
		{table, "csv", "boards", `--fields: there is no field "boards"; use default, input, name, board, rule, wrap, ` +
			"lights, solvable, solutions, min_presses, optimal_solutions, solution, presses, proof, repairs, " +
			"game, reaches, number, min_presses_at_least, canonical_board, lights_left, closest, closest_presses, " +
			"ID, note, note_5, column_6"},
		{objects, "jsonl", "input", `{"z":1.50,"board":"11/10","Tags":[1,{"a":null}],"who":"-é","no":null}` + "\n" +
			`{"who":true,"board":"00/01","z":-2}` + "\n"},
		{objects, "json", "tags", "[\n" + `{"Tags":[1,{"a":null}]},` + "\n" + `{"Tags":null}` + "\n]\n"},
		{objects, "csv", "input", "z,board,Tags,who,no\n" + `1.50,11/10,"[1,{""a"":null}]",'-é,` +
			"\n-2,00/01,,true,\n"},
		{grows, "jsonl", "lights,input", `{"lights":1,"board":"1/"}` + "\n" + `{"lights":0,"board":"0/","late":1}` +
			"\n"},
		{grows, "csv", "lights,input", "lights,board\n1,1/\n" +
			`record 2 has the field "late", but the first had not, ` +
			"so there is no column for it; name the fields, or use --format jsonl"},
		{mixed, "csv", "game,reaches", "game,reaches\n2x2,\n2x2 goal=same,1\n"},
		{mixed, "csv", "input", "--fields leaves no field to print"},
		{
			"1/\n\n" + strings.Repeat("1", 54) + "/", "jsonl", "number",
			`{"number":1}` + "\n" + `{"number":"18014398509481983"}` + "\n",
		},
	} {
		got := solve(c.input, Options{Format: c.format, Fields: strings.Split(c.fields, ",")}, nil)
		testkit.Want(t, c.fields+" as "+c.format, got, c.want)
	}
}

func TestTheDefaultColumnsAreTheSameForAnyGame(t *testing.T) {
	const mixed = "11/10\n# game: 2x2 goal=same\n01/00\n"
	testkit.Want(t, "CSV", solve(mixed, Options{Format: "csv"}, nil),
		"name,board,rule,wrap,lights,solvable,solutions,min_presses,optimal_solutions,solution,presses,proof,repairs,"+
			"game,reaches\n,11/10,cross,false,3,true,1,1,1,10/00,R1C1,,,2x2,\n"+
			",01/00,cross,false,1,true,2,1,1,00/10,R2C1,,,2x2 goal=same,1\n")
	lines := strings.Split(solve(mixed, Options{Format: "jsonl"}, nil), "\n")
	testkit.Want(t, "the game in JSON", strings.Contains(lines[0], `"game":"2x2"`), true)
	testkit.Want(t, "reaches in JSON", fmt.Sprint(strings.Contains(lines[0], "reaches"), lines[1][len(lines[1])-12:]),
		`false"reaches":1}`)
}

func TestEachRecordsOwnAttemptIsRated(t *testing.T) {
	columns := map[string]string{"attempt": "Moves"}
	options := Options{Format: "csv", Rated: true, Fields: []string{"attempt"}}
	testkit.Want(t, "CSV",
		solve("board,moves\n11/10,R1C1\n11/10,\n11/10,\"R1C2,R1C2 R2C2\"\n11/10,R3C1", options, columns),
		"attempt_pressed,attempt_presses,attempt_solved,attempt_over_minimum,attempt_left,attempt_rest\n"+
			"1,R1C1,true,0,00/00,\n0,,false,0,11/10,R1C1\n3,R2C2,false,2,10/01,R1C1 R2C2\n"+
			"line 5: the attempt: R3C1 is off the 2x2 board, which runs from R1C1 to R2C2; "+
			"to go on past such attempts, add attempt_error to --fields")
	options.Format, options.Fields = "jsonl", []string{"attempt_solved", "solvable"}
	testkit.Want(t, "JSON", solve(`{"board": "11/10", "moves": ["R1C1"]}`, options, columns),
		`{"attempt_solved":true,"solvable":true}`+"\n")
}

func TestOnlyWhatAFieldNeedsIsAsked(t *testing.T) {
	nothing := answer.Questions{SkipMinimum: true, SkipProof: true}
	for fields, want := range map[string]answer.Questions{
		"id,input,board,solvable,solutions,number,attempt_left": nothing, "default": {},
		"presses": {SkipProof: true}, "attempt": {SkipProof: true}, "repairs": {SkipMinimum: true},
		"canonical_board": {Canonical: true, SkipMinimum: true, SkipProof: true},
	} {
		testkit.Want(t, fields, Options{Rated: true, Fields: strings.Split(fields, ",")}.Questions(), want)
	}
	// No field changes with the others that are asked for.
	const input = "board,go\n110/011,R1C1\n100/000,R2C2\n"
	all := Options{Format: "jsonl", Rated: true, All: true}
	all.Fields = namesOf(all.namedFields())
	whole := solve(input, all, map[string]string{"attempt": "go"})
	for _, name := range slices.Clone(all.Fields) {
		all.Fields = []string{name}
		for line := range strings.Lines(solve(input, all, map[string]string{"attempt": "go"})) {
			testkit.Want(t, line, strings.Contains(whole, line[1:len(line)-2]), true)
		}
	}
}

func TestFieldsAreCheckedBeforeAnyWork(t *testing.T) {
	testkit.WantError(t, Options{Format: "text", Fields: []string{"board"}}.Check(true), "not for text")
	testkit.WantError(t, Options{Format: "csv", Fields: []string{"id"}}.Check(false), `no field "id"`)
	testkit.Check(Options{Format: "csv", Fields: []string{"id"}}.Check(true))
}

// heapWatcher finds the most memory that is live at any write of a few.
type heapWatcher struct {
	writes int
	most   uint64
}

func (w *heapWatcher) Write(data []byte) (int, error) {
	if w.writes%100 == 0 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.most = max(w.most, stats.HeapAlloc)
	}
	w.writes++
	return len(data), nil
}

func TestAllSolutionsAreNeverHeld(t *testing.T) {
	if testing.Short() {
		t.Skip("prints 300 MB")
	}
	game := testkit.Game(t, "19x19") // whose 65,536 solutions take 5 MB even as bits
	dark := testkit.Must(new(answer.Solvers).Answer(pack.Level{Game: game, Board: game.Dark()},
		answer.Questions{All: true}))
	for _, format := range []string{"text", "csv", "json", "matlab"} {
		var before, during heapWatcher
		testkit.Must(before.Write(nil))
		testkit.Check(NewAnswerWriter(&during, Options{Format: format, All: true}).WriteAnswers([]answer.Answer{dark}))
		if during.writes < 10 || during.most > before.most+2<<20 {
			t.Errorf("%s: the heap grew from %d to %d bytes over %d writes",
				format, before.most, during.most, during.writes)
		}
	}
	testkit.WantError(t, NewAnswerWriter(io.Discard,
		Options{Format: "parquet", All: true}).WriteAnswers([]answer.Answer{dark}),
		"16 MiB")
}

func TestTheFormatsForPeople(t *testing.T) {
	const input = "board,game\n011/001/000,3x3\n11000/10000/00000/00000/00000,5x5\n10/,2x1\n"
	testkit.Want(t, "MATLAB", solve(input, Options{Format: "matlab"}, nil), "[7]\n[1]\nNaN % unsolvable\n")
	text := solve(input, Options{Format: "text"}, nil)
	testkit.Want(t, text, strings.HasPrefix(text, "011/001/000 (3x3)\n  1 press: R1C3\n  1 solution, 1 optimal\n"+
		"11000/10000/00000/00000/00000\n  1 press: R1C1\n  4 solutions, 1 optimal\n10/ (2x1)\n  unsolvable: "), true)
}

func TestAnErrorBeforeAnyRecordPrintsNothing(t *testing.T) {
	for _, format := range AnswerFormats {
		var text strings.Builder
		err := NewAnswerWriter(&text, Options{Format: format, Game: puzzle.Classic()}).WriteAll(
			pack.Failed(io.EOF), new(answer.Solvers), nil, nil)
		testkit.Want(t, format, fmt.Sprint(err, text.Len()), "EOF 0")
	}
}

func TestACarriedKeyIsFoundWhereverItMoves(t *testing.T) {
	const input = `{"a": 1, "A": 2, "board": "1/"}` + "\n" + `{"board": "1/", "A": 3, "a": 4}` + "\n" +
		`{"board": "1/", "A": 5}` + "\n"
	testkit.Want(t, "the values", solve(input, Options{Format: "csv", Fields: []string{"a"}}, nil), "a\n1\n4\n5\n")
}

func TestACellIsOneFieldAsCSVAndJSONHaveIt(t *testing.T) {
	level := pack.Level{Game: testkit.Game(t, "3x1"), Board: testkit.Board("101/")}
	a := testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{}))
	testkit.Want(t, "lights", CellOf("lights", &a), Cell{"2", "2"})
	testkit.Want(t, "presses", CellOf("presses", &a), Cell{"R1C1 R1C3", `["R1C1","R1C3"]`})
}

func TestEveryDataFormatTakesFields(t *testing.T) {
	for _, format := range []string{"csv", "tsv", "json", "jsonl", "parquet"} {
		testkit.Want(t, format, Options{Format: format, Fields: []string{"board"}}.Check(false), nil)
	}
	got := solve("board,symbols\nab/bb,ab\n", Options{Format: "csv", Fields: []string{"board", "game"}}, nil)
	testkit.Want(t, "with symbols that are not asked for", got, "board,game\n01/11,2x2\n")
}

func asking(asked answer.Questions) Solve {
	return func(w *answer.Worker, a *answer.Answer, _ int, level *pack.Level) error {
		return w.Answer(a, level, asked)
	}
}

func TestTheClosestBoardAndAnOptimalAttemptAreFields(t *testing.T) {
	options := Options{Format: "csv", Rated: true, Fields: []string{"lights_left", "closest", "attempt_optimal"}}
	got := solve("board,try\n10/,R1C1\n11/,R1C1\n11/,R1C1 R1C2 R1C1\n", options, map[string]string{"attempt": "try"})
	testkit.Want(t, "the records", got, "lights_left,closest,attempt_optimal\n1,10/,false\n0,00/,true\n0,00/,false\n")
}

func TestAFieldThatIsAlsoNamedIsNeverLeftOut(t *testing.T) {
	for _, fields := range [][]string{{"name", "default"}, {"default", "name"}} {
		got := solve("11/", Options{Format: "jsonl", Fields: fields}, nil)
		testkit.Want(t, got, strings.HasPrefix(got, `{"name":null,"board"`), true)
	}
}

func TestAValueWithNoTextIsRefusedOnlyIfItIsPrinted(t *testing.T) {
	var level pack.Level
	for level = range pack.Text(strings.NewReader("board,image,by\n11/,,me"), "log",
		pack.Options{KeepInput: true}).Levels() {
		level.Input.Values[1].Err = io.ErrNoProgress
	}
	answers := []answer.Answer{testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{}))}
	for field, want := range map[string]bool{"image": true, "by": false} {
		err := NewAnswerWriter(io.Discard, Options{Format: "csv", Fields: []string{field}}).WriteAnswers(answers)
		testkit.Want(t, field, errors.Is(err, io.ErrNoProgress), want)
	}
}
