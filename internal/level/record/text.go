package record

import (
	"bufio"
	"fmt"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

func answerLayout(drawn bool) recordFunc {
	return func(out *bufio.Writer, index int, a *answer.Answer) error {
		if drawn && index > 0 {
			out.WriteString("\n")
		}
		if a.Name != "" {
			fmt.Fprintf(out, "%s: ", prose.OneLine(a.Name))
		}
		out.WriteString(a.Spell(a.Board))
		if a.Game != puzzle.Classic() {
			fmt.Fprintf(out, " (%s)", prose.Abridged(a.Symbols.GameInBrief(a.GameText)))
		}
		out.WriteString("\n")
		if drawn {
			out.WriteString(drawAnswer(a))
		}
		return writeDetails(out, a)
	}
}

func writeDetails(out *bufio.Writer, a *answer.Answer) error {
	isWhole := true
	indented := func(lines ...string) (err error) {
		for _, line := range lines {
			isWhole = isWhole && !strings.HasSuffix(line, answer.Unnamed)
			_, err = out.WriteString("  " + line + "\n")
		}
		return err
	}
	err := indented(answerLines(a)...)
	if a.All != nil {
		if a.Game.IsLitOnly() && a.Solvable {
			err = indented("each solution is a set, with no order, and may cost more than its size")
		}
		number := 0
		for solution := range a.All {
			number++
			if err := indented(fmt.Sprintf("solution %d, %s", number, a.Presses(solution))); err != nil {
				return err
			}
		}
	}
	if a.Rating != nil {
		err = indented(ratingLines(a)...)
	}
	if !isWhole && a.Solvable {
		err = indented("--format csv or json lists every press, and -o FILE.png draws the solution")
	} else if !isWhole {
		err = indented("--format csv or json lists every cell")
	}
	return err
}

func drawAnswer(a *answer.Answer) string {
	caption, cells := "presses", a.Solution
	if !a.Solvable {
		caption, cells = "proof", a.Proof.Cells
	}
	drawings := [][]string{
		append([]string{"board"}, a.Symbols.Drawing(a.Game.Draw(a.Board))...),
		append([]string{caption}, a.Game.Draw(cells)...),
	}
	if c := a.Closest; c != nil {
		drawings = append(drawings, append([]string{"presses"}, a.Game.Draw(c.Way.Solution)...),
			append([]string{"closest"}, a.Symbols.Drawing(a.Game.Draw(c.Board))...))
	}
	return prose.SideBySide(drawings...)
}

func answerLines(a *answer.Answer) []string {
	if !a.Solvable {
		return a.WhyUnsolvable()
	}
	lines := []string{a.Way(a.Result)}
	if state, isChosen := a.Reaches(); isChosen {
		lines = append(lines, "every light ends at "+a.Symbols.State(state))
	}
	if !a.Proven {
		return append(lines, "not proven minimal: "+a.WhyUnproven(),
			"it needs at least "+prose.Count(a.AtLeast, "press"))
	}
	if a.OptimalSolutions == 0 {
		return append(lines, prose.PowerCount(a.Solutions, "solution")+"; how many are optimal is not known")
	}
	return append(lines, fmt.Sprintf("%s, %d optimal", prose.PowerCount(a.Solutions, "solution"), a.OptimalSolutions))
}

func ratingLines(a *answer.Answer) []string {
	if a.SaysUnsolvable && a.Solvable {
		return []string{"attempt: unsolvable; not solved, since the board has a solution"}
	} else if a.SaysUnsolvable {
		return []string{"attempt: unsolvable, which is right"}
	}
	game, rating, pressed, net := a.Game, a.Rating, len(a.Pressed), len(a.Counted())
	summary, solved := "attempt: "+prose.Count(pressed, "press"), game.IsSolved(rating.Left)
	if net < pressed {
		summary += fmt.Sprintf(", %d after repeats cancel", net)
	}
	over := ""
	if rating.Known {
		over = fmt.Sprintf(", %d over the minimum", rating.Over)
	}
	if solved {
		return []string{summary + "; solved" + over}
	}
	lines := []string{summary + "; not solved, leaving " + a.Spell(rating.Left)}
	switch {
	case rating.Known:
		lines = append(lines, "the best way on is "+a.Way(rating.Rest),
			fmt.Sprintf("that makes %d in all%s", net+rating.Rest.MinPresses, over))
	case rating.Rest.Solvable:
		lines = append(lines, "one way on is "+a.Way(rating.Rest))
	}
	return lines
}
