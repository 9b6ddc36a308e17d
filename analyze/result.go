package analyze

import (
	"encoding/json"
	"fmt"
	"slices"

	"lightsout/internal/limits"
	"lightsout/puzzle"
)

// Result is the answer for one board. It is zero for an unsolvable one. Results can be compared with ==, and stored
// with encoding/json.
type Result struct {
	Solvable bool
	// Solution reaches the goal. If Proven it is optimal, and if OptimalSolutions is known it is the lowest-numbered
	// of those. The game's PressNames and PressText write it. In lit-only play it holds the buttons that are pressed
	// an odd number of times, and Buttons gives the order.
	Solution puzzle.Board
	// Proven is false where the solver's effort cannot show that no solution is shorter. MinPresses is then zero.
	Proven     bool
	MinPresses int
	// OptimalSolutions is zero if it is not known, which it may not be even where the minimum is.
	OptimalSolutions int
	// AtLeast is a proven lower bound on a minimum that is not Proven. It is otherwise zero.
	AtLeast int
	// Order holds the presses of lit-only play, for Buttons to read.
	Order PressOrder `json:",omitzero"`
}

// PressOrder is a list of buttons that can be compared with ==. In JSON it is an array of their numbers.
type PressOrder struct{ runes string }

func orderOf(buttons []int) PressOrder {
	runes := make([]rune, len(buttons))
	for i, button := range buttons {
		runes[i] = rune(button)
	}
	return PressOrder{string(runes)}
}

func (o PressOrder) buttons() (buttons []int) {
	for _, button := range o.runes {
		buttons = append(buttons, int(button))
	}
	return buttons
}

// MarshalJSON writes the buttons' numbers.
func (o PressOrder) MarshalJSON() ([]byte, error) { return json.Marshal(o.buttons()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (o *PressOrder) UnmarshalJSON(data []byte) error {
	var buttons []int
	if err := json.Unmarshal(data, &buttons); err != nil {
		return err
	}
	if slices.ContainsFunc(buttons, func(button int) bool { return button < 0 || button >= limits.Small }) {
		return fmt.Errorf("the order %.60s has a number that is no button's", data)
	}
	*o = orderOf(buttons)
	return nil
}

// Buttons returns the solution's presses by button number, with any repeats. In lit-only play they are a legal order:
// a shortest one if the minimum is Proven, and the same one on every machine. It panics if the result is of another
// game.
func (r Result) Buttons(game puzzle.Game) []int {
	if !r.Solvable || game.IsLitOnly() {
		return r.Order.buttons()
	}
	return game.ButtonsOf(r.Solution)
}
