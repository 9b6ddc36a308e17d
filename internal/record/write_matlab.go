package record

import (
	"bufio"
	"fmt"
	"slices"

	"lightsout/puzzle"
)

// writeMATLAB prints presses as MATLAB indexes a matrix: from 1, down each column in turn.
func writeMATLAB(out *bufio.Writer, _ int, record *Record) error {
	if record == nil {
		return nil
	}
	if !record.Solvable {
		out.WriteString("NaN % unsolvable\n")
		return nil
	}
	solutions, size := record.All, record.Game.Size
	if solutions == nil {
		solutions = []puzzle.Board{record.Solution}
	}
	for _, solution := range solutions {
		indices := solution.Cells()
		for i, cell := range indices {
			indices[i] = cell%size.Width*size.Height + cell/size.Width + 1
		}
		slices.Sort(indices)
		fmt.Fprint(out, indices)
		if !record.Proven {
			out.WriteString(" % not proven minimal")
		}
		out.WriteString("\n")
	}
	return nil
}
