package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"lightsout/internal/pack"
	"lightsout/output"
	"lightsout/puzzle"
)

const defaultTable = "boards.parquet"

// findTable opens the table that the arguments name, or else the default one.
func findTable(args []string) (*output.Table, error) {
	path := append(args, defaultTable)[0]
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
	return table, nil
}

// levelsIn yields the levels of a file, or of stdin for "-". It calls waiting before each read.
func levelsIn(command *cobra.Command, path string, reading pack.Options, waiting func()) iter.Seq2[pack.Level, error] {
	return func(yield func(pack.Level, error) bool) {
		input, source := command.InOrStdin(), "stdin"
		if path != "-" {
			file, err := os.Open(path)
			if err != nil {
				yield(pack.Level{}, err)
				return
			}
			defer file.Close()
			input, source = file, path
		} else if isTerminal(input) {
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
	file  string
	ids   []string
}

func addBoardFlags(command *cobra.Command) *boardFlags {
	b := &boardFlags{given: addGameFlags(command, "each board's own; 5x5 for --id")}
	b.given.addOnFlag(command)
	command.Flags().StringVarP(&b.file, "file", "f", "", "read boards from a text, CSV or JSON `FILE`, or - for stdin")
	command.Flags().StringSliceVar(&b.ids, "id", nil, "take boards by their `NUMBER` in the table")
	return b
}

// levels yields the boards of the arguments, then of --id, then of the file, or else those of stdin.
func (b *boardFlags) levels(command *cobra.Command, args []string, waiting func()) iter.Seq2[pack.Level, error] {
	return func(yield func(pack.Level, error) bool) {
		for _, text := range args {
			if text == "-" {
				b.file = "-"
			} else if !yield(b.fromArgument(text)) {
				return
			}
		}
		for _, id := range b.ids {
			if !yield(b.fromID(id)) {
				return
			}
		}
		if b.file == "" && len(args)+len(b.ids) == 0 {
			b.file = "-"
		}
		if b.file != "" {
			levelsIn(command, b.file, b.given.reading(), waiting)(yield)
		}
	}
}

func (b *boardFlags) fromArgument(text string) (pack.Level, error) {
	level, err := b.given.reading().Level(text)
	if err == nil {
		return level, nil
	}
	if info, statErr := os.Stat(text); statErr == nil && !info.IsDir() {
		return level, fmt.Errorf("%s is a file, not a board; read it with -f %[1]s", text)
	}
	return level, fmt.Errorf("board %.60q: %w", text, err)
}

func (b *boardFlags) fromID(text string) (pack.Level, error) {
	game := b.given.game()
	id, err := parseNumber(text)
	if err != nil {
		return pack.Level{}, fmt.Errorf("--id: %w", err)
	}
	if cells := game.Size.Cells(); id>>cells != 0 {
		return pack.Level{}, fmt.Errorf("--id %d is too large; the last %s board is %d", id, game.Size, uint64(1)<<cells-1)
	}
	return pack.Level{Game: game, Board: puzzle.NewBoard(game.Size, id), Claim: pack.NoClaim}, nil
}

var errNoBoards = errors.New("the input holds no boards")
