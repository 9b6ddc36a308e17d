package report

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func graphsOf(games []puzzle.Game, last error) iter.Seq2[Graph, error] {
	return func(yield func(Graph, error) bool) {
		for i, game := range games {
			if !yield(Graph{Name: fmt.Sprint("g|", i), Edges: 5000, Game: game}, nil) {
				return
			}
		}
		if last != nil {
			yield(Graph{}, last)
		}
	}
}

func TestEachGraphsRowMatchesBruteForce(t *testing.T) {
	var games []puzzle.Game
	var want []string
	testkit.EachRandomGame(t, 12, func(_ *testing.T, game puzzle.Game) {
		truths, allOn := testkit.BruteForce(game), ""
		board := game.BoardFrom(slices.Repeat([]byte{1}, len(game.Lights())))
		if on := testkit.Of(truths, game, board); on.Solutions > 0 {
			allOn = fmt.Sprint(on.Minimum)
		}
		want = append(want,
			fmt.Sprintf("g|%d,%d,%s,%d,%[4]d,%[4]d", len(games), len(game.Lights()), allOn,
				len(testkit.ByMinimum(truths))-1))
		games = append(games, game)
	})
	var text strings.Builder
	bad := errors.New("a bad line")
	testkit.Want(t, "the error", Graphs(t.Context(), graphsOf(games, bad), &text, Options{Format: "csv"}), bad)
	rows := strings.Fields(text.String())
	testkit.Want(t, "the header", rows[0], "graph,lights,edges,nullity,all_on_min_presses,max_presses,"+
		"max_presses_at_least,max_presses_at_most")
	testkit.Want(t, "the rows before the error", len(rows)-1, len(games))
	for i, row := range rows[1:] {
		testkit.Want(t, games[i].String(), strings.Join(slices.Delete(strings.Split(row, ","), 2, 4), ","), want[i])
	}
}

func TestCSVIsWrittenBeforeTheLastGraphIsRead(t *testing.T) {
	const count = 100
	var read atomic.Int64
	graphs := func(yield func(Graph, error) bool) {
		for read.Load() < count && yield(Graph{Name: "g", Edges: 5000, Game: testkit.Game(t, "1x1")}, nil) {
			read.Add(1)
		}
	}
	var text strings.Builder
	to := writerFunc(func(data []byte) (int, error) {
		if text.Len() == 0 && read.Load() == count {
			t.Error("all the graphs were read first")
		}
		return text.Write(data)
	})
	testkit.Check(Graphs(t.Context(), graphs, to, Options{Format: "csv"}))
	testkit.Want(t, "the table", text.String(),
		"graph,lights,edges,nullity,all_on_min_presses,max_presses,"+
			"max_presses_at_least,max_presses_at_most\n"+strings.Repeat("g,1,5000,0,1,1,1,1\n", count))
}

type writerFunc func(data []byte) (int, error)

func (write writerFunc) Write(data []byte) (int, error) { return write(data) }

func TestAGraphsNameStaysTextInEveryFormat(t *testing.T) {
	games := []puzzle.Game{testkit.Game(t, "1x1 neighbors")}
	for format, want := range map[string]string{
		"text": "g|0       1   5000        1          unsolvable            0", "markdown": `| g\|0 | 1 |`,
		"latex": `\texttt{g{\char124}0} & 1`, "json": `"graph": "g|0",`,
	} {
		var text strings.Builder
		testkit.Check(Graphs(t.Context(), graphsOf(games, nil), &text, Options{Format: format}))
		testkit.Want(t, text.String(), strings.Contains(text.String(), want), true)
	}
	testkit.WantError(t, Graphs(t.Context(), graphsOf(games, nil), nil, Options{Format: "bfile"}), "use --format csv")
	testkit.WantError(t, Graphs(t.Context(), graphsOf(nil, nil), nil, Options{Format: "csv"}), "no graphs")
}

func TestARowOfSizesHasWhatAReportFindsAtOnce(t *testing.T) {
	for _, name := range []string{"3x2 moore wrap states=6", "3x3 moore wrap states=4", "4x3 rowcol states=3"} {
		game := testkit.Game(t, name)
		table := testkit.Must(Sizes(t.Context(), game, []int{game.Size.Width}, []int{game.Size.Height}, Options{}))
		want := testkit.Must(Compute(t.Context(), game, Options{})).Maximum()
		testkit.Want(t, name, fmt.Sprint(table.Counts("max_presses")), fmt.Sprint([]int{want}))
	}
}

func TestABFileTellsUnsolvableFromNotKnown(t *testing.T) {
	options := Options{Format: "bfile", Tables: []string{"all_on_min_presses"}}
	for _, c := range []struct {
		game  string
		sides []int
		want  string
	}{
		{"5x5 neighbors", []int{2, 3}, "2 2\n# term 3 does not exist: the board is unsolvable\n"},
		{"5x5", []int{79}, "# term 79 is not known\n"},
	} {
		table := testkit.Must(Sizes(t.Context(), testkit.Game(t, c.game), c.sides, nil, options))
		testkit.Want(t, c.game, string(testkit.Must(table.Layout("bfile"))), c.want)
	}
}

// These come from breadth-first searches, with nauty's generators for the groups.
func TestKnownCountsForAnyStateAndAllSymmetries(t *testing.T) {
	for name, want := range map[string]string{
		"4x4 goal=same": "[2 32 228 880 1562 1136 256]", "3x3 goal=same": "[2 18 72 148 162 90 20]",
		"3x2 states=4 goal=same":           "[4 24 68 128 156 104 28]",
		"mini all-symmetries":              "[1 1 4 6 19 27 50 56 74 56 50 27 19 6 4 1 1]",
		"5x5 wrap all-symmetries":          "[1 1 5 19 87 240 353 209 23]",
		"3x3 wrap states=3 all-symmetries": "[1 1 3 6 13 21 37 46 60 62 60 46 37 21 13 6 3 1 1]",
	} {
		f, column := testkit.Must(Compute(t.Context(), testkit.Game(t, name), Options{})), "boards"
		if f.Game.HasAllSymmetries() {
			column = "up_to_symmetry"
		}
		testkit.Want(t, name, fmt.Sprint(f.Tables[0].Counts(column)), want)
	}
}

func TestAReportGivesBothNumbersOfSymmetries(t *testing.T) {
	for name, want := range map[string]string{
		"mini":                `"symmetries": 8, "all_symmetries": "384"`,
		"mini all-symmetries": `"symmetries": 384, "all_symmetries": "384"`,
		"30x30 000/010/000":   `"symmetries": 8, "all_symmetries": null`,
	} {
		f := testkit.Must(Compute(t.Context(), testkit.Game(t, name), Options{}))
		text := strings.Join(strings.Fields(string(testkit.Must(f.Layout("json")))), " ")
		testkit.Want(t, name+": "+want, strings.Contains(text, want), true)
	}
}

func TestOnePressIsAlwaysTheMinimumOfItsScramble(t *testing.T) {
	f := testkit.Must(Compute(t.Context(), testkit.Game(t, "3x3 goal=same"), Options{}))
	testkit.Want(t, "the minimal sets", testkit.Must(f.Table("scramble")).Counts("minimal_sets")[1].Int64(), 9)
}

func TestMarkdownKeepsHoles(t *testing.T) {
	f := testkit.Must(Compute(t.Context(), testkit.Game(t, "3x3 goal=_1_/101/_1_"), Options{}))
	text := string(testkit.Must(f.Layout("markdown")))
	testkit.Want(t, text, strings.Count(text, `\_1\_/101/\_1\_`), 2)
}

// The maxima are in William Boyles' table. 49×49 needs more than its first share.
func TestSizesShareABudget(t *testing.T) {
	table := testkit.Must(Sizes(t.Context(), puzzle.Classic(), []int{9, 16, 62, 44, 49}, nil, Options{}))
	testkit.Want(t, "the maxima", fmt.Sprint(table.Counts("max_presses")), "[37 124 <nil> 1287 1397]")
}

func TestANameInCSVStaysOneCellOfText(t *testing.T) {
	var text strings.Builder
	testkit.Check(Graphs(t.Context(), func(yield func(Graph, error) bool) {
		for _, name := range []string{"K3,3", "=1", "@"} {
			yield(Graph{Name: name, Game: testkit.Game(t, "1x1")}, nil)
		}
	}, &text, Options{Format: "csv"}))
	_, rows, _ := strings.Cut(text.String(), "\n")
	testkit.Want(t, "the rows", rows, "\"K3,3\",1,0,0,1,1,1,1\n'=1,1,0,0,1,1,1,1\n@,1,0,0,1,1,1,1\n")
}

// The minimum is from a separate program.
func TestMoreEffortProvesMoreMinimaOfEveryLightOn(t *testing.T) {
	for effort, want := range map[int]string{1: "[<nil>]", 128: "[7364]"} {
		options := Options{Tables: []string{"all_on_min_presses"}, Effort: effort}
		table := testkit.Must(Sizes(t.Context(), testkit.Game(t, "5x5"), []int{126}, nil, options))
		testkit.Want(t, fmt.Sprint("at effort ", effort), fmt.Sprint(table.Counts("all_on_min_presses")), want)
	}
}
