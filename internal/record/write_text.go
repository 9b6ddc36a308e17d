package record

import (
	"bufio"
	"fmt"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/pack"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// levelLayout prints boards so that pack.Read takes them back.
// The game above is the one in force where they start.
func levelLayout(drawn bool, above puzzle.Game, spell func(board string) string) layout {
	return func(out *bufio.Writer, index int, r *Record) error {
		if r == nil {
			return nil
		}
		if index == 0 && r.Game != above {
			fmt.Fprintln(out, pack.GameComment, r.Game)
		}
		if !drawn {
			out.WriteString(spell(r.Board.String()) + "\n")
			return nil
		}
		if index > 0 {
			out.WriteString("\n")
		}
		if r.Name != "" {
			fmt.Fprintf(out, "Level %s ", r.Name)
		}
		fmt.Fprintf(out, "(%s)\n%s\n", strings.ReplaceAll(prose.Count(r.Claim, "press"), ",", ""), spell(strings.Join(r.Board.Draw(), "\n")))
		return nil
	}
}

func answerLayout(drawn bool) layout {
	return func(out *bufio.Writer, index int, r *Record) error {
		if r == nil {
			return nil
		}
		if drawn && index > 0 {
			out.WriteString("\n")
		}
		if r.Name != "" {
			fmt.Fprintf(out, "%s: ", prose.OneLine(r.Name))
		}
		fmt.Fprint(out, r.Board)
		if r.Game != puzzle.Classic() {
			fmt.Fprintf(out, " (%s)", r.Game)
		}
		out.WriteString("\n")
		if drawn {
			out.WriteString(drawAnswer(r))
		}
		for _, line := range answerLines(r) {
			fmt.Fprintf(out, "  %s\n", line)
		}
		return nil
	}
}

func drawAnswer(r *Record) string {
	caption, cells := "presses", r.Solution
	if !r.Solvable {
		caption, cells = "proof", r.Proof.Cells
	}
	return prose.SideBySide(append([]string{"board"}, r.Board.Draw()...), append([]string{caption}, cells.Draw()...))
}

func answerLines(r *Record) []string {
	var lines []string
	switch solutions := prose.BigCount(r.Solutions, "solution"); {
	case !r.Solvable:
		lines = prose.ProofLines(*r.Proof)
	case r.Proven:
		lines = []string{prose.Presses(r.Solution), fmt.Sprintf("%s, %d optimal", solutions, r.OptimalSolutions)}
	default:
		lines = []string{prose.Presses(r.Solution), "not proven minimal: its " + solutions + " are too many to try"}
	}
	for i, solution := range r.All {
		lines = append(lines, fmt.Sprintf("solution %d, %s", i+1, prose.Presses(solution)))
	}
	if r.Rating != nil {
		lines = append(lines, ratingLines(r.Rating, r.Pressed)...)
	}
	return lines
}

func ratingLines(rating *analyze.Rating, pressed int) []string {
	summary, solved := "attempt: "+prose.Count(pressed, "press"), rating.Left.Count() == 0
	if net := rating.Presses.Count(); net < pressed {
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
		lines = append(lines, "the best way on is "+prose.Presses(rating.Rest.Solution),
			fmt.Sprintf("that makes %d in all%s", rating.Presses.Count()+rating.Rest.MinPresses, over))
	case rating.Rest.Solvable:
		lines = append(lines, "one way on is "+prose.Presses(rating.Rest.Solution))
	}
	return lines
}
