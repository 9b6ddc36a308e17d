package puzzle

import (
	"cmp"
	"fmt"
	"strings"
)

// CheckBoard says why a board is not one of the game's, or returns nil. The board may have 0 for a hole.
func (g Game) CheckBoard(board Board) error {
	if board.Size() != g.Size {
		return fmt.Errorf("the %s board %s is not one of %s", board.Size(), board, g)
	}
	if !board.isText && (!g.hasExtras() || !g.extra().dark.isText) {
		return nil // the usual case, without a look at each cell
	}
	dark, states := g.extra().dark, g.States()
	for cell := range g.Size.Cells() {
		switch isHole := dark.hasHoleAt(cell); {
		case board.At(cell) >= states:
			return fmt.Errorf("the board %s has more states than %s", board, g)
		case isHole && board.Has(cell):
			return fmt.Errorf("the board %s has a light on in a hole of %s", board, g)
		case !isHole && board.IsHole(cell):
			return fmt.Errorf("the board %s has a hole where %s has a light", board, g)
		}
	}
	return nil
}

func mustHaveSize(board Board, size Size) {
	if board.Size() != size {
		panic(fmt.Sprintf("puzzle: the board %s is %s, not %s", board, board.Size(), size))
	}
}

func (g Game) add(symbols []byte, cells []int, times int) {
	states := g.States()
	for _, cell := range cells {
		symbols[cell] = '0' + byte((int(symbols[cell]-'0')+times)%states)
	}
}

// Press returns one of the game's boards after some presses, which are laid out as a solution is.
func (g Game) Press(board, presses Board) Board {
	symbols, wiring := g.BoardFrom(g.Digits(board)).symbols(), g.extra().wiring
	if wiring != nil {
		for button, times := range g.PressDigits(presses) {
			if times > 0 {
				g.add(symbols, wiring.buttons[button].toggles(g.States()), int(times))
			}
		}
	} else {
		mustHaveSize(presses, g.Size)
		rule := g.reach()
		presses.each(func(cell, times int) { g.add(symbols, rule.from(cell), times) })
	}
	return fromSymbols(g.Size, symbols)
}

// Play presses some buttons, by number and in order, and returns the board after them. It refuses a board or a button
// that the game does not have and, in lit-only play, a press on a light that is off.
func (g Game) Play(board Board, buttons ...int) (Board, error) {
	if err := g.Validate(); err != nil {
		return Board{}, err
	}
	if err := cmp.Or(g.CheckBoard(board), g.checkButtons(buttons)); err != nil {
		return Board{}, err
	}
	if !g.IsLitOnly() {
		return g.Press(board, g.PressesOf(buttons...)), nil
	}
	symbols, all := g.BoardFrom(g.Digits(board)).symbols(), g.Buttons()
	for i, number := range buttons {
		if symbols[all[number].Cell] != '1' {
			return Board{}, fmt.Errorf("press %d is on %s, which is off, and only a light that is on may be pressed",
				i+1, all[number].Name)
		}
		g.add(symbols, all[number].Toggles, 1)
	}
	return fromSymbols(g.Size, symbols), nil
}

func (g Game) checkButtons(buttons []int) error {
	count := g.buttonCount()
	for _, button := range buttons {
		if button < 0 || button >= count {
			return fmt.Errorf("there is no button %d; those of %s run from 0 to %d", button, g, count-1)
		}
	}
	return nil
}

func (g Game) buttonCount() int {
	if wiring := g.extra().wiring; wiring != nil {
		return len(wiring.buttons)
	}
	return g.lightCount()
}

func (g Game) lightCount() int { return g.Size.Cells() - strings.Count(g.extra().dark.data, "_") }
