package pack

import (
	"strings"
	"testing"

	"lightsout/internal/storage/textfile"
	"lightsout/internal/testkit"
)

// kindOfMiddle gives the kind of the line between the first and the rest, above any board.
func kindOfMiddle(text string, options Options) kind {
	lines := strings.Split(text, "\n")
	previous, own, rest := lines[0], lines[1], lines[2:]
	return kindOf(&lineContext{
		opening: textfile.NewSource(strings.NewReader(own), func() {}).Opening(),
		raw:     own, text: trimLine(own), previous: previous,
		below:   func(n int) string { return append(rest[min(n, len(rest)):], "")[0] },
		options: &options, beforeBoards: true, beforeNumbers: true,
	})
}

// TestEachKindOfLine follows the list of kinds. Each text is the line above, the line, and those below.
func TestEachKindOfLine(t *testing.T) {
	for want, texts := range map[kind][]string{
		jsonValue: {"\n{", "\n [ {", "\n[\"", "\n[]", "\n[[[1]]]"},
		labels:    {"\n  0 1 2\n0 1 1 0", "\n1 2\n1 xx", "\n,A,B\n1,0,1", "\n| | a | b |\n| a | x | - |"},
		csvHeader: {
			"\nname,board", "\nGrid;Par\n11/10;1", "\nPuzzle\tPar\n11/10\tx", "\n# name,board\na,11/10",
			"\n#|board\n1|11/10",
		},
		blank:    {"\n", "\n ;; ", "\n====", "\n___", "_1_\n___"},
		gameLine: {"\n# game: 3x3", "\n## Game : anything", "\n# game 3 x 3 wrap"},
		comment: {
			"\n# game 2", "\n#words", "\n# 7", "\n# 1", "\n# 110/100/000", "\n# ##./#..", "\n# ------", "\nBoard",
			"\n#\n# title", "\n#\n#\n# title", "# title\n#", "\n# columns: name, board, par\n11/10 1",
			"|x|-|\n|---|:---:|",
		},
		matrix: {"\n[1 1; 1 0]", "\nb = [", "\n[[true]]", "\n[x x; - x]"},
		words: {
			"\nLevel 1", "\nBox", "\nL9", "\nL10", "\nW1-10:", "\nA", "\nab", "\n[Easy ones]", "\nGrid, easy\n11/10",
			"\nLet it = 5, said he",
		},
		countOrSize: {
			"\n2\n11/10", "\n1\n11/10", "\n3 3\n110", "\n3x3\n110", "\n10 10\n1101000000", "\n2\n3\n110", "\n12\n110",
		},
		cells: {
			"\n110", "\n#", "\n#\n#", "\n##.", "\n# . .", "\n# 0 0", "\n# # .", "\n#/.", "\n|---|---|", "\n0 1\n0 1",
			"\n0 1 2\n0 1 1", "\n0 2 3\n0 1 1 1", "\n0 1 2\n2 1 1 1", "\n1l0", "\nl10", "\nI10", "\nlll01",
			"\nlevel 110/100",
			"\nyny/nyn/yny", "\n2", "\n11\n10", "\n11\n35", "\n35\n472", "\n1001\n110100000", "\n0x1f, 0x2c", "\n↑→",
		},
	} {
		for _, text := range texts {
			testkit.Want(t, text, kindOfMiddle(text, Options{}), want)
		}
	}
}

func TestFlagsChangeWhatALineIs(t *testing.T) {
	for _, c := range []struct {
		options Options
		text    string
		want    kind
	}{
		{flags("symbols", "RGB"), "\nRGB", cells},
		{flags("symbols", "RGB"), "\nLevel 1", words},
		{flags("on", "a"), "\naBb", cells},
		{flags("on", "a"), "\nabc", words},
		{flags("on", "x"), "x__\n___", cells},
		{flags("on", "x"), "x__x\n___\nx_", blank},
		{flags("symbols", "_x"), "\n___\n_x_", cells},
		{flags("shape", "000/111"), "\n___", cells},
		{flags("shape", "000/111"), "\n____", blank},
		{flags("numbers", ""), "\n[1, 2]", jsonValue},
		{flags("numbers", ""), "\n2\n11", cells},
		{flags("numbers", ""), "\n0 1\n0 1 1", cells},
		{flags("size", "2x1"), "\n10\n1", cells},
		{flags("size", "1x2"), "\n10\n1", cells},
		{flags("states", "3"), "\n2 2\n1 2", cells},
	} {
		testkit.Want(t, c.text, kindOfMiddle(c.text, c.options), c.want)
	}
}

func TestWhereANumberAfterABoardIsItsClaim(t *testing.T) {
	for text, want := range map[string]int{
		"110/100/000 1": 1, "110/100/000,10": 10, "1 1 0/1 0 0/0 0 0 11": 11, "1 1 0/1 0 0/0 0 0 2": 2, "11;10;2": 2,
		"[1 1; 1 0] 1": 1, "110100000 1": 1, "1101 7": 7, "110/ 1": 1, "1 1 0 1 0 0 0 0 0 1 1 0 1 0 0 0 7": 7,
		"1 1 0/1 0 0/0 0 1": NoNumber, "11;10;01": NoNumber, "11 / 10 / 01": NoNumber, "110/100/0 00": NoNumber,
		"1 1 0 1 7": NoNumber, "110 7": NoNumber, "1101 1001": NoNumber, "110/100/000 12345": NoNumber, " 1": NoNumber,
		"110/100/0001": NoNumber, "1 1 0 1 1": NoNumber,
	} {
		_, claim := splitClaim(text, &Options{})
		testkit.Want(t, text, claim, want)
	}
}
