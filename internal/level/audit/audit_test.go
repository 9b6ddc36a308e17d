package audit

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/textfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// run audits a pack, and lists each finding as its line, kind and message.
func run(t *testing.T, text string) (*Audit, string) {
	t.Helper()
	a := &Audit{}
	var lines []string
	list := func(findings ...Finding) {
		for _, finding := range findings {
			lines = append(lines, fmt.Sprint(finding.Line, " ", finding.Kind, ": ", finding.Message))
		}
	}
	levels := pack.Text(strings.NewReader(text), "pack", pack.Options{KeepInput: true})
	testkit.Check(a.CheckAll(levels, &answer.Solvers{Effort: new(0)}, Listener{
		Level:  func(_ *pack.Level, findings []Finding) error { list(findings...); return nil },
		Unread: func(finding Finding, _ error) error { list(finding); return nil },
	}))
	return a, strings.Join(lines, "\n")
}

var unproven = testkit.HardLevel + " "

func TestEachKindOfFinding(t *testing.T) {
	const stored = "board,solution\n110/100/000,"
	const ordered = "board,lit_only,presses\n110/100/000,true,"
	for text, want := range map[string]string{
		"110/100/000 1\n010/111/010":  "",
		"110/100/000 2":               "1 wrong_claim: wrong claim of 2; the minimum is 1 press: R1C1",
		"10/ 1":                       "1 unsolvable: unsolvable; to make it solvable, change one light of R1C1 R1C2",
		"110/100/000\n110/100/000":    "2 duplicate: duplicate of line 1",
		"110/100/000\n000/001/011":    "2 duplicate: duplicate of line 1, rotated or reflected",
		"11/10\n# game: 2x2 x\n11/11": "",
		stored + "100/000/000":        "",
		stored + "r1c1":               "",
		stored + "R3C3": "2 wrong_solution: the stored solution does not solve it, " +
			"but leaves 110/101/011",
		stored + "R1C1 R2C2 R2C2": "2 long_solution: the stored solution has 3 presses, but the minimum is 1",
		stored + "10/00": "2 unread_solution: could not read the stored solution: the board is 2x2, " +
			"not 3x3",
		"board,par,optimal\n110/100/000,3,1":   "",
		"board,par,optimal\n110/100/000,TBD,1": "",
		"board,par,optimal\n110/100/000,0,1":   "2 wrong_claim: wrong claim of 0 in par; the minimum is 1 press",
		"board,par\n110/100/000,#REF!":         `2 wrong_claim: wrong claim of "#REF!"; the minimum is 1 press`,
		"board,par\n110/100/000,":              "2 missing_claim: par is empty; the minimum is 1 press",
		"board,Moves\n110/100/000,10": "2 wrong_claim: wrong claim of 10; the minimum is 1 press: R1C1; " +
			"it may be a limit, so --fix changes it only with --column min_presses=Moves",
		"board,lights\n110/100/000,9": "",
		"board,solvable,solutions,optimal_solutions\n110/100/000,TRUE,1.0,2": "2 stale_field: " +
			"optimal_solutions is stale: it is 2, but should be 1",
		"Easy (2 moves)\n110/100/000 1":   "2 wrong_claim: wrong claim of 2; the minimum is 1 press",
		"board,presses\n110/100/000,R3C3": "2 wrong_solution: the stored list of presses does not solve it",
		ordered + "R1C1":                  "",
		ordered + "R3C3 R1C1 R3C3":        "2 wrong_solution: the stored list of presses cannot be played",
		unproven + "2000":                 "2 wrong_claim: wrong claim of 2000; it can be solved in ",
		unproven + "0":                    "2 wrong_claim: wrong claim of 0; it needs at least ",
		unproven + "20":                   "2 unverified: could not verify the claim of 20: its ",
	} {
		_, got := run(t, text)
		if !strings.HasPrefix(got, want) || want == "" && got != "" || strings.Contains(got, "\n") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTotals(t *testing.T) {
	a, found := run(t, "board,min_presses,solution\n110/100/000,2,R3C3\n011/001/000,1,\n10/,,\n000/000/000,,\n11/1")
	testkit.Want(t, found, strings.Contains(found, "\n6 malformed: pack line 6: row 2 has 1 cell"), true)
	testkit.Want(t, "the totals", a.Totals,
		Totals{Levels: 4, Claims: 2, MissingClaims: 1, Unsolvable: 1, WrongClaims: 1, WrongSolutions: 1, Duplicates: 1,
			AlreadySolved: 1, Malformed: 1})
	summary, histogram, _ := strings.Cut(a.Summary(), "\n\n")
	testkit.Want(t, "the summary", summary,
		"4 levels (3x3, 2x1) with 2 claims: 1 unsolvable level, 1 wrong claim, 1 duplicate, 1 wrong solution, "+
			"1 missing claim, 1 level already solved")
	testkit.Want(t, "the histogram's rows", strings.Count(histogram, "%"), 2)
	testkit.Want(t, "by minimum", fmt.Sprint(a.byMinimum), "[1 2]")

	a, _ = run(t, unproven+"20")
	testkit.Want(t, "with no minimum known", a.Summary(),
		"1 level (21x21 rowcol states=4) with 1 claim: 0 unsolvable levels, 0 wrong claims, 0 duplicates, "+
			"1 claim not verified\n")
}

func TestJSONHasNoNullsAndReadsBack(t *testing.T) {
	if text := asJSON(new(Audit)); strings.Count(text, "[]") != 3 {
		t.Errorf("an empty audit is %s", text)
	}
	var read struct{ Findings []Finding }
	kept := []Finding{{Line: 1, Kind: "a", Fix: &Fix{New: "2"}}, {Line: 2, Name: "<b>"}}
	text := asJSON(new(Audit), kept...)
	testkit.Check(json.Unmarshal([]byte(text), &read))
	testkit.Want(t, text, reflect.DeepEqual(read.Findings, kept), true)
}

func asJSON(a *Audit, findings ...Finding) string {
	var kept Findings
	kept.Add(findings...)
	var text strings.Builder
	out := bufio.NewWriter(&text)
	testkit.Check(cmp.Or(a.WriteJSON(out, kept), out.Flush()))
	return text.String()
}

func TestAMendedClaimKeepsItsWord(t *testing.T) {
	for number, want := range map[int]string{1: " press", 2: " presses"} {
		claim := pack.Claim{Value: pack.Value{Value: textfile.Value{Text: "7 presses"}}}
		testkit.Want(t, "the word", agreeingWord(&claim, number), want)
	}
}

func TestFindingsAreThoseOfCheckingOneLevelAtATime(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	random, text := rand.New(rand.NewPCG(8, 8)), new(strings.Builder)
	text.WriteString("name,board,par\n")
	for range 5000 {
		board := puzzle.NewBoard(puzzle.Size{Width: 4, Height: 3 + random.IntN(2)}, random.Uint64())
		fmt.Fprintf(text, "n%d,%s,%d\n", random.IntN(50000), board, 5+random.IntN(2))
	}
	var alone Audit
	var solvers answer.Solvers
	var want []string
	for level, err := range pack.Text(strings.NewReader(text.String()), "pack",
		pack.Options{KeepInput: true}).Levels() {
		solved := testkit.Must(solvers.Answer(testkit.Must(level, err), Questions(&level)))
		for _, finding := range testkit.Must(alone.Check(&solved)) {
			want = append(want, fmt.Sprint(finding.Line, " ", finding.Kind, ": ", finding.Message))
		}
	}
	pooled, got := run(t, text.String())
	testkit.Want(t, "that the findings are the same", got == strings.Join(want, "\n"), true)
	testkit.Want(t, "the totals", pooled.Summary(), alone.Summary())
}

func TestANumberIsACountOnlyUnderPresses(t *testing.T) {
	for column, want := range map[string]string{"presses": "", "solution": "2 unread_solution"} {
		_, found := run(t, "board,min_presses,"+column+"\n110/100/000,1,7\n")
		kind, _, _ := strings.Cut(found, ":")
		testkit.Want(t, column, kind, want)
	}
}
