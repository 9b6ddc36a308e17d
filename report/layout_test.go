package report

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
)

func figuresOf(t *testing.T, game string) *Figures {
	t.Helper()
	return testkit.Must(Compute(t.Context(), testkit.Game(t, game), Options{}))
}

func TestATableInEachFormat(t *testing.T) {
	table := &Table{Title: "T", columns: []string{
		"min_n", "boards", "none", "share",
	}, sequence: "boards", rows: [][]figure{
		{1, big.NewInt(1234), nil, shareOf(big.NewInt(1), big.NewInt(3))},
		{3, big.NewInt(5), nil, shareOf(big.NewInt(1), big.NewInt(1e9))},
	}}
	for format, want := range map[string]string{
		"text":     "T\n\nmin_n  boards    share\n    1   1,234  33.333%\n    3       5  <0.001%\n",
		"markdown": "## T\n\n| min_n | boards | share |\n|--:|--:|--:|\n| 1 | 1,234 | 33.333% |\n| 3 | 5 | <0.001% |\n",
		"csv":      "min_n,boards,none,share\n1,1234,,0.333333333333\n3,5,,1e-09\n",
		"bfile":    "1 1234\n2 0\n3 5\n",
		"latex": `% T
\begin{tabular}{rrr}
\hline
min n & boards & share \\
\hline
1 & 1,234 & 33.333\% \\
3 & 5 & $<$0.001\% \\
\hline
\end{tabular}
`,
	} {
		testkit.Want(t, format, string(testkit.Must(table.Layout(format))), want)
	}
}

func TestWhatIsDrawn(t *testing.T) {
	const gameCaption, quiet = "The goal, and what a press adds to the lights", "changes nothing"
	for name, want := range map[string][]string{
		"3x3":             {"1 that need 9 presses"},
		"3x2":             {"3 " + quiet, "1 that need 3 presses"},
		"3x3 states=3":    {"2 " + gameCaption, "1 that need 18 presses"},
		"2x2 010/110/000": {"2 " + gameCaption, "1 that need 4 presses"},
		"merlin":          {"10 " + gameCaption, "1 that need 9 presses"},
		"cube":            {"7 for the first 6 of the 54 buttons", "6 combines some of these", "1 It needs 30 presses"},
		"17x1 rowcol":     {"16 combines some of these", "1 that need 1 press"},
		"18x1 rowcol":     {"16 some of 17 basic ones, of which 16 are drawn", "1 that need 1 press"},
	} {
		galleries := figuresOf(t, name).Galleries()
		testkit.Want(t, name+"'s galleries", len(galleries), len(want))
		for i, g := range galleries[:min(len(galleries), len(want))] {
			count, ending, _ := strings.Cut(want[i], " ")
			if fmt.Sprint(len(g.Boards)) != count || !strings.HasSuffix(g.Caption, ending) {
				t.Errorf("%s: got %d boards and %q, want %s", name, len(g.Boards), g.Caption, want[i])
			}
		}
	}
	// The 5x5 game has two basis patterns, and their sum.
	testkit.Want(t, "5x5", fmt.Sprint(figuresOf(t, "5x5").Galleries()[0].Labels), "[15396526 22708917 28339227]")
}

func TestANoteSaysWhatIsLeftOut(t *testing.T) {
	for name, want := range map[string]string{
		"3x3": "", "17x17": "only going through every board", "2000": "census by profiles", "64x64": "no hardest board",
	} {
		note := figuresOf(t, name).Note
		testkit.Want(t, name+": "+note, strings.Contains(note, want) && (note == "") == (want == ""), true)
	}
}

func TestALayoutWantsOnlyWhatItShows(t *testing.T) {
	for _, c := range []struct{ game, format, table, want string }{
		{"5x5", "text", "", "3 true <nil>"},
		{"5x5", "csv", "optimal", "2 true <nil>"},
		{"5x5", "bfile", "", "1 true <nil>"},
		{"5x5", "bfile", "lights", "0 false <nil>"},
		{"5x5", "bfile", "scramble", errNoBFile("scramble").Error()},
		{"5x5", "bfile", "lights-presses", errNoBFile("lights-presses").Error()},
		{"5x5", "csv", "lights", "3 true <nil>"},
		{"5x5", "csv", "scramble", "3 true <nil>"},
		{"5x5", "csv", "estimate", "that takes --estimate N"},
		{"2000", "csv", "presses", "3 true <nil>"},
		{"2000", "csv", "scramble", "for two states"},
		{"2000", "csv", "optimal", "out of reach"},
		{"9x9", "csv", "scramble", "out of reach"},
		{"17x17", "csv", "lights-presses", "(2^28 past two states)"},
	} {
		m := linear.New(testkit.Game(t, c.game))
		got := fmt.Sprintln(Options{Format: c.format, Tables: strings.Fields(c.table)}.want(m,
			func(detail census.Detail) bool { return census.Offers(m, detail) }))
		testkit.Want(t, fmt.Sprint(c, got), strings.HasSuffix(got, c.want+"\n"), true)
	}
}

func TestThePictureOfAPressShowsTheWholeRuleNearTheMiddle(t *testing.T) {
	for name, want := range map[string]string{
		"5x5": "R3C3", "4x4": "R2C2", "3x6": "R3C2", "7x1": "R1C4", "5x3 shape=11111/11011/11111": "R2C2",
	} {
		game := testkit.Game(t, name)
		testkit.Want(t, name, game.Buttons()[showcase(game.Size, game.Buttons())].Name, want)
	}
}

func TestJSONCountsAreTextIfThePressSetsAreMany(t *testing.T) {
	buttons := strings.Join(slices.Repeat([]string{`{"toggles": [0]}`}, 54), ",")
	text := testkit.Must(figuresOf(t, `{"size": 1, "buttons": [`+buttons+"]}").Layout("json"))
	testkit.Want(t, "the boards", strings.Contains(string(text), `"boards": "2"`), true)
}

// The ends are the roots of (hits/draws - p)² = z²p(1-p)/draws, found with NumPy.
func TestWilsonsInterval(t *testing.T) {
	for counts, want := range map[[2]float64]string{
		{81, 263}: "0.2553 0.3662", {15, 148}: "0.0624 0.1605", {0, 20}: "0.0000 0.1611", {1, 29}: "0.0061 0.1718",
	} {
		low, high := wilson(counts[0], counts[1])
		table := &Table{columns: []string{"ends"}, rows: [][]figure{{low}, {high}}}
		testkit.Want(t, fmt.Sprint(counts), fmt.Sprintf("%.4f", table.Shares("ends")), "["+want+"]")
	}
}

func TestEachCellOfARowMustAgreeWithTheRest(t *testing.T) {
	m := linear.New(testkit.Game(t, "2x1"))
	for _, c := range []struct {
		right []int64 // board, lights, solvable, solutions, min_presses, optimal_solutions, solution
		wrong map[int][]int64
	}{
		{[]int64{1, 1, 0, 0, output.Null, 0, output.Null}, map[int][]int64{1: {0}, 3: {2}, 4: {0}, 5: {1}, 6: {0}}},
		{[]int64{3, 2, 1, 2, 1, 2, 1}, map[int][]int64{1: {1}, 3: {1}, 4: {2}, 5: {0, 3}, 6: {3, 4}}},
	} {
		check := func(r []int64) error {
			return checkConsistent(m, &output.Batch{
				Board: r[:1], Lights: r[1:], Solvable: r[2:], Solutions: r[3:], MinPresses: r[4:], Optimal: r[5:],
				Solution: r[6:],
			})
		}
		testkit.Check(check(c.right))
		for column, values := range c.wrong {
			for _, value := range values {
				testkit.WantError(t, check(slices.Replace(slices.Clone(c.right), column, column+1, value)),
					"contradicts")
			}
		}
	}
}

func TestAHeadlinesFacts(t *testing.T) {
	text := strings.Join(strings.Fields(string(testkit.Must(figuresOf(t, "mini").Layout("text")))), " ")
	for _, want := range []string{
		"Boards: 65,536 (2^16) ", "per solvable board: 1 Sym", "Symmetries in all: 384 ",
		"Mean minimum: 8.0000 ", // half the buttons, since every set of them is optimal
	} {
		testkit.Want(t, want+" in "+text, strings.Contains(text, want), true)
	}
}

func TestJSONHasANoteOnlyIfSomethingIsLeftOut(t *testing.T) {
	for name, want := range map[string]string{"3x3": `"note": null`, "17x17": "only going through every board"} {
		text := string(testkit.Must(figuresOf(t, name).Layout("json")))
		testkit.Want(t, name+": "+want, strings.Contains(text, want), true)
	}
}

// With three states, k of four lights are on in (4 choose k) × 2^k ways.
func TestBoardsAreCountedByTheirLights(t *testing.T) {
	table := testkit.Must(figuresOf(t, "2x2 states=3").Table("lights"))
	testkit.Want(t, "the boards", fmt.Sprint(table.Counts("boards")), "[1 8 24 32 16]")
}

func TestAnEstimateIsTheDefaultTableOfCSVButNotOfABFile(t *testing.T) {
	for format, want := range map[string]string{"csv": "[estimate]", "bfile": "[presses]", "text": "[]"} {
		testkit.Want(t, format, fmt.Sprint(chosenTables(format, nil, true)), want)
	}
}

func TestAnEstimateRunsFromTheLeastMinimumDrawnToTheGreatest(t *testing.T) {
	f := testkit.Must(Compute(t.Context(), testkit.Game(t, "10x10"), Options{Estimate: 50, Seed: 1}))
	shares, total := testkit.Must(f.Table("estimate")).Shares("share"), 0.0
	for _, share := range shares {
		total += share
	}
	testkit.Want(t, fmt.Sprint("the ends of ", shares), shares[0] > 0 && shares[len(shares)-1] > 0, true)
	testkit.Want(t, "the total", fmt.Sprintf("%.6f", total), "1.000000")
}

// Both buttons of 2x1 switch both lights, so that only the solved board has one optimal solution.
func TestBoardsWithOneOptimalSolutionAreCounted(t *testing.T) {
	table := testkit.Must(figuresOf(t, "2x1").Table("presses"))
	testkit.Want(t, "the boards", fmt.Sprint(table.Counts("unique_optimum")), "[1 0]")
}

func TestTextLeavesOutTheLongestTableAndNamesIt(t *testing.T) {
	figures := testkit.Must(Compute(t.Context(), testkit.Game(t, "3x3"), Options{}))
	title := testkit.Must(figures.Table("lights-presses")).Title
	text := string(testkit.Must(figures.Layout("text")))
	testkit.Want(t, "the table in the text", strings.Contains(text, title), false)
	const ending = "\n\nOther tables: --by lights-presses, and --by estimate with --estimate N.\n"
	testkit.Want(t, "the last line", strings.HasSuffix(text, ending), true)
	for format, names := range map[string][]string{"text": {"lights-presses"}, "markdown": nil} {
		testkit.Want(t, format, strings.Contains(string(testkit.Must(figures.Layout(format, names...))), title), true)
	}
}

func TestATableOfSizesGivesBounds(t *testing.T) {
	table := testkit.Must(Sizes(t.Context(), testkit.Game(t, "5x5 rowcol"), []int{31}, nil, Options{}))
	for format, want := range map[string]string{"text": ` \d+–\d+\n$`, "latex": ` \d+--\d+ `, "csv": `,,\d+,\d+\n$`} {
		text := string(testkit.Must(table.Layout(format)))
		testkit.Want(t, text, regexp.MustCompile(want).MatchString(text), true)
	}
}

func TestTheNullitiesOfLargeSquares(t *testing.T) {
	var sides, singular []int
	for side := range 256 {
		sides = append(sides, side+1)
	}
	table := testkit.Must(Sizes(t.Context(), puzzle.Classic(), sides, nil, Options{Tables: []string{"nullity"}}))
	for i, nullity := range table.Counts("nullity")[64:100] {
		if nullity.Sign() > 0 {
			singular = append(singular, 65+i)
		}
	}
	testkit.Want(t, "their sum", sum(table.Counts("nullity")).Int64(), 2848)
	testkit.Want(t, "OEIS A117870", fmt.Sprint(singular), "[65 67 69 71 74 77 79 83 84 89 92 94 95 98 99]")
}

func TestASizePastTheSolversLimitIsNotKnown(t *testing.T) {
	table := testkit.Must(Sizes(t.Context(), testkit.Game(t, "3x1 0/0/1"), []int{3, 16385}, []int{1}, Options{}))
	testkit.Want(t, "nullities", fmt.Sprint(table.Counts("nullity")), "[3 <nil>]")
}

func TestAnEstimateIsRefusedWhereMinimaAreNotProven(t *testing.T) {
	_, err := Compute(t.Context(), testkit.Game(t, "79x79"), Options{Estimate: 5})
	testkit.WantError(t, err, "an estimate needs minima")
}

func TestABFileOfSizesNeedsOneSideToVary(t *testing.T) {
	table := testkit.Must(Sizes(t.Context(), puzzle.Classic(), []int{2}, []int{1, 2, 3}, Options{Format: "bfile"}))
	testkit.Want(t, "by height", string(testkit.Must(table.Layout("bfile"))), "1 1\n2 0\n3 2\n")
	_, err := Sizes(t.Context(), puzzle.Classic(), []int{2, 3}, []int{1, 2}, Options{Format: "bfile"})
	testkit.WantError(t, err, "vary only one")
}

func TestCountsThatAreTooLargeToPrintAreLeftOut(t *testing.T) {
	text := string(testkit.Must(figuresOf(t, "4096x1 states=10").Layout("text")))
	if !strings.Contains(strings.Join(strings.Fields(text), " "), "too large to print") || len(text) > 1<<16 {
		t.Errorf("it printed %d bytes, starting with %.500s", len(text), text)
	}
	_, err := Compute(t.Context(), testkit.Game(t, "4096x1 states=10"), Options{Format: "csv"})
	testkit.WantError(t, err, "too large to print")
}
