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

	"lightsout/internal/jsontext"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// mend returns the pack afterwards, and each change in words.
func mend(t testing.TB, path string, reading pack.Options) (after string, changes []string) {
	file := testkit.Must(Open(path, reading, false))
	defer file.Close()
	levels, err := file.Mend(new(answer.Solvers))
	if err != nil {
		t.Errorf("%v", err)
	}
	for _, level := range levels {
		if level.Change != "" {
			changes = append(changes, level.Change)
		}
	}
	return string(testkit.Must(os.ReadFile(path))), changes
}

// marks stand around each value that is mended, as «old→new».
var marks = regexp.MustCompile(`(?s)«(.*?)→(.*?)»`)

func TestWhatIsMendedAndWhatStays(t *testing.T) {
	unproven := testkit.HardLevel + " 2000\n"
	for _, c := range []struct{ marked, want string }{
		{"name,board,par\nWarm-up,110/100/000,«3→1»\n", "par 3 is now 1"},
		{"board,par,min_presses\n110/100/000,«3→1»,1\n", "par 3 is now 1"},
		{"board,Par,by\n110/100/000,«→1»,me\n110/100/000«→,1»\n", "Par is now 1|Par is now 1"},
		{"board,by,par,lights\n110/100/000«→,,1,3»\n", "par is now 1; refreshed lights"},
		{"board,moves\n110/100/000,«→1»\n11/10,«2→1»\n11/10,R1C1\n", "moves is now 1|moves 2 is now 1"},
		{"board,moves\n110/100/000,\n11/10,R1C1\n", ""},
		{"board,par,presses\n11/10,1,4\n11/10,«3→1»,\n", "par 3 is now 1"},

		{"board,par,lights,solution,presses\n110/100/000,1,«5→3»,«000/010/000→100/000/000»,«R2C2→R1C1»",
			"refreshed lights, solution, presses"},
		{"board,par,solution,lights\n110/100/000,«3→1»,see notes,many", "par 3 is now 1"},
		{"board,par,solution\n110/100/000,«3→1»,R1C1 R2C2 R2C2", "par 3 is now 1"},
		{"board,par,solution,lights\n110/100/000,1,,3.0", ""},
		{"board,solution\n110/100/000,«R3C3→R1C1»\n11/10,«→R1C1»", "refreshed solution|refreshed solution"},
		{"board,solution\n11/10,«100/000/000→10/00»", "refreshed solution"},
		{"board,solution,by\r\n11/10,\"«00\r\n01→10/00»\",me", "refreshed solution"},
		{"board,par,solvable,solution,proof\n10/,1,«TRUE→false»,«10/→»,«→R1C1 R1C2»",
			"refreshed solvable, solution, proof"},
		{"number,board,canonical_board\n1,10/00,10/00\n«2→8»,00/01,«11/00→10/00»", "refreshed number, canonical_board"},
		{"number,board,par\n1,11/10,«2→1»\n2,00/01,3", "par 2 is now 1"},
		{"board,all_solutions\n11/,«00/ 11/→10/ 01/»", "refreshed all_solutions"},
		{"board,game,presses\n100/000/000,3x3 lit-only,«R1C1 R1C3 R2C3 R3C1 R3C2→" +
			"R1C1 R1C2 R1C3 R1C2 R2C3 R2C1 R3C1 R2C1 R3C2»", "refreshed presses"},

		{`{"board":"11/10","par":«"3"→"1"»,"solution":«[[0,0],[0,1]]→[[1,0],[0,0]]»,"presses":«["R2C2"]→["R1C1"]»}`,
			"par 3 is now 1; refreshed solution, presses"},
		{`[{"board":"11/10","par":«null→1»,"presses":«"R2C2"→"R1C1"»},{"board":"11/10"}]`,
			"par is now 1; refreshed presses"},

		{"Level 1 («3 presses→1 press»)\n110/100/000\nTwo (1 Move)\n11/10 «2→1»\n\nHard [«1 tap→4 taps»]\n11/11",
			"the claim 3 is now 1|the claim 2 is now 1|the claim 1 is now 4"},
		{"[1 1\n 1 0] «3→1» ,,\n", "the claim 3 is now 1"},
		{unproven, ""},
	} {
		after, changes := mend(t, saved(t, "p", marks.ReplaceAllString(c.marked, "$1")), pack.Options{})
		testkit.Want(t, "the pack", after, marks.ReplaceAllString(c.marked, "$2"))
		testkit.Want(t, c.marked, strings.Join(changes, "|"), c.want)
	}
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
		"1 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 12\n": "would not read back",
	} {
		path = saved(t, "p.csv", text)
		file := testkit.Must(Open(path, pack.Options{}, false))
		testkit.Check(os.WriteFile(path, []byte("saved meanwhile"), 0o600))
		_, err := file.Mend(new(answer.Solvers))
		file.Close()
		testkit.WantError(t, err, cause)
		testkit.Want(t, "the file", string(testkit.Must(os.ReadFile(path))), "saved meanwhile")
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
				level.claim, level.lights = "«→"+level.claim+"»", "«99→"+level.lights+"»"
			}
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
		row("Board", rapid.SampledFrom([]string{"par", "Min Presses"}).Draw(r, "claim's name"), "lights", "notes")
	for _, level := range drawLevels(r, true) {
		text += row(level.board, level.claim, level.lights, level.note)
	}
	return text
}

func drawJSON(r *rapid.T) string {
	shape := rapid.SampledFrom([][3]string{
		{"", "\n", "\n"}, {"[", ",", "]"}, {"[\n  ", ",\n  ", "\n]\n"},
		{`{"by": "me", "levels": [`, ", ", `], "n": 1.50}`},
	}).Draw(r, "shape")
	var objects []string
	for _, level := range drawLevels(r, true) {
		members := rapid.Permutation([]string{
			`"board": "` + level.board + `"`, `"par" :` + strings.Replace(level.claim, "«→", "«null→", 1),
			`"lights":  ` + level.lights, `"notes": {"par": 3, "text": ` + jsontext.Quote(level.note) + "}",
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
		if got, _ := mend(t, path, pack.Options{}); got != want {
			r.Fatalf("got %q, want %q", got, want)
		}
		if _, changes := mend(t, path, pack.Options{}); changes != nil {
			r.Fatalf("mending again gave %q", changes)
		}
	})
}
