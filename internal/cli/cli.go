// Package cli is the command line: flags, progress and printing, with one file per command.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lightsout/analyze"
	"lightsout/internal/prose"
	"lightsout/internal/storage/atomicfile"
	"lightsout/output"
)

// version is set by scripts/release.
var version string

// errAnswerIsNo ends a command that has already printed why.
var errAnswerIsNo = errors.New("the answer is no")

// Run runs one command line and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	defer atomicfile.ForgetInputs()
	build, _ := debug.ReadBuildInfo()
	root := &cobra.Command{
		Use:   "lightsout",
		Short: "Exact answers about the Lights Out puzzle.",
		Example: `  lightsout enumerate                            solve every 5x5 board into boards.parquet
  lightsout solve 01011/11111/01111/10011/11011  find the fewest presses
  lightsout generate --presses 12 --count 10     make boards that need exactly 12
  lightsout report --size 17x17                  count boards by their minimum`,
		Version:       currentVersion(build),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		enumerateCommand(), verifyCommand(), sqlCommand(), generateCommand(), solveCommand(),
		explainCommand(), checkCommand(), reportCommand(), publishCommand(), exportCommand(),
	)
	root.SetUsageTemplate(usageTemplate)
	root.SetHelpTemplate(helpTemplate)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if i := slices.IndexFunc(args, isBoardLikeFlag); i >= 0 && command.Flags().Lookup("on") != nil {
			return fmt.Errorf("%s looks like a flag; to give a board that starts with -, put -- before it", args[i])
		}
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})
	out, notes := &checkedWriter{to: stdout}, &checkedWriter{to: stderr}
	root.PersistentPreRun = func(command *cobra.Command, _ []string) {
		if quiet, _ := command.Flags().GetBool("quiet"); isTerminal(stderr) && !quiet {
			notes.waiting = startWaitingLine(stderr, time.Second)
		}
		if !isRegular(fileOf(stdout)) {
			out.waiting = notes.waiting
		}
	}
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(out)
	root.SetErr(notes)
	refuseUnknownTopics(root)

	err := root.Execute()
	notes.waiting.stop()
	if out.err != nil {
		err = out.err
	}
	if err == nil {
		return 0
	}
	if errors.Is(err, errAnswerIsNo) {
		return 1
	}
	if errors.Is(err, syscall.EPIPE) { // the reader has all that it wants
		return 128 + int(syscall.SIGPIPE)
	}
	warn(stderr, "%v", err)
	if errors.As(err, new(*output.Fault)) || errors.Is(err, analyze.ErrTooFew) {
		return 1
	}
	return 2
}

// Abandon cleans up for a process that is about to exit on a signal.
func Abandon(stderr io.Writer) {
	atomicfile.Abandon()
	if isTerminal(stderr) {
		fmt.Fprintln(stderr)
	}
}

func warn(stderr io.Writer, format string, args ...any) {
	message := strings.NewReplacer("\n\n", "; ", "\n\t", " ").Replace(strings.TrimSpace(fmt.Sprintf(format, args...)))
	fmt.Fprintln(stderr, "lightsout:", prose.Abridged(prose.OneLine(message)))
}

func isBoardLikeFlag(arg string) bool {
	return len(arg) > 2 && arg[0] == '-' && strings.Trim(arg, "-xXoO#*1●|/;, \n") == ""
}

// checkedWriter keeps the first failure to print, so that a full disk never ends in exit 0.
type checkedWriter struct {
	to      io.Writer
	err     error
	waiting *waitingLine // if what is written may reach a terminal
}

func (w *checkedWriter) Write(data []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.waiting.write(w.to, data)
	}
	return n, w.err
}

// currentVersion adds the commit, where the build knows it, so that a figure can be cited.
func currentVersion(build *debug.BuildInfo) string {
	if version != "" || build == nil {
		return cmp.Or(version, "(devel)")
	}
	text := cmp.Or(build.Main.Version, "(devel)")
	for _, setting := range build.Settings {
		if setting.Key == "vcs.revision" {
			text += fmt.Sprintf(", commit %.12s", setting.Value)
		} else if setting.Key == "vcs.modified" && setting.Value == "true" {
			text += ", modified"
		}
	}
	return text
}
