package record

import (
	"bufio"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/puzzle"
)

// PackStyle is the way that an existing pack is written, which levels that are added to it must follow.
type PackStyle struct {
	pack.Layout
	Reading pack.Options // that the pack was read with
}

// Text writes some levels of one game, to go at the pack's End. For CSV it also names the columns that the header
// lacks.
func (s PackStyle) Text(levels []answer.Answer) (text string, newColumns []string) {
	write := levelStyle{s.Format == "grid", *cmp.Or(s.Game, new(puzzle.Classic())), s.inOwnSymbols}.write
	switch s.Format {
	case "csv":
		l := &csvLayout{separator: byte(s.Separator)}
		l.fields = s.inHeaderOrder(s.fields(&levels[0]))
		newColumns = namesOf(l.fields[len(s.Header):])
		write = func(out *bufio.Writer, _ int, a *answer.Answer) error { return l.writeRow(out, a) }
	case "json", "jsonl":
		l := &jsonLayout{selection: selection{fields: s.fields(&levels[0])}, inArray: s.Format == "json"}
		write = func(out *bufio.Writer, index int, a *answer.Answer) error {
			return l.writeItem(out, index == 0 && s.EmptyArray, a)
		}
	}
	var written strings.Builder
	out := bufio.NewWriter(&written)
	for i := range levels {
		_ = write(out, i, &levels[i]) // a strings.Builder cannot fail
	}
	_ = out.Flush()
	return written.String(), newColumns
}

// packFields are fields that a pack may have and a record does not. New levels fill them in too.
var packFields = map[string]func(a *answer.Answer) any{
	"level":  func(a *answer.Answer) any { number, _ := strconv.Atoi(a.Name); return number },
	"size":   func(a *answer.Answer) any { return a.Game.Size.String() },
	"width":  func(a *answer.Answer) any { return a.Game.Size.Width },
	"height": func(a *answer.Answer) any { return a.Game.Size.Height },
	"states": func(a *answer.Answer) any { return a.Game.States() },
}

// fields returns those of the pack's own that can be filled in, and then a record's, under the pack's names for them.
func (s PackStyle) fields(first *answer.Answer) (fields []field) {
	for _, column := range slices.Backward(s.Header) {
		for name, valueOf := range packFields {
			if own, has := s.Names[name]; has && own == column {
				fields = append(fields, computedField(column, valueOf))
			}
		}
	}
	for _, f := range (Options{Format: s.Format}).defaultFields(first) {
		switch {
		case f.name == "board":
			f = computedField(f.name, s.boardValue)
		case f.name == "game" && s.HasSettings: // or the level would be read in the game of the pack's own object
			f = computedField(f.name, func(a *answer.Answer) any { return a.GameText })
		}
		if at := slices.IndexFunc(s.Header, isSpelling(f.name)); at >= 0 {
			f.name = cmp.Or(s.Reading.Columns[f.name], s.Names[f.name], s.Header[at])
		} else {
			f.name = cmp.Or(s.Reading.Columns[f.name], s.Names[f.name], f.name)
		}
		fields = append(fields, f)
	}
	return fields
}

func isSpelling(name string) func(string) bool {
	return func(other string) bool { return pack.FieldName(other) == pack.FieldName(name) }
}

func computedField(name string, valueOf func(a *answer.Answer) any) field {
	return field{name: name, kind: carried, fill: func(v *value, a *answer.Answer) {
		v.json, v.known = nil, true
		own := valueOf(a)
		if v.text, _ = own.(string); v.text == "" {
			v.json, _ = json.Marshal(own) // plain data cannot fail
		}
	}}
}

// inHeaderOrder leaves empty each column that has no field, and puts the fields that have no column last.
func (s PackStyle) inHeaderOrder(fields []field) []field {
	ordered := slices.Repeat([]field{{fill: func(*value, *answer.Answer) {}}}, len(s.Header))
	for _, f := range fields {
		if at := slices.IndexFunc(s.Header, isSpelling(f.name)); at >= 0 {
			ordered[at] = f
		} else {
			ordered = append(ordered, f)
		}
	}
	return ordered
}

// boardValue returns a board as the pack's last record had its own: as text, or as an array of rows.
func (s PackStyle) boardValue(a *answer.Answer) any {
	board := a.Board
	if text := s.inOwnSymbols(board.String()); !s.Nested || text != board.String() {
		return text
	}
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

// inOwnSymbols writes a board as the pack does, if the user has named its symbols.
func (s PackStyle) inOwnSymbols(board string) string {
	symbols := []rune(s.Reading.Game.Notation(0).Symbols)
	switch s.Reading.On {
	case 0:
	case '.':
		symbols = []rune("-.")
	default:
		symbols = []rune{'.', s.Reading.On}
	}
	return strings.Map(func(r rune) rune {
		// A board of two states is drawn with dots.
		state := max(strings.IndexRune("0123456789", r), slices.Index([]rune("·●"), r))
		if state < 0 || state >= len(symbols) {
			return r
		}
		return symbols[state]
	}, board)
}
