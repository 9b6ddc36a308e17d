package puzzle

import (
	"encoding/binary"
	"slices"
	"strings"
)

// String returns the board's text: rows of digits, top first, joined by "/", with "_" for a hole.
// A single row ends in "/", so that it does not read back as a flattened square.
func (b Board) String() string {
	var symbolRoom, textRoom [96]byte // With these, a small board allocates only the result.
	width, cells := int(b.width), b.Size().Cells()
	text := slices.Grow(textRoom[:0], cells+int(b.height)+7)
	symbols := b.appendSymbols(slices.Grow(symbolRoom[:0], cells+7))[:cells+7]
	for start := 0; start < cells; start += width {
		end := len(text) + width
		for at := start; at < start+width; at += 8 { // For a short row, a word is much faster than a call to copy.
			text = binary.LittleEndian.AppendUint64(text, binary.LittleEndian.Uint64(symbols[at:]))
		}
		text = append(text[:end], '/')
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
