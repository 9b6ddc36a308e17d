package record

import (
	"bufio"
	"fmt"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/internal/present/prose"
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
		out.WriteString(a.Board.String())
		if a.Game != puzzle.Classic() {
			fmt.Fprintf(out, " (%s)", a.GameText)
		}
		out.WriteString("\n")
		if drawn {
			out.WriteString(drawAnswer(a))
		}
		return writeDetails(out, a)
	}
}

func writeDetails(out *bufio.Writer, a *answer.Answer) error {
	indented := func(lines ...string) (err error) {
		for _, line := range lines {
			_, err = out.WriteString("  " + line + "\n")
		}
		return err
	}
	err := indented(answerLines(a)...)
	if a.All != nil {
		number := 0
		for solution := range a.All {
			number++
			if err := indented(fmt.Sprintf("solution %d, %s", number, answer.Presses(a.Game, solution))); err != nil {
				return err
			}
		}
	}
	if a.Rating != nil {
		err = indented(ratingLines(a.Game, a.Rating, a.Pressed)...)
	}
	return err
}

func drawAnswer(a *answer.Answer) string {
	caption, cells := "presses", a.Solution
	if !a.Solvable {
		caption, cells = "proof", a.Proof.Cells
	}
	return prose.SideBySide(
		append([]string{"board"}, a.Game.Draw(a.Board)...), append([]string{caption}, a.Game.Draw(cells)...))
}

func answerLines(a *answer.Answer) []string {
	if !a.Solvable {
		return answer.ProofLines(a.Game, *a.Proof)
	}
	lines, solutions := []string{answer.Presses(a.Game, a.Solution)}, prose.BigCount(a.Solutions, "solution")
	if state, isChosen := a.Reaches(); isChosen {
		lines = append(lines, fmt.Sprint("every light ends at ", state))
	}
	if !a.Proven {
		return append(lines, "not proven minimal: its "+solutions+" are too many to try"+a.Advice(),
			"it needs at least "+prose.Count(a.AtLeast, "press"))
	}
	return append(lines, fmt.Sprintf("%s, %d optimal", solutions, a.OptimalSolutions))
}

func ratingLines(game puzzle.Game, rating *analyze.Rating, pressed int) []string {
	summary, solved := "attempt: "+prose.Count(pressed, "press"), game.IsSolved(rating.Left)
	if net := rating.Presses.Sum(); net < pressed {
		summary += fmt.Sprintf(", %d after repeats cancel", net)
	}
	over := ""
	if rating.Known {
		over = fmt.Sprintf(", %d over the minimum", rating.Over)
	}
	if solved {
		return []string{summary + "; solved" + over}
	}
	lines := []string{summary + "; not solved, leaving " + rating.Left.String()}
	switch {
	case rating.Known:
		lines = append(lines, "the best way on is "+answer.Presses(game, rating.Rest.Solution),
			fmt.Sprintf("that makes %d in all%s", rating.Presses.Sum()+rating.Rest.MinPresses, over))
	case rating.Rest.Solvable:
		lines = append(lines, "one way on is "+answer.Presses(game, rating.Rest.Solution))
	}
	return lines
}
