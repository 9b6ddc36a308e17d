package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/analyze"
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
  lightsout report --size 6x6 --wrap
  lightsout report --sizes 1-30`,
		Long: `With a TABLE, a file or a folder of shards, the figures come from its rows. Without one they
are computed directly. CSV, LaTeX and b-files hold one table, presses by default.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, work, format := addGameFlags(command, "5x5"), addWorkFlags(command), addFormatFlag(command, report.Formats())
	by := command.Flags().StringSlice("by", nil, "only this `TABLE`: "+strings.Join(report.TableNames(), ", ")+
		"\nwith --sizes, a b-file's column: "+strings.Join(report.SizeColumns(), ", "))
	complete(command, "by", report.TableNames()...)
	var sides *analyze.Range
	addFlag(command, &sides, "sizes", "RANGE", "compare the square games with these sides, such as 1-30", optional(rangeIn(1, puzzle.MaxSide)))

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		choices := report.TableNames()
		if sides != nil {
			choices = report.SizeColumns()
		}
		for i, name := range *by {
			if (*by)[i], err = oneOf(choices)(name); err != nil {
				return fmt.Errorf("--by %s: %w", name, err)
			}
		}
		var text []byte
		options := report.Options{Format: *format, Tables: *by}
		switch {
		case sides == nil:
			text, err = gameReport(args, given, work, options)
		case len(args) > 0 || given.spec.Size() != puzzle.Size{}:
			return errors.New("--sizes takes the place of a table or --size; give only one")
		case len(*by) > 0 && *format != "bfile":
			return errors.New("with --sizes, --by picks the column of a b-file; add --format bfile")
		default:
			text, err = sizesReport(given.game, *sides, work, options)
		}
		if err == nil {
			_, err = command.OutOrStdout().Write(text)
		}
		return err
	}
	return command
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

func sizesReport(like puzzle.Game, sides analyze.Range, work *work, options report.Options) ([]byte, error) {
	running, stop := work.start("counting", false)
	defer stop()
	options.Workers, options.Progress = running.Workers, running.Progress
	table, err := report.Sizes(work.command.Context(), like, sides.Low, sides.High, options)
	if err != nil {
		return nil, err
	}
	return table.Layout(options.Format)
}
