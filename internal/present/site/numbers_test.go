package site

import (
	"math/big"
	"testing"

	"lightsout/internal/testkit"
)

func TestOnlyAShortCountIsWrittenInFull(t *testing.T) {
	for count, want := range map[int64]string{
		512: "512", 1 << 32: "4,294,967,296", 1 << 33: "2<sup>33</sup>", 3 << 33: "about 2.58×10<sup>10</sup>",
	} {
		testkit.Want(t, "the count", string(shortCount(big.NewInt(count))), want)
	}
	for cell, want := range map[string]string{
		"1,024": "1,024", "8,589,934,592": "8.59×10<sup>9</sup>", "<1%": "&lt;1%",
	} {
		testkit.Want(t, "the cell", string(shortCell(cell)), want)
	}
}
