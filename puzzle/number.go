package puzzle

import (
	"fmt"
	"math/big"
	"strings"
)

// ParseNumber returns the board that has the given number in the game's table. The number is
// decimal, or starts with 0x or 0b.
func (g Game) ParseNumber(text string) (Board, error) {
	digits, base := strings.ToLower(strings.TrimSpace(text)), 10
	if strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0b") {
		base = 0
	}
	number, ok := new(big.Int), len(digits) <= 4*MaxSide*MaxSide
	if ok {
		_, ok = number.SetString(digits, base)
	}
	if !ok || number.Sign() < 0 {
		return Board{}, fmt.Errorf("%.60q is not a board's number", text)
	}
	boards := new(big.Int).Lsh(big.NewInt(1), uint(g.Size.Cells()))
	if number.Cmp(boards) >= 0 {
		return Board{}, fmt.Errorf("%.60s is too large; the last %s board is %s", text, g.Size, boards.Sub(boards, big.NewInt(1)))
	}
	var cells []int
	for cell := range number.BitLen() {
		if number.Bit(cell) == 1 {
			cells = append(cells, cell)
		}
	}
	return BoardOf(g.Size, cells...), nil
}
