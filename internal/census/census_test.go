package census

import (
	"fmt"
	"math/big"
	"testing"

	"lightsout/internal/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func byCosets(m *linear.Map) Counts {
	cosets := NewCosets(m)
	var tally TieTally
	for job := range cosets.Jobs() {
		cosets.Walk(job, &tally)
	}
	return cosets.Counts(&tally)
}

func TestBothMethodsMatchBruteForce(t *testing.T) {
	testkit.EachGame(t, append([]string{"4x4", "5x3", "2x7"}, testkit.SmallSizes...), func(t *testing.T, game puzzle.Game) {
		want := Counts{}
		for _, truth := range testkit.BruteForce(game) {
			if truth.Solutions > 0 {
				want.add(truth.Optimal, truth.Minimum, big.NewInt(1))
			}
		}
		m := linear.New(game)
		if got := byCosets(m); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("cosets gave %v, want %v", got, want)
		}
		if m.Nullity() <= MaxClassNullity {
			if got := NewClasses(m).Counts(); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("classes gave %v, want %v", got, want)
			}
		}
		if most, known := QuickMaximum(m); !known || most != want.Maximum() {
			t.Errorf("the maximum is %d, want %d", most, want.Maximum())
		}
	})
}

func TestTheMethodsAgreeBeyondBruteForce(t *testing.T) {
	compared := 0
	testkit.EachGame(t, []string{"5x5", "3x8", "2x15", "1x29"}, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		if m.Nullity() == 0 || m.Nullity() > MaxClassNullity || NewCosets(m).Steps().BitLen() > 24 {
			return
		}
		if compared++; fmt.Sprint(NewClasses(m).Counts()) != fmt.Sprint(byCosets(m)) {
			t.Error("classes and cosets differ")
		}
	})
	if compared < 10 {
		t.Errorf("only %d games were compared", compared)
	}
}
