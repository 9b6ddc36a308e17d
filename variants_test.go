package main

import (
	"fmt"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/report"
)

// The counts are from a plain breadth-first search over boards, written apart from this program.
func TestLitOnlyAndHexagonalGamesHaveTheKnownCounts(t *testing.T) {
	const hexagon = "5x5 hex shape=111/1111/11111/1111/111"
	for game, want := range map[string]string{
		"3x3 lit-only":  "1 9 24 44 66 94 100 92 53 17 12",
		"4x4 lit-only":  "1 16 96 328 774 1228 1123 476 54",
		"mini lit-only": "1 16 88 304 860 1936 4168 7344 10502 11824 11016 8464 5100 2608 984 272 49",
		"5x5 lit-only": "1 25 260 1568 6612 22066 62140 152604 329630 622095 1008874 1380931 1556044 1411998 1022081 " +
			"563010 205885 39944 2773 63 4",
		"3x3 hex shape=11/111/11":          "1 7 13 9 2",
		"3x3 hex shape=11/111/11 states=6": "1 7 26 70 155 301 495 697 875 1003 1049 973 798 592 395 223 92 22 2",
		hexagon:                            "1 19 171 969 3772 10388 18811 19337 9853 2055 160",
		hexagon + " lit-only":              "1 19 129 477 1409 3835 8288 12997 14435 12518 8095 2910 411 12",
		"4x4 hex shape=1/11/111/1111":      "1 10 45 120 210 252 210 120 45 10 1",
		"5x4 hex":                          "1 20 190 1140 4845 15504 38298 69608 80738 44800 7000",
	} {
		figures := testkit.Must(report.Compute(t.Context(), testkit.Game(t, game), report.Options{}))
		testkit.Want(t, game, fmt.Sprint(figures.ByMinimum), "["+want+"]")
		if game == "4x4 lit-only" {
			unique := testkit.Must(figures.Table("presses")).Counts("unique_optimum")
			testkit.Want(t, "with one optimal solution", fmt.Sprint(unique), "[1 16 96 328 702 768 288 8 0]")
		}
	}
}
