package puzzle

import (
	"errors"
	"fmt"
	"sort"
	"sync/atomic"
)

// IsLitOnly reports whether only a light that is on may be pressed. The order of presses then matters.
func (g Game) IsLitOnly() bool { return g.isOn(litOnlyPart) }

// litOnlyChecked holds the latest game that passed, since a pack asks again for each level.
var litOnlyChecked atomic.Pointer[Game]

// checkLitOnly accepts the games in which the rule leaves the same boards solvable.
func (g Game) checkLitOnly() error {
	if last := litOnlyChecked.Load(); last != nil && *last == g {
		return nil
	}
	if why := g.whyNotLitOnly(); why != "" {
		return errors.New("lit-only play needs " + why)
	}
	litOnlyChecked.Store(&g)
	return nil
}

func (g Game) whyNotLitOnly() string {
	buttons, buttonAt := g.Buttons(), map[int]*Button{}
	for i := range buttons {
		buttonAt[buttons[i].Cell] = &buttons[i]
	}
	toggles := func(button *Button, cell int) bool {
		return (sort.SearchInts(button.Toggles, cell+1)-sort.SearchInts(button.Toggles, cell))%2 == 1
	}
	switch {
	case g.States() != 2:
		return fmt.Sprintf("two states, but the game has %d", g.States())
	case g.extra().goal.kind == allOn:
		return "the goal off, but the game's is on; to press only dark lights, swap the states with --on 0 in place " +
			"of --goal on"
	case g.extra().goal.kind != allOff:
		return fmt.Sprintf("the goal off, but the game's is %s", g.extra().goal)
	case len(buttons) != len(g.Lights()) || len(buttonAt) != len(buttons) || buttonAt[NoCell] != nil:
		return "exactly one button on each light"
	}
	for i := range buttons {
		button := &buttons[i]
		if !toggles(button, button.Cell) {
			return fmt.Sprintf("each button to toggle its own light, but %s does not", button.Name)
		}
		for _, cell := range button.Toggles {
			if other := buttonAt[cell]; toggles(button, cell) && !toggles(other, button.Cell) {
				return fmt.Sprintf("mutual wiring, but %s toggles %s and not the other way round", button.Name,
					other.Name)
			}
		}
	}
	return ""
}
