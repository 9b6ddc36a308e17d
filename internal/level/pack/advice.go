package pack

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// convertingAdvice ends the error of what is not read as a pack.
const convertingAdvice = "docs/boards.md shows how to turn it into a pack"

var (
	numberList = regexp.MustCompile(`^(?i)(\s*\b(\d+|0x[\da-f]+|0b[01]+)\b\s*)+$`)
	// cellList matches pairs of numbers, such as [[0,1],[2,2]] or (0,1) (2,2), and cell names.
	cellList = regexp.MustCompile(`(?i)^[\s\[]*(([(\[]\s*\d+\s*,\s*\d+\s*[)\]]|r\d+c\d+)[\s,;]*)+[\s\]]*$`)
)

// advise adds to a board's error the flag, or the change, that would settle it.
func (o *Options) advise(text string, err error) error {
	if o.Numbers {
		return err
	}
	text, notation := strings.TrimSpace(text), o.notation()
	symbols, usual := symbolsIn(text), o.On == 0 && notation.Symbols == ""
	_, isInRow := errors.AsType[*puzzle.RowError](err)
	switch {
	case isInRow && cellList.MatchString(text):
		return fmt.Errorf("%w; if it lists the lit cells, %s", adviseFlag(err), convertingAdvice)
	case errors.Is(err, puzzle.ErrNeedsStates) && countsFromOne(symbols, notation.States):
		return fmt.Errorf("the board has a %d, but its states count from 0; if these count from 1, add --symbols %s",
			notation.States, "123456789"[:notation.States])
	case isInRow && o.On == 0 && isUneven(text) && areCells(symbols, notation):
		return fmt.Errorf("%w; write _ for a missing cell", err)
	case isInRow && usual && looksLikeOwnSymbols(symbols):
		return fmt.Errorf("%w, or list the symbols in the order of their states with --symbols", err)
	}
	err = adviseFlag(err)
	if isDigits(text) && (errors.Is(err, puzzle.ErrNeedsSize) || len(text) < notation.Size.Cells()) {
		err = fmt.Errorf("%w; leading zeros may have been dropped", err)
	}
	isGrid := strings.Contains(text, "\n") && strings.Trim(text, "01\n") == ""
	if !isGrid && !strings.Contains(text, " ") && numberList.MatchString(text) {
		err = fmt.Errorf("%w; for a table's board numbers, add --numbers", err)
	}
	return err
}

// adviseFlag completes an error that asks for what a flag gives.
func adviseFlag(err error) error {
	switch {
	case errors.Is(err, puzzle.ErrNeedsSize):
		return fmt.Errorf("%w with --size", err)
	case errors.Is(err, puzzle.ErrNeedsOn):
		return fmt.Errorf("%w with --on", err)
	case errors.Is(err, puzzle.ErrNeedsStates):
		return fmt.Errorf("%w with --states", err)
	}
	return err
}

// symbolsIn returns the different cells in a text, holes apart, in order.
func symbolsIn(text string) []rune {
	cells := slices.DeleteFunc([]rune(text), func(r rune) bool { return isPunctuation(r) || r == '_' })
	slices.Sort(cells)
	return slices.Compact(cells)
}

func areCells(symbols []rune, notation puzzle.Notation) bool {
	return !slices.ContainsFunc(symbols, func(r rune) bool { return !notation.IsCell(r) })
}

// countsFromOne reports whether some digits, in order, run from 1 or more up to the number of states.
func countsFromOne(symbols []rune, states int) bool {
	return symbols[0] >= '1' && string(symbols[len(symbols)-1]) == strconv.Itoa(states)
}

// looksLikeOwnSymbols reports whether a board has few symbols, and most are not the usual ones.
func looksLikeOwnSymbols(symbols []rune) bool {
	usual := 0
	for _, symbol := range symbols {
		if (puzzle.Notation{States: puzzle.MaxStates}).IsCell(symbol) {
			usual++
		}
	}
	return len(symbols) <= puzzle.MaxStates && 2*usual <= len(symbols)
}

// isUneven reports whether a board's rows differ in length.
func isUneven(text string) bool {
	rows := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(rowEnds+"\n]", r) })
	return slices.ContainsFunc(rows,
		func(row string) bool { return cellsIn(row) > 0 && cellsIn(row) != cellsIn(rows[0]) })
}

// MaskNote says if a game's buttons, whose JSON is given, look as if their toggles were meant as amounts to add.
// Otherwise it returns "".
func MaskNote(game puzzle.Game, source []byte) string {
	lights, repeats := game.Lights(), false
	for _, button := range game.Buttons() {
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

var listOfCells = regexp.MustCompile(`(?i)^\W*(R\d+C\d+\W*)+$`)

// adviseAttempt ends a note on a column whose value may be a player's presses.
func adviseAttempt(name, value string) string {
	if !listOfCells.MatchString(value) {
		return ""
	}
	return "; if those are a player's presses, solve rates them with " + columnFlag(attemptField, name)
}
