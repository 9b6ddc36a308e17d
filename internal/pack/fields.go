package pack

import (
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
	var said puzzle.Spec
	for _, field := range []string{"rule", "wrap"} {
		if value := c.value(values, field); value != "" {
			if err := said.Set(field, value); err != nil {
				return Level{}, err
			}
		}
	}
	board := c.value(values, "board")
	options, err := options.with(f.withHints(said, c, values, number, options))
	if err != nil {
		return Level{}, err
	}
	level, err := f.level(options, number, board)
	if err == nil {
		level.Claim, err = f.claim(c, values, number)
	}
	return level, err
}

// withHints adds the fields that packs also use for other things. They count only where they fit the board.
func (f *fields) withHints(said puzzle.Spec, c columns, values []string, number int, options Options) puzzle.Spec {
	board, size := c.value(values, "board"), c.value(values, "size")
	if width, height := c.value(values, "width"), c.value(values, "height"); size == "" && width+height != "" {
		size = sizeFromSides(width, height, cellsIn(board))
	}
	if size == "" {
		return said
	}
	hinted := said
	err := hinted.Set("size", size)
	if err == nil {
		_, err = Options{Game: hinted, On: options.On, Numbers: options.Numbers}.Level(board)
	}
	if err != nil {
		f.note("size", number, "ignored the size %.40q: %v", size, err)
		return said
	}
	return hinted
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
				f.note("claim "+FieldName(name), number, "took %q as the claimed minimum; --column min_presses= ignores it", name)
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
		f.note("ignored", number, "found no claimed minimum, and ignored the whole numbers in %s; name one with --column min_presses=NAME",
			strings.Join(ignored, ", "))
	}
}
