package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lightsout/internal/level/pack"
	"lightsout/internal/present/export"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// addReadingFlags adds the flags that settle how boards and packs are read.
func (g *gameFlags) addReadingFlags() {
	flags := g.command.Flags()
	flags.BoolVar(&g.numbers, "numbers", false, "boards are given by their numbers in the table")
	flags.Var(&parsedFlag{kind: "FIELD=NAME", parse: g.setColumn}, "column",
		"take a field, such as board, min_presses or attempt, from the column NAME, such as Puzzle or\n"+
			"settings.wrap; write NAME= to pass over any field or column")
	flags.StringArrayVar(&g.levels, "levels", nil,
		"in JSON, read only the levels at this `PATH`, such as worlds[].levels, worlds[0].levels or *;\n"+
			"may be repeated")
	if flags.Lookup("quiet") == nil {
		flags.BoolP("quiet", "q", false, "do not say on stderr how the input was read")
	}
	notations, names := puzzle.PressNotations()
	addFlag(g.command, &g.pressesAs, "presses-as", "NOTATION",
		"how presses are read and printed (default names, such as R2C3):\n"+strings.Join(names[1:], ", "),
		func(text string) (puzzle.PressNotation, error) {
			name, err := oneOf(names)(text)
			return notations[name], err
		})
	complete(g.command, "presses-as", names...)
	addFlag(g.command, &g.on, "on", "SYMBOL", "the symbol of a light that is on; any one other is off", parseSymbol)
}

func (g *gameFlags) setColumn(text string) error {
	field, name, isPair := strings.Cut(text, "=")
	if column, isPassedOver := strings.CutSuffix(text, "="); isPassedOver {
		field, name = column, ""
	}
	field = pack.FieldName(field)
	isKnown := name == "" && field != "board" || name != "" && slices.Contains(pack.Fields(), field)
	if !isPair || field == "" || !isKnown {
		return fmt.Errorf("write a field and its column, such as board=Puzzle; the fields are %s",
			strings.Join(pack.Fields(), ", "))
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
		Game: g.spec, Known: g.spec, On: g.on, Numbers: g.numbers, PressesAs: g.pressesAs, Columns: g.columns,
		Levels: g.levels, Carried: g.carried, Summary: g.say,
	}
}

// say prints a line on stderr, unless -q hides it.
func (g *gameFlags) say(message string) {
	if quiet, _ := g.command.Flags().GetBool("quiet"); !quiet {
		warn(g.command.ErrOrStderr(), "%s", message)
	}
}

// symbols returns those that the user has named for the states.
func (g *gameFlags) symbols() prose.Symbols { return prose.Symbols(g.spec.Notation(g.on).Symbols) }

func (g *gameFlags) packs() packSource { return packSource{command: g.command, Options: g.reading()} }

// addShownFieldsFlag adds --fields to a command whose output goes to players.
func (g *gameFlags) addShownFieldsFlag() {
	g.command.Flags().StringSliceVar(&g.carried, "fields", nil,
		"pass on only the pack's own fields with these `NAMES`, such as world,notes; input names them all")
}

var errFieldsOfGame = errors.New("--fields is for a pack, not for a game")

func (g *gameFlags) levelsForPlayers(path string) (*export.Levels, error) {
	packs := g.packs()
	packs.KeepInput, packs.UnusedAdvice = true, "--fields NAME passes one on"
	return export.ReadLevels(packs.levelsIn(path).Levels(), g.carried)
}
