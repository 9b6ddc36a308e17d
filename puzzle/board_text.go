package puzzle

import (
	"cmp"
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

// Draw returns the board as lines, top first, with · for 0 and ● for 1.
func (b Board) Draw() []string { return b.draw(map[byte]string{'0': "·", '1': "●"}) }

func (b Board) draw(pictures map[byte]string) []string {
	lines, cells := make([]string, b.height), make([]string, b.width)
	for row := range lines {
		for column := range cells {
			symbol := b.symbol(row*len(cells) + column)
			cells[column] = cmp.Or(pictures[symbol], string(rune(symbol)))
		}
		lines[row] = strings.Join(cells, " ")
	}
	return lines
}
