package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"lightsout/internal/present/prelude"
	"lightsout/puzzle"
)

func sqlCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sql [TABLE]",
		Short: "Print SQL that sets DuckDB up to query the table.",
		Example: `  lightsout sql > init.sql && duckdb -init init.sql
  lightsout sql shards > init.sql
  lightsout sql --size 7x7 > macros.sql`,
		Long: `The SQL makes a view called boards, and macros that turn board numbers into text and back.
TABLE is a file or a folder of shards; the default is boards.parquet. If you give game flags and
no TABLE, you get only the macros. They are board_text, board_number, board_grid, press_list,
press_number, press_count, apply_presses, all_solutions and canonical_board.`,
		Args: cobra.MaximumNArgs(1),
	}
	given := addGameFlags(command, "the table's")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		game, files := given.game, ""
		if len(args) > 0 || command.Flags().NFlag() == 0 {
			if game, files, err = tableForSQL(args, given); err != nil {
				return err
			}
		}
		text, err := prelude.SQL(game, files)
		if err == nil {
			_, err = command.OutOrStdout().Write(text)
		}
		return err
	}
	return command
}

func tableForSQL(args []string, given *gameFlags) (game puzzle.Game, files string, err error) {
	table, err := findTableOfGame(args, given)
	if err != nil {
		return game, "", err
	}
	pattern := ""
	if table.IsFolder {
		pattern = "[!.]*.parquet"
	}
	var names []string
	for _, file := range table.Files {
		names = append(names, filepath.Base(file.Path))
	}
	// An absolute path lets the prelude work from any folder.
	path, err := filepath.Abs(table.Path)
	return table.Game, prelude.Files(path, pattern, names), err
}
