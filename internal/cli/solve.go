package cli

import (
	"cmp"
	"errors"
	"iter"
	"runtime/debug"

	"github.com/spf13/cobra"

	"lightsout/internal/answer"
	"lightsout/internal/pack"
	"lightsout/internal/record"
)

func solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "solve [BOARD...]",
		Short: "Find the fewest presses that solve a board.",
		Example: `  lightsout solve 01011/11111/01111/10011/11011
  lightsout solve --id 4325 --all --format grid
  lightsout solve -f levels.txt --format csv
  lightsout solve 01011/11111/01111/10011/11011 --attempt "R1C5 R2C2 R1C1"
  lightsout solve -- '-x---|--x--|xx---|--x--|-xxx-'`,
		Long: `With no board, --id or -f, boards are read from stdin. An unsolvable board gets its proof,
and the run goes on to exit 1. A malformed one stops it with exit 2.`,
	}
	boards, format := addBoardFlags(command), addFormatFlag(command, record.AnswerFormats)
	solvers := addProofFlag(command)
	var asked answer.Questions
	command.Flags().BoolVar(&asked.All, "all", false, "list every solution, smallest first")
	addFlag(command, &asked.Attempt, "attempt", "PRESSES", `rate a player's presses, such as "R1C1 R1C2"`,
		optional(asText))

	command.RunE = func(_ *cobra.Command, args []string) error {
		if asked.Attempt != nil && *format == "matlab" {
			return errors.New("the matlab format has no place for --attempt; use text, grid, csv or json")
		}

		// Little of the heap is live, so collecting it often would cost more than solving.
		debug.SetGCPercent(300)
		out := record.NewAnswerWriter(command.OutOrStdout(), record.Options{
			Format: *format, Asked: asked, WithGame: !boards.given.game.IsPlain(),
		})
		// Flushing before each read answers a board as soon as it is typed.
		outcome := solveEach(boards.levels(command, args, out.Flush), solvers, asked, out)
		return cmp.Or(out.Close(), outcome)
	}
	return command
}

func solveEach(
	levels iter.Seq2[pack.Level, error], solvers *answer.Solvers, asked answer.Questions, out *record.Writer,
) error {
	answered, allSolvable := false, true
	for level, err := range levels {
		if err != nil {
			return err
		}
		solved, err := solvers.Answer(level, asked)
		if err != nil || !out.Write(solved) {
			return err
		}
		answered, allSolvable = true, allSolvable && solved.Solvable
	}
	switch {
	case !answered:
		return errNoBoards
	case !allSolvable:
		return errAnswerIsNo
	}
	return nil
}
