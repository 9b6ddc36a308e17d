package cli

import (
	"io"
	"math"
	"os"
	"runtime"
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
	addFlag(command, &w.workers, "workers", "N", "how many to run in parallel (default, and at most: every core)",
		numberIn(1, math.MaxInt32))
	command.Flags().BoolVarP(&w.quiet, "quiet", "q", false, "print no progress, only results and errors")
	return w
}

// start returns the options of one task, with a progress bar, and a function that clears the bar.
func (w *poolFlags) start(activity string, countsBoards bool) (options pool.Options, stop func()) {
	bar := &progressBar{to: w.command.ErrOrStderr(), activity: activity, countsBoards: countsBoards}
	if options.Workers = w.workers; !w.quiet {
		options.Progress = bar.show
	}
	return options, bar.clear
}

// lateProgress shows a bar on a terminal for each task that turns out to be long. A task ends with its total.
func lateProgress(command *cobra.Command, activity string) func(done, total int64) {
	if !isTerminal(command.ErrOrStderr()) {
		return nil
	}
	const delay = 500 * time.Millisecond
	var started time.Time
	var bar *progressBar
	return func(done, total int64) {
		if bar == nil {
			bar, started = &progressBar{to: command.ErrOrStderr(), activity: activity}, time.Now()
		}
		if done == total {
			bar.clear()
			bar = nil
		} else if time.Since(started) > delay {
			bar.show(done, total)
		}
	}
}

// progressBar is drawn only on a terminal. One that cannot be drawn is no reason to stop the work, so its errors
// are dropped.
type progressBar struct {
	to           io.Writer
	activity     string
	countsBoards bool // so that it shows their rate
	drawn        *progressbar.ProgressBar
}

func (b *progressBar) show(done, total int64) {
	if b.countsBoards {
		done, total = done/1e6, max(1, total/1e6)
	}
	if b.drawn == nil {
		if !isTerminal(b.to) {
			return
		}
		b.drawn = progressbar.NewOptions64(total, b.style()...)
	}
	if total != b.drawn.GetMax64() { // another stage has begun
		b.drawn.Reset()
		b.drawn.ChangeMax64(total)
	}
	_ = b.drawn.Set64(done)
}

func (b *progressBar) style() []progressbar.Option {
	style := []progressbar.Option{
		progressbar.OptionSetWriter(b.to), progressbar.OptionSetDescription(b.activity), progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100 * time.Millisecond), progressbar.OptionClearOnFinish(),
	}
	if b.countsBoards {
		style = append(style, progressbar.OptionShowIts(), progressbar.OptionSetItsString("million boards"))
	}
	return style
}

func (b *progressBar) clear() {
	if b.drawn != nil {
		_ = b.drawn.Clear()
		_ = b.drawn.Exit()
	}
}

// notice prints progress in words.
func (w *poolFlags) notice(format string, args ...any) {
	if !w.quiet {
		warn(w.command.ErrOrStderr(), format, args...)
	}
}

func isTerminal(stream any) bool {
	if checked, isWrapped := stream.(*checkedWriter); isWrapped {
		stream = checked.to
	}
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
