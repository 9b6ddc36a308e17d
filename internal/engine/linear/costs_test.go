package linear

import (
	"math"
	"testing"

	"lightsout/internal/testkit"
)

func TestWhatASetCosts(t *testing.T) {
	for game, want := range map[string]Costs{
		"3x2 states=4": {Most: 18}, "7x4 lit-only": {IsLitOnly: true, Most: 254, HasTable: true},
		"29x1 lit-only": {IsLitOnly: true, Most: math.MaxInt32},
	} {
		costs := New(testkit.Game(t, game)).Costs
		testkit.Want(t, game, costs, want)
		testkit.Want(t, game+"'s are known", costs.AreKnown(), game != "29x1 lit-only")
	}
}
