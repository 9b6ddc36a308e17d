package puzzle_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestSizes(t *testing.T) {
	for _, text := range []string{"5x5", "5X5", "5×5", "5", " 5 x 5 "} {
		if size, err := puzzle.ParseSize(text); err != nil || size != (puzzle.Size{Width: 5, Height: 5}) {
			t.Errorf("%q: got %v, %v", text, size, err)
		}
	}
	for text, cause := range map[string]string{"0x5": "from 1 to 64", "5x65": "from 1 to 64", "five": "not a size", "5x": "not a size", "-1": "not a size"} {
		_, err := puzzle.ParseSize(text)
		testkit.WantError(t, err, cause)
	}
}

func TestToggles(t *testing.T) {
	for _, c := range []struct{ game, cell, want string }{
		{"3x3", "R1C1", "110/100/000"},
		{"3x3 wrap", "R1C1", "111/100/100"},
		{"2x2 wrap", "R1C1", "11/10"}, // each neighbour is reached twice, and toggled once
		{"1x1 neighbors wrap", "R1C1", "1"},
		{"4x3 x", "R2C2", "1010/0100/1010"},
		{"4x3 moore", "R1C4", "0011/0011/0000"},
		{"4x3 knight", "R1C1", "1000/0010/0100"},
		{"3x3 neighbors", "R2C2", "010/101/010"},
		{"4x3 rowcol", "R2C4", "0001/1111/0001"},
		{"4x3 rowcol wrap", "R2C4", "0001/1111/0001"},
		{"3x3 010/110/000", "R3C3", "000/001/011"},
		{"3x2 010/110/000 wrap", "R1C1", "101/100"},
	} {
		game := testkit.Game(t, c.game)
		if got := game.Toggles(testkit.Must(game.Size.ParseCells(c.cell))[0]).String(); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.game, c.cell, got, c.want)
		}
	}
}

func TestEqualRulesHaveOneName(t *testing.T) {
	for text, want := range map[string]string{
		"CROSS": "cross", "010/111/010": "cross", "00000/00100/01110/00100/00000": "cross", "x.x/.x./x.x": "x",
		"111": "000/111/000", "010/110/000": "010/110/000", "100010001": "000000000/100010001/000000000",
	} {
		if rule, err := puzzle.ParseRule(text); err != nil || rule != testkit.Must(puzzle.ParseRule(want)) || rule.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, rule, err, want)
		}
	}
	for text, cause := range map[string]string{
		"plus": "not a rule", "xor": "not a rule", "": "not a rule", "11/11": "odd", "000/000/000": "toggles nothing",
		"010/11/010": "row 2", strings.Repeat("1", 17): "limit is 15",
	} {
		_, err := puzzle.ParseRule(text)
		testkit.WantError(t, err, cause)
	}
}

func TestSymmetriesMapTheGameOntoItself(t *testing.T) {
	for name, want := range map[string]int{
		"5x5": 8, "5x4": 4, "5x1": 2, "1x1": 1, "4x4 knight wrap": 8, "4x4 010/110/000": 2, "4x3 010/110/000": 1, "4x4 111": 4,
		"2x2 010/110/000 wrap": 8,
	} {
		if got := len(testkit.Game(t, name).Symmetries()); got != want {
			t.Errorf("%s has %d symmetries, want %d", name, got, want)
		}
	}
	testkit.EachGame(t, testkit.SmallSizes, func(t *testing.T, game puzzle.Game) {
		truths := testkit.BruteForce(game)
		for _, symmetry := range game.Symmetries() {
			for number, truth := range truths {
				image := truths[symmetry.Apply(puzzle.NewBoard(game.Size, uint64(number))).Number()[0]]
				if image.Minimum != truth.Minimum || image.Optimal != truth.Optimal {
					t.Fatalf("board %d changes its minimum under %v", number, symmetry)
				}
			}
		}
	})
}

func ExampleGame_Press() {
	game := puzzle.Game{Size: puzzle.Size{Width: 3, Height: 3}}
	cells, _ := game.Size.ParseCells("R1C1 R2C2")
	board := game.Press(puzzle.NewBoard(game.Size), puzzle.BoardOf(game.Size, cells...))
	fmt.Println(board, board.Number()[0], game.Symmetries().Canonical(board))
	// Output: 100/011/010 177 010/011/100
}

// TestSymmetriesMatchBruteForce tries every map of the plane by a matrix of 0, 1 and -1, and keeps the
// rigid ones that fit the board and commute with every press.
func TestSymmetriesMatchBruteForce(t *testing.T) {
	testkit.EachGame(t, append([]string{"4x4", "5x5"}, testkit.SmallSizes...), func(t *testing.T, game puzzle.Game) {
		size, want, got := game.Size, map[string]bool{}, map[string]bool{}
		for entries := range 81 {
			a, b, c, d := entries%3-1, entries/3%3-1, entries/9%3-1, entries/27-1
			keeps := a*a+c*c == 1 && b*b+d*d == 1 && a*b+c*d == 0
			moves := make(puzzle.Symmetry, size.Cells())
			for cell := range moves {
				// Doubled, so that the centre is a whole number.
				x, y := cell%size.Width*2-size.Width+1, cell/size.Width*2-size.Height+1
				column, row := a*x+b*y+size.Width-1, c*x+d*y+size.Height-1
				keeps = keeps && column >= 0 && column < 2*size.Width && row >= 0 && row < 2*size.Height && (column|row)&1 == 0
				moves[cell] = row/2*size.Width + column/2
			}
			for cell := 0; keeps && cell < len(moves); cell++ {
				keeps = moves.Apply(game.Toggles(cell)) == game.Toggles(moves[cell])
			}
			if keeps {
				want[fmt.Sprint(moves)] = true
			}
		}
		group := game.Symmetries()
		for _, symmetry := range group {
			got[fmt.Sprint(symmetry)] = true
		}
		if !maps.Equal(got, want) || len(group) != len(want) || !slices.IsSorted(group[0]) {
			t.Errorf("got %v, want %v", group, want)
		}
	})
}
