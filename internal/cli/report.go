package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

func reportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "report [TABLE]",
		Short: "Print a game's exact statistics.",
		Example: `  lightsout report
  lightsout report boards.parquet --by lights --format csv
  lightsout report --size 17x17 --format bfile
  lightsout report --game cube
  lightsout report --size 9x9 --estimate 100000
  lightsout report --sizes 1-8x1-8 --states 3`,
		Long: `With a TABLE, a file or a folder of shards, the figures come from its rows. Without one they
are computed directly. Where counts are out of reach, the largest minimum gets proven bounds.
CSV, LaTeX and b-files hold one table, presses by default.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, work, format := addGameFlags(command, "5x5"), addWorkFlags(command), addFormatFlag(command, report.Formats())
	by := command.Flags().StringSlice("by", nil, "only this `TABLE`: "+strings.Join(report.TableNames(), ", ")+
		"\nwith --sizes, a b-file's column: "+strings.Join(report.SizeColumns(), ", "))
	complete(command, "by", report.TableNames()...)
	var sizes *sizeRanges
	addFlag(command, &sizes, "sizes", "RANGE",
		"compare the squares with these sides, such as 1-30, or every size in 1-8x1-8", optional(parseSizes))
	options := addCensusFlags(command)

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		choices := report.TableNames()
		if sizes != nil {
			choices = report.SizeColumns()
		}
		for i, name := range *by {
			if (*by)[i], err = oneOf(choices)(name); err != nil {
				return fmt.Errorf("--by %s: %w", name, err)
			}
		}
		var text []byte
		options.Format, options.Tables = *format, *by
		switch {
		case sizes == nil:
			text, err = gameReport(args, given, work, *options)
		case len(args) > 0 || command.Flags().Changed("size"):
			return errors.New("--sizes takes the place of a table or --size; give only one")
		case options.Estimate > 0:
			return errors.New("--estimate is for one game, not for --sizes")
		case len(*by) > 0 && *format != "bfile":
			return errors.New("with --sizes, --by picks the column of a b-file; add --format bfile")
		default:
			text, err = sizesReport(given.game, *sizes, work, *options)
		}
		if err == nil {
			_, err = command.OutOrStdout().Write(text)
		}
		return err
	}
	return command
}

type sizeRanges struct{ widths, heights []int }

func parseSizes(text string) (sizes sizeRanges, err error) {
	sides := func(text string) (all []int) {
		r, rangeErr := rangeIn(1, puzzle.MaxSide)(text)
		for side := r.Low; rangeErr == nil && side <= r.High; side++ {
			all = append(all, side)
		}
		err = cmp.Or(err, rangeErr)
		return all
	}
	widths, heights, isGrid := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	sizes.widths = sides(widths)
	if isGrid {
		sizes.heights = sides(heights)
	}
	return sizes, err
}

// addCensusFlags adds the flags that report and publish share.
func addCensusFlags(command *cobra.Command) *report.Options {
	options := &report.Options{}
	addEffortFlag(command, &options.Effort)
	addFlag(command, &options.Estimate, "estimate", "N", "add an estimate from so many random solvable boards",
		numberIn(1, 1e9))
	addFlag(command, &options.Seed, "seed", "TEXT", "the estimate's seed (default 0)", parseSeed)
	return options
}

func gameReport(args []string, given *gameFlags, work *work, options report.Options) (text []byte, err error) {
	var table *output.Table
	if len(args) > 0 {
		if table, err = findTableOfGame(args, given); err != nil {
			return nil, err
		}
	}
	figures, err := figuresOf(table, given, work, options)
	if err != nil {
		return nil, err
	}
	return figures.Layout(options.Format, options.Tables...)
}

// figuresOf reads the table if there is one, and otherwise computes the game that the flags name.
func figuresOf(table *output.Table, given *gameFlags, work *work, options report.Options) (*report.Figures, error) {
	running, stop := work.start("counting", table != nil)
	defer stop()
	options.Workers, options.Progress = running.Workers, running.Progress
	if table == nil {
		return report.Compute(work.command.Context(), given.game, options)
	}
	return report.Read(work.command.Context(), table, options)
}

func sizesReport(like puzzle.Game, sizes sizeRanges, work *work, options report.Options) ([]byte, error) {
	running, stop := work.start("counting", false)
	defer stop()
	options.Workers, options.Progress = running.Workers, running.Progress
	table, err := report.Sizes(work.command.Context(), like, sizes.widths, sizes.heights, options)
	if err != nil {
		return nil, err
	}
	return table.Layout(options.Format)
}
