package record

import (
	"bufio"
	"errors"
	"fmt"
	"slices"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/puzzle"
)

// writeMATLAB prints presses as MATLAB indexes a matrix: from 1, down each column in turn.
// A button with no cell has its own number, from 1.
func writeMATLAB(out *bufio.Writer, _ int, a *answer.Answer) (err error) {
	write := func(result analyze.Result) bool {
		indices, size := result.Buttons(a.Game), a.Game.Size
		for i, button := range indices {
			indices[i]++
			if a.AllButtons()[button].Cell != puzzle.NoCell {
				cell := a.AllButtons()[button].Cell
				indices[i] = cell%size.Width*size.Height + cell/size.Width + 1
			}
		}
		if !a.Game.IsLitOnly() {
			slices.Sort(indices)
		}
		fmt.Fprint(out, indices)
		if !a.Proven {
			out.WriteString(" % not proven minimal")
		}
		_, err = out.WriteString("\n")
		return err == nil
	}
	switch {
	case !a.Solvable:
		out.WriteString("NaN % unsolvable\n")
	case a.All == nil:
		write(a.Result)
	case a.Game.IsLitOnly():
		return errors.New("in lit-only play the matlab format gives an order, but --all lists sets; use another format")
	default:
		a.All(func(solution puzzle.Board) bool { return write(analyze.Result{Solvable: true, Solution: solution}) })
	}
	return err
}
