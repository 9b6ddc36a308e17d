package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"

	"github.com/spf13/cobra"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
)

// solveRun is solve's flags, and what it does with them.
type solveRun struct {
	boards  *boardFlags
	records *recordFlags
	solvers *answer.Solvers
	attempt *string

	anyUnsolvable            atomic.Bool
	unproven, unreadAttempts atomic.Int64
}

func solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "solve [BOARD...]",
		Short: "Find the fewest presses that solve a board.",
		Example: `  lightsout solve 01011/11111/01111/10011/11011
  lightsout solve --goal same --symbols RGB RGB/GGR/BRR
  lightsout solve --id 4325 --all --format grid
  lightsout solve --size 1000 --goal on --id 0 -o solution.png
  lightsout solve -f levels.csv --fields input,board,min_presses -o solved.parquet
  lightsout solve 01011/11111/01111/10011/11011 --attempt "R1C5 R2C2 R1C1"
  lightsout solve -f log.csv --column attempt=moves --format csv
  lightsout solve -- '-x---|--x--|xx---|--x--|-xxx-'`,
		Long: `Write a board's rows from the top, joined by /, with 1 for a light that is on. In the answer,
R2C3 is row 2, column 3. With no board, --id or -f, boards are read from stdin.

For an unsolvable board the reason is printed, and the run goes on but ends with exit 1.
A board that cannot be read stops the run with exit 2.`,
	}
	s := &solveRun{
		boards: addBoardFlags(command), records: addRecordFlags(command, record.AnswerFormats),
		solvers: addProofFlag(command),
	}
	command.Flags().BoolVar(&s.records.All, "all", false, "list every solution, smallest first")
	addFlag(command, &s.attempt, "attempt", "PRESSES", `rate a player's presses, such as "R1C1 R1C2"`,
		func(text string) (*string, error) {
			return &text, nil
		})
	command.RunE = s.run
	return command
}

const useFix = writeElsewhere + ", or put the true minima into it with `lightsout check --fix`"

func (s *solveRun) attemptColumn() string { return s.boards.given.columns["attempt"] }

func (s *solveRun) run(command *cobra.Command, args []string) error {
	s.records.Rated = s.attempt != nil || s.attemptColumn() != ""
	switch err := s.records.prepare(s.boards.given, true); {
	case err != nil:
		return err
	case s.attempt != nil && s.attemptColumn() != "":
		return errors.New("give --attempt or --column attempt=NAME, not both")
	case s.records.Rated && (s.records.Format == "matlab" || s.records.Format == "png"):
		return fmt.Errorf("the %s format has no place for --attempt; use text, grid, csv or json", s.records.Format)
	case s.records.All && s.records.Format == "png":
		return errors.New("the png format shows one solution, and has no place for --all")
	}
	// The first file's answers are written before the next is opened.
	for _, path := range s.boards.paths(args) {
		if err := protect(command, path, useFix); err != nil {
			return err
		}
	}
	if s.records.CarriesInput() {
		s.boards.given.carried = s.records.Fields
	}

	// Little of the heap is live, so collecting it often would cost more than solving. Ballast spaces the collections
	// out. A higher GC percent would too, but would multiply the heap of a pack of many games.
	const ballastBytes = 2 << 20
	defer runtime.KeepAlive(make([]byte, ballastBytes))
	err := s.records.deliver(func(to io.Writer) error {
		packs := s.boards.given.packs()
		packs.CarriesStored = s.records.Format == "parquet"
		levels := s.boards.levels(args, packs)
		return record.NewAnswerWriter(to, s.records.Options).WriteAll(levels, s.solvers, s.solve(), pack.ErrEmpty)
	})
	if errors.Is(err, record.ErrNothingToDraw) {
		warn(command.ErrOrStderr(), "%v", err)
		return errAnswerIsNo
	}
	if unproven := int(s.unproven.Load()); err == nil && s.records.HidesDoubt() && unproven > 0 {
		warn(command.ErrOrStderr(), "not proven minimal: %s", prose.Count(unproven, "solution"))
	}
	if unread := int(s.unreadAttempts.Load()); err == nil && unread > 0 {
		warn(command.ErrOrStderr(), "%s could not be read; attempt_error says why",
			prose.Count(unread, "attempt"))
	}
	if err == nil && s.anyUnsolvable.Load() {
		return errAnswerIsNo
	}
	return err
}

func (s *solveRun) solve() record.Solve {
	asked, column := s.records.Questions(), s.attemptColumn()
	asked.Attempt = s.attempt
	if column != "" {
		asked.Attempt = new("") // for a later record that lacks the key
	}
	return func(w *answer.Worker, a *answer.Answer, index int, level *pack.Level) error {
		if index == 0 && column != "" && level.Attempt == nil {
			return fmt.Errorf("--column attempt=%s names no field of the first record", column)
		}
		if err := w.Answer(a, level, asked); err != nil {
			return err
		}
		if a.AttemptError != nil {
			s.unreadAttempts.Add(1)
		}
		if !a.Solvable && !s.anyUnsolvable.Load() {
			s.anyUnsolvable.Store(true)
		} else if a.Solvable && !a.Proven && !asked.SkipMinimum {
			s.unproven.Add(1)
		}
		return nil
	}
}
