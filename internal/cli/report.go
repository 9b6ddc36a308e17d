package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/analyze"
	"lightsout/output"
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
  lightsout report --sizes 1-8x1-8 --states 3
  nauty-geng 7 | lightsout report --graphs - --format csv`,
		Long: `If you give a TABLE, which is a file or a folder of shards, the figures come from its rows.
Otherwise they are computed. If a game is too large to count, you get proven bounds on its
largest minimum. The formats csv, latex and bfile (for the OEIS) hold one table; --by picks it.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, work, format := addGameFlags(command, "5x5"), addWorkFlags(command), addFormatFlag(command, report.Formats())
	by := command.Flags().StringSlice("by", nil, "only this `TABLE`: "+strings.Join(report.TableNames(), ", ")+
		"\nwith --sizes or --graphs, only these columns: "+strings.Join(report.SizeColumns(), ", "))
	complete(command, "by", report.TableNames()...)
	var sizes *sizeRanges
	addFlag(command, &sizes, "sizes", "RANGE",
		"compare the squares with these sides, such as 1-30, or every size in 1-8x1-8", optional(parseSizes))
	graphs := command.Flags().String("graphs", "",
		"compare the graphs in this `FILE`, one a line in graph6, or - for stdin")
	command.MarkFlagsMutuallyExclusive("sizes", "graphs")
	options := addCensusFlags(command)

	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		choices := report.TableNames()
		if sizes != nil || command.Flags().Changed("graphs") {
			choices = report.SizeColumns()
		}
		for i, name := range *by {
			if (*by)[i], err = oneOf(choices)(name); err != nil {
				return fmt.Errorf("--by %s: %w", name, err)
			}
		}
		var text []byte
		options.Format, options.Tables = *format, *by
		list := "--sizes"
		if sizes == nil {
			list = "--graphs"
		}
		switch {
		case sizes == nil && !command.Flags().Changed("graphs"):
			options.Symbols = string(given.symbols())
			text, err = gameReport(args, given, work, *options)
		case len(args) > 0 || command.Flags().Changed("size"):
			return fmt.Errorf("%s takes the place of a table or --size; give only one", list)
		case options.Estimate > 0:
			return fmt.Errorf("--estimate is for one game, not for %s", list)
		case sizes == nil:
			return graphsReport(*graphs, given, work, *options)
		default:
			text, err = sizesReport(given.game, *sizes, work, *options)
		}
		if err != nil {
			return err
		}
		if doubt := bFileDoubt(string(text)); *format == "bfile" && doubt != "" {
			warn(command.ErrOrStderr(), "%s", doubt)
		}
		if _, err = command.OutOrStdout().Write(text); err == nil && *format == "bfile" && text[0] == '#' {
			return errAnswerIsNo
		}
		return err
	}
	return command
}

// addCensusFlags adds the flags that report and publish share.
func addCensusFlags(command *cobra.Command) *report.Options {
	options := &report.Options{}
	addEffortFlag(command, &options.Effort)
	addFlag(command, &options.Estimate, "estimate", "N", "add an estimate from so many random solvable boards",
		numberIn(1, 1e9))
	addFlag(command, &options.Seed, "seed", "TEXT", "the estimate's seed (default 0)", analyze.ParseSeed)
	return options
}

func gameReport(args []string, given *gameFlags, work *poolFlags, options report.Options) (text []byte, err error) {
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
func figuresOf(
	table *output.Table, given *gameFlags, work *poolFlags, options report.Options,
) (*report.Figures, error) {
	running, stop := work.start("counting")
	defer stop()
	options.Workers, options.Progress = running.Workers, running.Progress
	if table == nil {
		return report.Compute(work.command.Context(), given.game, options)
	}
	return report.Read(work.command.Context(), table, options)
}

// bFileDoubt says why the OEIS would not take a b-file, or returns "".
func bFileDoubt(text string) string {
	const longestAdvised = 1000
	if why, hasNoTerms := strings.CutPrefix(text, "# "); hasNoTerms {
		return "the b-file has no terms, because " + why
	}
	for line := range strings.Lines(text) {
		if length := len(line) - len("\n"); length > longestAdvised {
			return fmt.Sprintf("the b-file has a line of %d characters, but the OEIS advises at most 1,000", length)
		}
	}
	return ""
}
