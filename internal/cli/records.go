package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"lightsout/internal/level/record"
	"lightsout/internal/storage/atomicfile"
)

const forceHelp = "go on even if another run seems to be writing this file"

// recordFlags say how and where solve and generate print.
type recordFlags struct {
	record.Options
	command *cobra.Command
	formats []string
	format  *string
	path    string
	force   bool
}

func addRecordFlags(command *cobra.Command, formats []string) *recordFlags {
	r := &recordFlags{command: command, formats: formats, format: addFormatFlag(command, formats)}
	command.Flags().StringSliceVar(&r.Fields, "fields", nil,
		"print only the fields with these `NAMES`, such as board,min_presses,number;\n"+
			"the name default adds the usual fields, and the name input adds the input's own")
	command.Flags().StringVarP(&r.path, "output", "o", "-",
		"write to this `FILE`, whose extension gives the default format")
	command.Flags().BoolVar(&r.force, "force", false, forceHelp)
	return r
}

// prepare refuses flags that clash, before any work.
func (r *recordFlags) prepare(given *gameFlags, hasInput bool) error {
	r.Format, r.Game, r.Symbols = *r.format, given.game, given.symbols()
	r.On = given.on
	extension := record.ExtensionOf(r.path)
	isForeign := false
	if !r.command.Flags().Changed("format") && slices.Contains(r.formats, extension) {
		r.Format = extension
	} else if !r.command.Flags().Changed("format") {
		isForeign = slices.Contains(record.OtherExtensions, "."+extension)
	}
	switch isBinary := r.Format == "parquet" || r.Format == "png"; {
	case isForeign:
		return fmt.Errorf("cannot write .%s; use .csv, .tsv, .json, .jsonl or .parquet, or give --format", extension)
	case isBinary && isStdout(r.command, r.path) && isTerminal(r.command.OutOrStdout()):
		return fmt.Errorf("the %s format is not for a terminal; add -o FILE", r.Format)
	}
	return r.Check(hasInput)
}

// deliver has records printed to stdout, or to a file that appears only if all goes well.
func (r *recordFlags) deliver(printTo func(io.Writer) error) error {
	return deliver(r.command, r.path, r.force, printTo)
}

func deliver(command *cobra.Command, path string, force bool, printTo func(io.Writer) error) error {
	switch {
	case path == "":
		return errors.New("-o needs a path")
	case isStdout(command, path):
		return printTo(command.OutOrStdout())
	}
	reservation, err := atomicfile.ReserveFile(path, atomicfile.Alone, force)
	if err != nil {
		return err
	}
	defer reservation.Release()
	file, err := reservation.Create(path)
	if err != nil {
		return err
	}
	if err := printTo(file); err != nil {
		return err
	}
	return atomicfile.Commit(file)
}

// isStdout reports whether a path is "-", or leads where stdout goes, as /dev/stdout does.
func isStdout(command *cobra.Command, path string) bool {
	info, err := os.Stat(path)
	stdout, noFile := fileOf(command.OutOrStdout()).Stat()
	return path == "-" || cmp.Or(err, noFile) == nil && os.SameFile(info, stdout)
}
