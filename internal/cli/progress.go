package cli

import (
	"math"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lightsout/internal/pool"
)

// work holds the flags of a command that runs on the worker pool.
type work struct {
	command *cobra.Command
	workers int
	quiet   bool
}

func addWorkFlags(command *cobra.Command) *work {
	w := &work{command: command, workers: runtime.GOMAXPROCS(0)}
	addFlag(command, &w.workers, "workers", "N", "how many to run in parallel (default, and at most: every core)",
		numberIn(1, math.MaxInt32))
	command.Flags().BoolVarP(&w.quiet, "quiet", "q", false, "print no progress, only results and errors")
	return w
}

// start returns the options of one task, with a progress bar if stderr is a terminal, and a
// function that clears the bar. If the task counts boards, the bar shows their rate.
func (w *work) start(activity string, countsBoards bool) (options pool.Options, stop func()) {
	options.Workers = w.workers
	stderr := w.command.ErrOrStderr()
	if w.quiet || !isTerminal(stderr) {
		return options, func() {}
	}
	unit := int64(1)
	style := []progressbar.Option{
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetDescription(activity), progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100 * time.Millisecond), progressbar.OptionClearOnFinish(),
	}
	if countsBoards {
		unit = 1e6
		style = append(style, progressbar.OptionShowIts(), progressbar.OptionSetItsString("million boards"))
	}
	// A bar that cannot be drawn is no reason to stop the work, so its errors are dropped.
	var bar *progressbar.ProgressBar
	options.Progress = func(done, total int64) {
		if bar == nil {
			bar = progressbar.NewOptions64(max(1, total/unit), style...)
		}
		_ = bar.Set64(done / unit)
	}
	return options, func() {
		if bar != nil {
			_ = bar.Clear()
			_ = bar.Exit()
		}
	}
}

// notice prints progress in words.
func (w *work) notice(format string, args ...any) {
	if !w.quiet {
		warn(w.command.ErrOrStderr(), format, args...)
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
