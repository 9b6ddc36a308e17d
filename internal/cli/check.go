package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lightsout/internal/audit"
	"lightsout/internal/prose"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check PACK",
		Short: "Audit a level pack for unsolvable levels, wrong claims and duplicates.",
		Example: `  lightsout check levels.csv
  lightsout check --on O --size 4x4 levels.txt
  lightsout generate --presses 3-15 --format json | lightsout check -`,
		Long: `PACK is text, CSV or JSON, or - for stdin. Every fault is listed. Unsolvable levels, wrong
claims and wrong solutions give exit 1; duplicates alone do not. An empty or malformed pack gives exit 2.`,
		Args: cobra.MaximumNArgs(1),
	}
	given := addGameFlags(command, "each board's own")
	given.addReadingFlags(command)
	format := addFormatFlag(command, []string{"text", "json"})

	command.RunE = func(_ *cobra.Command, args []string) error {
		var totals audit.Audit
		var kept []audit.Finding
		out := command.OutOrStdout()
		for level, err := range levelsIn(command, append(args, "-")[0], given.reading(), nil) {
			var findings []audit.Finding
			if err == nil {
				findings, err = totals.Check(level)
			} else if level.Line == 0 {
				return err // the file itself cannot be opened
			}
			if err != nil {
				totals.Malformed++
				warn(command.ErrOrStderr(), "%v", err)
				findings = []audit.Finding{{Line: level.Line, Name: level.Name, Kind: "malformed", Message: err.Error()}}
			}
			if *format == "json" {
				kept = append(kept, findings...)
				continue
			}
			for i := 0; err == nil && i < len(findings); i++ {
				fmt.Fprintf(out, "%s: %s\n", level.Place(), prose.OneLine(findings[i].Message))
			}
		}
		if *format == "json" {
			text, err := totals.JSON(kept)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%s", text)
		} else if totals.Levels > 0 {
			fmt.Fprint(out, totals.Summary())
		}
		switch {
		case totals.Malformed > 0:
			return fmt.Errorf("%s of the pack could not be read", prose.Count(totals.Malformed, "part"))
		case totals.Levels == 0:
			return errNoBoards
		case totals.Unsolvable+totals.WrongClaims+totals.WrongSolutions > 0:
			return errAnswerIsNo
		}
		return nil
	}
	return command
}
