package cli

import (
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lightsout/internal/pool"
)

// poolFlags holds the flags of a command that runs on the worker pool.
type poolFlags struct {
	command *cobra.Command
	workers int
	quiet   bool
}

func addWorkFlags(command *cobra.Command) *poolFlags {
	w := &poolFlags{command: command, workers: runtime.GOMAXPROCS(0)}
	addFlag(command, &w.workers, "workers", "N", "how many cores to use (default: all of them)",
		numberIn(1, math.MaxInt32))
	command.Flags().BoolVarP(&w.quiet, "quiet", "q", false, "print no progress, only results and errors")
	return w
}

// start returns the options of one task, with a progress bar, and a function that clears the bar.
func (w *poolFlags) start(activity string) (options pool.Options, stop func()) {
	options.Workers = w.workers
	if !w.quiet {
		options.Progress = progressBar(w.command, activity)
	}
	return options, func() { options.Report(1, 1) }
}

// progressBar shows a bar on a terminal for each task that turns out to be long. A task ends with its total.
// A bar that cannot be drawn is no reason to stop the work, so its errors are dropped.
func progressBar(command *cobra.Command, activity string) func(done, total int64) {
	if !isTerminal(command.ErrOrStderr()) {
		return nil
	}
	const delay, ticks = 100 * time.Millisecond, 1000
	var started time.Time
	var bar *progressbar.ProgressBar
	var mutex sync.Mutex // Quick proofs run side by side.
	return func(done, total int64) {
		mutex.Lock()
		defer mutex.Unlock()
		switch {
		case done >= total && bar != nil:
			_, _ = bar.Clear(), bar.Exit()
			fallthrough
		case done >= total:
			bar, started = nil, time.Time{}
		case started.IsZero():
			started = time.Now()
		case bar != nil:
			_ = bar.Set(int(ticks * float64(done) / float64(total)))
		case time.Since(started) > delay:
			bar = progressbar.NewOptions(ticks, progressbar.OptionSetWriter(command.ErrOrStderr()),
				progressbar.OptionSetDescription(activity), progressbar.OptionSetWidth(24),
				progressbar.OptionThrottle(delay), progressbar.OptionClearOnFinish())
		}
	}
}

// notice prints progress in words.
func (w *poolFlags) notice(format string, args ...any) {
	if !w.quiet {
		warn(w.command.ErrOrStderr(), format, args...)
	}
}

func isTerminal(stream any) bool {
	file := fileOf(stream)
	return file != nil && term.IsTerminal(int(file.Fd()))
}
