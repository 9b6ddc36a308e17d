package linear

import (
	"fmt"
	"reflect"
	"testing"

	"lightsout/internal/testkit"
)

func TestNullitiesMatchOEIS(t *testing.T) {
	for suffix, nullities := range map[string][]int{
		"":     {0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10, 20}, // A159257
		"wrap": {0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16},                                                         // A165738
	} {
		for i, want := range nullities {
			if m := New(testkit.Game(t, fmt.Sprint(i+1, " ", suffix))); m.Nullity() != want {
				t.Errorf("%s has nullity %d, want %d", m.Game, m.Nullity(), want)
			}
		}
	}
}

func TestChasingAgreesWithElimination(t *testing.T) {
	for _, name := range []string{"5x5", "9x9", "64x5", "5x64", "23x17", "11x11 neighbors", "12x7 010/110/000", "7x9 010/001/110"} {
		m := New(testkit.Game(t, name))
		if _, ok := NewChaser(m.Game); !ok {
			t.Fatalf("%s is not chased", name)
		}
		eliminated := m.Echelon().invert(m.Buttons)
		if !reflect.DeepEqual(eliminated.kernel, m.Quiet) {
			t.Errorf("%s: the quiet patterns differ", name)
		}
		for cell, board := range m.Toggles {
			want := NewVector(m.Buttons)
			want.AddImage(eliminated.preimages, board)
			if got, residue := m.Solve(board); residue.Top() >= 0 || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: the solutions of press %d differ", name, cell)
			}
		}
	}
}
