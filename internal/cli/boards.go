package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
)

// boardFlags are the ways to give boards to solve and explain.
type boardFlags struct {
	given *gameFlags
	files []placedFile
	ids   []string
}

// placedFile is a file to read, and how many arguments came before it.
type placedFile struct {
	path  string
	place int
}

func addBoardFlags(command *cobra.Command) *boardFlags {
	b := &boardFlags{given: addGameFlags(command, "each board's own; 5x5 for --id")}
	b.given.readsBoards = always
	b.given.addReadingFlags()
	command.Flags().VarP(&parsedFlag{kind: "FILE", parse: func(path string) error {
		b.files = append(b.files, placedFile{path, command.Flags().NArg()})
		return nil
	}}, "file", "f", "read boards from a text, CSV, TSV, JSON or Parquet file, or - for stdin; may be repeated")
	command.Flags().StringSliceVar(&b.ids, "id", nil, "take boards by their `NUMBER` in the table")
	return b
}

// levels gives the boards of the arguments, then of --id, then of the files, or else those of stdin.
func (b *boardFlags) levels(args []string, packs packSource) pack.Source {
	boards := slices.DeleteFunc(slices.Clone(args), func(text string) bool { return text == "-" })
	numbers := b.given.reading()
	numbers.Numbers, numbers.Summary = true, nil
	sources := []pack.Source{
		pack.Arguments(boards, b.given.reading(), argumentError),
		pack.Arguments(b.ids, numbers, func(_ string, err error) error { return fmt.Errorf("--id: %w", err) }),
	}
	for _, path := range b.paths(args) {
		sources = append(sources, packs.levelsIn(path))
	}
	return pack.Joined(sources...)
}

// paths lists the files to read, with "-" for stdin, in the order that they were given.
func (b *boardFlags) paths(args []string) (paths []string) {
	files := slices.DeleteFunc(slices.Clone(b.files), func(file placedFile) bool { return file.path == "" })
	if len(files)+len(args)+len(b.ids) == 0 {
		return []string{"-"}
	}
	for place, text := range args {
		if text == "-" {
			files = append(files, placedFile{text, place})
		}
	}
	slices.SortStableFunc(files, func(a, b placedFile) int { return a.place - b.place })
	for _, file := range files {
		paths = append(paths, file.path)
	}
	return paths
}

func argumentError(text string, err error) error {
	if info, statErr := os.Stat(text); statErr == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a board; read it with -f %[1]s", text)
	}
	return fmt.Errorf("board %.60q: %w", text, err)
}
