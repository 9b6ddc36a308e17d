package pack

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

var numberList = regexp.MustCompile(`^(?i)(\s*\b(\d+|0x[\da-f]+|0b[01]+)\b\s*)+$`)

const signsOfCode, layoutNotRead = "{}<>=", "this layout is not read; docs/boards.md shows those that are"

// advise adds to a board's error the flag that settles it, if there is one.
func (o *Options) advise(text string, err error) error {
	if o.Numbers {
		return err
	}
	text, notation := strings.TrimSpace(text), o.notation()
	_, isInRow := errors.AsType[*puzzle.RowError](err)
	var advice []string
	switch {
	case errors.Is(err, puzzle.ErrNeedsStates):
		advice = o.adviseStates(text)
	case errors.Is(err, puzzle.ErrNeedsSize) && notation.Size == puzzle.Size{}:
		advice = []string{"or give the size with --size"}
	case errors.Is(err, puzzle.ErrNeedsOn):
		advice = []string{"say which symbol is on with --on"}
	case isInRow && o.sizeWith("rule", "hex", text) != "":
		advice = []string{"for centred rows, add --rule hex"}
	case isInRow && notation.Symbols == "" && o.On == 0 && !strings.ContainsAny(text, "01") &&
		!hasOnlyCells(text, notation):
		advice = []string{"if those are your own symbols for the states, name them with --symbols"}
	case isInRow && strings.ContainsAny(text, signsOfCode):
		advice = []string{layoutNotRead}
	}
	if isDigits(text) && (errors.Is(err, puzzle.ErrNeedsSize) || len(text) < notation.Size.Cells()) {
		advice = append(advice, "leading zeros may have been dropped")
	}

	asNumbers := *o
	asNumbers.Numbers = true
	first, _, _ := strings.Cut(text, "\n")
	isGrid := first != text && strings.Trim(text, "01\n") == ""
	if _, notANumber := asNumbers.parse(first); notANumber == nil && !isGrid && numberList.MatchString(text) {
		advice = append(advice, "--numbers would take it for a board's number in the table")
	}
	for _, clause := range advice {
		err = fmt.Errorf("%w; %s", err, clause)
	}
	return err
}

// adviseStates has no advice if the board skips a state, since its digit is then more likely a slip.
func (o *Options) adviseStates(text string) (advice []string) {
	highest := 1
	for highest < 9 && strings.ContainsRune(text, rune('1'+highest)) {
		highest++
	}
	states, symbols := strconv.Itoa(highest+1), "123456789"[:min(9, cmp.Or(o.notation().States, highest))]
	if size := o.sizeWith("states", states, text); size != "" {
		advice = append(advice, fmt.Sprintf("--states %s would take it for a %s board of %[1]s states", states, size))
	}
	if o.sizeWith("symbols", symbols, text) != "" {
		advice = append(advice, "if the states count from 1, add --symbols "+symbols)
	}
	return advice
}

// sizeWith returns the size that a board is read at once a part of the game is added to what has been said, or "".
func (o Options) sizeWith(part, value, board string) string {
	said, unread := puzzle.Spec{}.Read(map[string]string{part: value})
	game, conflict := o.Game.Reconcile(said)
	o.Game = game
	if level, err := o.parse(board); cmp.Or(unread, conflict, err) == nil {
		return level.Game.Size.String()
	}
	return ""
}

// boardColumns returns the names of a record's columns that hold its largest boards, of more than one cell.
func boardColumns(in Input, options *Options) (names []string) {
	anyStates, most := options.notation(), 2
	anyStates.States = cmp.Or(anyStates.States, puzzle.MaxStates)
	for at, name := range in.all {
		text := in.Values[at].Trimmed()
		level, err := options.parse(text)
		if err != nil && !isDigits(text) {
			level.Board, err = anyStates.Parse(text)
		}
		if err != nil || at == in.at[nameField] || strings.TrimSpace(name) == "" {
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

// adviseBoardColumn returns the error of a record in which no column is named as the board. It never picks one.
func adviseBoardColumn(s *scope, rec record) error {
	var flags []string
	for _, name := range boardColumns(rec.Input, &s.Options) {
		flags = append(flags, "--column board="+prose.ForShell(strings.TrimSpace(name)))
	}
	switch chosen := s.Columns["board"]; {
	case rec.isSurelyALevel(s.Columns):
		return fmt.Errorf("its %s is empty, but it has a claim or another board", rec.sourceField())
	case chosen != "":
		return fmt.Errorf("--column board=%s names no field of the record", chosen)
	case len(flags) > 0:
		return errors.New("no field is named as the board; name it with " + strings.Join(flags, " or "))
	}
	return errors.New("no field holds a board")
}
