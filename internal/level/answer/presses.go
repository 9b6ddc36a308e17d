package answer

import (
	"errors"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Play reads some presses as Game.ParsePresses does, and plays them on the answer's board. It returns their buttons,
// and the board that is left.
func (a *Answer) Play(text string) (buttons []int, left puzzle.Board, err error) {
	buttons, isSet, err := a.Game.ParsePresses(text, a.PressesAs)
	if err != nil {
		return nil, left, unreadable{err}
	}
	if isSet && a.Game.IsLitOnly() {
		if buttons, err = a.inOrder(a.Game.PressesOf(buttons...)); err != nil {
			return nil, left, err
		}
	}
	left, err = a.Game.Play(a.Board, buttons...)
	return buttons, left, err
}

// ErrUnreadable matches the error of presses that could not be read, as opposed to played.
var ErrUnreadable = errors.New("unreadable")

type unreadable struct{ error }

func (unreadable) Is(target error) bool { return target == ErrUnreadable }

func (a *Answer) inOrder(presses puzzle.Board) ([]int, error) {
	if !a.Game.IsSolved(a.Game.Press(a.Board, presses)) {
		return nil, errors.New("this set of presses does not solve the board; in lit-only play, list presses in order")
	}
	buttons, exists := a.solver.Order(presses)
	if !exists {
		return nil, errors.New("no legal order of this set of presses was found")
	}
	return buttons, nil
}

// Names writes a result's presses, in an order that can be played.
func (a *Answer) Names(result analyze.Result) []string { return a.namesOf(result.Buttons(a.Game)) }

func (a *Answer) namesOf(buttons []int) []string { return a.PressesAs.Write(a.Game, buttons) }

// Separator returns what stands between presses in a list.
func (a *Answer) Separator() string {
	if a.PressesAs.IsNumbers() {
		return " "
	}
	return a.Game.NameSeparator()
}

// Way writes a result's presses as "2 presses: R1C5 R2C2".
func (a *Answer) Way(result analyze.Result) string { return a.listed(result.Buttons(a.Game)) }

// Presses writes a set of presses in the same form.
func (a *Answer) Presses(set puzzle.Board) string { return a.listed(a.Game.ButtonsOf(set)) }

// Unnamed follows the count of presses or cells that are too many for anyone to read.
const Unnamed = ", too many to name here"

const mostNamed = 4096

func (a *Answer) listed(buttons []int) string {
	switch count := prose.Count(len(buttons), "press"); {
	case len(buttons) == 0:
		return count
	case len(buttons) > mostNamed:
		return count + Unnamed
	default:
		return count + ": " + strings.Join(a.namesOf(buttons), a.Separator())
	}
}
