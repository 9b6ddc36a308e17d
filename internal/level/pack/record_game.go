package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"lightsout/puzzle"
)

// gameTexts is what a record, and its pack's own object, say of the game.
type gameTexts struct{ own, pack [fieldCount]string }

func gameTextsOf(own, pack record) (said gameTexts) {
	for f := ruleField; f < fieldCount; f++ {
		said.own[f], said.pack[f] = own.value(f), pack.value(f)
	}
	return said
}

// resolvedGame is how the boards of records that say the same are read.
type resolvedGame struct {
	outer, scope *scope
	said         gameTexts
	// reusable says that every field fitted, and that none took anything from the board.
	reusable bool
}

func (g *resolvedGame) holdsFor(outer *scope, own, pack record) bool {
	for f := ruleField; f < fieldCount; f++ {
		if own.value(f) != g.said.own[f] || pack.value(f) != g.said.pack[f] {
			return false
		}
	}
	return g.reusable && g.outer == outer
}

// resolveGame reads a record's game. A record's own fields take the place of its pack's.
func resolveGame(outer *scope, said gameTexts, board string, notes *notes, line int) (resolvedGame, error) {
	g := gameReader{outer: outer, known: outer.Known, board: board, notes: notes, line: line}
	texts := said.own
	_, err := g.parse(gameField, texts[gameField])
	if errors.Is(err, puzzle.ErrNeedsGameFile) { // its buttons may be the pack's
		ofPack := gameReader{outer: outer, known: outer.Known, board: board}
		if ofPack.read(said.pack) == nil {
			g.known = g.known.Under(ofPack.said)
		}
		_, err = g.parse(gameField, texts[gameField])
	}
	for f := range fieldCount {
		// A record that names its game has said all of it.
		if err != nil || f == symbolsField || f == allSymmetriesField {
			texts[f] = cmp.Or(texts[f], said.pack[f])
		}
	}
	if err := g.read(texts); err != nil {
		return resolvedGame{}, err
	}
	inner, err := outer.with(g.said)
	return resolvedGame{outer: outer, scope: inner, said: said, reusable: err == nil && !g.usedBoard}, err
}

// gameReader gathers a record's game, one field at a time.
type gameReader struct {
	outer *scope
	known puzzle.Spec
	board string
	notes *notes // or nil to say nothing
	line  int

	said      puzzle.Spec
	usedBoard bool // another board might give another game
}

// read takes rule and wrap strictly. Packs use the other names for other things too, so those count only where they
// fit the board.
func (g *gameReader) read(texts [fieldCount]string) error {
	if texts[sizeField] == "" && texts[widthField]+texts[heightField] != "" {
		texts[sizeField] = g.sizeFromSides(texts[widthField], texts[heightField])
	}
	for f := ruleField; f < fieldCount; f++ {
		if texts[f] == "" || f == widthField || f == heightField {
			continue
		}
		more, err := g.with(f, texts[f])
		switch {
		case err == nil:
			g.said = more
		case f == ruleField, f == wrapField, errors.Is(err, puzzle.ErrNeedsGameFile):
			return err
		default:
			g.usedBoard = true
			g.note("field "+f.String(), "ignored the %s %.40q: %v", f, texts[f], err)
		}
	}
	return nil
}

func (g *gameReader) note(topic, format string, args ...any) {
	if g.notes != nil {
		g.notes.once(topic, g.line, format, args...)
	}
}

// with returns all that is said once a field is added, or why that does not fit.
func (g *gameReader) with(f field, text string) (puzzle.Spec, error) {
	if f == buttonsField || f == edgesField {
		return g.withWiring(f, text)
	}
	alone, err := g.parse(f, text)
	if err != nil {
		return alone, err
	}
	more, err := g.said.With(alone)
	if err != nil {
		return more, errors.New("the record's other fields say otherwise")
	}
	if f == ruleField || f == wrapField {
		return more, nil
	}
	_, err = g.try(more)
	// Each of these may still be settled by a later field.
	if f < statesField && errors.Is(err, puzzle.ErrNeedsStates) || f < sizeField &&
		errors.Is(err, puzzle.ErrNeedsSize) {
		return more, nil
	}
	return more, err
}

// parse reads one field by itself.
func (g *gameReader) parse(f field, text string) (spec puzzle.Spec, err error) {
	if f == gameField {
		if isDigits(text) && !slices.Contains(puzzle.GameNames(), text) {
			return spec, errors.New("a number alone names no game")
		}
		game, err := g.known.ParseGame(text)
		return game.Spec(), err
	}
	if symbols := g.outer.Game.Under(g.said).Notation(0).Symbols; f == goalField && symbols != "" {
		_ = spec.Set("symbols", symbols) // they were read once already
	}
	err = spec.Set(f.String(), text)
	return spec, err
}

// try reads the board in the game as said. The flags add only how boards are written, so that one which conflicts
// with the record is an error later, and not a reason to ignore the field.
func (g *gameReader) try(said puzzle.Spec) (Level, error) {
	var written puzzle.Spec
	notation := g.outer.notation()
	if !g.outer.Mixed {
		written = written.Sized(notation.Size)
	}
	_ = written.Set("states", strconv.Itoa(max(2, notation.States))) // both were read once already
	if notation.Symbols != "" {
		_ = written.Set("symbols", notation.Symbols)
	}
	options := Options{Game: written.Under(said), On: g.outer.On, Numbers: g.outer.Numbers}
	return options.parse(g.board)
}

// withWiring reads buttons or edges, whose lights are those of the board.
func (g *gameReader) withWiring(f field, text string) (puzzle.Spec, error) {
	level, err := g.try(g.said)
	if err != nil {
		return g.said, err
	}
	more := g.said.Sized(level.Game.Size)
	if shape, hasHoles := level.Game.Field("shape").(string); hasHoles {
		_ = more.Set("shape", shape) // it is the game's own
	}
	if err := more.Set(f.String(), text); err != nil {
		return more, err
	}
	if level, err = g.try(more); err == nil {
		if doubt := MaskNote(level.Game, []byte(text)); doubt != "" {
			g.note("masks", "%s", doubt)
		}
	}
	return more, err
}

// sizeFromSides works out a missing side from the board's cells.
func (g *gameReader) sizeFromSides(width, height string) string {
	w, wholeWidth := wholeNumber(width)
	h, wholeHeight := wholeNumber(height)
	switch {
	case wholeWidth && w > 0 && height == "":
		h, g.usedBoard = cellsIn(g.board)/w, true
	case wholeHeight && h > 0 && width == "":
		w, g.usedBoard = cellsIn(g.board)/h, true
	case !wholeWidth || !wholeHeight:
		return width + "x" + height
	}
	return fmt.Sprintf("%dx%d", w, h)
}
