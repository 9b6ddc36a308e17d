package record

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/pack"
	"lightsout/puzzle"
)

// inOwnSymbols writes a board as the pack does, if it has its own symbol for on.
func (s *Stored) inOwnSymbols(board string) string {
	if s.options.On == 0 {
		return board
	}
	on, off := string(s.options.On), "."
	if on == off {
		off = "-"
	}
	return strings.NewReplacer("1", on, "●", on, "0", off, "·", off).Replace(board)
}

func (s *Stored) addText(records []Record) string {
	var text strings.Builder
	out, drawn := bufio.NewWriter(&text), s.layout.Format == "grid"
	if len(s.Levels) > 0 && (drawn || s.layout.Game == nil && s.Levels[len(s.Levels)-1].Game != records[0].Game) {
		out.WriteString("\n")
	}
	lay := levelLayout(drawn, *cmp.Or(s.layout.Game, new(puzzle.Classic())), s.inOwnSymbols)
	for i := range records {
		_ = lay(out, i, &records[i]) // neither this layout nor a strings.Builder can fail
	}
	_ = out.Flush()
	return text.String()
}

// ownName returns the pack's name for one of a record's fields.
func (s *Stored) ownName(field string) string {
	own := map[string]string{"board": s.layout.BoardName, "min_presses": s.layout.ClaimName}[field]
	if at := slices.IndexFunc(s.layout.Header, func(name string) bool { return pack.FieldName(name) == field }); at >= 0 {
		own = cmp.Or(own, s.layout.Header[at])
	}
	return cmp.Or(s.options.Columns[field], own, field)
}

// extra returns what belongs in a column of the pack that records lack, or "".
func extra(column string, record *Record) string {
	if pack.IsNumbering(column) {
		return strings.TrimLeft(record.Name, "0")
	}
	size := record.Game.Size
	width, height := strconv.Itoa(size.Width), strconv.Itoa(size.Height)
	return map[string]string{
		"size": size.String(), "width": width, "cols": width, "columns": width, "height": height, "rows": height,
		"states": strconv.Itoa(record.Game.States()),
	}[pack.FieldName(column)]
}

// addCSV returns the rows that were there, widened to any new columns, and the new ones.
func (s *Stored) addCSV(records []Record) (before []byte, added string) {
	header, separator := slices.Clone(s.layout.Header), string(s.layout.Separator)
	withGame := !records[0].Game.IsPlain()
	var places []int
	for _, field := range csvHeader(Questions{Game: withGame}) {
		own := s.ownName(field)
		at := slices.IndexFunc(header, func(name string) bool { return pack.FieldName(name) == pack.FieldName(own) })
		if at < 0 {
			at, header = len(header), append(header, own)
		}
		places = append(places, at)
	}
	from, had := 0, len(s.layout.Header)
	for _, row := range s.layout.Rows {
		if row.Offset > s.layout.End || len(header) == had {
			break
		}
		before, from = append(before, s.text[from:row.Offset]...), row.Offset
		if row.IsHeader {
			before = append(before, strings.Repeat(separator, max(0, had-row.Fields)+1)+strings.Join(header[had:], separator)...)
		} else {
			before = append(before, strings.Repeat(separator, max(0, len(header)-row.Fields))...)
		}
	}
	before = append(before, s.text[from:s.layout.End]...)

	var text strings.Builder
	rows, row := csv.NewWriter(&text), make([]string, len(header))
	rows.Comma = s.layout.Separator
	for i := range records {
		for at, column := range header[:had] {
			row[at] = extra(column, &records[i])
		}
		fields := appendCSV(nil, &records[i], withGame)
		fields[1] = s.inOwnSymbols(fields[1])
		for field, at := range places {
			row[at] = fields[field]
		}
		_ = rows.Write(row) // a strings.Builder cannot fail
	}
	rows.Flush()
	return before, text.String()
}

func (s *Stored) addJSON(records []Record) string {
	key := func(name string) string {
		text, _ := json.Marshal(name)
		return string(text) + ":"
	}
	lines := make([]string, len(records))
	for i := range records {
		d := jsonOf(&records[i])
		text, _ := json.Marshal(d) // plain data cannot fail
		board := strconv.Quote(s.inOwnSymbols(d.Board))
		if s.layout.Nested && s.options.On == 0 {
			board = nested(d.Board)
		}
		lines[i] = strings.NewReplacer(
			`"board":"`+d.Board+`"`, key(s.ownName("board"))+board, `"min_presses":`, key(s.ownName("min_presses")),
		).Replace(string(text))
		for _, column := range s.layout.Header {
			if value := extra(column, &records[i]); value != "" {
				if _, err := strconv.Atoi(value); err != nil {
					value = strconv.Quote(value)
				}
				lines[i] = "{" + key(column) + value + "," + lines[i][1:]
			}
		}
	}
	switch {
	case s.layout.Format == "jsonl":
		return strings.Join(lines, "\n") + "\n"
	case s.layout.EmptyArray:
		return "\n" + strings.Join(lines, ",\n")
	}
	return ",\n" + strings.Join(lines, ",\n")
}

// nested writes a board's text as a JSON array of rows.
func nested(board string) string {
	var rows []string
	for row := range strings.SplitSeq(strings.TrimSuffix(board, "/"), "/") {
		rows = append(rows, "["+strings.ReplaceAll(strings.Join(strings.Split(row, ""), ","), "_", `"_"`)+"]")
	}
	return "[" + strings.Join(rows, ",") + "]"
}
