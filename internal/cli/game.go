package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"lightsout/internal/pack"
	"lightsout/puzzle"
)

// gameFlags is what the user's flags say of the game, and of how its boards are written.
type gameFlags struct {
	spec    puzzle.Spec
	on      rune
	numbers bool
	columns map[string]string
	stderr  func() io.Writer
}

// addGameFlags adds the flags that name a game. The default size is described by the caller.
func addGameFlags(command *cobra.Command, defaultSize string) *gameFlags {
	g := &gameFlags{columns: map[string]string{}, stderr: command.ErrOrStderr}
	add := func(name, kind, usage string) {
		command.Flags().Var(&parsedFlag{kind: kind, parse: func(text string) error { return g.spec.Set(name, text) }}, name, usage)
	}
	add("size", "WxH", "the board's width and height (default "+defaultSize+")")
	add("rule", "RULE", "cross (default), x, moore, knight, neighbors, rowcol, or a stencil such as 010/110/000")
	complete(command, "rule", "cross", "x", "moore", "knight", "neighbors", "rowcol")
	add("wrap", "bool", "join opposite edges, making a torus")
	command.Flags().Lookup("wrap").NoOptDefVal = "true"
	return g
}

// addReadingFlags adds the flags that settle how boards and packs are read.
func (g *gameFlags) addReadingFlags(command *cobra.Command) {
	command.Flags().BoolVar(&g.numbers, "numbers", false, "boards are given by their numbers in the table")
	command.Flags().Var(&parsedFlag{kind: "FIELD=NAME", parse: func(text string) error {
		field, name, ok := strings.Cut(text, "=")
		if field, err := oneOf(pack.Fields)(pack.FieldName(field)); err != nil || !ok || field == "board" && name == "" {
			return fmt.Errorf("write a field and its column, such as board=Puzzle; the fields are %s", strings.Join(pack.Fields, ", "))
		}
		g.columns[pack.FieldName(field)] = strings.TrimSpace(name)
		return nil
	}}, "column", "take a field, such as board or min_presses, from this column; with no NAME, ignore it")
	addFlag(command, &g.on, "on", "SYMBOL", "the symbol of a light that is on, where boards leave it open", func(text string) (rune, error) {
		symbols := []rune(text)
		if len(symbols) != 1 || unicode.IsSpace(symbols[0]) || strings.ContainsRune("/|;,[]", symbols[0]) {
			return 0, fmt.Errorf("give one character that is not a separator, such as O")
		}
		return symbols[0], nil
	})
}

// game returns the game that the flags name, at the classic size unless they give another.
func (g *gameFlags) game() puzzle.Game { return g.spec.Game(puzzle.Size{}) }

func (g *gameFlags) reading() pack.Options {
	return pack.Options{
		Game: g.spec, On: g.on, Numbers: g.numbers, Columns: g.columns,
		Note: func(message string) { warn(g.stderr(), "%s", message) },
	}
}
