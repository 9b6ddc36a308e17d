package puzzle

import (
	"fmt"
	"math/big"
	"slices"

	"lightsout/internal/automorphism"
	"lightsout/internal/limits"
)

// maxGroupCells bounds the members of a group that is listed, times the cells of each.
const maxGroupCells = 1 << 23

// HasAllSymmetries reports whether boards count as the same under every symmetry of the game, and not only under
// the rotations and reflections of its grid. A hexagonal game of up to 4,096 cells always has them.
func (g Game) HasAllSymmetries() bool {
	return g.isOn(allSymmetriesPart) || g.IsHexagonal() && g.Size.Cells() <= limits.Small
}

// WithAllSymmetries returns the game with that changed.
func (g Game) WithAllSymmetries(all bool) Game {
	e := g.extra()
	e.switches[allSymmetriesPart] = all
	return g.with(e)
}

// GroupOrder counts every symmetry of the game: each permutation of the lights that keeps the goal, and for which
// some matching of the buttons keeps the wiring and each button's own cell. It returns nil if that takes more than a
// fixed number of steps, which last about a tenth of a second, or if the game has more than 4,096 cells.
func (g Game) GroupOrder() *big.Int {
	if g.Size.Cells() > limits.Small {
		return nil
	}
	group, found := automorphism.Find(g.asGraph())
	if !found {
		return nil
	}
	return group.Order
}

// Group returns the symmetries under which the game's boards count as the same: all of them if it HasAllSymmetries,
// and otherwise Symmetries. It refuses to list more than 2^23 divided by the cells.
func (g Game) Group() (Symmetries, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	if !g.HasAllSymmetries() {
		return g.Symmetries(), nil
	}
	advice := "leave out all-symmetries"
	if g.IsHexagonal() {
		advice = "use a smaller board"
	}
	group, found := automorphism.Find(g.asGraph())
	if !found {
		return nil, fmt.Errorf("the symmetries of %s take too many steps to find; %s", g, advice)
	}
	if most := maxGroupCells / g.Size.Cells(); group.Order.Cmp(big.NewInt(int64(most))) > 0 {
		return nil, fmt.Errorf("%s has %s symmetries, but at its size the limit is %d; %s", g, group.Order, most,
			advice)
	}
	var members Symmetries
	lights := g.Lights()
	for _, moves := range group.Members() {
		member := g.Size.gridSymmetry(false, false, false) // Start from the identity, so that holes stay in place.
		for light, to := range moves {
			member[lights[light]] = lights[to]
		}
		members = append(members, member)
	}
	return members, nil
}

// asGraph has a point for each light, coloured by its goal, and a block for each button.
func (g Game) asGraph() (graph automorphism.Graph) {
	numbers, goal, states := make([]int, g.Size.Cells()), g.Goal(), g.States()
	for light, cell := range g.Lights() {
		numbers[cell], graph.Colours = light, append(graph.Colours, goal.At(cell))
	}
	for _, button := range g.Buttons() {
		var block []automorphism.Link
		for _, cell := range button.Toggles {
			if last := len(block) - 1; last >= 0 && int(block[last].To) == numbers[cell] {
				block[last].Label = (block[last].Label + 1) % int32(states)
			} else {
				block = append(block, automorphism.Link{To: int32(numbers[cell]), Label: 1})
			}
		}
		block = slices.DeleteFunc(block, func(link automorphism.Link) bool { return link.Label == 0 })
		if button.Cell != NoCell { // with a label that no amount has
			block = append(block, automorphism.Link{To: int32(numbers[button.Cell]), Label: MaxStates})
		}
		graph.Blocks = append(graph.Blocks, block)
	}
	return graph
}
