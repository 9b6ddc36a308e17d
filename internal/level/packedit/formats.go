package packedit

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/puzzle"
)

// inOwnSymbols writes a board as the pack does, if the user has named its symbols.
func (s *stored) inOwnSymbols(board string) string {
	symbols := []rune(s.options.Game.Notation(0).Symbols)
	switch s.options.On {
	case 0:
	case '.':
		symbols = []rune("-.")
	default:
		symbols = []rune{'.', s.options.On}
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

func (s *stored) addText(added []answer.Answer) string {
	style := record.LevelStyle{
		Drawn:     s.layout.Format == "grid",
		GameAbove: *cmp.Or(s.layout.Game, new(puzzle.Classic())),
		Respell:   s.inOwnSymbols,
	}
	if len(s.Levels) == 0 {
		return style.Text(added)
	}
	changesGame := s.layout.Game == nil && s.Levels[len(s.Levels)-1].Game != added[0].Game
	if style.Drawn || changesGame {
		return "\n" + style.Text(added)
	}
	return style.Text(added)
}

// ownName returns the pack's name for one of a record's fields.
func (s *stored) ownName(field string) string {
	own := s.layout.Names[field]
	if at := columnNamed(s.layout.Header, field); at >= 0 {
		own = cmp.Or(own, s.layout.Header[at])
	}
	return cmp.Or(s.options.Columns[field], own, field)
}

func columnNamed(header []string, name string) int {
	return slices.IndexFunc(header, func(column string) bool { return pack.FieldName(column) == pack.FieldName(name) })
}

// extras returns, by column, what belongs in those of the pack's fields that records lack.
func (s *stored) extras(a *answer.Answer) map[string]string {
	size, byColumn := a.Game.Size, map[string]string{}
	for field, value := range map[string]any{
		"level": strings.TrimLeft(a.Name, "0"), "size": size, "width": size.Width, "height": size.Height,
		"states": a.Game.States(),
	} {
		if column, has := s.layout.Names[field]; has {
			byColumn[column] = fmt.Sprint(value)
		}
	}
	return byColumn
}

// addCSV returns the rows that were there, widened to any new columns, and the new ones.
func (s *stored) addCSV(added []answer.Answer) (before []byte, rows string) {
	header := slices.Clone(s.layout.Header)
	fields, _ := record.CSVRow(&added[0])
	places := make([]int, len(fields))
	for i, field := range fields {
		if places[i] = columnNamed(header, s.ownName(field)); places[i] < 0 {
			places[i], header = len(header), append(header, s.ownName(field))
		}
	}
	var text strings.Builder
	writer, row := csv.NewWriter(&text), make([]string, len(header))
	writer.Comma = s.layout.Separator
	for i := range added {
		extras := s.extras(&added[i])
		for at, column := range s.layout.Header {
			row[at] = extras[column]
		}
		_, cells := record.CSVRow(&added[i])
		for field, cell := range cells {
			if fields[field] == "board" {
				cell = s.inOwnSymbols(cell)
			}
			row[places[field]] = cell
		}
		_ = writer.Write(row) // a strings.Builder cannot fail
	}
	writer.Flush()
	return s.widened(header[len(s.layout.Header):]), text.String()
}

// widened returns the pack's rows with more columns, which are empty but for their names.
func (s *stored) widened(names []string) (rows []byte) {
	separator, from := string(s.layout.Separator), 0
	for _, row := range s.layout.Rows {
		if row.Offset > s.layout.End || len(names) == 0 {
			break
		}
		rows, from = append(rows, s.text[from:row.Offset]...), row.Offset
		missing := len(s.layout.Header) - row.Fields
		if row.IsHeader {
			rows = append(rows, strings.Repeat(separator, max(0, missing)+1)+strings.Join(names, separator)...)
		} else {
			rows = append(rows, strings.Repeat(separator, max(0, missing+len(names)))...)
		}
	}
	return append(rows, s.text[from:s.layout.End]...)
}

func (s *stored) addJSON(added []answer.Answer) string {
	lines := make([]string, len(added))
	for i := range added {
		var members []string
		for _, member := range s.membersOf(&added[i]) {
			members = append(members, string(marshal(member.Name))+":"+string(member.Value))
		}
		lines[i] = "{" + strings.Join(members, ",") + "}"
	}
	switch {
	case s.layout.Format == "jsonl":
		return strings.Join(lines, "\n") + "\n"
	case s.layout.EmptyArray:
		return "\n" + strings.Join(lines, ",\n")
	}
	return ",\n" + strings.Join(lines, ",\n")
}

// membersOf returns a level's record with the pack's own names, symbols and extra fields.
func (s *stored) membersOf(a *answer.Answer) (members []record.Member) {
	extras := s.extras(a)
	for _, column := range slices.Backward(s.layout.Header) {
		value := extras[column]
		if number, err := strconv.Atoi(value); err == nil {
			members = append(members, record.Member{Name: column, Value: marshal(number)})
		} else if value != "" {
			members = append(members, record.Member{Name: column, Value: marshal(value)})
		}
	}
	for _, member := range record.Members(a) {
		switch member.Name {
		case "board":
			member = record.Member{Name: s.ownName("board"), Value: marshal(s.boardValue(a.Board))}
		case "min_presses":
			member.Name = s.ownName("min_presses")
		}
		members = append(members, member)
	}
	// A record that names no game would be read in that of the pack's own object.
	if s.layout.HasSettings && a.Game.IsPlain() {
		members = append(members, record.Member{Name: s.ownName("game"), Value: marshal(a.GameText())})
	}
	return members
}

// boardValue returns a board as the pack's last record had its own: as text, or as an array of rows.
func (s *stored) boardValue(board puzzle.Board) any {
	if text := s.inOwnSymbols(board.String()); !s.layout.Nested || text != board.String() {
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

func marshal(value any) json.RawMessage {
	text, _ := json.Marshal(value) // plain data cannot fail
	return text
}
