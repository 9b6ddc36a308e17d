package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

// convertingAdvice ends the error of what is not read as a pack.
const convertingAdvice = "docs/boards.md shows how to turn it into a pack"

var numberList = regexp.MustCompile(`^(?i)(\s*\b(\d+|0x[\da-f]+|0b[01]+)\b\s*)+$`)

// advise adds to a board's error the flag, or the change, that would settle it.
func (o *Options) advise(text string, err error) error {
	if o.Numbers {
		return err
	}
	text, notation := strings.TrimSpace(text), o.notation()
	digitsFromOne := "123456789"[:min(notation.States, 9)]
	switch {
	case errors.Is(err, puzzle.ErrNeedsStates) && strings.Trim(text, digitsFromOne+rowEnds+"[], \t\n_") == "":
		return fmt.Errorf("the board has a %d, but its states count from 0; if these count from 1, add --symbols %s",
			notation.States, digitsFromOne)
	case errors.Is(err, puzzle.ErrNeedsStates):
		err = fmt.Errorf("%w with --states", err)
	case errors.Is(err, puzzle.ErrNeedsSize):
		err = fmt.Errorf("%w with --size", err)
	case errors.Is(err, puzzle.ErrNeedsOn):
		err = fmt.Errorf("%w with --on", err)
	}
	if isDigits(text) && (errors.Is(err, puzzle.ErrNeedsSize) || len(text) < notation.Size.Cells()) {
		err = fmt.Errorf("%w; leading zeros may have been dropped", err)
	}
	isGrid := strings.Contains(text, "\n") && strings.Trim(text, "01\n") == ""
	if !isGrid && !strings.Contains(text, " ") && numberList.MatchString(text) {
		err = fmt.Errorf("%w; for a table's board numbers, add --numbers", err)
	}
	return err
}

// WiringNote says how a game's buttons or edges, whose JSON is given, may have been misread. Otherwise it returns "".
func WiringNote(game puzzle.Game, source []byte, areEdges bool) string {
	lights, buttons, repeats := game.Lights(), game.Buttons(), false
	if areEdges && len(buttons) > 1 && !slices.ContainsFunc(buttons[0].Toggles,
		func(cell int) bool { return cell != lights[0] }) {
		return "lights count from 0, and no edge reaches light 0; if yours count from 1, subtract 1 from each"
	}
	for _, button := range buttons {
		cells := button.Toggles
		if len(cells) != len(lights) || slices.Index(lights, slices.Max(cells)) >= game.States() {
			return ""
		}
		repeats = repeats || len(slices.Compact(cells)) < len(cells)
	}
	if !repeats || bytes.Contains(source, []byte(`"adds"`)) {
		return ""
	}
	return `read each "toggles" as a list of lights; if it says what the button adds to each light, call it "adds"`
}

// boardColumns returns the names of a record's columns that hold its largest boards, of more than one cell.
func boardColumns(r record, options *Options) (names []string) {
	anyStates, most := options.notation(), 2
	anyStates.States = cmp.Or(anyStates.States, puzzle.MaxStates)
	for at, name := range r.names {
		value := r.valueAt(at)
		level, err := options.parse(value)
		if err != nil && !isDigits(value) {
			level.Board, err = anyStates.Parse(value)
		}
		if err != nil {
			continue
		}
		if count := level.Board.Size().Cells(); count > most {
			most, names = count, []string{name}
		} else if count == most {
			names = append(names, name)
		}
	}
	return names
}

// adviseBoardColumn says how to read a record in which no column is named as the board. It never picks one.
func adviseBoardColumn(r record, options *Options) string {
	var flags []string
	for _, name := range boardColumns(r, options) {
		flags = append(flags, "--column board="+forShell(strings.TrimSpace(name)))
	}
	switch {
	case len(flags) > 0:
		return "name it with " + strings.Join(flags, " or ")
	case slices.ContainsFunc(r.values, func(value string) bool { return strings.HasPrefix(value, "[") }):
		return "none of its fields holds one, and a list of lit cells is not read; " + convertingAdvice
	}
	return "name its field with --column board=NAME"
}

func forShell(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) &&
			!unicode.IsDigit(r)
	}) {
		return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return name
}
