package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"lightsout/internal/pack"
	"lightsout/puzzle"
)

// gameFlags is what the user's flags say of the game, and of how its boards are written.
type gameFlags struct {
	spec    puzzle.Spec
	base    *puzzle.Game // that --game names
	title   string       // of a game file
	on      rune
	game    puzzle.Game // at the classic size unless the flags give another
	numbers bool
	columns map[string]string
	stderr  func() io.Writer
}

// addGameFlags adds the flags that name a game. The default size is described by the caller.
func addGameFlags(command *cobra.Command, defaultSize string) *gameFlags {
	g := &gameFlags{columns: map[string]string{}, stderr: command.ErrOrStderr}
	add := func(name, kind, usage string) {
		set := func(text string) error { return g.spec.Set(name, text) }
		command.Flags().Var(&parsedFlag{kind: kind, parse: set}, name, usage)
	}
	add("size", "WxH", "the board's width and height (default "+defaultSize+")")
	add("rule", "RULE", "cross (default), x, moore, knight, neighbors, rowcol, or a stencil such as 010/110/000")
	complete(command, "rule", "cross", "x", "moore", "knight", "neighbors", "rowcol")
	add("wrap", "bool", "join opposite edges, making a torus")
	command.Flags().Lookup("wrap").NoOptDefVal = "true"
	add("states", "K", "the states that a light counts through, from 2 (default) to 10")
	add("goal", "GOAL", "the board to reach: off (default), on, or a board")
	add("shape", "BOARD", "a board with 0 for each hole, such as 010/111/010")
	command.Flags().Var(&parsedFlag{kind: "GAME", parse: g.load}, "game",
		strings.Join(puzzle.GameNames(), ", ")+", a game's text, or a game file")
	complete(command, "goal", "off", "on")
	command.PreRunE = func(*cobra.Command, []string) error { return g.settle() }
	return g
}

const maxGameFileBytes = 64 << 20

// load takes a game's name or text before a file of that name.
func (g *gameFlags) load(text string) error {
	game, err := puzzle.ParseGame(text)
	g.base = &game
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
	data, err := io.ReadAll(io.LimitReader(pack.Decode(file), maxGameFileBytes+1))
	if err == nil && len(data) > maxGameFileBytes {
		err = errors.New("the file is longer than the limit of 64 MiB")
	}
	if err == nil {
		game, g.title, err = puzzle.ParseGameFile(data)
	}
	return err
}

// settle lets the other flags refine --game, in whatever order they came, and refuses any that clash.
func (g *gameFlags) settle() (err error) {
	if g.base != nil {
		g.game, err = g.spec.Refine(*g.base)
		g.spec = g.game.Spec()
		return err
	}
	g.game, err = g.spec.Game(puzzle.Size{})
	return err
}

// addReadingFlags adds the flags that settle how boards and packs are read.
func (g *gameFlags) addReadingFlags(command *cobra.Command) {
	command.Flags().BoolVar(&g.numbers, "numbers", false, "boards are given by their numbers in the table")
	command.Flags().Var(&parsedFlag{kind: "FIELD=NAME", parse: g.setColumn}, "column",
		"take a field, such as board or min_presses, from this column; with no NAME, ignore it")
	addFlag(command, &g.on, "on", "SYMBOL", "the symbol of a light that is on, where boards leave it open", parseSymbol)
}

func (g *gameFlags) setColumn(text string) error {
	field, name, isPair := strings.Cut(text, "=")
	field = pack.FieldName(field)
	if !isPair || !slices.Contains(pack.Fields, field) || field == "board" && name == "" {
		return fmt.Errorf("write a field and its column, such as board=Puzzle; the fields are %s",
			strings.Join(pack.Fields, ", "))
	}
	g.columns[field] = strings.TrimSpace(name)
	return nil
}

func parseSymbol(text string) (rune, error) {
	symbols := []rune(text)
	if len(symbols) != 1 || unicode.IsSpace(symbols[0]) || strings.ContainsRune("/|;,[]", symbols[0]) {
		return 0, errors.New("give one character that is not a separator, such as O")
	}
	return symbols[0], nil
}

func (g *gameFlags) reading() pack.Options {
	return pack.Options{
		Game: g.spec, Known: g.spec, On: g.on, Numbers: g.numbers, Columns: g.columns,
		Note: func(message string) { warn(g.stderr(), "%s", message) },
	}
}
