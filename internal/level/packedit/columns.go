package packedit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"lightsout/analyze"
	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// column is one of a pack's, with the way to fill it for a new level. That is nil for a column of the user's own.
type column struct {
	name string
	cell func(level *answer.Answer) record.Cell
}

// columnsFor returns the pack's columns, and one for the game if new levels of it would be read in another.
func (p *Pack) columnsFor(levels []answer.Answer) (columns []column) {
	game := levels[0].Game
	header, isFilled := p.layout.Header, map[string]bool{}
	for at := 0; header != nil && at < len(header.Names); at++ {
		field := p.fieldAt(header, at)
		columns, isFilled[field] = append(columns, column{header.Names[at], p.cellOf(field)}), true
	}
	if !isFilled["board"] && (!isFilled["scramble"] || slices.ContainsFunc(levels, hasNoScramble)) &&
		(!isFilled["lit"] || slices.ContainsFunc(levels, hasNoLitCells)) {
		isFilled["board"] = true
		columns = append(columns, column{cmp.Or(p.options.Columns["board"], "board"), p.cellOf("board")})
	}
	if !isFilled["game"] && !p.implies(game, isFilled) {
		columns = append(columns, column{cmp.Or(p.options.Columns["game"], "game"), p.cellOf("game")})
	}
	return columns
}

// implies reports whether a record is read in a game, with no flags, if it has only some fields filled in.
func (p *Pack) implies(game puzzle.Game, isFilled map[string]bool) bool {
	texts := maps.Clone(p.layout.Outer)
	if texts == nil {
		texts = map[string]string{}
	}
	for _, part := range puzzle.Parts() {
		if isFilled[part.Name] {
			texts[part.Name] = partCell(game, part.Name).Text
		}
	}
	for _, side := range []string{"width", "height"} {
		if isFilled[side] {
			texts[side] = p.cellOf(side)(&answer.Answer{Level: pack.Level{Game: game}}).Text
		}
	}
	texts["scramble"], texts["symbols"] = "[]", ""
	if isFilled["board"] {
		texts["scramble"], texts["board"] = "", game.Dark().String()
	}
	probe, _ := json.Marshal(texts) // texts cannot fail
	for level, err := range pack.Read(bytes.NewReader(probe), p.path, pack.Options{}) {
		return err == nil && level.Game == game
	}
	return false
}

// fieldAt returns the field that a column holds, or "" if it is the user's own.
func (p *Pack) fieldAt(header *pack.Header, at int) string {
	switch field := header.FieldAt(at); {
	case p.layout.CountName != "" && header.Name(at) == p.layout.CountName:
		return "min_presses"
	case pack.FieldName(header.Name(at)) == "number" && p.hasBoardNumbers():
		return "number"
	case field == nil, field.Role == schema.Remark, field.Form == schema.Group:
		return ""
	default:
		return field.Name
	}
}

// Questions returns what must be found of a new level to fill the pack's columns.
func (p *Pack) Questions() answer.Questions {
	if p.layout.Header == nil {
		return answer.Questions{}
	}
	return answer.QuestionsFor(p.layout.Header.Needs)
}

// cellOf returns the way to fill a field, or nil if there is none.
func (p *Pack) cellOf(field string) func(*answer.Answer) record.Cell {
	isPart := slices.ContainsFunc(puzzle.Parts(), func(part puzzle.Part) bool { return part.Name == field })
	switch {
	case field == "board":
		return p.boardCell
	case field == "scramble":
		return scrambleCell
	case field == "lit":
		return litCell
	case field == "level":
		return func(a *answer.Answer) record.Cell { number, _ := strconv.Atoi(a.Name); return cellOf(number) }
	case field == "width":
		return func(a *answer.Answer) record.Cell { return cellOf(a.Game.Size.Width) }
	case field == "height":
		return func(a *answer.Answer) record.Cell { return cellOf(a.Game.Size.Height) }
	case field == "symbols":
		return func(a *answer.Answer) record.Cell {
			return cellOf(string(cmp.Or(p.spelling(a.Game), prose.PlainDigits(a.Game.States()))))
		}
	case field == "goal":
		return func(a *answer.Answer) record.Cell {
			return cellOf(p.spelling(a.Game).Board(partCell(a.Game, field).Text))
		}
	case field != "" && schema.Named(field).Shown != 0:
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
	return listCell(undone)
}

// hasNoLitCells reports whether a level's board cannot be written as if it were a set of presses.
func hasNoLitCells(a answer.Answer) bool {
	return a.Game.HasOwnButtons() || a.Game.IsLitOnly() || a.Board.Sum() != a.Board.Count()
}

func litCell(a *answer.Answer) record.Cell {
	if hasNoLitCells(*a) {
		return cellOf(nil)
	}
	cells := *a
	cells.Result = analyze.Result{Solvable: true, Solution: a.Board}
	return listCell(cells)
}

func listCell(a answer.Answer) record.Cell {
	cell := record.CellOf("presses", &a)
	cell.Text = cmp.Or(cell.Text, cell.JSON) // An empty cell would say nothing.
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
	return record.Cell{Text: jsontree.Plain(string(text)), JSON: string(text)}
}

// spelling returns the symbols that the pack's last board is written in, or none if that is in digits.
func (p *Pack) spelling(game puzzle.Game) prose.Symbols {
	if len(p.Levels) == 0 {
		return prose.Symbols(p.options.Game.Notation(0).Symbols)
	}
	last := p.Levels[len(p.Levels)-1]
	switch {
	case last.Symbols == "" && p.options.On != 0:
		return symbolsWithOn(p.options.On)
	case last.Game.States() != game.States():
		return ""
	}
	for at := 0; last.Input != nil && at < len(last.Input.Names); at++ {
		isInDigits := last.Input.Values[at].Trimmed() == last.Board.String()
		if isInDigits && !last.Symbols.MisreadDigits() {
			return ""
		}
	}
	return last.Symbols
}

// boardCell writes a board as the pack's last one is: as text, or as an array of rows.
func (p *Pack) boardCell(a *answer.Answer) record.Cell {
	if symbols := p.spelling(a.Game); symbols != "" || !p.layout.IsNested {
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
