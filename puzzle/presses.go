package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// PressesFrom lays out how often each button is pressed. That is a board of the game if each button
// has its own cell, and otherwise one row in button order.
func (g Game) PressesFrom(digits []byte) Board {
	wiring := g.extra().wiring
	if wiring == nil {
		return g.BoardFrom(digits)
	}
	size, symbols := Size{Width: len(digits), Height: 1}, make([]byte, len(digits))
	if wiring.placed {
		size, symbols = g.Size, g.Dark().symbols()
	}
	for button, digit := range digits {
		symbols[wiring.place(button)] = '0' + digit
	}
	return fromSymbols(size, symbols)
}

func (w *wiring) place(button int) int {
	if w.placed {
		return w.buttons[button].cell
	}
	return button
}

// PressDigits undoes PressesFrom.
func (g Game) PressDigits(presses Board) []byte {
	wiring := g.extra().wiring
	if wiring == nil {
		return g.Digits(presses)
	}
	if wiring.placed {
		mustHaveSize(presses, g.Size)
	} else {
		mustHaveSize(presses, Size{Width: len(wiring.buttons), Height: 1})
	}
	digits := make([]byte, len(wiring.buttons))
	for button := range digits {
		digits[button] = byte(presses.At(wiring.place(button)))
	}
	return digits
}

// PressNames names each button as often as it is pressed.
func (g Game) PressNames(presses Board) []string {
	wiring := g.extra().wiring
	if wiring == nil {
		return presses.CellNames()
	}
	names := make([]string, 0, presses.Sum())
	for button, times := range g.PressDigits(presses) {
		for range times {
			names = append(names, wiring.buttons[button].name)
		}
	}
	return names
}

// PressText writes presses as a board if each button has its own cell, and otherwise as a run of digits.
func (g Game) PressText(presses Board) string {
	if !g.hasCellsForPresses() {
		return string(presses.symbols())
	}
	return presses.String()
}

// ParsePressText reads what PressText writes, or a board in any notation where that writes a board.
func (g Game) ParsePressText(text string) (Board, error) {
	if err := g.Validate(); err != nil {
		return Board{}, err
	}
	if wiring := g.extra().wiring; wiring != nil && !wiring.placed {
		return g.parsePressRun(text, len(wiring.buttons))
	}
	_, presses, err := g.Spec().ParseBoard(text, 0)
	if err == nil && g.PressesFrom(g.PressDigits(presses)) != presses {
		return Board{}, errors.New("it presses a cell that has no button")
	}
	return presses, err
}

// parsePressRun reads one digit for each button.
func (g Game) parsePressRun(text string, buttons int) (Board, error) {
	digits := []byte(strings.Join(strings.FieldsFunc(text, isPunctuation), ""))
	for i := range digits {
		digits[i] -= '0'
	}
	if len(digits) != buttons || int(slices.Max(digits)) >= g.States() {
		return Board{}, fmt.Errorf("%.60q is not a digit below %d for each of the %d buttons",
			text, g.States(), buttons)
	}
	return g.PressesFrom(digits), nil
}

// PressesOf lays out presses given by button number. As many presses of one as there are states cancel.
func (g Game) PressesOf(buttons ...int) Board {
	digits := make([]byte, g.buttonCount())
	for _, button := range buttons {
		digits[button] = (digits[button] + 1) % byte(g.States())
	}
	return g.PressesFrom(digits)
}

// ParsePresses reads presses as people write them, and returns the buttons' numbers in order, with any repeats. They
// may be numbers in the notation, names, or a JSON array of either, and may end in a full stop. A pair may be an object
// of row and col, or of x and y. They may also be a set as PressText writes it, which has no order.
func (g Game) ParsePresses(text string, notation PressNotation) (buttons []int, isSet bool, err error) {
	if err := cmp.Or(g.Validate(), notation.Check(g)); err != nil {
		return nil, false, err
	}
	if text, err = notation.withPlainPairs(strings.TrimSpace(text)); err != nil {
		return nil, false, err
	}
	numbers, areNumbers := numbersIn(strings.TrimSuffix(text, "."))
	isRun := len(numbers) == 1 && len(text) == g.buttonCount() && len(text) > 1 &&
		strings.Trim(text, "0123456789") == ""
	if areNumbers && (numbers == nil || notation.IsNumbers() && !isRun) {
		buttons, err = notation.read(g, numbers)
		return buttons, false, cmp.Or(err, notation.checkBrackets(text))
	}
	var names []string
	if isArray(text) && json.Unmarshal([]byte(text), &names) == nil {
		text = strings.Join(names, ", ")
	} else if strings.HasPrefix(text, "['") && strings.HasSuffix(text, "']") { // as Python writes a list
		text = betweenPythonItems.ReplaceAllString(text[2:len(text)-2], ", ")
	}
	// Rows of digits, one for each button, are meant as a set.
	isSet = strings.Contains(text, "/") || strings.Contains(text, "\n") && len(numbers) == g.buttonCount()
	for _, text := range []string{text, strings.TrimSuffix(text, "."), strings.Trim(text, "[]")} {
		if buttons, err = g.ParseButtons(text); err == nil {
			return buttons, false, nil
		}
		set, notASet := g.ParsePressText(text)
		if notASet == nil {
			return g.ButtonsOf(set), true, nil
		}
		if isSet {
			err = notASet
		}
	}
	if areNumbers && !notation.IsNumbers() && !isSet {
		_, all := PressNotations()
		err = fmt.Errorf("%.60q is numbers, not names such as %s; say how they count with --presses-as %s",
			text, notation.Write(g, []int{0})[0], strings.Join(all[1:], ", "))
	} else if notation.IsNumbers() && !isSet {
		err = fmt.Errorf("%.60q is not presses in %s", text, notation)
	}
	return nil, false, err
}

var betweenPythonItems = regexp.MustCompile(`',?\s+'|','`)

// ButtonsOf undoes PressesOf: it lists each button as often as it is pressed.
func (g Game) ButtonsOf(presses Board) (buttons []int) {
	for button, times := range g.PressDigits(presses) {
		for range times {
			buttons = append(buttons, button)
		}
	}
	return buttons
}
