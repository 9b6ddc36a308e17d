package census

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func byCosets(m *linear.Map) Counts {
	return testkit.Must(newCosets(m).count(context.Background(), pool.Options{}))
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
		if m.Nullity() <= maxClassNullity {
			if got := testkit.Must(NewClasses(m).counts(t.Context())); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("classes gave %v, want %v", got, want)
			}
		}
		if got := testkit.Must(Count(t.Context(), m, Request{OnlyMaximum: true})); got.Maximum != want.Maximum() {
			t.Errorf("the maximum is %d, want %d", got.Maximum, want.Maximum())
		}
	})
}

func TestTheMethodsAgreeBeyondBruteForce(t *testing.T) {
	compared := 0
	testkit.EachGame(t, []string{"5x5", "3x8", "2x15", "1x29"}, func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		if m.Nullity() == 0 || m.Nullity() > maxClassNullity || newCosets(m).steps().BitLen() > 24 {
			return
		}
		if compared++; fmt.Sprint(testkit.Must(NewClasses(m).counts(t.Context()))) != fmt.Sprint(byCosets(m)) {
			t.Error("classes and cosets differ")
		}
	})
	if compared < 10 {
		t.Errorf("only %d games were compared", compared)
	}
}
