package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/prose"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check PACK",
		Short: "Check a level pack for unsolvable levels, wrong pars and duplicates.",
		Example: `  lightsout check levels.csv
  lightsout check --on O --size 4x4 levels.txt
  lightsout generate --presses 3-15 --format json | lightsout check -`,
		Long: `PACK is a file of levels, as text, CSV, TSV, JSON or Parquet, or - for stdin. A level's par is
called its claim. An unsolvable level, a wrong claim or a wrong solution gives exit 1. Duplicates
are listed too, but do not fail. A pack that is empty, or that cannot all be read, gives exit 2.`,
		Args: cobra.MaximumNArgs(1),
	}
	given := addGameFlags(command, "each board's own")
	given.readsBoards = always
	given.addReadingFlags()
	format, solvers := addFormatFlag(command, []string{"text", "json"}), addProofFlag(command)

	command.RunE = func(_ *cobra.Command, args []string) error {
		run := checkRun{command: command, asJSON: *format == "json", audit: audit.Audit{Solvers: *solvers}}
		for level, err := range given.packs().levelsIn(firstOr(args, "-")) {
			if err := run.take(level, err); err != nil {
				return err
			}
		}
		return cmp.Or(run.printTotals(), verdictOn(run.audit.Totals))
	}
	return command
}

// checkRun prints findings as they come or, for JSON, keeps them until the end.
type checkRun struct {
	command *cobra.Command
	asJSON  bool
	audit   audit.Audit
	kept    []audit.Finding
}

func (r *checkRun) take(level pack.Level, unread error) error {
	if unread != nil && level.Line == 0 {
		return unread // the file itself cannot be opened
	}
	if unread != nil {
		warn(r.command.ErrOrStderr(), "%v", unread)
		if finding := r.audit.Unread(level, unread); r.asJSON {
			r.kept = append(r.kept, finding)
		}
		return nil
	}
	_, findings, err := r.audit.Check(level)
	if r.asJSON {
		r.kept = append(r.kept, findings...)
		return err
	}
	for _, finding := range findings {
		fmt.Fprintf(r.command.OutOrStdout(), "%s: %s\n", level.Place(), prose.OneLine(finding.Message))
	}
	return err
}

func (r *checkRun) printTotals() error {
	if r.asJSON {
		text, err := r.audit.JSON(r.kept)
		fmt.Fprintf(r.command.OutOrStdout(), "%s", text)
		return err
	}
	if r.audit.Levels > 0 {
		fmt.Fprint(r.command.OutOrStdout(), r.audit.Summary())
	}
	return nil
}

func verdictOn(totals audit.Totals) error {
	switch {
	case totals.Malformed > 0:
		return fmt.Errorf("%s of the pack could not be read", prose.Count(totals.Malformed, "part"))
	case totals.Levels == 0:
		return pack.ErrEmpty
	case totals.Unsolvable+totals.WrongClaims+totals.WrongSolutions > 0:
		return errAnswerIsNo
	}
	return nil
}
