package main

import (
	"fmt"
	"testing"

	"lightsout/analyze"
	"lightsout/enumerate"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

// TestRandomGamesMatchASearch holds every way to get a number against a search and a brute force, which use
// no algebra.
func TestRandomGamesMatchASearch(t *testing.T) {
	testkit.EachRandomGame(t, 14, func(t *testing.T, game puzzle.Game) {
		truths, solver := testkit.BruteForce(game), testkit.Must(analyze.NewSolver(game))
		for number, distance := range testkit.Distances(game) {
			truth, result := truths[number], solver.Solve(game.BoardNumbered(uint64(number)))
			want := fmt.Sprint(distance >= 0, max(distance, 0))
			testkit.Want(t, "brute force", fmt.Sprint(truth.Solutions > 0, truth.Minimum), want)
			testkit.Want(t, "the solver", fmt.Sprint(result.Solvable, result.MinPresses), want)
		}
		byMinimum := testkit.ByMinimum(truths)
		for _, minimum := range []int{0, len(byMinimum) / 2, len(byMinimum) - 1} {
			boards := testkit.Must(solver.Generate(analyze.Request{Presses: minimum, Count: analyze.All}))
			testkit.Want(t, "the boards generated", len(boards), byMinimum[minimum])
		}

		read := testkit.Must(report.Read(t.Context(), checkedTable(t, game, truths), report.Options{Verify: true}))
		computed := testkit.Must(report.Compute(t.Context(), game, report.Options{}))
		testkit.Want(t, "the census", fmt.Sprint(computed.ByMinimum), fmt.Sprint(byMinimum))
		testkit.Want(t, "the table's report",
			string(testkit.Must(read.Layout("text"))), string(testkit.Must(computed.Layout("text"))))
	})
}

// checkedTable writes a game's table in two shards, and checks each row.
func checkedTable(t *testing.T, game puzzle.Game, truths []testkit.Truth) *output.Table {
	t.Helper()
	folder := t.TempDir()
	testkit.Must(enumerate.Shards(t.Context(), output.Piece{Game: game, Shards: 2}, folder, enumerate.Options{}))
	table, rows := testkit.Must(output.Open(folder)), 0
	for row, err := range table.Rows(t.Context()) {
		got := testkit.Truth{
			Solutions: row.Solutions, Minimum: row.MinPresses, Optimal: row.OptimalSolutions,
			Solution: row.Solution, Canonical: row.Canonical,
		}
		if err != nil || got != truths[rows] || row.Lights != game.BoardNumbered(row.Board).Count() {
			t.Fatalf("got the row %+v and %v, want %+v", row, err, truths[rows])
		}
		rows++
	}
	testkit.Want(t, "the rows", rows, len(truths))
	testkit.Want(t, "the table's game", table.Game, game)
	return table
}
