package answer

import (
	"encoding/json"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// ParsePresses reads a player's presses, and returns their buttons. They may be names, a JSON array of names, or a
// solution as a record has it, and may end in a full stop.
func ParsePresses(game puzzle.Game, text string) (buttons []int, err error) {
	text = strings.TrimSpace(text)
	var names []string
	if strings.HasPrefix(text, "[") && json.Unmarshal([]byte(text), &names) == nil {
		text = strings.Join(names, ", ")
	}
	for _, text := range []string{text, strings.TrimSuffix(text, ".")} {
		if buttons, err = game.ParseButtons(text); err == nil {
			return buttons, nil
		}
		presses, notASolution := game.ParsePressText(text)
		if notASolution == nil {
			return ButtonsOf(game, presses), nil
		}
		if strings.Contains(text, "/") {
			err = notASolution
		}
	}
	return nil, err
}

// ButtonsOf lists each button as often as it is pressed.
func ButtonsOf(game puzzle.Game, presses puzzle.Board) (buttons []int) {
	for button, times := range game.PressDigits(presses) {
		buttons = append(buttons, slices.Repeat([]int{button}, int(times))...)
	}
	return buttons
}
