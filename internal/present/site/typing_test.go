package site

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/level/pack"
	"lightsout/internal/present/export"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// typedCase is a text, and what the page says of it. It reads the same board as the command if it says nothing.
type typedCase struct{ game, text, says string }

var typedCases = []typedCase{
	{"3x3", "110/100/001", ""}, {"3x3", "110\n100\r\n001\n", ""}, {"3x3", "110100001", ""},
	{"3x3", "xx-;x--;--x", ""}, {"3x3", "● ● · | ● · · | · · ●", ""}, {"3x3", "110 100 001", ""},
	{"3x3", "1,1,0\n1,0,0\n0,0,1", ""}, {"3x3", "1\t1\t0\n1\t0\t0\n0\t0\t1", ""},
	{"3x3", "[[1,1,0],\n[true,false,0], [0,0,1.0]]", ""}, {"3x3", `["110", "100", "001"]`, ""},
	{"3x3", "b = [1 1 0; 1 0 0; 0 0 1];", ""}, {"3x3", "[1,1,0,1,0,0,0,0,1]", ""},
	{"3x3", "110,100,001", ""}, {"3x3", "110, 100, 001", ""}, {"3x3", "110,10", "That is rows of 3 and 2 cells."},
	{"3x3", "x10/100/001", "“1” is not allowed in row 1, column 2."}, {"3x3", "1,,1,0/100/001", "“,” is not allowed"},
	{"3x3", "110//100/001", "rows of 3, 0, 3 and 3 cells"}, {"3x3", "1 -1/1 - -/- - 1", "“ ” is not allowed"},
	{"3x3", "[[1,1,0],[1,0,0],[0,0,1]", "A bracket is still open"}, {"3x3", "110/100/001/111", "That is 4 rows of 3"},
	{"3x3", "", "That is 1 row of 0 cells."}, {"3x3", "1_0/100/001", "“_” is not allowed in row 1, column 2."},
	{"5x5", "1101", "That is 1 row of 4 cells. A board of this game is 5 rows of 5 cells, each 0 or 1. For the"},
	{"4x1 states=4", "12301", "That is 1 row of 5 cells. A board of this game is 1 row of 4 cells, each 0, 1, 2 or 3."},
	{"4x1 states=4", "1230", ""}, {"4x1 symbols=1234", "123", "That is 1 row of 3"}, {"4x1 symbols=1234", "1234", ""},
	{"4x1 symbols=1234", "0123", "“0” is not allowed in row 1, column 1."},
	{"4x4 symbols=RGB", "RGBX/RRRR/GGGG/BBBB", "each R, G or B. “X” is not allowed in row 1, column 4."},
	{"4x4 symbols=RGB", "RGBR/RRRR/GGGG/BBBB", ""},
	{"2x2 symbols=RGB", "rg/bb", ""}, {"2x2 symbols=RGB", "01/22", ""}, {"2x2 symbols=RGB", "R1/BB", "“1” is not"},
	{"2x2 symbols=RGB", "Rr/BB", "“r” is not allowed"}, {"2x2 symbols=_#", "_#/##", ""},
	{"3x3 shape=010/111/010", "_1_/101/_0_", ""}, {"3x3 shape=010/111/010", "010/101/000", ""},
	{"3x3 shape=010/111/010", "1/101/0", "That is rows of 1, 3 and 1 cells. A board of this game is 3 rows of 3"},
	{"3x3 shape=010/111/010", "_10/101/000", "“0” is not allowed in row 1, column 3."},
	{"3x3 shape=010/111/010", "110/101/000", "“1” is not allowed in row 1, column 1."},
	{hexagon, "110/1000/00100/0000/011", ""}, {hexagon, "  1 1 0\n 1 0 0 0\n0 0 1 0 0\n 0 0 0 0\n  0 1 1", ""},
	{hexagon, "_110_/1000_/00100/0000_/_011_", ""},
	{hexagon, "1100/1000/00100/0000/011",
		"That is rows of 4, 4, 5, 4 and 3 cells. A board of this game is rows of 3, 4, 5, 4 and 3 cells, each 0 or 1."},
	{"3x2 hex shape=110/111", "11/101", "That is rows of 2 and 3 cells. A board of this game is 2 rows of 3 cells"},
	{"2x2 hex", "1 1\n 0 1", ""}, {"2x2 hex", " 1 1\n0 1", "its first row shifted"},
	{"5x5", "23", "read as board number 23"}, {"5x5", "number 1101", "read as board number 1101"},
	{"5x5", "0x1f", "read as board number 0x1f"}, {"2x2", "99999", "There is no board number 99999. The last is 15."},
}

const hexagon = "5x5 hex shape=01110/11110/11111/11110/01110"

// withSlips adds each case again with a few characters added, dropped or changed.
func withSlips(cases []typedCase) []typedCase {
	random, slips := rand.New(rand.NewPCG(5, 5)), []rune("01 2,/;|\n\t_xX-.#[]\"Rr=")
	for _, c := range slices.Repeat(cases, 150) {
		text := []rune(c.text)
		for range 1 + random.IntN(2) {
			at := random.IntN(len(text) + 1)
			added := slips[random.IntN(len(slips)):][:random.IntN(2)]
			text = slices.Concat(text[:at], added, text[min(len(text), at+random.IntN(2)):])
		}
		cases = append(cases, typedCase{game: c.game, text: string(text)})
	}
	return cases
}

const readTypedCases = `
const { games, cases } = JSON.parse((await import("node:fs")).readFileSync("cases.json", "utf8"));
console.log(JSON.stringify(cases.map(([game, text]) => readTyped(games[game], text))));`

func TestThePageReadsNoMoreThanTheCommandDoes(t *testing.T) {
	testkit.Need(t, "node")
	cases, games, specs, folder := withSlips(typedCases), map[string]*rules{}, map[string]puzzle.Spec{}, t.TempDir()
	var texts [][2]string
	for _, c := range cases {
		if texts = append(texts, [2]string{c.game, c.text}); games[c.game] == nil {
			specs[c.game] = testkit.Must(puzzle.Spec{}.ReadGame(c.game))
			game := testkit.Must(specs[c.game].Game(puzzle.Size{}))
			games[c.game] = rulesOf(viewOf(game, specs[c.game].Notation(0).Symbols), false)
		}
	}
	data := export.Literal(map[string]any{"games": games, "cases": texts})
	testkit.Check(os.WriteFile(filepath.Join(folder, "cases.json"), []byte(data), 0o600))
	script := export.Bundle(true, asset("lights.js"), asset("typing.js"), readTypedCases)
	var onPage []struct{ Board, Notice string }
	printed := testkit.Output(t, folder, "node", "--input-type=module", "-e", script)
	testkit.Check(json.Unmarshal([]byte(printed), &onPage))
	asItIs := func(_ string, err error) error { return err }
	for i, c := range cases {
		page, options, text := onPage[i], pack.Options{Game: specs[c.game]}, c.text
		if i < len(typedCases) && (!strings.Contains(page.Notice, c.says) || c.says == "" && page.Notice != "") {
			t.Errorf("%s, %q: the page says %q, want %q", c.game, c.text, page.Notice, c.says)
		}
		if number, isNumber := strings.CutPrefix(page.Notice, "That was read as board number "); isNumber {
			options.Numbers, text = true, strings.TrimSuffix(number, ".")
		}
		for level, err := range pack.Arguments([]string{text}, options, asItIs).Levels() {
			if page.Board != "" && (err != nil || level.Board.String() != page.Board) {
				t.Errorf("%s, %q: got %s, but the command %s, %v", c.game, c.text, page.Board, level.Board, err)
			}
		}
	}
}
