package cli

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"lightsout/internal/export"
	"lightsout/internal/linear"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Print an optimal solver to embed in a game.",
		Example: `  lightsout export --format js > solver.mjs
  lightsout export --game 2000 --format json`,
		Long: `js is one ES module with no dependencies, which exports solve, hint and press. json is the
same data, for any language.`,
		Args: cobra.NoArgs,
	}
	given, format := addGameFlags(command, "5x5"), addFormatFlag(command, []string{"json", "js"})
	command.RunE = func(*cobra.Command, []string) error {
		write := export.JSON
		if *format == "js" {
			write = export.Module
		}
		text, err := write(linear.New(given.game))
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "%s\n", bytes.TrimSpace(text))
		}
		return err
	}
	return command
}
