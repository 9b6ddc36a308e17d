package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
	"lightsout/internal/storage/graph6"
	"lightsout/puzzle"
)

// gameFlags is what the user's flags say of the game, and of how its boards are written.
type gameFlags struct {
	command *cobra.Command
	spec    puzzle.Spec
	file    *puzzle.GameFile // that --game names
	goal    *string          // read last, since it may be written in the symbols
	game    puzzle.Game      // at the classic size unless the flags give another

	// readsBoards says, of a command's arguments, whether a flat goal or shape can wait for the size of the boards.
	readsBoards func(args []string) bool
	on          rune
	numbers     bool
	keepInput   bool
	columns     map[string]string
}

// addGameFlags adds the flags that name a game. The default size is described by the caller.
func addGameFlags(command *cobra.Command, defaultSize string) *gameFlags {
	g := &gameFlags{command: command, columns: map[string]string{}}
	add := func(name, kind, usage string) {
		set := func(text string) error { return g.spec.Set(pack.FieldName(name), text) }
		command.Flags().Var(&parsedFlag{kind: kind, parse: set}, name, usage)
	}
	add("size", "WxH", "the board's width and height (default "+defaultSize+")")
	add("rule", "RULE", "cross (default), x, moore, knight, neighbors, rowcol, or a stencil such as 010/110/000")
	complete(command, "rule", "cross", "x", "moore", "knight", "neighbors", "rowcol")
	add("wrap", "bool", "join opposite edges, making a torus")
	command.Flags().Lookup("wrap").NoOptDefVal = "true"
	add("states", "K", "the states that a light counts through, from 2 (default) to 10")
	add("symbols", "TEXT", "the symbols that boards are written in, one for each state from 0 up, such as RGB")
	addFlag(command, &g.goal, "goal", "GOAL", "off (default), on, same for any one state, or the board to reach",
		optional(asText))
	complete(command, "goal", "off", "on", "same")
	add("shape", "BOARD", "a board with 0 for each hole, such as 010/111/010")
	command.Flags().Var(&parsedFlag{kind: "GAME", parse: g.load}, "game",
		strings.Join(puzzle.GameNames(), ", ")+", a game's text, or a game file")
	command.Flags().Var(&parsedFlag{kind: "TEXT", parse: g.loadGraph}, "graph",
		"play on a graph, given in graph6, such as IheA@GUAo")
	command.MarkFlagsMutuallyExclusive("game", "graph")
	add("all-symmetries", "bool", "count boards as the same under every symmetry, not only the grid's")
	command.Flags().Lookup("all-symmetries").NoOptDefVal = "true"
	command.PreRunE = func(_ *cobra.Command, args []string) error { return g.settle(args) }
	return g
}

const maxGameFileBytes = 64 << 20

// load takes a game's name or text before a file of that name.
func (g *gameFlags) load(text string) error {
	game, err := puzzle.ParseGame(text)
	g.file = &puzzle.GameFile{Game: game}
	if err == nil {
		return nil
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
	var whole bytes.Buffer
	if info, err := file.Stat(); err == nil { // since growing would take twice the memory
		whole.Grow(int(min(info.Size(), maxGameFileBytes)) + 2*bytes.MinRead)
	}
	if _, err := whole.ReadFrom(io.LimitReader(pack.Decode(file), maxGameFileBytes+1)); err != nil {
		return err
	}
	data := whole.Bytes()
	if len(data) > maxGameFileBytes {
		return errors.New("the file is longer than the limit of 64 MiB")
	}
	if *g.file, err = puzzle.ReadGameFile(data); err != nil {
		return err
	}
	if doubt := pack.MaskNote(g.file.Game, data); doubt != "" {
		warn(g.command.ErrOrStderr(), "%s: %s", text, doubt)
	}
	return nil
}

func (g *gameFlags) loadGraph(text string) error {
	graph, err := graph6.Parse(text)
	g.file = &puzzle.GameFile{Game: graph.Game}
	return err
}

// settle lets the other flags refine --game, in whatever order they came, and refuses any that clash.
func (g *gameFlags) settle(args []string) (err error) {
	if err := g.settleSymbols(); err != nil {
		return err
	}
	if g.goal != nil {
		if err := g.spec.Set("goal", *g.goal); err != nil {
			return fmt.Errorf("--goal: %w", err)
		}
	}
	if g.file != nil {
		g.game, err = g.spec.Refine(g.file.Game)
		g.spec = g.spec.Under(g.game.Spec())
		return err
	}
	g.game, err = g.spec.Game(puzzle.Size{})
	switch {
	case !errors.Is(err, puzzle.ErrNeedsSize):
		return err
	case g.readsBoards != nil && g.readsBoards(args) && g.spec.Size() == puzzle.Size{}:
		return nil
	}
	return fmt.Errorf("%w with --size", err)
}

// settleSymbols takes those of a game file, unless a flag says how boards are written or changes the states.
func (g *gameFlags) settleSymbols() error {
	notation := g.spec.Notation(g.on)
	switch {
	case notation.On != 0 && notation.Symbols != "":
		return errors.New("give --on or --symbols, not both")
	case g.file == nil || g.file.Symbols == "" || notation.On != 0 || notation.Symbols != "":
		return nil
	case notation.States != 0 && notation.States != g.file.Game.States():
		return nil
	}
	return g.spec.Set("symbols", g.file.Symbols)
}

func always([]string) bool { return true }
