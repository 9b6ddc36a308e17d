package puzzle

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"lightsout/internal/prose"
)

// MaxCells is the most cells that a board may have, in any shape.
const MaxCells = 1 << 20

// Size is a board's width and height. CellName panics on a negative cell, or a size with no width.
type Size struct {
	Width, Height int
}

var sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?$`)

// parseSize reads "WxH", or "N" for a square.
func parseSize(text string) (Size, error) {
	sides := sizePattern.FindStringSubmatch(text)
	if sides == nil {
		return Size{}, fmt.Errorf("%q is not a size; write width x height in digits, such as 5x5", text)
	}
	size := Size{Width: digits(sides[1]), Height: digits(sides[1])}
	if sides[2] != "" {
		size.Height = digits(sides[2])
	}
	return size, size.Validate()
}

// Validate reports a size that has no cells, or more than MaxCells.
func (s Size) Validate() error {
	if min(s.Width, s.Height) < 1 || s.Width > MaxCells/s.Height {
		most := prose.Count(MaxCells, "cell")
		return fmt.Errorf("a board cannot be %s; it has from 1 to %s, such as 1024x1024", s, most)
	}
	return nil
}

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Width * s.Height }

// String returns "WxH".
func (s Size) String() string { return strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height) }

// CellName names a cell by its row and column, from R1C1 at the top left.
func (s Size) CellName(cell int) string {
	row, column := cell/s.Width, cell%s.Width
	if max(row, column) < keptNamesSide {
		return keptNames()[row][column]
	}
	return nameOf(row, column)
}

func nameOf(row, column int) string { return "R" + strconv.Itoa(row+1) + "C" + strconv.Itoa(column+1) }

const keptNamesSide = 64

// keptNames is made once, because building names would be the top cost of printing many small solutions.
var keptNames = sync.OnceValue(func() (names *[keptNamesSide][keptNamesSide]string) {
	names = new([keptNamesSide][keptNamesSide]string)
	for row := range names {
		for column := range names[row] {
			names[row][column] = nameOf(row, column)
		}
	}
	return names
})

// parseCellName reads a name such as R1C5, in either letter case.
func parseCellName(name string) (row, column int, isCell bool) {
	at := strings.IndexAny(name, "cC")
	if at < 1 || name[0] != 'R' && name[0] != 'r' {
		return 0, 0, false
	}
	down, rowErr := strconv.ParseUint(name[1:at], 10, 30)
	across, columnErr := strconv.ParseUint(name[at+1:], 10, 30)
	return int(down), int(across), rowErr == nil && columnErr == nil
}

// ParseCells reads cell names such as "R1C5 R2C2", keeping their order and any repeats.
func (s Size) ParseCells(text string) ([]int, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	var cells []int
	for _, name := range splitNames(text) {
		row, column, isCell := parseCellName(name)
		if !isCell {
			return nil, fmt.Errorf("%.60q is not a cell; write its row and column, such as R1C5", name)
		}
		if row < 1 || row > s.Height || column < 1 || column > s.Width {
			last := s.CellName(s.Cells() - 1)
			return nil, fmt.Errorf("%s is off the %s board, which runs from R1C1 to %s", name, s, last)
		}
		cells = append(cells, (row-1)*s.Width+column-1)
	}
	return cells, nil
}

func splitNames(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return isGap(r) || r == ';' || r == '\n' })
}

// digits converts text that a pattern has already limited to nine digits.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
