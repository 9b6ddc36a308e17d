package puzzle

import (
	"slices"
	"strings"
)

// String returns the board's text: rows of digits, top first, joined by "/", with "_" for a hole.
// A single row ends in "/", so that it does not read back as a flattened square.
func (b Board) String() string {
	var symbolRoom, textRoom [96]byte // With these, a small board allocates only the result.
	text, symbols := slices.Grow(textRoom[:0], int(b.height*(b.width+1))),
		slices.Grow(symbolRoom[:0], b.Size().Cells()+7)
	for rest := b.appendSymbols(symbols); len(rest) > 0; rest = rest[b.width:] {
		text = append(append(text, rest[:b.width]...), '/')
	}
	if b.height > 1 || b.width == 1 {
		text = text[:len(text)-1]
	}
	return string(text)
}

// Draw returns a board as lines, top first: with · for 0 and ● for 1 if the game has two states, and otherwise in
// digits. The rows of a hexagonal game are staggered.
func (g Game) Draw(board Board) (lines []string) {
	for row := range slices.Chunk(board.symbols(), max(1, int(board.width))) {
		line := strings.Join(strings.Split(string(row), ""), " ")
		if g.States() == 2 {
			line = dots.Replace(line)
		}
		lines = append(lines, line)
	}
	if g.IsHexagonal() {
		return staggered(lines)
	}
	return lines
}

var dots = strings.NewReplacer("0", "·", "1", "●")
