package pack

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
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

// boardColumns returns those of a row that hold its largest boards, of more than one cell.
func boardColumns(in Input, options *Options) (columns []int) {
	anyStates, most := options.notation(), 2
	anyStates.States = cmp.Or(anyStates.States, puzzle.MaxStates)
	for at, name := range in.all {
		text := in.Values[at].Trimmed()
		if !mayFit(text) {
			continue
		}
		level, err := options.parse(text)
		if err != nil && !isDigits(text) {
			level.Board, err = anyStates.Parse(text)
		}
		if err != nil || at == in.at[nameField] || strings.TrimSpace(name) == "" {
			continue
		}
		if count := level.Board.Size().Cells(); count > most {
			most, columns = count, []int{at}
		} else if count == most {
			columns = append(columns, at)
		}
	}
	return columns
}

var totalRow = regexp.MustCompile(`(?i)^(grand |sub-?)?(totals?|sum|average|mean):?$`)

// adviseBoardColumn returns the error of a row that has no board. It never picks a column to be that.
func adviseBoardColumn(s *scope, rec record) error {
	var flags []string
	for _, column := range boardColumns(rec.Input, &s.Options) {
		name := rec.Name(column)
		// In JSON the object that has the board is the level. Its key would pick only one of several.
		if parent := rec.parents[column]; parent >= 0 && rec.Values[column].Stored.Field == nil {
			name = rec.all[column][len(rec.all[parent])+len("."):]
		}
		if flag := "--column board=" + prose.ForShell(name); !slices.Contains(flags, flag) {
			flags = append(flags, flag)
		}
	}
	ifNoLevel := ""
	if rec.Outer != nil {
		ifNoLevel = "; if it is no level, pass over the key that it is under, or name the levels with --levels"
	}
	isTotal := func(v Value) bool { return totalRow.MatchString(v.Trimmed()) }
	switch chosen := s.Columns["board"]; {
	case flags == nil && slices.ContainsFunc(rec.Values, isTotal):
		return errors.New("it is a row of totals, not a level; delete the row")
	case rec.isSurelyALevel(s.Columns):
		return fmt.Errorf("its %s is empty, but it has a claim or another board; if it is no level, delete the row",
			rec.sourceField())
	case chosen != "":
		return fmt.Errorf("--column board=%s names no field of the record%s", chosen, ifNoLevel)
	case len(flags) > 2 && rec.Separator == 0:
		return errors.New("several fields hold boards, but none is named as the board; name one with --column, or " +
			"give their path with --levels if each is a level")
	case len(flags) > 0:
		return errors.New("no field is named as the board; name it with " + strings.Join(flags, " or ") + ifNoLevel)
	}
	return errors.New("no field holds a board" + ifNoLevel)
}
