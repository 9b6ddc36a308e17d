package record

import (
	"bufio"
	"fmt"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/puzzle"
)

// writeMATLAB prints presses as MATLAB indexes a matrix: from 1, down each column in turn.
// A button with no cell has its own number, from 1.
func writeMATLAB(out *bufio.Writer, _ int, record *answer.Answer) error {

	if !record.Solvable {
		out.WriteString("NaN % unsolvable\n")
		return nil
	}
	solutions, size := record.All, record.Game.Size
	if solutions == nil {
		solutions = slices.Values([]puzzle.Board{record.Solution})
	}
	for solution := range solutions {
		var indices []int
		for button, times := range record.Game.PressDigits(solution) {
			index, cell := button+1, record.Buttons()[button].Cell
			if cell != puzzle.NoCell {
				index = cell%size.Width*size.Height + cell/size.Width + 1
			}
			for range times {
				indices = append(indices, index)
			}
		}
		slices.Sort(indices)
		fmt.Fprint(out, indices)
		if !record.Proven {
			out.WriteString(" % not proven minimal")
		}
		if _, err := out.WriteString("\n"); err != nil {
			return err
		}
	}
	return nil
}
