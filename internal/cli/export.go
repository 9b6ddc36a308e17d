package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lightsout/internal/engine/linear"
	"lightsout/internal/present/export"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export [PACK]",
		Short: "Print an optimal solver to embed in a game.",
		Example: `  lightsout export --format js > solver.mjs
  lightsout export levels.csv --format js > levels.mjs
  lightsout export --game 2000 --format json`,
		Long: `js is one ES module with no dependencies, which exports solve, hint and press. With a PACK it
exports levels, and solvers for all their games. json is the same data, for any language.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, format := addGameFlags(command, "5x5, or each level's own"), addFormatFlag(command, []string{"json", "js"})
	given.addReadingFlags()
	given.readsBoards = func(args []string) bool { return len(args) > 0 }
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		given.warnOfDigits()
		var exported interface{ Module() string }
		if len(args) > 0 {
			exported, err = export.NewPack(levelsIn(command, args[0], given.reading(), nil))
		} else {
			exported, err = export.NewGame(linear.New(given.game))
		}
		switch {
		case err != nil:
		case *format == "js":
			fmt.Fprint(command.OutOrStdout(), exported.Module())
		default:
			fmt.Fprintln(command.OutOrStdout(), export.Literal(exported))
		}
		return err
	}
	return command
}
