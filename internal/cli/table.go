package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"lightsout/output"
)

const defaultTable = "boards.parquet"

func firstOr(args []string, otherwise string) string {
	if len(args) == 0 {
		return otherwise
	}
	return args[0]
}

// findTable opens the table that the arguments name, or else the default one.
func findTable(command *cobra.Command, args []string) (*output.Table, error) {
	path := firstOr(args, defaultTable)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist; `lightsout enumerate` writes a table", path)
	}
	table, err := output.Open(path)
	for i := 0; err == nil && i < len(table.Files); i++ {
		err = protect(command, table.Files[i].Path, writeElsewhere)
	}
	return table, err
}

// findTableOfGame also refuses flags that name another game than the table's.
func findTableOfGame(args []string, given *gameFlags) (*output.Table, error) {
	table, err := findTable(given.command, args)
	if err != nil {
		return nil, err
	}
	if _, err := given.spec.Reconcile(table.Game.Spec()); err != nil {
		return nil, fmt.Errorf("%s: %w", table.Path, err)
	}
	if given.game.HasAllSymmetries() && !table.Game.HasAllSymmetries() {
		return nil, fmt.Errorf("%s was written without --all-symmetries, so enumerate it again with that", table.Path)
	}
	return table, nil
}
