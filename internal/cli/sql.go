package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"lightsout/internal/prelude"
)

func sqlCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "sql [TABLE]",
		Short: "Print a DuckDB prelude with a boards view and macros.",
		Example: `  lightsout sql > init.sql && duckdb -init init.sql
  lightsout sql shards > init.sql`,
		Long: `TABLE is a file or a folder of shards; the default is boards.parquet. The macros are
board_text, board_number, board_grid, press_list, apply_presses and canonical_board.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			table, err := findTable(args)
			if err != nil {
				return err
			}
			// An absolute path lets the prelude work from any folder.
			path, err := filepath.Abs(table.Path)
			if err != nil {
				return err
			}
			pattern := ""
			if table.IsFolder {
				pattern = "[!.]*.parquet"
			}
			var names []string
			for _, file := range table.Files {
				names = append(names, filepath.Base(file.Path))
			}
			text, err := prelude.SQL(table.Game, prelude.Files(path, pattern, names))
			if err == nil {
				_, err = command.OutOrStdout().Write(text)
			}
			return err
		},
	}
}
