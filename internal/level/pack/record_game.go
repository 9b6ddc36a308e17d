package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"lightsout/internal/storage/graph6"
	"lightsout/puzzle"
)

// gameTexts is what a record says of its game, by the name of each field.
type gameTexts map[string]string

func (r record) gameTexts() gameTexts {
	texts := gameTexts{}
	for f := widthField; f < fieldCount; f++ {
		if value := r.value(f); value != "" {
			texts[f.String()] = value
		}
	}
	return texts
}

// says reports whether the record's gameTexts are the given ones, without building them.
func (r record) says(texts gameTexts) bool {
	count := 0
	for i := 0; r.columns != nil && i < len(r.ofGame); i++ {
		value := r.value(r.ofGame[i])
		if value != texts[r.ofGame[i].String()] {
			return false
		}
		count += min(1, len(value))
	}
	return count == len(texts)
}

// resolvedGame is how the boards are read of all records that say the same of their game.
type resolvedGame struct {
	outer, scope *scope
	own, pack    gameTexts
	// reusable says that every field fitted, and that none took anything from the board.
	reusable bool
}

func (g *resolvedGame) holdsFor(outer *scope, own, pack record) bool {
	return g.reusable && g.outer == outer && own.says(g.own) && pack.says(g.pack)
}

// resolveGame reads a record's game. A record's own fields take the place of its pack's.
func resolveGame(outer *scope, own, pack gameTexts, board string, notes *notes, line int) (resolvedGame, error) {
	g := gameReader{outer: outer, known: outer.Known, board: board, notes: notes, line: line}
	_, err := g.parse("game", own["game"])
	if errors.Is(err, puzzle.ErrNeedsGameFile) { // its buttons may be in other fields, or in the pack's
		others, texts := g, maps.Clone(pack)
		others.notes = newNotes("", &Options{}) // which says nothing
		maps.Copy(texts, own)
		if delete(texts, "game"); others.read(texts) == nil {
			g.known = g.known.Under(others.said)
		}
		_, err = g.parse("game", own["game"])
	}
	texts := maps.Clone(own)
	for name, text := range pack {
		// A record that names its game has said all of it, but not how it is written or when boards count as the same.
		if err != nil || name == "symbols" || name == "all_symmetries" {
			texts[name] = cmp.Or(own[name], text)
		}
	}
	if err := g.read(texts); err != nil {
		return resolvedGame{}, err
	}
	inner, err := outer.with(g.said)
	return resolvedGame{outer, inner, own, pack, err == nil && !g.usedBoard}, err
}

// gameReader gathers a record's game, one field at a time.
type gameReader struct {
	outer *scope
	known puzzle.Spec
	board string
	notes *notes
	line  int

	said      puzzle.Spec
	usedBoard bool // another board might give another game
}

// isStrict reports whether a field is taken whatever it holds. Packs use names such as size and goal for other things
// too, so those count only where they fit the board.
func isStrict(name string) bool { return name == "rule" || name == "wrap" }

// readingOrder has the strict fields first. A game's text is next, and then the parts that may add to it.
var readingOrder = func() []string {
	lenient := slices.DeleteFunc(slices.Clone(fieldNames[gameField:]), func(name string) bool {
		return isStrict(name) || name == "symbols" || name == "states"
	})
	return slices.Concat([]string{"rule", "wrap", "game", "symbols", "states"}, lenient[1:])
}()

func (g *gameReader) read(texts gameTexts) error {
	if texts["size"] == "" && texts["width"]+texts["height"] != "" {
		texts["size"] = g.sizeFromSides(texts["width"], texts["height"])
	}
	for _, name := range readingOrder {
		if texts[name] == "" {
			continue
		}
		more, err := g.with(name, texts[name])
		switch {
		case err == nil:
			g.said = more
		case isStrict(name), errors.Is(err, puzzle.ErrNeedsGameFile):
			return err
		default:
			g.usedBoard = true
			g.notes.once("field "+name, g.line, "ignored the %s %.40q: %v", name, texts[name], err)
			g.notes.leaveUnused(name)
		}
	}
	return nil
}

// with returns all that is said once a field is added, or why that does not fit.
func (g *gameReader) with(name, text string) (puzzle.Spec, error) {
	if name == "buttons" || name == "edges" {
		return g.withWiring(name, text)
	}
	alone, err := g.parse(name, text)
	if err != nil {
		return alone, err
	}
	more, err := g.said.With(alone)
	if err != nil {
		return more, errors.New("the record's other fields say otherwise")
	}
	if isStrict(name) {
		return more, nil
	}
	_, err = g.try(more)
	isBefore := func(later string) bool { return slices.Index(readingOrder, name) < slices.Index(readingOrder, later) }
	if isBefore("states") && errors.Is(err, puzzle.ErrNeedsStates) || isBefore("size") &&
		errors.Is(err, puzzle.ErrNeedsSize) {
		return more, nil // since that later field may settle it
	}
	return more, err
}

// parse reads one field by itself.
func (g *gameReader) parse(name, text string) (puzzle.Spec, error) {
	if name == "graph" {
		graph, err := graph6.Parse(text)
		return graph.Game.Spec().Only("size", "shape", "buttons"), err
	}
	if name != "game" {
		return g.outer.Game.Under(g.said).Read(map[string]string{name: text})
	}
	if isDigits(text) && !slices.Contains(puzzle.GameNames(), text) {
		return puzzle.Spec{}, errors.New("a number alone names no game")
	}
	game, err := g.known.ParseGame(text)
	return game.Spec(), err
}

// try reads the board in the game as said. The flags add only how boards are written, so that one which conflicts
// with the record is an error later, and not a reason to ignore the field.
func (g *gameReader) try(said puzzle.Spec) (Level, error) {
	written := g.outer.Game.Only("states", "symbols")
	if g.outer.notation().IsHexagonal {
		written = written.Under(g.outer.Game.Only("rule"))
	}
	if !g.outer.Mixed {
		written = written.Sized(g.outer.size())
	}
	options := Options{Game: written.Under(said), On: g.outer.On, Numbers: g.outer.Numbers}
	return options.parse(g.board)
}

// withWiring reads buttons or edges, whose lights are those of the board.
func (g *gameReader) withWiring(name, text string) (puzzle.Spec, error) {
	level, err := g.try(g.said)
	if err != nil {
		return g.said, err
	}
	more := g.said.Under(level.Game.Spec().Only("size", "shape"))
	if err := more.Set(name, text); err != nil {
		return more, err
	}
	if level, err = g.try(more); err == nil {
		if doubt := WiringNote(level.Game, []byte(text), name == "edges"); doubt != "" {
			g.notes.once("wiring", g.line, "%s", doubt)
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
