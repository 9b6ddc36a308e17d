package analyze_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/testkit"
)

// TestSeedsArePinned holds users' seeds fixed, on every way of sampling. Never update these hashes.
func TestSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		game    string
		request analyze.Request
		hash    string
	}{
		{"5x5", analyze.Request{Presses: 12, Count: 20000, Seed: 1}, "8324c9927f861837"},
		{"5x5", analyze.Request{Presses: 15, Count: 1049, Seed: 2, Distinct: true}, "cd12d8dae13f3db3"},
		{
			"5x5", analyze.Request{Presses: 9, Count: 500, Seed: 3, Symmetric: true, UniqueOptimum: true},
			"8e12e152b15781d1",
		},
		{"5x5 wrap", analyze.Request{Presses: 8, Count: 1920, Seed: 4}, "e6ee6c5dd0c7669a"},
		{"4x4", analyze.Request{Presses: 6, Count: 300, Seed: 7}, "7474642a1695b4b9"},
		{"9x9", analyze.Request{Presses: 30, Count: 50, Seed: 8}, "457f035a0e3b66a6"},
		{"14x14", analyze.Request{Presses: 70, Count: 50, Seed: 9}, "94a14888e24c1c14"},
		{"2000", analyze.Request{Presses: 18, Count: 50, Seed: 10}, "715d33af7673de38"},
		{
			"4x4 states=4 goal=on", analyze.Request{Presses: 12, Count: 50, Seed: 11, Symmetric: true},
			"ba213ef2a8ee56e8",
		},
		{"cube", analyze.Request{Presses: 20, Count: 50, Seed: 12}, "2703a63270798260"},
		{"9x9", analyze.Request{Presses: 37, Count: 9, Seed: 13, Search: 1}, "b4db37d9e5aa5a37"},
		{"5x5", analyze.Request{Presses: analyze.Any, Count: 50, Seed: 14}, "c61e197d407189e6"},
		{"7x7", analyze.Request{Presses: 20, Count: 50, Seed: math.MaxUint64}, "09caf5d22b9f9836"},
		{"9x9", analyze.Request{Presses: 24, Count: 50, Seed: 5, Symmetric: true}, "3b5b88b675728700"},
		{"17x17", analyze.Request{Presses: 199, Count: 50, Seed: 6}, "ebd24fad0c45addf"},
	} {
		solver := solverOf(t, c.game)
		boards := testkit.Must(solver.Generate(c.request))
		if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, boards))); got != c.hash {
			t.Errorf("%s %+v: the boards hash to %s, want %s", c.game, c.request, got, c.hash)
		}
		for _, board := range boards {
			if c.request.Presses != analyze.Any && solver.Solve(board).MinPresses != c.request.Presses {
				t.Fatalf("%s does not need %d presses", board, c.request.Presses)
			}
		}
		c.request.Count /= 3
		if fewer := testkit.Must(solver.Generate(c.request)); !slices.Equal(fewer, boards[:len(fewer)]) {
			t.Errorf("%s: a larger count did more than append", c.game)
		}
	}
}

func TestATextSeedIsPinned(t *testing.T) {
	testkit.Want(t, "a number", testkit.Must(analyze.ParseSeed(" 7 ")), 7)
	testkit.Want(t, "a date", testkit.Must(analyze.ParseSeed("2026-12-25")), 14823028932457303273)
	_, err := analyze.ParseSeed(" ")
	testkit.WantError(t, err, "give a number or some text")
}
