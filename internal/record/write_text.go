package record

import (
	"bufio"
	"fmt"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/answer"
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
		fmt.Fprintf(out, "(%s)\n%s\n", strings.ReplaceAll(prose.Count(r.Claim, "press"), ",", ""), spell(strings.Join(r.Game.Draw(r.Board), "\n")))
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
		out.WriteString(r.Board.String())
		if r.Game != puzzle.Classic() {
			fmt.Fprintf(out, " (%s)", r.Game)
		}
		out.WriteString("\n")
		if drawn {
			out.WriteString(drawAnswer(r))
		}
		indented := func(lines ...string) (err error) {
			for _, line := range lines {
				_, err = out.WriteString("  " + line + "\n")
			}
			return err
		}
		err := indented(answerLines(r)...)
		if r.All != nil {
			number := 0
			for solution := range r.All {
				number++
				if err := indented(fmt.Sprintf("solution %d, %s", number, answer.Presses(r.Game, solution))); err != nil {
					return err
				}
			}
		}
		if r.Rating != nil {
			err = indented(ratingLines(r.Game, r.Rating, r.Pressed)...)
		}
		return err
	}
}

func drawAnswer(r *Record) string {
	caption, cells := "presses", r.Solution
	if !r.Solvable {
		caption, cells = "proof", r.Proof.Cells
	}
	return prose.SideBySide(append([]string{"board"}, r.Game.Draw(r.Board)...), append([]string{caption}, r.Game.Draw(cells)...))
}

func answerLines(r *Record) []string {
	var lines []string
	switch solutions := prose.BigCount(r.Solutions, "solution"); {
	case !r.Solvable:
		lines = answer.ProofLines(r.Game, *r.Proof)
	case r.Proven:
		lines = []string{answer.Presses(r.Game, r.Solution), fmt.Sprintf("%s, %d optimal", solutions, r.OptimalSolutions)}
	default:
		lines = []string{answer.Presses(r.Game, r.Solution), "not proven minimal: its " + solutions + " are too many to try"}
	}
	return lines
}

func ratingLines(game puzzle.Game, rating *analyze.Rating, pressed int) []string {
	summary, solved := "attempt: "+prose.Count(pressed, "press"), rating.Left == game.Goal()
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
