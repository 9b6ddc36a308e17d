package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/packedit"
	"lightsout/internal/prose"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check PACK",
		Short: "Check a level pack for unsolvable levels, wrong pars and duplicates.",
		Example: `  lightsout check levels.csv
  lightsout check --fix levels.csv
  lightsout check --on O --size 4x4 levels.txt
  lightsout generate --presses 3-15 --format json | lightsout check -`,
		Long: `PACK is a file of levels, as text, CSV, TSV, JSON or Parquet, or - for stdin. A level's par is
called its claim. An unsolvable level, a wrong claim or a wrong solution gives exit 1. Duplicates
are listed too, but do not fail. A pack that is empty, or that cannot all be read, gives exit 2.

With --fix, the findings that have a sure fix are mended: a claim that is wrong or missing, a wrong
solution, and a stale field of lightsout's own records. Each change is printed. Every other byte
stays, and the exit code is that of checking the mended pack.`,
		Args: cobra.MaximumNArgs(1),
	}
	given := addGameFlags(command, "each board's own")
	given.readsBoards = always
	given.addReadingFlags()
	format, solvers := addFormatFlag(command, []string{"text", "json"}), addProofFlag(command)

	fix := command.Flags().Bool("fix", false, "mend in the pack itself what the check finds")
	force := command.Flags().Bool("force", false, "with --fix, "+forceHelp)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		run := checkRun{given: given, solvers: solvers, asJSON: *format == "json",
			out: bufio.NewWriter(command.OutOrStdout())}
		defer run.out.Flush() //nolint:errcheck // stdout keeps its first error
		if *fix {
			err = run.mend(firstOr(args, "-"), *force)
		} else {
			err = run.check(firstOr(args, "-"))
		}
		if err != nil {
			return err
		}
		verdict := verdictOn(run.audit.Totals, *fix)
		if run.stoppedAt > 0 {
			verdict = fmt.Errorf("%w; the check stopped at line %d", verdict, run.stoppedAt)
		}
		return cmp.Or(run.printTotals(), verdict)
	}
	return command
}

// checkRun prints findings as they come or, for JSON, keeps them until the end.
type checkRun struct {
	given   *gameFlags
	solvers *answer.Solvers
	out     *bufio.Writer
	asJSON  bool
	audit   audit.Audit
	kept    audit.Findings
	// stoppedAt is the line of a fault after which nothing could be read, or 0.
	stoppedAt int
}

func (r *checkRun) check(path string) error {
	packs := r.given.packs()
	packs.KeepInput = true
	flush := func() { _ = r.out.Flush() } // Stdout keeps its first error.
	return r.audit.CheckAll(packs.levelsIn(path), r.solvers, audit.Listener{
		Level: r.tell, CaughtUp: flush,
		Unread: func(finding audit.Finding, cause error) error {
			if finding.Line == 0 {
				return cause
			} else if errors.Is(cause, pack.ErrCutShort) {
				r.stoppedAt = finding.Line
			}
			if warn(r.given.command.ErrOrStderr(), "%v", cause); r.asJSON {
				r.kept.Add(finding)
			}
			return nil
		},
	})
}

// mend is check, with each fix made. One that cannot all be read is only checked.
func (r *checkRun) mend(path string, force bool) error {
	if path == "-" {
		return errors.New("--fix edits a file, not stdin; save the pack, and give its path")
	}
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if err := protect(r.given.command, path, "send the findings elsewhere"); err != nil {
		return err
	}
	file, err := packedit.Open(path, r.given.reading(), force)
	switch {
	case errors.Is(err, packedit.ErrParquet):
		return fmt.Errorf("%w; for a copy with the true minima in min_presses, run "+
			"`lightsout solve -f %s --fields input,min_presses -o solved.parquet`", err, path)
	case err != nil:
		return err
	}
	defer file.Close()

	// Nothing may be said to be mended until the pack has been replaced. The lines wait, compressed.
	var held bytes.Buffer
	holder, _ := flate.NewWriter(&held, flate.BestSpeed) // Only a bad level is an error.
	mending := checkRun{asJSON: r.asJSON, out: bufio.NewWriter(holder)}
	if err = file.Mend(&mending.audit, r.solvers, mending.tell); errors.As(err, new(packedit.Malformed)) {
		return r.check(path)
	} else if err := cmp.Or(err, mending.out.Flush(), holder.Close()); err != nil {
		return err
	}
	r.audit, r.kept = mending.audit, mending.kept
	_, err = io.Copy(r.out, flate.NewReader(&held))
	return err
}

func (r *checkRun) tell(level *pack.Level, findings []audit.Finding) error {
	if r.asJSON {
		r.kept.Add(findings...)
		return nil
	}
	for _, finding := range findings {
		fmt.Fprintf(r.out, "%s: %s\n", level.Place(), prose.OneLine(finding.Message))
	}
	return nil
}

func (r *checkRun) printTotals() error {
	if r.asJSON {
		return r.audit.WriteJSON(r.out, r.kept)
	}
	if r.audit.Levels > 0 {
		fmt.Fprint(r.out, r.audit.Summary())
	}
	return nil
}

func verdictOn(totals audit.Totals, wasToMend bool) error {
	switch {
	case totals.Malformed > 0 && wasToMend:
		return fmt.Errorf("%s of the pack could not be read, so nothing was mended",
			prose.Count(totals.Malformed, "part"))
	case totals.Malformed > 0:
		return fmt.Errorf("%s of the pack could not be read", prose.Count(totals.Malformed, "part"))
	case totals.Levels == 0:
		return pack.ErrEmpty
	case totals.HasFaults():
		return errAnswerIsNo
	}
	return nil
}
