package puzzle

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Board is a digit in each cell, or a hole: the state of each light, or how often to press each cell.
// With two states it is a set of cells. Boards are immutable, and can be compared with == and used as
// map keys. A method that takes a cell panics if that is off the board.
type Board struct {
	width, height int32
	// A board with a hole or a digit above 1 is stored as text, with one character for each cell.
	// Any other is packed, with one bit for each cell and the first cell lowest.
	isText bool
	data   string
}

const hole = '_'

// NewBoard returns the board of two states and no holes that has the given number, in 64-bit words with
// the lowest first. Missing words are zero, and bits beyond the last cell are dropped. It panics on a negative side.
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
	return Board{width: int32(size.Width), height: int32(size.Height), data: string(packed)}
}

// fromSymbols returns the board with a digit's character, or a hole, in each cell.
func fromSymbols(size Size, symbols []byte) Board {
	if slices.ContainsFunc(symbols, func(symbol byte) bool { return symbol > '1' }) {
		return Board{int32(size.Width), int32(size.Height), true, string(symbols)}
	}
	return build(size, func(packed []byte) {
		for cell, symbol := range symbols {
			packed[cell/8] |= symbol & 1 << (cell % 8)
		}
	})
}

func (b Board) symbol(cell int) byte {
	if b.isText {
		return b.data[cell]
	}
	return '0' + b.data[cell>>3]>>(cell&7)&1
}

func (b Board) symbols() []byte { return b.appendSymbols(make([]byte, 0, b.Size().Cells()+7)) }

// appendSymbols may write up to seven bytes past them.
func (b Board) appendSymbols(to []byte) []byte {
	if b.isText {
		return append(to, b.data...)
	}
	const eachByte, ownBit = 0x0101010101010101, 0x8040201008040201
	end := len(to) + b.Size().Cells()
	for i := range len(b.data) {
		// Each byte keeps one of the eight bits, and adding 127 carries that to its top.
		spread := (uint64(b.data[i])*eachByte&ownBit + 127*eachByte) >> 7 & eachByte
		to = binary.LittleEndian.AppendUint64(to, '0'*eachByte+spread)
	}
	return to[:end]
}

// Size returns the board's width and height.
func (b Board) Size() Size { return Size{int(b.width), int(b.height)} }

// IsHole reports whether the cell has no light.
func (b Board) IsHole(cell int) bool { return b.symbol(cell) == hole }

// hasHoleAt is IsHole for a game's dark board, which is the zero Board where there are no holes.
func (b Board) hasHoleAt(cell int) bool { return b.isText && b.data[cell] == hole }

// At returns the cell's digit, which is 0 for a hole.
func (b Board) At(cell int) int {
	if symbol := b.symbol(cell); symbol != hole {
		return int(symbol - '0')
	}
	return 0
}

// Has reports whether the cell's digit is not 0.
func (b Board) Has(cell int) bool { return b.At(cell) != 0 }

// Count returns the number of cells whose digit is not 0.
func (b Board) Count() int {
	if b.isText {
		return len(b.data) - strings.Count(b.data, "0") - strings.Count(b.data, "_")
	}
	count := 0
	for i := range len(b.data) {
		count += bits.OnesCount8(b.data[i])
	}
	return count
}

// Sum adds up the digits. For a solution, that is its number of presses.
func (b Board) Sum() int {
	if !b.isText {
		return b.Count()
	}
	sum := 0
	for cell := range len(b.data) {
		sum += b.At(cell)
	}
	return sum
}

// each visits the cells whose digit is not 0, in reading order.
func (b Board) each(visit func(cell, digit int)) {
	for i := range len(b.data) {
		if b.isText {
			if b.Has(i) {
				visit(i, b.At(i))
			}
			continue
		}
		for rest := b.data[i]; rest != 0; rest &= rest - 1 {
			visit(8*i+bits.TrailingZeros8(rest), 1)
		}
	}
}

// Cells returns the cells whose digit is not 0, in reading order.
func (b Board) Cells() []int {
	cells := make([]int, 0, b.Count())
	b.each(func(cell, _ int) { cells = append(cells, cell) })
	return cells
}

// CellNames names each cell as often as its digit says, in reading order.
func (b Board) CellNames() []string {
	names := make([]string, 0, b.Sum())
	b.each(func(cell, digit int) {
		for range digit {
			names = append(names, b.Size().CellName(cell))
		}
	})
	return names
}

// Number returns the number of a board of two states, in 64-bit words with the lowest first. It has a
// bit for each light, holes skipped. Game.Number is for any number of states.
func (b Board) Number() []uint64 {
	if b.isText {
		lights := slices.DeleteFunc(b.symbols(), func(symbol byte) bool { return symbol == hole })
		words := make([]uint64, (len(lights)+63)/64)
		for i, symbol := range lights {
			words[i/64] |= uint64(min(symbol-'0', 1)) << (i % 64)
		}
		return words
	}
	words := make([]uint64, (len(b.data)+7)/8)
	for i := range len(b.data) {
		words[i/8] |= uint64(b.data[i]) << (i % 8 * 8)
	}
	return words
}

// mapped returns the board with each cell's symbol replaced.
func (b Board) mapped(replace func(cell int, symbol byte) byte) Board {
	symbols := b.symbols()
	for cell, symbol := range symbols {
		symbols[cell] = replace(cell, symbol)
	}
	return fromSymbols(b.Size(), symbols)
}

// HasHoles reports whether any cell is a hole.
func (b Board) HasHoles() bool { return b.isText && strings.IndexByte(b.data, hole) >= 0 }

// filled returns the board with one digit in all its lights.
func (b Board) filled(digit byte) Board {
	return b.mapped(func(_ int, symbol byte) byte {
		if symbol == hole {
			return hole
		}
		return digit
	})
}
