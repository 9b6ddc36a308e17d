package puzzle

import (
	"cmp"
	"strings"
)

// String returns the board's text: rows of digits, top first, joined by "/", with "_" for a hole.
// A single row ends in "/", so that it does not read back as a flattened square.
func (b Board) String() string {
	var text strings.Builder
	text.Grow(int(b.height * (b.width + 1)))
	var buffer [MaxSide]byte
	row := append(buffer[:0], make([]byte, b.width)...) // only a row of presses outgrows the buffer
	cell := 0
	for above := range b.height {
		if b.spelled {
			copy(row, b.data[cell:])
		} else {
			for column := range row {
				row[column] = '0' + b.data[(cell+column)>>3]>>((cell+column)&7)&1
			}
		}
		cell += len(row)
		text.Write(row)
		if above+1 < b.height || b.height == 1 && b.width > 1 {
			text.WriteByte('/')
		}
	}
	return text.String()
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
