package puzzle

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/limits"
	"lightsout/internal/prose"
)

// Digits returns the state of each of the game's lights on a board.
func (g Game) Digits(board Board) []byte {
	mustHaveSize(board, g.Size)
	dark, digits := g.extra().dark, make([]byte, 0, g.Size.Cells())
	for cell := range g.Size.Cells() {
		if !dark.hasHoleAt(cell) {
			digits = append(digits, byte(board.At(cell)))
		}
	}
	return digits
}

// BoardFrom undoes Digits.
func (g Game) BoardFrom(digits []byte) Board {
	symbols := g.Dark().symbols()
	for cell, symbol := range symbols {
		if symbol != hole {
			symbols[cell], digits = '0'+digits[0], digits[1:]
		}
	}
	return fromSymbols(g.Size, symbols)
}

// Boards returns the number of boards that the game has, solvable or not.
func (g Game) Boards() *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(g.States())), big.NewInt(int64(g.lightCount())), nil)
}

// Number returns the number that has these digits, the first lowest, in the base of the game's states.
// With Digits or PressDigits, it gives a table's board or solution.
func (g Game) Number(digits []byte) *big.Int {
	text := []byte{'0'}
	for _, digit := range slices.Backward(digits) {
		text = append(text, '0'+digit)
	}
	number, _ := new(big.Int).SetString(string(text), g.States())
	return number
}

func (g Game) digitsOf(number *big.Int, count int) []byte {
	text, digits := number.Text(g.States()), make([]byte, count)
	for i := range min(count, len(text)) {
		digits[i] = text[len(text)-1-i] - '0'
	}
	return digits
}

// BoardNumbered returns the board that a table's board column stands for.
func (g Game) BoardNumbered(number uint64) Board {
	return g.BoardFrom(g.digitsOf(new(big.Int).SetUint64(number), g.Size.Cells()))
}

// PressesNumbered returns the presses that a table's solution column stands for.
func (g Game) PressesNumbered(number uint64) Board {
	return g.PressesFrom(g.digitsOf(new(big.Int).SetUint64(number), g.buttonCount()))
}

// ParseNumber returns the board that has the given number, which is decimal or starts with 0x or 0b.
func (g Game) ParseNumber(text string) (Board, error) {
	if err := g.Validate(); err != nil {
		return Board{}, err
	}
	digits, base := strings.ToLower(strings.TrimSpace(text)), 10
	if strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0b") {
		base = 0
	}
	// A light takes at most four binary digits, and converting a longer text would only waste time.
	number, ok := new(big.Int), len(digits) <= 4*max(g.Size.Cells(), limits.Small)
	if ok {
		_, ok = number.SetString(digits, base)
	}
	if !ok || number.Sign() < 0 {
		return Board{}, fmt.Errorf("%.60q is not a board's number", text)
	}
	if boards := g.Boards(); number.Cmp(boards) >= 0 && prose.IsHuge(boards) {
		return Board{}, fmt.Errorf("%.60s is too large; %s has %s", text, g.Size, prose.PowerCount(boards, "board"))
	} else if number.Cmp(boards) >= 0 {
		last := boards.Sub(boards, big.NewInt(1))
		return Board{}, fmt.Errorf("%.60s is too large; the last %s board is %s", text, g.Size, last)
	}
	return g.BoardFrom(g.digitsOf(number, g.Size.Cells())), nil
}
