package puzzle

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Board is a set of cells: the lights that are on, or the cells to press.
// Its number has bit i set where cell i is in the set.
// Boards are immutable, and can be compared with == and used as map keys.
type Board struct {
	size   Size
	packed string // the number's bytes, lowest first
}

// NewBoard returns the board with the given number, in 64-bit words with the lowest first.
// Missing words are zero, and bits beyond the last cell are dropped.
func NewBoard(size Size, number ...uint64) Board {
	return build(size, func(packed []byte) {
		for i := range min(len(packed), 8*len(number)) {
			packed[i] = byte(number[i/8] >> (i % 8 * 8))
		}
		if spare := size.Cells() % 8; spare != 0 {
			packed[len(packed)-1] &= 1<<spare - 1
		}
	})
}

// BoardOf returns the board made by flipping each of the cells once, so that repeats cancel.
// It panics if a cell is off the board.
func BoardOf(size Size, cells ...int) Board {
	return build(size, func(packed []byte) {
		for _, cell := range cells {
			if cell < 0 || cell >= size.Cells() {
				panic(fmt.Sprintf("puzzle: cell %d is off the %s board", cell, size))
			}
			packed[cell/8] ^= 1 << (cell % 8)
		}
	})
}

func build(size Size, fill func(packed []byte)) Board {
	packed := make([]byte, (size.Cells()+7)/8)
	fill(packed)
	return Board{size, string(packed)}
}

// Size returns the board's shape.
func (b Board) Size() Size { return b.size }

// Has reports whether the cell is in the set.
func (b Board) Has(cell int) bool { return b.packed[cell>>3]>>(cell&7)&1 != 0 }

// Count returns the number of cells in the set.
func (b Board) Count() int {
	count := 0
	for i := range len(b.packed) {
		count += bits.OnesCount8(b.packed[i])
	}
	return count
}

// Cells returns the cells in the set, in reading order.
func (b Board) Cells() []int {
	cells := make([]int, 0, b.Count())
	for i := range len(b.packed) {
		for rest := b.packed[i]; rest != 0; rest &= rest - 1 {
			cells = append(cells, 8*i+bits.TrailingZeros8(rest))
		}
	}
	return cells
}

// CellNames returns the names of the cells in the set, in reading order.
func (b Board) CellNames() []string {
	cells := b.Cells()
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = b.size.CellName(cell)
	}
	return names
}

// Number returns the board's number in 64-bit words, the lowest first.
// For a board of a table, Number()[0] is its value in the board column.
func (b Board) Number() []uint64 {
	words := make([]uint64, (len(b.packed)+7)/8)
	for i := range len(b.packed) {
		words[i/8] |= uint64(b.packed[i]) << (i % 8 * 8)
	}
	return words
}

// String returns the board's text: rows of 1 and 0, top first, joined by "/".
// A single row ends in "/", so that it does not read back as a flattened square.
func (b Board) String() string {
	width, cell := b.size.Width, 0
	text := make([]byte, b.size.Height*(width+1))
	for row := range slices.Chunk(text, width+1) {
		for column := range row[:width] {
			row[column] = '0' + b.packed[cell>>3]>>(cell&7)&1
			cell++
		}
		row[width] = '/'
	}
	if b.size.Height > 1 || width == 1 {
		text = text[:len(text)-1]
	}
	return string(text)
}

// Draw returns the board as lines of ● and ·, top first.
func (b Board) Draw() []string {
	lines := make([]string, b.size.Height)
	cells := make([]string, b.size.Width)
	for row := range lines {
		for column := range cells {
			cells[column] = "·"
			if b.Has(row*b.size.Width + column) {
				cells[column] = "●"
			}
		}
		lines[row] = strings.Join(cells, " ")
	}
	return lines
}

// compare orders two boards of one size by their numbers.
func (b Board) compare(other Board) int {
	for i := len(b.packed) - 1; i >= 0; i-- {
		if order := cmp.Compare(b.packed[i], other.packed[i]); order != 0 {
			return order
		}
	}
	return 0
}
