package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"lightsout/enumerate"
	"lightsout/internal/prose"
	"lightsout/output"
)

func enumerateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "enumerate",
		Short: "Solve every board of a game into a Parquet table.",
		Example: `  lightsout enumerate
  lightsout enumerate --size 4x4 --rule moore --wrap -o moore.parquet
  lightsout enumerate --size 6x6 --shard 3/4096 -o shards
  lightsout enumerate --size 6x6 --shards 4096 -o shards`,
		Long: `The table has one row for each board. It appears whole or not at all, and it replaces only a
table of the same game unless you give --force. A large table can be split into shards, which are
files that each hold a range of boards. Shards that are done are skipped, so a rerun resumes.`,
		Args: cobra.NoArgs,
	}
	given, work := addGameFlags(command, "5x5"), addWorkFlags(command)
	path := command.Flags().StringP("output", "o", defaultTable, "the `PATH` of the table, or of the folder for shards")
	force := command.Flags().Bool("force", false, "replace any regular file, and rewrite shards that are done")
	var piece output.Piece
	addFlag(command, &piece, "shard", "I/N", "write shard I of N equal ranges, N being a power of two", parseShard)
	addFlag(command, &piece.Shards, "shards", "N", "write all of N shards that are missing", parsePositive)

	command.RunE = func(*cobra.Command, []string) error {
		piece.Game = given.game
		switch changed := command.Flags().Changed; {
		case changed("shard") && changed("shards"):
			return errors.New("give --shard or --shards, not both")
		case piece.Shards > 0 && !changed("output"):
			return errors.New("shards are written to a folder; name it with -o")
		case *path == "" || isStdout(command, *path):
			return errors.New("-o needs a path; a table is not written to stdout")
		}
		running, stop := work.start("solving")
		options := enumerate.Options{
			Workers: running.Workers, Progress: running.Progress, Force: *force,
			Notice: func(message string) { work.notice("%s", message) },
			Warn:   func(err error) { warn(command.ErrOrStderr(), "%v", err) },
		}
		// The heap is a few large buffers without pointers: cheap to collect, and costly to let double.
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(50)
		}
		started := time.Now()
		var summary enumerate.Summary
		var err error
		if piece.Shards == 0 {
			summary, err = enumerate.Table(command.Context(), piece.Game, *path, options)
		} else {
			summary, err = enumerate.Shards(command.Context(), piece, *path, options)
		}
		stop()
		if err != nil {
			return err
		}
		if summary.Files > 0 {
			work.notice("wrote %s (%s) in %.1f s",
				*path, humanize.Bytes(uint64(summary.Bytes)), time.Since(started).Seconds())
		}
		printSummary(command.OutOrStdout(), piece, summary)
		return nil
	}
	return command
}

func parsePositive(text string) (uint64, error) {
	number, err := numberIn(1, math.MaxInt)(text)
	return uint64(number), err
}

func parseShard(text string) (piece output.Piece, err error) {
	shard, shards, ok := strings.Cut(text, "/")
	if !ok {
		return piece, errors.New("write the shard's number and the count, such as 3/4096")
	}
	if piece.Shard, err = parsePositive(shard); err == nil {
		piece.Shards, err = parsePositive(shards)
	}
	return piece, err
}

func printSummary(out io.Writer, piece output.Piece, summary enumerate.Summary) {
	subject := piece.Game.String()
	switch {
	case piece.Shard > 0:
		subject += fmt.Sprintf(", shard %d/%d", piece.Shard, piece.Shards)
	case piece.Shards > 0:
		subject += fmt.Sprintf(", %d of %d shards", summary.Files, piece.Shards)
	}
	if summary.Files == 0 {
		fmt.Fprintf(out, "%s: nothing to write; already done\n", subject)
		return
	}
	var solvable uint64
	for _, boards := range summary.ByMinimum {
		solvable += boards
	}
	fmt.Fprintf(out, "%s: %s, %s solvable\n",
		subject, prose.Count(summary.Boards, "board"), humanize.Comma(int64(solvable)))
	if solvable > 0 {
		fmt.Fprintf(out, "\n%s", prose.Histogram(summary.ByMinimum))
	}
}
