// Package halving proves a two-state game's largest minimum, by a search down the halves of the Walsh-Hadamard
// transform. docs/how-it-works.md works an example.
//
// The surplus of some buttons is how many are not pressed, minus how many are. A solution with few presses has a high
// surplus. So a hardest board is one whose highest surplus, over all its solutions, is as low as it can be. Those
// surpluses are the transform of the button classes' own, which the search chooses one class at a time.
//
// Any surpluses that suit their classes' sizes, in parity and in magnitude, belong to some board. A hardest board
// presses every button that is in no pattern. A class outside the span of the odd-sized classes is even, so it may
// have the surplus 0. Nothing does better: averaging over the patterns that agree on that span cancels such classes,
// and leaves the rest.
//
// The transform is (u+v, u-v). So u lies within the means of the two halves' bounds. Once u is chosen, v lies from
// max(low₀-u, u-high₁) to min(high₀-u, u-low₁).
package halving

import (
	"context"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

const (
	// maxBits is the most dimensions that the classes which matter may span.
	maxBits = 20
	// maxNullity lets a class be a word.
	maxNullity = 64
)

// AppliesTo reports whether a game can be searched by halving.
func AppliesTo(m *linear.Map) bool {
	return m.HasTwoStates() && m.Nullity() <= maxNullity && split(m).bits <= maxBits
}

// FindHarder lowers the bound on a game's largest minimum until it meets a minimum that is known to be needed, or the
// budget ends. If it finds a harder board than that, it is a hardest one, and its presses are returned too.
func FindHarder(
	ctx context.Context, m *linear.Map, atLeast int, allowed *budget.Budget,
) (atMost int, hardest linear.Vector) {
	game := split(m)
	buttons := buttonsIn(game.searched)
	sure := len(game.free) + buttonsIn(game.even)/2
	// The mean of a board's surpluses is 0, so none has all of them below that.
	limit := buttons % 2
	atMost = sure + (buttons-limit)/2
	if atMost <= atLeast || !allowed.Spend(setUpSteps(game.bits), treeBytes(game.bits)) {
		return atMost, nil
	}
	layer(game.searched, game.bits)
	s := &search{ctx: ctx, allowed: allowed, root: newNode(nil, game.searched, game.bits)}
	for ; atMost > atLeast; atMost, limit = atMost-1, limit+2 {
		switch s.within(limit) {
		case met:
			return atMost, game.presses(m)
		case givenUp:
			return atMost, nil
		}
	}
	return atMost, nil
}

// setUpSteps is the cost of the layers' transforms and of the tree.
func setUpSteps(bits int) int64 { return int64(4*bits) << bits }

// treeBytes is the most that the tree takes: at each depth, three numbers of two bytes for each pattern.
func treeBytes(bits int) int64 { return int64(6*bits) << bits }

// presses returns presses with the surpluses that a search has chosen.
func (g parts) presses(m *linear.Map) linear.Vector {
	presses := m.New(m.Buttons)
	for _, button := range g.free {
		presses.Flip(button)
	}
	for _, c := range append(g.even, g.searched...) {
		for _, button := range c.buttons[:(len(c.buttons)-c.surplus)/2] {
			presses.Flip(button)
		}
	}
	return presses
}
