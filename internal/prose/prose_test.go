package prose

import (
	"math/big"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestWording(t *testing.T) {
	n := big.NewInt
	for _, c := range [][2]string{
		{Count(1, "press"), "1 press"}, {Count(2300, "press"), "2,300 presses"}, {Count(0, "board"), "0 boards"},
		{Commas(new(big.Int).Lsh(n(1), 64)), "18446744073709551616"},
		{Percent(n(0), n(3)), "0.000%"}, {Percent(n(2), n(3)), "66.667%"}, {Percent(n(3), n(3)), "100.000%"},
		{Percent(n(1), n(1e9)), "<0.001%"}, {Percent(n(1e9-1), n(1e9)), ">99.999%"},
		{Factors(n(1)), "1"}, {Factors(n(72)), "2^3×3^2"},
		{OneLine("a\nb\x1b"), "a b "},
		{Columns([][]string{{"a", "bb"}, {"ccc", "d"}}, false), "  a  bb\nccc   d\n"},
		{SideBySide([]string{"a", "b"}, []string{"cc"}), "  a     cc\n  b\n"},
		{Wrap(strings.Repeat("word ", 19)), strings.Repeat("word ", 17) + "word\nword"},
		{
			Histogram([]uint64{0, 1, 0, 4}),
			"presses  boards    share\n      1       1  20.000%  ███████▌\n      2       0   0.000%\n" +
				"      3       4  80.000%  " + strings.Repeat("█", 30) + "\n",
		},
	} {
		testkit.Want(t, "the text", c[0], c[1])
	}
}
