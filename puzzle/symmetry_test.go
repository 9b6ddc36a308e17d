package puzzle_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestSymmetriesMapTheGameOntoItself(t *testing.T) {
	for name, want := range map[string]int{
		"5x5": 8, "5x4": 4, "5x1": 2, "1x1": 1, "4x4 knight wrap": 8, "4x4 010/110/000": 2, "4x3 010/110/000": 1,
		"4x4 111":              4,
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

// TestSymmetriesMatchBruteForce tries every map of the plane by a matrix of 0, 1 and -1, and keeps the
// rigid ones that fit the board and commute with every press.
func TestSymmetriesMatchBruteForce(t *testing.T) {
	testkit.EachGame(t, append([]string{"4x4", "5x5"}, testkit.SmallSizes...), func(t *testing.T, game puzzle.Game) {
		if game.IsHexagonal() {
			return // Its turns are not those of the square grid.
		}
		size, want, got := game.Size, map[string]bool{}, map[string]bool{}
		for entries := range 81 {
			a, b, c, d := entries%3-1, entries/3%3-1, entries/9%3-1, entries/27-1
			keeps := a*a+c*c == 1 && b*b+d*d == 1 && a*b+c*d == 0
			moves := make(puzzle.Symmetry, size.Cells())
			for cell := range moves {
				// Doubled, so that the centre is a whole number.
				x, y := cell%size.Width*2-size.Width+1, cell/size.Width*2-size.Height+1
				column, row := a*x+b*y+size.Width-1, c*x+d*y+size.Height-1
				keeps = keeps && column >= 0 && column < 2*size.Width && row >= 0 && row < 2*size.Height &&
					(column|row)&1 == 0
				moves[cell] = row/2*size.Width + column/2
			}
			for cell := 0; keeps && cell < len(moves); cell++ {
				keeps = moves.Apply(testkit.Toggles(game, cell)) == testkit.Toggles(game, moves[cell])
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

func TestSymmetriesKeepTheGoalTheShapeAndTheButtons(t *testing.T) {
	for name, want := range map[string]int{
		"merlin": 8, "cube": 2, "3x3 goal=100/000/000": 2, "3x3 shape=110/111/111": 2,
		"3x3 states=3 goal=120/000/000":                                                       1,
		`{"size": "2x1", "buttons": [{"toggles": [0]}, {"toggles": [1]}]}`:                    2,
		`{"size": "2x1", "buttons": [{"toggles": [0]}, {"toggles": [0]}, {"toggles": [1]}]}`:  1,
		`{"size": "2x1", "buttons": [{"at": 0, "toggles": [0]}, {"toggles": [1]}]}`:           1,
		`{"size": "2x1", "buttons": [{"at": 1, "toggles": [0]}, {"at": 0, "toggles": [1]}]}`:  2,
		`{"size": "2x1", "states": 2, "buttons": [{"toggles": [0, 1, 1]}, {"toggles": [1]}]}`: 2,
		`{"size": "2x1", "states": 3, "buttons": [{"toggles": [0, 1, 1]}, {"toggles": [1]}]}`: 1,
		`{"size": "2x1", "states": 3, "buttons": [{"toggles": [0, 0, 0, 0, 1]}]}`:             2,
	} {
		if got := len(testkit.Game(t, name).Symmetries()); got != want {
			t.Errorf("%s has %d symmetries, want %d", name, got, want)
		}
	}
}

func TestTheCanonicalBoardHasTheLowestNumber(t *testing.T) {
	for _, name := range []string{"3x3", "3x2 states=3", "3x3 shape=010/111/010 states=3"} {
		game := testkit.Game(t, name)
		group := game.Symmetries()
		for number := range game.Boards().Uint64() {
			board, lowest := game.BoardNumbered(number), number
			for _, symmetry := range group {
				lowest = min(lowest, game.Number(game.Digits(symmetry.Apply(board))).Uint64())
			}
			if got := group.Canonical(board); got != game.BoardNumbered(lowest) {
				t.Fatalf("%s: the canonical form of %s is not %s", name, board, got)
			}
		}
	}
}

// The orders are nauty's.
func TestTheOrdersOfWholeGroups(t *testing.T) {
	for name, want := range map[string]int64{
		"mini": 384, "5x5 wrap": 200, "3x3 wrap states=3": 72, "cube": 48, "5x5": 8, "5x5 rowcol": 28800,
		"64x64 wrap": 8 * 64 * 64, "merlin": 8, "3x3 wrap goal=100/000/000": 8,
	} {
		game := testkit.Game(t, name)
		testkit.Want(t, name, game.GroupOrder().Int64(), want)
		testkit.Want(t, name+" without the flag", len(testkit.Must(game.Group())), len(game.Symmetries()))
	}
}

func TestAGroupIsListedUpToALimit(t *testing.T) {
	for name, want := range map[string]int{"5x5 rowcol": 28800, "20x20 wrap": 3200} {
		testkit.Want(t, name, len(testkit.Must(testkit.Game(t, name+" all-symmetries").Group())), want)
	}
	_, err := testkit.Game(t, "33x33 wrap all-symmetries").Group()
	testkit.WantError(t, err, "has 8712 symmetries, but at its size the limit is 7703")
	_, err = testkit.Game(t, "64x64 010/000/000 all-symmetries").Group()
	testkit.WantError(t, err, "too many steps")
}

// keeps is the definition of a symmetry, on what pressing each button does to the dark board.
func keeps(game puzzle.Game, symmetry puzzle.Symmetry) bool {
	var before, after []string
	for number, button := range game.Buttons() {
		effect, place := game.Press(game.Dark(), game.PressesOf(number)), button.Cell
		before = append(before, fmt.Sprint(place, " ", effect))
		if place != puzzle.NoCell {
			place = symmetry[place]
		}
		after = append(after, fmt.Sprint(place, " ", symmetry.Apply(effect)))
	}
	slices.Sort(before)
	slices.Sort(after)
	return slices.Equal(before, after) && symmetry.Apply(game.Goal()) == game.Goal()
}

func TestAWholeGroupIsEveryPermutationThatKeepsTheGame(t *testing.T) {
	testkit.EachRandomGame(t, 30, func(t *testing.T, game puzzle.Game) {
		lights, moves, want := game.Lights(), slices.Clone(game.Symmetries()[0]), []string{}
		if len(lights) > 6 {
			return
		}
		var permute func(from int)
		permute = func(from int) {
			if from == len(lights) && keeps(game, moves) {
				want = append(want, fmt.Sprint(moves))
			}
			for _, other := range lights[from:] {
				moves[lights[from]], moves[other] = moves[other], moves[lights[from]]
				permute(from + 1)
				moves[lights[from]], moves[other] = moves[other], moves[lights[from]]
			}
		}
		permute(0)
		var got []string
		for _, member := range testkit.Must(game.WithAllSymmetries(true).Group()) {
			got = append(got, fmt.Sprint(member))
		}
		slices.Sort(got)
		slices.Sort(want)
		testkit.Want(t, "the group", fmt.Sprint(got), fmt.Sprint(want))
	})
}

func TestAllSymmetriesRefinesAGameAndNeverConflicts(t *testing.T) {
	plain, all := testkit.Game(t, "5x5 wrap"), testkit.Game(t, "5x5 wrap all-symmetries")
	testkit.Want(t, "the text and flags", all.String()+", "+all.Flags(),
		"5x5 wrap all-symmetries, --size 5x5 --wrap --all-symmetries")
	testkit.Want(t, "a file", testkit.Game(t, `{"size": "5", "wrap": true, "all_symmetries": true}`), all)
	testkit.Want(t, "without it", all.WithAllSymmetries(false), plain)
	for _, pair := range [][2]puzzle.Game{{plain, all}, {all, plain}} {
		both := testkit.Must(pair[0].Spec().Reconcile(pair[1].Spec()))
		testkit.Want(t, "the two together", testkit.Must(both.Game(puzzle.Size{})), all)
	}
}
