package linear

import (
	"slices"
	"testing"

	"lightsout/internal/testkit"
)

func TestNoSetThatCanBePlayedCostsMoreThanTheMost(t *testing.T) {
	for _, name := range []string{"3x2 states=4", "3x3 lit-only", "4x2 lit-only"} {
		game := testkit.Game(t, name)
		hardest := slices.MaxFunc(testkit.BruteForce(game),
			func(a, b testkit.Truth) int { return a.Minimum - b.Minimum })
		costs := New(game).Costs
		testkit.Want(t, name+" is bounded, with costs that are known", hardest.Minimum <= costs.Most &&
			costs.AreKnown(), true)
	}
	testkit.Want(t, "that 2^29 sets have a table", New(testkit.Game(t, "29x1 lit-only")).Costs.AreKnown(), false)
}
