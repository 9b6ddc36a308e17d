package pack

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// fields turns a CSV or JSON record into a level.
type fields struct {
	*reader
	same      sameGame
	object    members // the last JSON record
	latest    columns // of the last JSON record
	claimName string  // the column that has been taken for min_presses under another name
}

func (f *fields) take(c columns, values []string, number int) {
	level, err := f.parse(c, values, number, f.options)
	level.Line, level.Stored = number, c.value(values, "solution")
	if at, named := c.at["name"]; named && at < len(values) {
		level.Name = strings.TrimSpace(values[at])
	}
	if c.numbering >= 0 {
		level.Number, _ = strconv.Atoi(valueAt(values, c.numbering))
	}
	f.headings.name(level, err)
}

func (f *fields) parse(c columns, values []string, number int, options Options) (Level, error) {
	if !c.has("board") {
		flags, _ := options.guessColumns(c.names, values)
		return Level{}, fmt.Errorf(`the record has no "board"; name its field with %s`, flags)
	}
	if name := c.names[c.at["board"]]; name != f.layout.BoardName {
		f.layout.BoardName = name
		if FieldName(name) != "board" && options.Columns["board"] == "" {
			f.note("board", number, "took %q as the board", name)
		}
	}
	board := c.value(values, "board")
	// Most records say of their game what the one before did.
	if f.same.holdsFor(c, values) {
		if level, err := f.level(f.same.options, number, board); err == nil {
			level.Claim, err = f.claim(c, values, number)
			return level, err
		}
	}
	said, allFit, err := f.gameOf(c, values, number, options)
	if err == nil {
		options, err = options.with(said)
	}
	if err != nil {
		return Level{}, err
	}
	f.same = sameGame{}
	if allFit && c.has("width") == c.has("height") {
		f.same = sameGame{c.names, slices.Clone(values), options}
	}
	level, err := f.level(options, number, board)
	if err == nil {
		level.Claim, err = f.claim(c, values, number)
	}
	return level, err
}

// sameGame is a record, and how its board was read.
type sameGame struct {
	names, values []string
	options       Options
}

func (s *sameGame) holdsFor(c columns, values []string) bool {
	return slices.Equal(s.names, c.names) && !slices.ContainsFunc(c.game,
		func(at int) bool { return valueAt(s.values, at) != valueAt(values, at) })
}

// gameOf returns what a record says of its game. Packs use all but rule and wrap for other things too,
// so those count only where they fit the board.
func (f *fields) gameOf(c columns, values []string, number int, options Options) (said puzzle.Spec, allFit bool, err error) {
	board, allFit := c.value(values, "board"), true
	for _, field := range gameFields[:slices.Index(gameFields, "width")] {
		value := c.value(values, field)
		if width, height := c.value(values, "width"), c.value(values, "height"); field == "size" && value == "" &&
			width+height != "" {
			value = sizeFromSides(width, height, cellsIn(board))
		}
		if value == "" {
			continue
		}
		more, err := options.parseField(field, value)
		if err == nil {
			more, err = said.With(more)
		}
		if isStrict := field == "rule" || field == "wrap"; err != nil && isStrict ||
			errors.Is(err, puzzle.ErrNeedsGameFile) {
			return said, false, err
		} else if err == nil && !isStrict {
			err = options.fits(field, more, board)
		}
		if err != nil {
			allFit = false
			f.note("field "+field, number, "ignored the %s %.40q: %v", field, value, err)
			continue
		}
		said = more
	}
	return said, allFit, nil
}

func (o Options) parseField(field, value string) (spec puzzle.Spec, err error) {
	if field != "game" {
		err = spec.Set(field, value)
		return spec, err
	}
	if isDigits(value) && !slices.Contains(puzzle.GameNames(), value) {
		return spec, errors.New("a number alone names no game")
	}
	game, err := o.Known.ParseGame(value)
	return game.Spec(), err
}

// fits reports why a board cannot belong to the game as said so far, up to the field.
func (o Options) fits(field string, said puzzle.Spec, board string) error {
	var open puzzle.Spec
	if err := open.Set("states", strconv.Itoa(max(2, o.notation().States))); err != nil {
		return err
	}
	_, err := Options{Game: open.Under(said), On: o.On, Numbers: o.Numbers}.Level(board)
	// Each of these may be settled by a field that comes later.
	if field == "size" && errors.Is(err, puzzle.ErrNeedsStates) || field == "states" &&
		errors.Is(err, puzzle.ErrNeedsSize) {
		return nil
	}
	return err
}

// sizeFromSides works out a missing side from the board's cells.
func sizeFromSides(width, height string, cells int) string {
	w, wholeWidth := wholeNumber(width)
	h, wholeHeight := wholeNumber(height)
	switch {
	case wholeWidth && w > 0 && height == "":
		h = cells / w
	case wholeHeight && h > 0 && width == "":
		w = cells / h
	case !wholeWidth || !wholeHeight:
		return width + "x" + height
	}
	return puzzle.Size{Width: w, Height: h}.String()
}

func (f *fields) claim(c columns, values []string, number int) (int, error) {
	if at, found := c.at["min_presses"]; found {
		f.layout.ClaimName = c.names[at]
		text := valueAt(values, at)
		if claim, whole := wholeNumber(text); whole {
			return claim, nil
		} else if text != "" {
			return NoClaim, fmt.Errorf("min_presses is %q, not a number of presses", text)
		}
		return NoClaim, nil
	}
	candidates := c.claims
	if taken := slices.Index(c.names, f.claimName); f.claimName != "" && taken >= 0 {
		candidates = []int{taken}
	}
	for _, at := range candidates {
		name, text := c.names[at], valueAt(values, at)
		if claim, whole := wholeNumber(text); whole {
			if f.claimName != name {
				f.claimName, f.layout.ClaimName = name, name
				f.note("claim "+FieldName(name), number,
					"took %q as the claimed minimum; --column min_presses= ignores it", name)
			}
			return claim, nil
		} else if text != "" {
			f.note("no claim", number, "%q is %.40q, which is no claimed minimum", name, text)
		}
	}
	f.noteIgnored(c, values, number)
	return NoClaim, nil
}

// noteIgnored names the columns that might have been the claim.
func (f *fields) noteIgnored(c columns, values []string, number int) {
	if wanted, chosen := f.flags.Columns["min_presses"]; chosen && wanted != "" {
		f.note("ignored", number, "the record has no %q", wanted)
	} else if chosen || f.claimName != "" || f.noted["ignored"] {
		return
	}
	var ignored []string
	for i, name := range c.names {
		if _, whole := wholeNumber(valueAt(values, i)); whole &&
			!slices.Contains(slices.Collect(maps.Values(c.at)), i) && !slices.Contains(ownFields, FieldName(name)) {
			ignored = append(ignored, strconv.Quote(name))
		}
	}
	if len(ignored) > 0 {
		f.note("ignored", number,
			"found no claimed minimum, and ignored the whole numbers in %s; name one with --column min_presses=NAME",
			strings.Join(ignored, ", "))
	}
}
