package packedit

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/answer"
	"lightsout/internal/pack"
	"lightsout/internal/record"
	"lightsout/puzzle"
)

// inOwnSymbols writes a board as the pack does, if it has its own symbol for on.
func (s *stored) inOwnSymbols(board string) string {
	if s.options.On == 0 {
		return board
	}
	on, off := string(s.options.On), "."
	if on == off {
		off = "-"
	}
	return strings.NewReplacer("1", on, "●", on, "0", off, "·", off).Replace(board)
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
	own := map[string]string{"board": s.layout.BoardName, "min_presses": s.layout.ClaimName}[field]
	if at := columnNamed(s.layout.Header, field); at >= 0 {
		own = cmp.Or(own, s.layout.Header[at])
	}
	return cmp.Or(s.options.Columns[field], own, field)
}

func columnNamed(header []string, name string) int {
	return slices.IndexFunc(header, func(column string) bool { return pack.FieldName(column) == pack.FieldName(name) })
}

// extra returns what belongs in a column of the pack that records lack, or "".
func extra(column string, a *answer.Answer) string {
	if pack.IsNumbering(column) {
		return strings.TrimLeft(a.Name, "0")
	}
	size := a.Game.Size
	width, height := strconv.Itoa(size.Width), strconv.Itoa(size.Height)
	return map[string]string{
		"size": size.String(), "width": width, "cols": width, "columns": width, "height": height, "rows": height,
		"states": strconv.Itoa(a.Game.States()),
	}[pack.FieldName(column)]
}

// addCSV returns the rows that were there, widened to any new columns, and the new ones.
func (s *stored) addCSV(added []answer.Answer) (before []byte, rows string) {
	withGame := !added[0].Game.IsPlain()
	header, fields := slices.Clone(s.layout.Header), record.CSVHeader(withGame)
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
		for at, column := range s.layout.Header {
			row[at] = extra(column, &added[i])
		}
		for field, cell := range record.CSVRow(&added[i], withGame) {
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
	for _, column := range slices.Backward(s.layout.Header) {
		value := extra(column, a)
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
	return members
}

// boardValue returns a board as the pack's last record had its own: as text, or as an array of rows.
func (s *stored) boardValue(board puzzle.Board) any {
	if !s.layout.Nested || s.options.On != 0 {
		return s.inOwnSymbols(board.String())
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
