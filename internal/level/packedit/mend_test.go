package packedit

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// mendAll does as check --fix does, and lists each change in words.
func mendAll(file *File, changes *[]string) error {
	return file.Mend(new(audit.Audit), &answer.Solvers{Effort: new(0)},
		func(_ *pack.Level, findings []audit.Finding) error {
			for _, finding := range findings {
				if finding.Fix != nil {
					*changes = append(*changes, finding.Message)
				}
			}
			return nil
		})
}

// mend returns the pack afterwards, and each change in words.
func mend(t testing.TB, path string, reading pack.Options) (after string, changes []string) {
	file := testkit.Must(Open(path, reading, false))
	defer file.Close()
	if err := mendAll(file, &changes); err != nil {
		t.Errorf("%v", err)
	}
	return string(testkit.Must(os.ReadFile(path))), changes
}

// marks stand around each value that is mended, as «old→new».
var marks = regexp.MustCompile(`(?s)«(.*?)→(.*?)»`)

// own are the columns that make records lightsout's own.
const own = "solvable,solutions,optimal_solutions"

// wantMended also wants one change for each mark, and none from mending again.
func wantMended(t *testing.T, reading pack.Options, packs ...string) {
	t.Helper()
	for _, marked := range packs {
		path := saved(t, "p", marks.ReplaceAllString(marked, "$1"))
		after, changes := mend(t, path, reading)
		testkit.Want(t, "the pack", after, marks.ReplaceAllString(marked, "$2"))
		testkit.Want(t, fmt.Sprint("the count of ", changes), len(changes), strings.Count(marked, "«"))
		_, changes = mend(t, path, reading)
		testkit.Want(t, "mending again", fmt.Sprint(changes), "[]")
	}
}

func TestClaimsAreMended(t *testing.T) {
	wantMended(t, pack.Options{},
		"name,board,par\nWarm-up,110/100/000,«3→1»\n",
		"board,Min. moves\n110/100/000,«TBD→1»\n11/10,«#REF!→1»\n11/10,\"«1,000→1»\"\n",
		"board,Par (moves),by\n110/100/000,«→1»,me\n110/100/000«→,1»\n",
		"board,par,presses\n11/10,1,4\n11/10,«3→1»,\n",
		`[{"board":"11/10","par":«null→1»},{"board":"11/10"},{"board":"11/10","par":«"3"→"1"»}]`,
		`{"board":"11/10","par":«"TBD"→1»}`,
		`{"a":{"board":"11/10","more":[{"par":2,"board":"11/10"}],"par":«3→1»},"b":[[{"board":"1","par":«4→1»}]]}`,
		"Level 1 («3 presses→1 press»)\n110/100/000\nTwo (1 Move)\n11/10 «2→1»\n\nHard [«1 tap→4 taps»]\n11/11",
		"Hard - «1 press→4 presses»\n11/11\nHarder: «3 Moves→4 Moves»\n11/11",
		"[1 1\n 1 0] «3→1» ,,\n")
}

func TestWhatCheckDoesNotReportStays(t *testing.T) {
	wantMended(t, pack.Options{},
		"number,board,par\n1,100/000/000,5\n2,110/100/000,1",
		"name,lights,board,par,solution\na,9,110/100/000,«2→1»,\nb,many,11/10,«2→1»,see notes",
		"The 39 Steps\n110\n100\n000\n\n1,000 Steps\n11/10",
		"board,par,optimal\n110/100/000,3,1\n110/100/000,0,«2→1»\n11/10,,1",
		`{"board":"11/10","par":[1,3,5],"optimal":true}`, `{"board":"11/10","optimal":["R1C1"],"par":«3→1»}`,
		`{"board":"11/10","par":{"gold":3}}`, "board,par\n11/10,3/5/8\n11/10,yes\n11/10,«n/a→1»\n11/10,«-2.5→1»",
		"board,moves\n110/100/000,10\n11/10,\n",
		"board,par,solution\n110/100/000,«3→1»,R1C1 R2C2 R2C2",
		"board,par,solution\n10/,1,10/\n01/,,",
		testkit.HardLevel+" 2000\n")
}

func TestASolutionKeepsItsForm(t *testing.T) {
	const two = "110/101/011" // R1C1 and R3C3
	for notation, solutions := range map[string][]string{
		"names": {
			"«[1,0,0,0,1,0,0,0,0]→[1,0,0,0,0,0,0,0,1]»", `«"000010000"→"100000001"»`, `«"x--/---/---"→"x--/---/--x"»`,
			"«[[0, 1, 0],\n [0, 0, 0],\n [0, 0, 0]]→[[1, 0, 0],\n [0, 0, 0],\n [0, 0, 1]]»", `«"r2c2"→"r1c1 r3c3"»`,
			`«["R2C2"]→["R1C1","R3C3"]»`, `«"R1C2; R2C2; R3C2."→"R1C1; R3C3."»`, `«[]→["R1C1","R3C3"]»`,
			"«[" + strings.Repeat("false,", 8) + "false]→[true," + strings.Repeat("false,", 7) + "true]»",
		},
		"index0":  {`«"1,2,3"→"0,8"»`, "«[ 4 ]→[ 0, 8 ]»", "4"},
		"rowcol1": {"«[[2, 2]]→[[1, 1],[3, 3]]»", `«"(1,2), (2,1)"→"(1,1), (3,3)"»`},
	} {
		notations, _ := puzzle.PressNotations()
		for _, solution := range solutions {
			wantMended(t, pack.Options{PressesAs: notations[notation]}, `{"board":"`+two+`","solution":`+solution+"}")
		}
	}
	wantMended(t, pack.Options{},
		"board,solution,by\r\n11/10,\"«00\r\n01→10\r\n00»\",me",
		"board,solution,presses\n00/00,«10/00→00/00»,\"«[\"\"R1C1\"\"]→[]»\"",
		"board,game,presses\n100/000/000,3x3 lit-only,«R1C1 R1C3 R2C3 R3C1 R3C2→"+
			"R1C1 R1C2 R1C3 R1C2 R2C3 R2C1 R3C1 R2C1 R3C2»")
}

func TestOwnRecordsAreRefreshed(t *testing.T) {
	_, hard, _ := strings.Cut(testkit.HardLevel, "\n")
	const named = `"size":2,"buttons":[{"name":"a","toggles":[0,1]},{"name":"b","toggles":[2]}]`
	wantMended(t, pack.Options{},
		"board,"+own+",lights,number,presses\n110/100/000,TRUE,1.0,1,«5→3»,77,r1c1\n"+
			"11/10«→,true»«→,1»«→,1»«→,3»«→,,R1C1»",
		"board,"+own+",par,solution,proof\n10/,«TRUE→FALSE»,«2→0»,«2→0»,1,«10/→»,«→R1C1 R1C2»",
		"board,"+own+",solution\n11/10,true,«4→1»,1,«100/000/000→10/00»\n11/10,true,1,1,see notes",
		"board,"+own+",all_solutions,canonical_board\n11/,true,2,2,«00/ 11/→10/ 01/»,«10/→11/»",
		`{"board":"11/00",`+named+`,"solvable":true,"solutions":1,"optimal_solutions":1,`+
			`"closest_presses":«["b"]→["a"]»}`,
		// Neither the count of optimal solutions nor the closest board is proven.
		"game,board,"+own+",closest\n21x21 rowcol states=4,"+hard+",true,«1→"+solutionsOfHard()+"»,«1→»,«11/10→»")
}

func solutionsOfHard() string {
	for level, err := range pack.Text(strings.NewReader(testkit.HardLevel), "", pack.Options{}).Levels() {
		testkit.Check(err)
		return testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{SkipMinimum: true})).Solutions.String()
	}
	return ""
}

// TestOurOwnOutputHasNoFindings holds for every field that can be printed, whether or not a search gave up.
func TestOurOwnOutputHasNoFindings(t *testing.T) {
	var names []string
	for _, field := range schema.Fields {
		if field.Shown != 0 && field.Shown&schema.WithAll == 0 {
			names = append(names, field.Name)
		}
	}
	for _, format := range []string{"csv", "jsonl"} {
		for _, text := range []string{"110/100/000", "10/", "# game: 3x3 states=3 goal=same\n120/100/000",
			testkit.HardLevel} {
			options, printed := record.Options{Format: format, Fields: names, Rated: true}, new(strings.Builder)
			for level, err := range pack.Text(strings.NewReader(text), "", pack.Options{}).Levels() {
				testkit.Check(err)
				level.Attempt = new("R1C1")
				solved := testkit.Must((&answer.Solvers{Effort: new(0)}).Answer(level, options.Questions()))
				testkit.Check(record.NewAnswerWriter(printed, options).WriteAnswers([]answer.Answer{solved}))
			}
			wantMended(t, pack.Options{Summary: func(line string) { t.Errorf("it said %s", line) }}, printed.String())
		}
	}
}

func TestAnEditThatWouldChangeAnotherCellIsRefused(t *testing.T) {
	const text = "board,by,par\n11/10,me,3\n"
	path := saved(t, "p.csv", text)
	file := testkit.Must(Open(path, pack.Options{}, false))
	defer file.Close()
	goAstray := func(level *pack.Level, findings []audit.Finding) error {
		astray := level.Input.Values[1]
		astray.End = level.Input.Values[2].End
		findings[0].Fix = &audit.Fix{Field: "by", New: "you", Value: astray}
		return nil
	}
	testkit.WantError(t, file.Mend(new(audit.Audit), new(answer.Solvers), goAstray), "line 2: its levels would change")
	testkit.Want(t, "the file", string(testkit.Must(os.ReadFile(path))), text)
}

func TestMendingGoesByTheChosenColumns(t *testing.T) {
	const marked = `{"board":"11/10","meta":{"best":«3→1»},"par":3,"solution":"01/00"}`
	reading := pack.Options{Columns: map[string]string{"min_presses": "meta.best", "solution": ""}}
	after, _ := mend(t, saved(t, "p", marks.ReplaceAllString(marked, "$1")), reading)
	testkit.Want(t, "the pack", after, marks.ReplaceAllString(marked, "$2"))
}

func TestAPackIsLeftAsItWasUnlessAllGoesWell(t *testing.T) {
	path := saved(t, "p.csv", "board,par\n11/10,1\n")
	before := testkit.Must(os.Stat(path))
	mend(t, path, pack.Options{})
	testkit.Want(t, "that a right pack is not replaced", os.SameFile(before, testkit.Must(os.Stat(path))), true)

	for text, cause := range map[string]string{
		"board,par\n11/10,3\n":                 "changed while this run was editing it",
		"board,par\n11/10,3\n11/1,3\n":         "row 2",
		"1 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 12\n": "would not read back",
	} {
		path = saved(t, "p.csv", text)
		file := testkit.Must(Open(path, pack.Options{}, false))
		if strings.HasPrefix(cause, "changed") {
			text += "11/11,4\n"
			testkit.Check(os.WriteFile(path, []byte(text), 0o600))
		}
		err := mendAll(file, new([]string))
		file.Close()
		testkit.WantError(t, err, cause)
		testkit.Want(t, "the file", string(testkit.Must(os.ReadFile(path))), text)
		testkit.Want(t, "the files", len(testkit.Must(os.ReadDir(filepath.Dir(path)))), 1)
	}
}

// drawnLevel is a level whose claim may be wrong, with marks around each value that must then change.
type drawnLevel struct{ board, claim, lights, note string }

func drawLevels(r *rapid.T, mayBeEmpty bool) (levels []drawnLevel) {
	game := puzzle.Game{Size: puzzle.Size{Width: 3, Height: 3}}
	for range rapid.IntRange(1, 5).Draw(r, "levels") {
		// Every set of presses on 3x3 is the only solution of its board.
		presses := puzzle.NewBoard(game.Size, rapid.Uint64Range(0, 511).Draw(r, "presses"))
		board := game.Press(game.Dark(), presses)
		level := drawnLevel{board.String(), fmt.Sprint(presses.Count()), fmt.Sprint(board.Count()),
			rapid.SampledFrom([]string{"", "3", "Début", "a, b; c", `the "X"`, "two\nlines", " par 3 "}).Draw(r,
				"note")}
		switch rapid.IntRange(0, 3).Draw(r, "fault") {
		case 0:
			level.claim = fmt.Sprintf("«%d→%s»", presses.Count()+rapid.IntRange(1, 99).Draw(r, "error"), level.claim)
		case 1:
			if mayBeEmpty {
				level.claim = "«→" + level.claim + "»"
			}
		case 2: // The column is the user's own, though it has the name of one of ours.
			level.lights = "99"
		}
		levels = append(levels, level)
	}
	return levels
}

func drawCSV(r *rapid.T) string {
	separator := rapid.SampledFrom([]string{",", ";", "\t", "|"}).Draw(r, "separator")
	order, quotesAll := rapid.Permutation([]int{0, 1, 2, 3}).Draw(r, "order"), rapid.Bool().Draw(r, "quotes all")
	row := func(cells ...string) string {
		var written []string
		for _, at := range order {
			cell := cells[at]
			if quotesAll || strings.ContainsAny(cell, "\",;\n") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			} else if at != 3 && !strings.HasPrefix(cell, "«→") {
				cell = rapid.SampledFrom([]string{"", " "}).Draw(r, "gap") + cell +
					rapid.SampledFrom([]string{"", " "}).Draw(r, "gap")
			}
			written = append(written, cell)
		}
		return strings.Join(written, separator) + rapid.SampledFrom([]string{"\n", "\n\n"}).Draw(r, "end")
	}
	text := rapid.SampledFrom([]string{"", "My levels\n", "# a comment\n\n"}).Draw(r, "title") +
		row("Board", rapid.SampledFrom([]string{"par", "Min Presses"}).Draw(r, "claim's name"),
			rapid.SampledFrom([]string{"lights", "number", "solutions", "closest", "reaches"}).Draw(r, "user's name"),
			"notes")
	for _, level := range drawLevels(r, true) {
		text += row(level.board, level.claim, level.lights, level.note)
	}
	return text
}

func drawJSON(r *rapid.T) string {
	shape := rapid.SampledFrom([][3]string{
		{"", "\n", "\n"}, {"[", ",", "]"}, {"[\n  ", ",\n  ", "\n]\n"},
		{`{"by": "me", "levels": [`, ", ", `], "n": 1.50}`},
		{`{"worlds": [{"name": "a", "stages": [`, "]},\n{\"stages\": [", `]}]}`},
	}).Draw(r, "shape")
	var objects []string
	for _, level := range drawLevels(r, true) {
		members := rapid.Permutation([]string{
			`"board": "` + level.board + `"`, `"par" :` + strings.Replace(level.claim, "«→", "«null→", 1),
			`"lights":  ` + level.lights, `"notes": {"par": 3, "text": ` + jsontree.Quote(level.note) + "}",
		}).Draw(r, "members")
		objects = append(objects,
			"{"+strings.Join(members, rapid.SampledFrom([]string{",", " ,\n\t"}).Draw(r, "gap"))+"}")
	}
	return shape[0] + strings.Join(objects, shape[1]) + shape[2]
}

func drawText(r *rapid.T) string {
	text := rapid.SampledFrom([]string{"", "# game: 3x3\n", "# 7 notes\n"}).Draw(r, "start")
	for i, level := range drawLevels(r, false) {
		text += fmt.Sprintf(rapid.SampledFrom([]string{
			"%[2]s %[3]s\n\n", "  %[2]s,%[3]s,,\n# par 3\n\n", "Level %[1]d (par %[3]s)\n%[4]s\n\n",
			"Stage %[1]d, moves: %[3]s\n%[2]s\n\n",
		}).Draw(r, "layout"), i+1, level.board, level.claim, strings.ReplaceAll(level.board, "/", "\n"))
	}
	return text
}

func TestEveryByteThatIsNotMendedStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pack")
	testkit.Property(t, 600, func(r *rapid.T) {
		marked := rapid.OneOf(rapid.Custom(drawCSV), rapid.Custom(drawJSON), rapid.Custom(drawText)).Draw(r, "pack")
		if rapid.Bool().Draw(r, "lacks its last line end") {
			marked = strings.TrimRight(marked, "\n")
		}
		marked = strings.ReplaceAll(marked, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(r, "line end"))
		encoder := rapid.SampledFrom([]encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		}).Draw(r, "encoding").NewEncoder()

		testkit.Check(os.WriteFile(path, []byte(testkit.Must(encoder.String(marks.ReplaceAllString(marked, "$1")))),
			0o600))
		want := testkit.Must(encoder.String(marks.ReplaceAllString(marked, "$2")))
		before := testkit.Must(os.Stat(path))
		got, changes := mend(t, path, pack.Options{})
		if got != want || len(changes) != strings.Count(marked, "«") {
			r.Fatalf("got %q and %q, want %q", got, changes, want)
		}
		if os.SameFile(before, testkit.Must(os.Stat(path))) != (changes == nil) {
			r.Fatalf("a pack must be replaced exactly if it has findings")
		}
		if _, changes := mend(t, path, pack.Options{}); changes != nil {
			r.Fatalf("mending again gave %q", changes)
		}
	})
}
