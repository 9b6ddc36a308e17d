package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/record"
	"lightsout/internal/limits"
	"lightsout/internal/present/export"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export [PACK]",
		Short: "Print an optimal solver to embed in a game.",
		Example: `  lightsout export -o solver.mjs
  lightsout export levels.csv -o levels.mjs
  lightsout export --game 2000 --format json`,
		Long: `The format js is one JavaScript module with no dependencies. It exports solve, hint, press and
buttons. If you give a PACK, it exports the levels and a solver for each of their games.
Your own columns may be private, so they are left out unless --fields names them.
The format json holds the same data, for a solver in any other language.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, format := addGameFlags(command, "5x5, or each level's own"), addFormatFlag(command, []string{"json", "js"})
	given.addReadingFlags()
	given.readsBoards = func(args []string) bool { return len(args) > 0 }
	given.addShownFieldsFlag()
	path := command.Flags().StringP("output", "o", "-", "write to this `FILE`; .js and .mjs make js the default format")
	force := command.Flags().Bool("force", false, forceHelp)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if !command.Flags().Changed("format") {
			if *format, err = exportFormatOf(*path); err != nil {
				return err
			}
		}
		var exported interface{ Module() string }
		if len(args) > 0 {
			exported, err = exportPack(args[0], given)
		} else {
			exported, err = exportGame(given)
		}
		if err != nil {
			return err
		}
		return deliver(command, *path, *force, func(to io.Writer) (err error) {
			if *format == "js" {
				_, err = fmt.Fprint(to, exported.Module())
			} else {
				_, err = fmt.Fprintln(to, export.Literal(exported))
			}
			return err
		})
	}
	return command
}

func exportPack(path string, given *gameFlags) (*export.Pack, error) {
	levels, err := given.levelsForPlayers(path)
	if err != nil {
		return nil, err
	}
	exported, err := export.NewPack(levels)
	if err == nil && levels.Audit.HasFaults() {
		warn(given.command.ErrOrStderr(), "%s; `lightsout check` lists them", levels.Audit.InBrief())
	}
	return exported, err
}

func exportGame(given *gameFlags) (*export.Game, error) {
	if given.carried != nil {
		return nil, errFieldsOfGame
	} else if err := limits.NeedsSmall("export", given.game.Size.Cells()); err != nil {
		return nil, err
	}
	return export.NewGame(linear.New(given.game))
}

func exportFormatOf(path string) (string, error) {
	switch extension := record.ExtensionOf(path); extension {
	case "js", "mjs":
		return "js", nil
	case "json", "":
		return "json", nil
	default:
		return "", fmt.Errorf("cannot write .%s; use .js or .mjs for JavaScript and .json for any other language, "+
			"or give --format js or json", extension)
	}
}
