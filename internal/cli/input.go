package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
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
func findTable(args []string) (*output.Table, error) {
	path := firstOr(args, defaultTable)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist; `lightsout enumerate` writes a table", path)
	}
	return output.Open(path)
}

// findTableOfGame also refuses flags that name another game than the table's.
func findTableOfGame(args []string, given *gameFlags) (*output.Table, error) {
	table, err := findTable(args)
	if err != nil {
		return nil, err
	}
	if _, err := given.spec.With(table.Game.Spec()); err != nil {
		return nil, fmt.Errorf("%s: %w", table.Path, err)
	}
	if given.game.HasAllSymmetries() && !table.Game.HasAllSymmetries() {
		return nil, fmt.Errorf("%s was written without --all-symmetries, so enumerate it again with that", table.Path)
	}
	return table, nil
}

// openInput opens a file, or stdin for "-", and returns the name that messages give it.
func openInput(command *cobra.Command, path string) (_ io.ReadCloser, name string, err error) {
	if path == "-" {
		return io.NopCloser(command.InOrStdin()), "stdin", nil
	}
	file, err := os.Open(path)
	return file, path, err
}

// levelsIn yields the levels of a file, or of stdin for "-". It calls waiting before each read.
func levelsIn(command *cobra.Command, path string, reading pack.Options, waiting func()) iter.Seq2[pack.Level, error] {
	return func(yield func(pack.Level, error) bool) {
		input, source, err := openInput(command, path)
		if err != nil {
			yield(pack.Level{}, err)
			return
		}
		defer input.Close()
		if path == "-" && isTerminal(command.InOrStdin()) {
			warn(command.ErrOrStderr(), "type boards, such as 01011/11111/01111/10011/11011, then Ctrl-D")
		}
		pack.Read(announcedReader{input, waiting}, source, reading)(yield)
	}
}

type announcedReader struct {
	io.Reader
	before func()
}

func (r announcedReader) Read(into []byte) (int, error) {
	if r.before != nil {
		r.before()
	}
	return r.Reader.Read(into)
}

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
	}}, "file", "f", "read boards from a text, CSV or JSON file, or - for stdin; may be repeated")
	command.Flags().StringSliceVar(&b.ids, "id", nil, "take boards by their `NUMBER` in the table")
	return b
}

// levels yields the boards of the arguments, then of --id, then of the files, or else those of stdin.
func (b *boardFlags) levels(command *cobra.Command, args []string, waiting func()) iter.Seq2[pack.Level, error] {
	return func(yield func(pack.Level, error) bool) {
		boards := slices.DeleteFunc(slices.Clone(args), func(text string) bool { return text == "-" })
		numbers := b.given.reading()
		numbers.Numbers, numbers.Summary = true, nil
		sources := []iter.Seq2[pack.Level, error]{
			pack.Arguments(boards, b.given.reading(), argumentError),
			pack.Arguments(b.ids, numbers, func(_ string, err error) error { return fmt.Errorf("--id: %w", err) }),
		}
		for _, path := range b.paths(args) {
			sources = append(sources, levelsIn(command, path, b.given.reading(), waiting))
		}
		for _, source := range sources {
			for level, err := range source {
				if !yield(level, err) {
					return
				}
			}
		}
	}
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
