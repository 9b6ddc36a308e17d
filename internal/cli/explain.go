package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
	"lightsout/internal/present/explain"
)

func explainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [BOARD]",
		Short: "Show why a board's minimum is the minimum.",
		Example: `  lightsout explain 01011/11111/01111/10011/11011
  lightsout explain 01011/11111/01111/10011/11011 --trial 5`,
		Long: `A trial is one choice of presses in the top row. The rest is forced: you chase the lights down,
by pressing under each one that is still on. This lists what every trial leaves in the bottom row,
and then replays the best trial. Past 256 trials it lists only those that succeed, up to 256.
Where chasing does not apply, it lists the solutions. An unsolvable board gives exit 1.`,
		Args: cobra.MaximumNArgs(1),
	}
	boards, solvers := addBoardFlags(command), addProofFlag(command)
	var trial *uint64
	addFlag(command, &trial, "trial", "N", "replay this trial instead of the best", optional(parseNumber))

	command.RunE = func(_ *cobra.Command, args []string) error {
		var only *pack.Level
		for level, err := range boards.levels(args, boards.given.packs()).Levels() {
			if err != nil {
				return err
			}
			if only != nil {
				return errors.New("explain takes one board; `lightsout solve` takes many")
			}
			only = &level
		}
		if only == nil {
			return pack.ErrEmpty
		}
		text, solvable, err := explain.Level(solvers, *only, trial)
		fmt.Fprint(command.OutOrStdout(), text)
		if err == nil && !solvable {
			return errAnswerIsNo
		}
		return err
	}
	return command
}
