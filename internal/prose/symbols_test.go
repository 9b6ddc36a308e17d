package prose_test

import (
	"strings"
	"testing"

	"lightsout/internal/prose"
	"lightsout/internal/testkit"
)

func TestSymbolsTakeThePlaceOfDigits(t *testing.T) {
	const colours, none = prose.Symbols("RGB"), prose.Symbols("")
	for _, c := range [][2]string{
		{colours.Board("012/_21"), "RGB/_BG"}, {none.Board("012/_21"), "012/_21"}, {colours.State(2), "B"},
		{prose.Symbols("_x").Board("01/_1"), "_x/_x"}, {prose.Symbols("ab").Board("2 0"), "2 a"},
		{strings.Join(prose.Symbols("ab").Drawing([]string{"· ●", "● _"}), "/"), "a b/b _"},
		{colours.Game("2x1 states=3 goal=12/"), "2x1 states=3 goal=GB/ symbols=RGB"}, {none.Game("2x1"), "2x1"},
		{colours.GameInBrief("2x1 states=3"), "2x1 states=3"},
		{colours.GameInBrief("2x1 goal=12/"), "2x1 goal=GB/ symbols=RGB"},
		{none.GameInBrief("2x1 goal=10/"), "2x1 goal=10/"},
		{colours.Description("Go reach 12/."), "Go reach GB/. The states, from 0 up, are written R G B."},
		{none.Description("Go reach 12/."), "Go reach 12/."},
	} {
		testkit.Want(t, "the text", c[0], c[1])
	}
}

func TestOnlyDigitsOutOfPlaceAreMisread(t *testing.T) {
	for symbols, want := range map[prose.Symbols]bool{"": false, "RGB": false, "012": false, "123": true, "10": true,
		"_x": true} {
		testkit.Want(t, string(symbols), symbols.MisreadDigits(), want)
	}
}
