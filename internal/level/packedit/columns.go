package packedit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// column is one of a pack's, with the way to fill it for a new level. That is nil for a column of the user's own.
type column struct {
	name string
	cell func(level *answer.Answer) record.Cell
}

// columnsFor returns the pack's columns, and one for the game if new levels of it would be read in another.
func (f *File) columnsFor(levels []answer.Answer) (columns []column) {
	game := levels[0].Game
	header, isFilled := f.layout.Header, map[string]bool{}
	for at := 0; header != nil && at < len(header.Names); at++ {
		field := f.fieldAt(header, at)
		columns, isFilled[field] = append(columns, column{header.Names[at], f.cellOf(field)}), true
	}
	if !isFilled["board"] && (!isFilled["scramble"] || slices.ContainsFunc(levels, hasNoScramble)) {
		isFilled["board"] = true
		columns = append(columns, column{cmp.Or(f.options.Columns["board"], "board"), f.cellOf("board")})
	}
	if !isFilled["game"] && !f.implies(game, isFilled) {
		columns = append(columns, column{cmp.Or(f.options.Columns["game"], "game"), f.cellOf("game")})
	}
	return columns
}

// implies reports whether a record is read in a game, with no flags, if it has only some fields filled in.
func (f *File) implies(game puzzle.Game, isFilled map[string]bool) bool {
	texts := maps.Clone(f.layout.Outer)
	if texts == nil {
		texts = map[string]string{}
	}
	for _, part := range puzzle.Parts() {
		if isFilled[part.Name] {
			texts[part.Name] = partCell(game, part.Name).CSV
		}
	}
	for _, side := range []string{"width", "height"} {
		if isFilled[side] {
			texts[side] = f.cellOf(side)(&answer.Answer{Level: pack.Level{Game: game}}).CSV
		}
	}
	texts["scramble"], texts["symbols"] = "[]", ""
	if isFilled["board"] {
		texts["scramble"], texts["board"] = "", game.Dark().String()
	}
	probe, _ := json.Marshal(texts) // texts cannot fail
	for level, err := range pack.Read(bytes.NewReader(probe), f.path, pack.Options{}) {
		return err == nil && level.Game == game
	}
	return false
}

// computedFields are those of a record that the reader does not take, and that follow from the board.
var computedFields = strings.Fields(`lights solvable solutions optimal_solutions proof repairs reaches all_solutions
	canonical_board min_presses_at_least lights_left closest closest_presses`)

// fieldAt returns the field that a column holds, or "" if it is the user's own.
func (f *File) fieldAt(header *pack.Header, at int) string {
	field, name := header.FieldAt(at), pack.FieldName(header.Name(at))
	switch {
	case f.layout.CountName != "" && header.Name(at) == f.layout.CountName:
		return "min_presses"
	case name == "number" && (field == "level" || field == "") && f.hasBoardNumbers():
		return "number"
	case field == "" && slices.Contains(computedFields, name):
		return name
	}
	return field
}

// Questions returns what must be found of a new level to fill the pack's columns.
func (f *File) Questions() answer.Questions {
	var fields []string
	for at := 0; f.layout.Header != nil && at < len(f.layout.Header.Names); at++ {
		fields = append(fields, f.fieldAt(f.layout.Header, at))
	}
	return questionsFor(fields)
}

func questionsFor(fields []string) answer.Questions {
	return answer.Questions{
		All: slices.Contains(fields, "all_solutions"), Canonical: slices.Contains(fields, "canonical_board"),
		Closest: slices.ContainsFunc(fields, func(f string) bool {
			return f == "lights_left" ||
				strings.HasPrefix(f, "closest")
		}),
	}
}

// hasBoardNumbers tells the two meanings of a column called number. A record has its board's there, and so it is
// that if most levels do. Otherwise it counts the levels.
func (f *File) hasBoardNumbers() bool {
	if f.areBoardNumbers == nil {
		matches := 0
		for _, level := range f.Levels {
			for at := 0; level.Input != nil && at < len(level.Input.Names); at++ {
				if strings.EqualFold(level.Input.Name(at), "number") &&
					level.Input.Values[at].Trimmed() == level.Game.Number(level.Game.Digits(level.Board)).String() {
					matches++
				}
			}
		}
		f.areBoardNumbers = new(matches > 0 && 2*matches >= len(f.Levels))
	}
	return *f.areBoardNumbers
}

// cellOf returns the way to fill a field, or nil if there is none.
func (f *File) cellOf(field string) func(*answer.Answer) record.Cell {
	isPart := slices.ContainsFunc(puzzle.Parts(), func(part puzzle.Part) bool { return part.Name == field })
	switch {
	case field == "board":
		return f.boardCell
	case field == "scramble":
		return scrambleCell
	case field == "level":
		return func(a *answer.Answer) record.Cell { number, _ := strconv.Atoi(a.Name); return cellOf(number) }
	case field == "width":
		return func(a *answer.Answer) record.Cell { return cellOf(a.Game.Size.Width) }
	case field == "height":
		return func(a *answer.Answer) record.Cell { return cellOf(a.Game.Size.Height) }
	case field == "symbols":
		return func(a *answer.Answer) record.Cell {
			return cellOf(string(cmp.Or(f.spelling(a.Game), prose.PlainDigits(a.Game.States()))))
		}
	case field == "goal":
		return func(a *answer.Answer) record.Cell {
			return cellOf(f.spelling(a.Game).Board(partCell(a.Game, field).CSV))
		}
	case record.HasField(field):
		return func(a *answer.Answer) record.Cell { return record.CellOf(field, a) }
	case isPart:
		return func(a *answer.Answer) record.Cell { return partCell(a.Game, field) }
	}
	return nil
}

// hasNoScramble reports whether no presses on the goal make a level's board.
func hasNoScramble(a answer.Answer) bool {
	state, _ := a.Reaches()
	return !a.Solvable || state != 0
}

// scrambleCell writes the presses that a level's solution undoes.
func scrambleCell(a *answer.Answer) record.Cell {
	if hasNoScramble(*a) {
		return cellOf(nil)
	}
	undone, digits := *a, a.Game.PressDigits(a.Solution)
	for button, times := range digits {
		digits[button] = (byte(a.Game.States()) - times) % byte(a.Game.States())
	}
	undone.Solution = a.Game.PressesFrom(digits)
	cell := record.CellOf("presses", &undone)
	cell.CSV = cmp.Or(cell.CSV, cell.JSON) // An empty cell would say nothing.
	return cell
}

// partCell leaves out a game's own buttons, which its text names.
func partCell(game puzzle.Game, part string) record.Cell {
	if part == "buttons" {
		return cellOf(nil)
	}
	return cellOf(game.Field(part))
}

func cellOf(value any) record.Cell {
	text, _ := json.Marshal(value) // plain data cannot fail
	return record.Cell{CSV: textfile.GuardFormula(jsontext.Plain(string(text))), JSON: string(text)}
}

// spelling returns the symbols that the pack's last board is written in, or none if that is in digits.
func (f *File) spelling(game puzzle.Game) prose.Symbols {
	if len(f.Levels) == 0 {
		return prose.Symbols(f.options.Game.Notation(0).Symbols)
	}
	last := f.Levels[len(f.Levels)-1]
	switch {
	case last.Symbols == "" && f.options.On != 0:
		return symbolsWithOn(f.options.On)
	case last.Game.States() != game.States():
		return ""
	}
	for at := 0; last.Input != nil && at < len(last.Input.Names); at++ {
		isInDigits := last.Input.FieldAt(at) == "board" && last.Input.Values[at].Trimmed() == last.Board.String()
		if isInDigits && !last.Symbols.MisreadDigits() {
			return ""
		}
	}
	return last.Symbols
}

// boardCell writes a board as the pack's last one is: as text, or as an array of rows.
func (f *File) boardCell(a *answer.Answer) record.Cell {
	if symbols := f.spelling(a.Game); symbols != "" || !f.layout.IsNested {
		return cellOf(symbols.Board(a.Board.String()))
	}
	return cellOf(rowsOf(a.Board))
}

func rowsOf(board puzzle.Board) [][]any {
	rows := make([][]any, board.Size().Height)
	for cell := range board.Size().Cells() {
		var state any = board.At(cell)
		if board.IsHole(cell) {
			state = "_"
		}
		row := cell / board.Size().Width
		rows[row] = append(rows[row], state)
	}
	return rows
}
