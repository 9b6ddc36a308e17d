package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"lightsout/internal/prose"
	"lightsout/internal/verify"
	"lightsout/output"
)

func verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "verify [TABLE]",
		Short: "Prove every row of a table right.",
		Example: `  lightsout verify boards.parquet
  lightsout verify shards
  lightsout verify shards/boards-0003-of-4096.parquet`,
		Long: `TABLE is a file, a folder of shards or one shard; the default is boards.parquet. The checks
share no solving code with enumerate. The first fault is named, and gives exit 1.`,
		Args: cobra.MaximumNArgs(1),
	}
	work := addWorkFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		table, err := findTable(command, args)
		if err != nil {
			return err
		}
		options, stop := work.start("verifying")
		err = verify.Table(command.Context(), table, options)
		stop()
		if err != nil {
			return err
		}
		warnOfIndexes(command, table)
		held := table.Files[0].Piece
		if table.IsFolder {
			held = output.Piece{Game: table.Game}
		}
		fmt.Fprintf(command.OutOrStdout(), "%s: ok, %s, %s\n", table.Path, held, prose.Count(table.Len(), "row"))
		return nil
	}
	return command
}

func warnOfIndexes(command *cobra.Command, table *output.Table) {
	if at := slices.IndexFunc(table.Files, func(file output.File) bool { return file.HasIndexes }); at >= 0 {
		warn(command.ErrOrStderr(), "%s has a page index or a Bloom filter, which was not checked; "+
			"some readers skip rows by them", table.Files[at].Path)
	}
}
