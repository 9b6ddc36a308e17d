package prose_test

import (
	"math/big"
	"strings"
	"testing"

	"lightsout/internal/prose"
	"lightsout/internal/testkit"
)

func TestWording(t *testing.T) {
	n := big.NewInt
	for _, c := range [][2]string{
		{prose.Count(1, "press"), "1 press"}, {prose.Count(2300, "press"), "2,300 presses"}, {prose.Count(0, "board"),
			"0 boards"},
		{prose.Commas(new(big.Int).Lsh(n(1), 64)), "18446744073709551616"},
		{prose.Percent(n(0), n(3)), "0.000%"}, {prose.Percent(n(2), n(3)), "66.667%"}, {prose.Percent(n(3), n(3)),
			"100.000%"},
		{prose.Percent(n(1), n(1e9)), "<0.001%"}, {prose.Percent(n(1e9-1), n(1e9)), ">99.999%"},
		{prose.Factors(n(1)), "1"}, {prose.Factors(n(72)), "2^3×3^2"},
		{prose.OneLine("a\nb\x1b"), "a b "},
		{prose.Columns([][]string{{"a", "bb"}, {"ccc", "d"}}, false), "  a  bb\nccc   d\n"},
		{prose.SideBySide([]string{"a", "b"}, []string{"cc"}), "  a     cc\n  b\n"},
		{prose.Wrap(strings.Repeat("word ", 19)), strings.Repeat("word ", 17) + "word\nword"},
		{
			prose.Histogram([]uint64{0, 1, 0, 4}),
			"presses  boards    share\n      1       1  20.000%  ███████▌\n      2       0   0.000%\n" +
				"      3       4  80.000%  " + strings.Repeat("█", 30) + "\n",
		},
	} {
		testkit.Want(t, "the text", c[0], c[1])
	}
}
