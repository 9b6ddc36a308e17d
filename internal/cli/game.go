package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/internal/storage/graph6"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// gameFlags is what the user's flags say of the game, and of how its boards are written.
type gameFlags struct {
	command *cobra.Command
	spec    puzzle.Spec
	file    *puzzle.GameFile  // that --game names
	texts   map[string]string // of the parts that have been given as flags
	game    puzzle.Game       // at the classic size unless the flags give another

	// readsBoards says, of a command's arguments, whether a flat goal or shape can wait for the size of the boards.
	readsBoards func(args []string) bool
	on          rune
	numbers     bool
	pressesAs   puzzle.PressNotation
	carried     []string // the names of the input's fields that the command passes on
	levels      []string // the paths of --levels
	columns     map[string]string
}

// addGameFlags adds the flags that name a game. The default size is described by the caller.
func addGameFlags(command *cobra.Command, defaultSize string) *gameFlags {
	g := &gameFlags{command: command, texts: map[string]string{}, columns: map[string]string{}}
	flags := command.Flags()
	for _, part := range puzzle.Parts() {
		if part.Help == "" {
			continue
		}
		keep := func(text string) error { g.texts[part.Name] = text; return nil }
		value := &parsedFlag{kind: cmp.Or(part.Placeholder, "bool"), parse: keep}
		flag := flags.VarPF(value, part.Flag(), "", part.Help)
		if part.IsSwitch() {
			flag.NoOptDefVal = "true"
		}
		complete(command, part.Flag(), part.Choices...)
	}
	flags.Lookup("size").Usage += " (default " + defaultSize + ")"
	flags.Var(&parsedFlag{kind: "GAME", parse: g.load}, "game",
		strings.Join(puzzle.GameNames(), ", ")+", a game's text such as \"4x4 wrap\", or a game file")
	flags.Var(&parsedFlag{kind: "TEXT", parse: g.loadGraph}, "graph",
		"play on a graph, given in graph6, such as IheA@GUAo")
	command.MarkFlagsMutuallyExclusive("game", "graph")
	command.PreRunE = func(_ *cobra.Command, args []string) error { return g.resolve(args) }
	return g
}

const maxGameFileBytes = 64 << 20

// load takes a game's name or text before a file of that name.
func (g *gameFlags) load(text string) error {
	g.file = &puzzle.GameFile{}
	said, err := puzzle.Spec{}.ReadGame(text)
	if err == nil {
		g.file.Symbols = said.Notation(0).Symbols
		g.file.Game, err = said.Game(puzzle.Size{})
		return err
	}
	file, openErr := os.Open(text)
	if openErr != nil {
		// Whichever the user more likely meant gives the error.
		isThere := !errors.Is(openErr, fs.ErrNotExist) && !strings.Contains(text, "=")
		if isThere || strings.HasSuffix(strings.ToLower(text), ".json") {
			return openErr
		}
		return err
	}
	defer file.Close()
	if err := protect(g.command, text, writeElsewhere); err != nil {
		return err
	}
	var whole bytes.Buffer
	if info, err := file.Stat(); err == nil { // Growing the buffer as it fills would take twice the memory.
		whole.Grow(int(min(info.Size(), maxGameFileBytes)) + 2*bytes.MinRead)
	}
	if _, err := whole.ReadFrom(io.LimitReader(textfile.Decode(file), maxGameFileBytes+1)); err != nil {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(whole.Bytes(), []byte("\n")), err)
	}
	data := whole.Bytes()
	if len(data) > maxGameFileBytes {
		return errors.New("the file is longer than the limit of 64 MiB")
	}
	*g.file, err = puzzle.ReadGameFile(data)
	return err
}

func (g *gameFlags) loadGraph(text string) error {
	graph, err := graph6.Parse(text)
	g.file = &puzzle.GameFile{Game: graph.Game}
	return err
}

// resolve lets the other flags refine --game, in whatever order they came, and refuses any that clash.
func (g *gameFlags) resolve(args []string) (err error) {
	var ofFile puzzle.Spec
	if g.file != nil {
		ofFile = g.file.Spec()
	}
	switch g.spec, err = ofFile.Read(g.texts); {
	case err != nil:
		return err
	case g.on != 0 && g.command.Flags().Changed("symbols"):
		return errors.New("give --on or --symbols, not both")
	case g.file != nil:
		g.game, err = g.spec.ApplyTo(g.file.Game)
		if err == nil && g.file.CountsBack && g.game.States() != g.file.Game.States() {
			return errors.New(`the game's buttons add negative amounts, so change "states" in its file`)
		}
		g.spec = ofFile.OverriddenBy(g.spec).OverriddenBy(g.game.Spec())
		return err
	}
	g.game, err = g.spec.Game(puzzle.Size{})
	switch {
	case !errors.Is(err, puzzle.ErrNeedsSize):
		return err
	case g.readsBoards != nil && g.readsBoards(args) && g.spec.Size() == puzzle.Size{}:
		return nil
	}
	return fmt.Errorf("%w; give the size with --size", err)
}

func always([]string) bool { return true }
