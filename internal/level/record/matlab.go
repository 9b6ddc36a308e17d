package record

import (
	"bufio"
	"errors"
	"fmt"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/puzzle"
)

var matlab = func() puzzle.PressNotation { byName, _ := puzzle.PressNotations(); return byName["matlab"] }()

// writeMATLAB prints presses as a row vector of that notation.
func writeMATLAB(out *bufio.Writer, _ int, a *answer.Answer) (err error) {
	write := func(result analyze.Result) bool {
		fmt.Fprint(out, matlab.Write(a.Game, result.Buttons(a.Game)))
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
