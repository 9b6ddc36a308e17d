package report

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lightsout/analyze"
	"lightsout/enumerate"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
)

func TestKnownDistributions(t *testing.T) {
	for _, c := range []struct {
		game      string
		solutions int64
		boards    string
	}{
		{"5x5", 4, "[1 25 300 2300 12650 53130 176176 467104 982335 1596279 1935294 1684446 1004934 383670 " +
			"82614 7350]"}, // OEIS A079873
		{"3x2", 4, "[1 6 7 2]"},
		{"2x2 states=3", 3, "[1 4 10 12]"},
		{"3x3 states=3", 1, "[1 9 45 156 414 882 1554 2304 2907 3139 2907 2304 1554 882 414 156 45 9 1]"},
		{"4x3 states=3 goal=on", 9, "[1 12 78 352 1220 3398 7684 13682 17350 12488 2784]"},
		{"3x2 states=4", 8, "[1 6 20 50 86 106 104 78 41 16 4]"},
		{"3x2 states=6", 12, "[1 6 20 50 105 196 311 426 505 538 519 446 336 216 123 60 24 6]"},
		{"5x5 shape=00100/01110/11111/01110/00100", 4, "[1 13 78 286 611 671 334 54]"},
		{"5x5 shape=01110/11111/11111/11111/01110", 8, "[1 21 210 1330 5778 17602 37826 57474 61667 46343 23916 " +
			"8140 1674 162]"},
		{"4x4", 16, "[1 16 120 560 1387 1440 540 32]"},
		{"5x5 wrap", 256, "[1 25 300 2300 11775 36571 51540 26640 1920]"},
		{"5x5 x", 16, "[1 25 300 2300 12442 49402 145824 317136 493505 525929 363348 150868 33156 2916]"},
		{"5x5 moore", 512, "[1 25 270 1630 5968 13584 19122 16098 7407 1431]"},
		{"5x5 knight", 1, fmt.Sprint(combinatorics.Binomials(25))},
		{"6x6 wrap", 256, "[1 36 630 7140 58905 376992 1942252 8206128 27829329 67992712 93913928 57454984 " +
			"10471075 179736 1608]"},
	} {
		if testing.Short() && c.solutions > 8 {
			continue
		}
		f := testkit.Must(Compute(t.Context(), testkit.Game(t, c.game), Options{}))
		if got := fmt.Sprint(f.ByMinimum); got != c.boards || f.Solutions.Int64() != c.solutions {
			t.Errorf("%s: %d solutions each, and boards %s", c.game, f.Solutions, got)
		}
	}
}

// The distributions are Jaap Scherphuis' (OEIS A079875 and A079876). A079876 stops at 29 presses, and falls short
// of its own total by 2,985,984: the cube's positions that need 30.
func TestCensusByProfiles(t *testing.T) {
	for name, ending := range map[string]string{
		"2000": "[1 25 325 2900 19850 110630 520948 2125078 7644164 24561916 71147752 186876765 446015084 " +
			"964537892 1872111656 3203446007 " +
			"4709112417 5767439109 5710406148 4433675458 2590026921 1073252214 279734731 36143633 2147985] 24",
		"cube": "[1 54 1431 24804 316251 3162510 25827165 177100560 1040446486 5317168916 23913642226 95457369144 " +
			"339930538185 1080757481134 " +
			"3053070032511 7576816216796 16233040500987 29396466092822 44029343202869 53442675203992 " +
			"51578158468634 38836356522788 " +
			"22350616115974 9607958387296 3013785631536 680837208384 113169453024 14576836608 1391192064 89579520 " +
			"2985984] 30",
		"9x9 wrap": " 56031589938164101632] 39", "6x8": " 6967296] 22",
		"14x14": " 1277987716962498933712132233117696000] 123",
	} {
		if testing.Short() && strings.Count(ending, " ") == 2 {
			continue
		}
		f := testkit.Must(Compute(t.Context(), testkit.Game(t, name), Options{}))
		got := fmt.Sprint(f.ByMinimum, f.Maximum())
		if !strings.HasSuffix(got, ending) || sum(f.ByMinimum).Cmp(f.Solvable) != 0 {
			t.Errorf("%s: got %s", name, got)
		}
		checkHardest(t, f)
	}
}

func checkHardest(t *testing.T, f *Figures) {
	t.Helper()
	if got := testkit.Must(analyze.NewSolver(f.Game)).Solve(f.Hardest[0]); got.MinPresses != f.AtLeast {
		t.Errorf("%s: the hardest board needs %d presses, not %d", f.Game, got.MinPresses, f.AtLeast)
	}
}

func TestBoundsWhereCountsAreOutOfReach(t *testing.T) {
	if testing.Short() {
		t.Skip("spends two whole budgets")
	}
	for name, want := range map[string][3]int{"9x9": {37, 37, 37}, "19x19": {161, 176, -1}, "11x11": {65, 65, 65}} {
		f := testkit.Must(Compute(t.Context(), testkit.Game(t, name), Options{}))
		if got := [3]int{f.AtLeast, f.AtMost, f.Maximum()}; got != want || !strings.Contains(f.Note, "--effort") {
			t.Errorf("%s: got %v, and %q", name, got, f.Note)
		}
		checkHardest(t, f)
	}
}

func TestEstimatesCoverTheTruth(t *testing.T) {
	game, covered, rows := testkit.Game(t, "4x3 states=3"), 0, 0
	exact := testkit.Must(testkit.Must(Compute(t.Context(), game, Options{})).Table("presses")).Shares("share")
	for seed := range uint64(100) {
		options := Options{Estimate: 2000, Seed: seed, Format: "csv"}
		table := testkit.Must(testkit.Must(Compute(t.Context(), game, options)).Table("estimate"))
		for i, minimum := range table.Counts("min_presses") {
			rows++
			if share := exact[minimum.Int64()]; table.Shares("low")[i] <= share && share <= table.Shares("high")[i] {
				covered++
			}
		}
	}
	if share := float64(covered) / float64(rows); share < 0.92 || share > 0.98 {
		t.Errorf("%d of %d intervals hold the true share", covered, rows)
	}
}

func TestHardestLargeBoardsMatchBoyles(t *testing.T) {
	for name, want := range map[string]int{"17x17": 199, "41x41": 1191} {
		f := testkit.Must(Compute(t.Context(), testkit.Game(t, name), Options{}))
		if f.Maximum() != want || sum(f.ByMinimum).Cmp(f.Solvable) != 0 {
			t.Errorf("%s: the maximum is %d, over %d boards", name, f.Maximum(), sum(f.ByMinimum))
		}
		checkHardest(t, f)
		if got := f.ByMinimum[want].String(); want == 199 &&
			got != "444267232482556640564512989594732384591166800061200" {
			t.Errorf("%s boards need 199", got)
		}
	}
}

func TestFiguresMatchBruteForceAndTheTable(t *testing.T) {
	testkit.EachGame(t, []string{"1x1", "2x5", "3x3", "3x4"}, func(t *testing.T, game puzzle.Game) {
		f, truths := testkit.Must(Compute(t.Context(), game, Options{})), testkit.BruteForce(game)
		var minima []int
		var hardest []puzzle.Board
		joint := map[[2]int]int{}
		for number, truth := range truths {
			if truth.Solutions > 0 {
				minima = append(minima, truth.Minimum)
				joint[[2]int{bits.OnesCount(uint(number)), truth.Minimum}]++
			}
			if truth.Solutions > 0 && truth.Canonical && truth.Minimum == f.Maximum() && len(hardest) < 5 {
				hardest = append(hardest, puzzle.NewBoard(game.Size, uint64(number)))
			}
		}
		slices.Sort(minima)
		median := big.NewRat(int64(minima[(len(minima)-1)/2]+minima[len(minima)/2]), 2)
		if f.Median.Cmp(median) != 0 || f.Maximum() != slices.Max(minima) || !slices.Equal(f.Hardest, hardest) {
			t.Errorf("median %s, maximum %d, hardest %v", f.Median, f.Maximum(), f.Hardest)
		}
		rows := testkit.Must(f.Table("lights-presses")).rows
		for _, row := range rows {
			if row[2].(*big.Int).Int64() != int64(joint[[2]int{row[0].(int), row[1].(int)}]) ||
				len(rows) != len(joint) {
				t.Errorf("wrong joint count %v", row)
			}
		}
		checkScrambles(t, f, truths)

		path := filepath.Join(t.TempDir(), "boards.parquet")
		testkit.Must(enumerate.Table(t.Context(), game, path, enumerate.Options{}))
		read := testkit.Must(Read(t.Context(), testkit.Must(output.Open(path)), Options{}))
		for _, format := range Formats() {
			if !slices.Equal(testkit.Must(read.Layout(format)), testkit.Must(f.Layout(format))) {
				t.Errorf("the table gives another %s report", format)
			}
		}
	})
}

func checkScrambles(t *testing.T, f *Figures, truths []testkit.Truth) {
	t.Helper()
	var sets, minimal, minimumSum [64]int64
	for number := range truths {
		presses := puzzle.NewBoard(f.Game.Size, uint64(number))
		k, minimum := presses.Count(), truths[f.Game.Press(puzzle.NewBoard(f.Game.Size), presses).Number()[0]].Minimum
		sets[k]++
		if minimumSum[k] += int64(minimum); minimum == k {
			minimal[k]++
		}
	}
	for k, row := range testkit.Must(f.Table("scramble")).rows {
		if fmt.Sprint(row[3].(share).part, row[3].(share).whole) != fmt.Sprint(minimal[k], sets[k]) ||
			row[4].(mean).Cmp(big.NewRat(minimumSum[k], sets[k])) != 0 {
			t.Errorf("wrong scramble row %v", row)
		}
	}
}

func TestJSONCountsAreTextOnlyPast53Cells(t *testing.T) {
	for name, want := range map[string]string{"53x1": "9007199254740992", "54x1": `"18014398509481984"`} {
		var fields struct {
			Boards json.RawMessage
			Tables struct{ Presses []map[string]json.RawMessage }
		}
		testkit.Check(json.Unmarshal(testkit.Must(testkit.Must(Compute(t.Context(), testkit.Game(t, name),
			Options{})).Layout("json")), &fields))
		first := fields.Tables.Presses[0]
		if string(fields.Boards) != want || (first["boards"][0] == '"') != strings.HasPrefix(want, `"`) ||
			string(first["up_to_symmetry"]) != "null" {
			t.Errorf("%s: boards %s, first row %s", name, fields.Boards, first)
		}
	}
}

func TestATableThatWouldMiscountIsRefused(t *testing.T) {
	game := testkit.Game(t, "3x2")
	for cause, spoil := range map[string]func(*output.Block){
		"contradicts itself": func(b *output.Block) { b.MinPresses[1]++ },
		"it has 15 solvable boards, but 3x2 has 16": func(b *output.Block) {
			b.Solvable[0] &^= 1
			b.MinPresses, b.Optimal, b.Solution = b.MinPresses[1:], b.Optimal[1:], b.Solution[1:]
		},
	} {
		var block output.Block
		testkit.Check(kernel.New(linear.New(game), game.Symmetries(), nil)(t.Context(), 0, 64, (*kernel.Block)(&block)))
		spoil(&block)
		var data bytes.Buffer
		writer := output.NewWriter(&data, output.Piece{Game: game})
		testkit.Check(writer.Append(testkit.Must(output.NewEncoder(game).Encode(&block))))
		testkit.Must(writer.Finish())
		path := filepath.Join(t.TempDir(), "spoilt.parquet")
		testkit.Check(os.WriteFile(path, data.Bytes(), 0o600))
		_, err := Read(t.Context(), testkit.Must(output.Open(path)), Options{})
		testkit.WantError(t, err, cause)
		_, err = Read(t.Context(), testkit.Must(output.Open(path)), Options{Verify: true})
		testkit.WantError(t, err, "but should be")
	}
}

func TestCancellingStopsEveryMethod(t *testing.T) {
	for _, name := range []string{"4x8", "32x1 000/001/000", "6x6 wrap", "9x9", "30x30"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		_, err := Compute(ctx, testkit.Game(t, name), Options{})
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
