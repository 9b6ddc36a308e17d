package answer

import (
	"encoding/json"
	"errors"
	"strings"

	"lightsout/puzzle"
)

// Play reads some presses and plays them on the answer's board. It returns their buttons, and the board that is left.
// They may be names, a JSON array of names, or a solution as a record has it, and may end in a full stop.
func (a *Answer) Play(text string) (buttons []int, left puzzle.Board, err error) {
	if buttons, err = a.parsePresses(strings.TrimSpace(text)); err == nil {
		left, err = a.Game.Play(a.Board, buttons...)
	}
	return buttons, left, err
}

// ErrUnreadable matches the error of presses that could not be read, as opposed to played.
var ErrUnreadable = errors.New("unreadable")

type unreadable struct{ error }

func (unreadable) Is(target error) bool { return target == ErrUnreadable }

func (a *Answer) parsePresses(text string) (buttons []int, err error) {
	var names []string
	if strings.HasPrefix(text, "[") && json.Unmarshal([]byte(text), &names) == nil {
		text = strings.Join(names, ", ")
	}
	for _, text := range []string{text, strings.TrimSuffix(text, "."), strings.Trim(text, "[]")} {
		if buttons, err = a.Game.ParseButtons(text); err == nil {
			return buttons, nil
		}
		presses, notASolution := a.Game.ParsePressText(text)
		if notASolution == nil {
			return a.inOrder(presses)
		}
		if strings.Contains(text, "/") {
			err = notASolution
		}
	}
	return nil, unreadable{err}
}

func (a *Answer) inOrder(presses puzzle.Board) ([]int, error) {
	if a.Game.IsLitOnly() && !a.Game.IsSolved(a.Game.Press(a.Board, presses)) {
		return nil, errors.New("this set of presses does not solve the board; in lit-only play, list presses in order")
	}
	buttons, exists := a.solver.Order(presses)
	if !exists {
		return nil, errors.New("no legal order of this set of presses was found")
	}
	return buttons, nil
}

// IsOwnList reports whether a text is the answer's own presses as a record lists them, and so need not be played.
func (a *Answer) IsOwnList(text string) bool {
	names := a.Names(a.Result)
	return a.Solvable &&
		(text == strings.Join(names, a.Game.NameSeparator()) || text == `["`+strings.Join(names, `","`)+`"]`)
}
