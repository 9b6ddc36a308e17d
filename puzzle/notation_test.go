package puzzle_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestNotationsOfOneBoard(t *testing.T) {
	for _, text := range []string{
		"010/111/001", "010/111/001/", "010|111|001|", "|010|111|001|", "010;111;001", "010\n111\n001\n",
		"010\r\n111\r\n001",
		"0 1 0 / 1 1 1 / 0 0 1", "0,1,0;1,1,1;0,0,1", "0\t1\t0\n1\t1\t1\n0\t0\t1", "010111001", " 010 111 001 ",
		"·●·/●●●/··●", "○●○/●●●/○○●", "-x-/xxx/--x", "-X-/xXx/--X", ".x./xxx/..x", ".#./###/..#", ".*./***/..*",
		"board = [0 1 0; 1 1 1; 0 0 1]", "board = [0 1 0\n 1 1 1\n 0 0 1];", "[0 1 0;\n1 1 1;\n0 0 1;\n]",
		"[[0,1,0],[1,1,1],[0,0,1]]", "[\n [0, 1, 0],\n [1, 1, 1],\n [0, 0, 1]\n]", "[0,1,0,1,1,1,0,0,1]",
	} {
		if board, err := puzzle.ParseBoard(text); err != nil || board.String() != "010/111/001" {
			t.Errorf("%q: got %v, %v", text, board, err)
		}
	}
}

func TestNotationSettlesWhatIsOpen(t *testing.T) {
	for _, c := range []struct {
		notation   puzzle.Notation
		text, want string
	}{
		{puzzle.Notation{On: 'O'}, "o./.o", "10/01"},
		{puzzle.Notation{On: '#'}, "O#/#O", "01/10"},
		{puzzle.Notation{On: 'O'}, "##/##", "00/00"},
		{puzzle.Notation{On: '0'}, "01/11", "10/00"},
		{puzzle.Notation{Size: puzzle.Size{Width: 3, Height: 2}}, "100011", "100/011"},
		{puzzle.Notation{Size: puzzle.Size{Width: 4, Height: 1}}, "1001", "1001/"},
		{puzzle.Notation{}, "1001/", "1001/"},
		{puzzle.Notation{}, "[[1,0,1]]", "101/"},
	} {
		if board, err := c.notation.Parse(c.text); err != nil || board.String() != c.want {
			t.Errorf("%q: got %v, %v, want %s", c.text, board, err, c.want)
		}
	}
}

func TestBadBoardsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                             "no cells",
		"010/111/00":                   "row 3 has 2 cells, but the rows above have 3",
		"010/1/000":                    "row 2 has 1 cell, but the rows above have 3",
		"010/121/000":                  "row 2 has a stray '2'",
		"010/1x1/000":                  "row 2 has a stray 'x'",
		"010//000":                     "row 2 is empty",
		"O./.O":                        "ambiguous",
		"O#/#O":                        "ambiguous",
		"OO/OO":                        "ambiguous",
		"x#/#x":                        "ambiguous",
		"01011":                        "5 cells is not a square",
		"[0 1; 1 0":                    "brackets",
		strings.Repeat("1/", 1<<20+1):  "limit of 1,048,576 cells",
		strings.Repeat("1", 1025*1025): "limit of 1,048,576 cells",
	} {
		_, err := puzzle.Notation{}.Parse(text)
		testkit.WantError(t, err, cause)
	}
	testkit.Want(t, "any digits", testkit.Must(puzzle.ParseBoard("19/_2")).Sum(), 12)
	_, err := puzzle.Notation{On: 'O'}.Parse("11/11")
	testkit.WantError(t, err, "not with")
	_, err = puzzle.Notation{Size: puzzle.Size{Width: 3, Height: 3}}.Parse("11/11")
	testkit.WantError(t, err, "2x2, not 3x3")
}

func TestEveryBoardReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		size := puzzle.Size{Width: 1 + random.IntN(1+random.IntN(64)), Height: 1 + random.IntN(1+random.IntN(64))}
		number := make([]uint64, 64)
		for i := range number {
			number[i] = random.Uint64()
		}
		board := puzzle.NewBoard(size, number...)
		drawn, _ := puzzle.Notation{Size: size}.Parse(strings.Join(puzzle.Classic().Draw(board), "\n"))
		if got, _ := puzzle.ParseBoard(board.String()); got != board || drawn != board ||
			puzzle.BoardOf(size, board.Cells()...) != board || puzzle.NewBoard(size, board.Number()...) != board {
			t.Fatalf("%s does not read back", board)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"010/111/001", "b = [0 1; 1 0];", "[[1],[0]]", "●·|·●|", "O#", "1001"} {
		f.Add(seed, 'O')
		f.Add(seed, rune(0))
	}
	f.Fuzz(func(t *testing.T, text string, on rune) {
		board, err := puzzle.Notation{On: on}.Parse(text)
		if err != nil {
			return
		}
		if again, err := puzzle.ParseBoard(board.String()); err != nil || again != board {
			t.Fatalf("%q gave %s, which reads back as %v, %v", text, board, again, err)
		}
	})
}

func TestJSONArraysAreBoards(t *testing.T) {
	for text, want := range map[string]string{
		`[[true, false], [false, true]]`: "10/01", `["x-", "-x"]`: "10/01", `[[[1.0, 0], [0, 1]]]`: "10/01",
		`[["x", "-"], ["-", "x"]]`: "10/01", "b = [1, 0,\n0, 1]": "10/01",
		"[1, 0,\n0, 0,\n0, 0, 0, 0, 1]": "100/000/001",
		"[[1 0\n0] [0 1 0]]":            "100/010", "1;0\n0;1": "10/01", "|x|-|\n|-|x|": "10/01", "- x\nx -": "01/10",
	} {
		board, err := puzzle.ParseBoard(text)
		if err != nil || board.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, board, err, want)
		}
	}
	for text, cause := range map[string]string{
		`[[1, 0], [0, -1]]`: "row 2 has -1", `[[1, null]]`: "row 1 has an empty cell, number 2",
		`[[1, 10]]`: "both 1 and 10", `[[[1], [0]], [[1], [0]]]`: "rows of its own", "1 -1\n-1 1": "has -1",
		"1,,1/1,0,1": "empty cell, number 2", "1\t\t1/101": "empty cell", "1y/01": "write 1 for on",
	} {
		_, err := puzzle.ParseBoard(text)
		testkit.WantError(t, err, cause)
	}
}

func TestWhichCharactersAreCells(t *testing.T) {
	for notation, want := range map[puzzle.Notation]string{
		{}: "01_xXoO#-", {States: 4}: "0123_xXoO#-", {On: 'A'}: "01_xXoO#-aA", {Symbols: "Ab"}: "01_xXoO#-aAb",
	} {
		got := strings.Map(func(r rune) rune {
			if notation.IsCell(r) {
				return r
			}
			return -1
		}, "01234_xXoO#-aAb/ \x00")
		testkit.Want(t, "the cells", got, want)
	}
}
