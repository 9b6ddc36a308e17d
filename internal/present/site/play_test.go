package site

import (
	"fmt"
	"slices"
	"testing"

	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
)

func TestEachUnsolvableBoardHasItsSmallestMend(t *testing.T) {
	for _, name := range []string{"4x4", "3x2", "2x2 states=3", "3x3 states=3 wrap"} {
		game := testkit.Game(t, name)
		m, lightsLeft := linear.New(game), testkit.LightsLeft(game)
		checks := slices.Collect(m.Checks())
		mends := mendsOf(m, checks)
		for number, want := range lightsLeft {
			board := game.BoardNumbered(uint64(number))
			digits := m.Unpack(m.Vector(board), m.Lights)
			changes := mends[syndromeOf(m, checks, digits)]
			testkit.Want(t, "lights to change on "+board.String(), len(changes), want)
			for light, amount := range changes {
				digits[light] = byte((int(digits[light]) + amount) % m.States)
			}
			if _, isSolvable := m.LowestSolution(m.Pack(digits)); !isSolvable {
				t.Fatalf("%s: %v leaves %s unsolvable", name, changes, board)
			}
		}
	}
}

func syndromeOf(m *linear.Map, checks []linear.Vector, digits []byte) (syndrome string) {
	for _, check := range checks {
		sum := 0
		for light, weight := range m.Unpack(check, m.Lights) {
			sum += int(weight) * int(digits[light])
		}
		syndrome += fmt.Sprint(sum % m.States)
	}
	return syndrome
}
