package puzzle

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/prose"
)

// On a hexagonal board the second, fourth and every later even-numbered row lies half a cell to the right.

// hexOffsets returns where a press reaches from a row, counted from 0.
func hexOffsets(row int) []offset {
	left := row%2 - 1 // the column of the left neighbour in the rows above and below
	return []offset{{-1, left}, {-1, left + 1}, {0, -1}, {0, 0}, {0, 1}, {1, left}, {1, left + 1}}
}

// IsHexagonal reports whether the game has the rule hex.
func (g Game) IsHexagonal() bool { return g.Rule.isHex }

// centre returns the column at which each of some centred rows starts, as far left as they go, and the grid's width.
func centre(lengths []int) (starts []int, width int, err error) {
	// In half cells, a row starts at twice its column, plus 1 if it is shifted. That plus its length is its middle.
	middle := 0
	for row, length := range lengths {
		if row > 0 && (length-lengths[row-1])%2 == 0 {
			return nil, 0, &RowError{row + 1,
				fmt.Errorf("has %s and the row above has %d, so they cannot be centred: "+
					"on a hexagonal board, neighbouring rows differ in length by an odd number",
					prose.Count(length, "cell"), lengths[row-1])}
		}
		middle = max(middle, length+row%2)
	}
	for row, length := range lengths {
		starts = append(starts, (middle-length-row%2)/2)
		width = max(width, starts[row]+length)
	}
	return starts, width, nil
}

// centred lays a run of cells out in centred rows of the given lengths, with holes around them.
func centred(run Board, lengths []int) (Board, error) {
	starts, width, err := centre(lengths)
	size := Size{Width: width, Height: len(lengths)}
	if err := cmp.Or(err, size.Validate()); err != nil {
		return Board{}, err
	}
	symbols, cells := bytes.Repeat([]byte{hole}, size.Cells()), run.symbols()
	for row, length := range lengths {
		copy(symbols[row*width+starts[row]:], cells[:length])
		cells = cells[length:]
	}
	return fromSymbols(size, symbols), nil
}

var errShiftedFirstRow = errors.New("its first row is indented further than its second, but on a hexagonal board " +
	"the second row is the shifted one; type the mirror image, with each row reversed")

// shiftsFirstRow goes by the third line too, since the first may have lost its indentation.
func shiftsFirstRow(text string) bool {
	var indents []int
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			indents = append(indents, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	return len(indents) > 1 && (indents[0] > indents[1] || len(indents) > 2 && indents[2] > indents[1])
}

// staggered shifts every other line of a drawn board. It leaves out the holes around centred rows.
func staggered(lines []string) []string {
	var lengths, starts []int
	for row, line := range lines {
		lengths = append(lengths, len(strings.Fields(strings.Trim(line, "_ "))))
		starts = append(starts, (len(line)-len(strings.TrimLeft(line, "_ ")))/2)
		lines[row] = strings.Repeat(" ", row%2) + line
	}
	placed, width, err := centre(lengths)
	if err != nil || len(lines) == 1 || !slices.Equal(placed, starts) || width != len(strings.Fields(lines[0])) ||
		slices.Contains(lengths, 0) {
		return lines
	}
	for row, line := range lines {
		lines[row] = strings.Repeat(" ", slices.Max(lengths)-lengths[row]) + strings.Trim(line, "_ ")
	}
	return lines
}

// hexSymmetries returns those of the twelve rotations and reflections of the lattice that keep the game's outline.
func (g Game) hexSymmetries() (found []Symmetry) {
	type axial struct{ q, r int }
	lights, width := g.Lights(), g.Size.Width
	places, dark := make([]axial, len(lights)), g.extra().dark
	cellAt := func(p axial) (cell int, isLight bool) {
		column := p.q + p.r/2
		cell = p.r*width + column
		return cell, column >= 0 && column < width && p.r < g.Size.Height && !dark.hasHoleAt(cell)
	}
	for i, cell := range lights {
		places[i] = axial{cell%width - cell/width/2, cell / width}
	}
	first := places[0] // in reading order, to which each image is moved
	for turn := range 12 {
		corner := slices.MinFunc(places, func(a, b axial) int { return cmp.Or(a.r-b.r, a.q-b.q) })
		moves, fits := g.Size.gridSymmetry(false, false, false), true
		for i, p := range places {
			to, isLight := cellAt(axial{p.q - corner.q + first.q, p.r - corner.r + first.r})
			moves[lights[i]], fits = to, fits && isLight
			places[i] = (axial{-p.r, p.q + p.r})
			if turn == 5 { // Turn by 60 degrees, and mirror after a full circle.
				places[i] = axial{places[i].r, places[i].q}
			}
		}
		if fits {
			found = append(found, moves)
		}
	}
	return found
}
