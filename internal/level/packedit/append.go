package packedit

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Format returns the format that new levels are written in. The one asked for must be "" or the pack's own.
func (f *File) Format(asked string) (string, error) {
	if extension := strings.ToLower(filepath.Ext(f.path)); slices.Contains(record.OtherExtensions, extension) {
		return "", fmt.Errorf("cannot add to %s: a pack is text, CSV or JSON, not %s", f.path, extension)
	}
	ifNew, own := cmp.Or(asked, record.ExtensionOf(f.path)), f.layout.Format
	switch last := len(f.Levels) - 1; {
	case own == "csv" && f.layout.Header.Separator == '\t' && asked != "csv":
		own = "tsv"
	case own != "text":
	case f.isBlank() && slices.Contains(record.PackFormats, ifNew), last < 0 && (ifNew == "jsonl" || ifNew == "grid"):
		own = ifNew
	case last >= 0 && (f.layout.IsDrawn || f.Levels[last].Name != ""):
		own = "grid"
	}
	if asked != "" && asked != own {
		return "", fmt.Errorf("%s is in the format %s, not %s; leave out --format", f.path, own, asked)
	}
	return own, nil
}

func (f *File) isBlank() bool { return len(bytes.TrimSpace(f.text)) == 0 }

var lastNumber = regexp.MustCompile(`(\d{1,9})\D*$`)

// LastNumber returns the number that new levels go on from: that of the last level or in its name, or else
// the count of levels. It goes past any larger one, so that no name repeats.
func (f *File) LastNumber() int {
	most, areBoardNumbers := 0, f.hasBoardNumbers()
	for _, level := range f.Levels {
		number := most + 1
		if level.Number != 0 && !areBoardNumbers {
			number = level.Number
		} else if match := lastNumber.FindStringSubmatch(level.Name); match != nil {
			number, _ = strconv.Atoi(match[1])
		}
		most = max(most, number)
	}
	return most
}

// Append adds levels of one game after the pack's last, in its Format.
func (f *File) Append(levels []answer.Answer, options record.Options) error {
	if len(levels) == 0 {
		return nil
	}
	var added strings.Builder
	var splices []splice
	var err error
	switch hasColumns := f.layout.Header != nil || len(f.Levels) > 0; {
	case record.NeedsOnlyLevels(options.Format):
		err = f.writeText(&added, levels, options)
	case !hasColumns:
		err = f.writeFirstRecords(&added, levels, options)
	case f.layout.Format == "csv":
		splices = f.writeRows(&added, levels)
	default:
		f.writeItems(&added, levels)
	}
	if err != nil {
		return err
	}

	end, text := f.layout.End, added.String()
	if f.layout.Format != "json" && end > 0 && f.text[end-1] != '\n' && f.text[end-1] != '\r' {
		text = "\n" + text
	}
	return f.edit(append(splices, splice{end, end, text}), len(f.Levels)+len(levels),
		func(i int, level pack.Level) bool {
			if i < len(f.Levels) {
				return isSameLevel(level, f.Levels[i])
			}
			return isSameLevel(level, levels[i-len(f.Levels)].Level)
		})
}

func each(levels []answer.Answer) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		for _, level := range levels {
			if !yield(level, nil) {
				return
			}
		}
	}
}

func (f *File) writeText(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	game, gameAbove := levels[0].Game, *cmp.Or(f.layout.Game, new(puzzle.Classic()))
	style := record.LevelStyle{IsDrawn: options.Format == "grid", Symbols: options.Symbols}
	switch {
	case f.layout.Symbols != "" && game == gameAbove:
		style.Symbols = f.layout.Symbols
	case options.On != 0:
		style.Symbols = symbolsWithOn(options.On)
	}
	style.NamesGame = func(puzzle.Game) bool { return game != gameAbove || style.Symbols != f.layout.Symbols }

	// A blank line ends the list or the grid above.
	if last := len(f.Levels) - 1; last >= 0 && (style.IsDrawn || f.layout.Game == nil && f.Levels[last].Game != game) {
		to.WriteString("\n")
	}
	return style.NewWriter(to).WriteAll(each(levels))
}

func symbolsWithOn(on rune) prose.Symbols {
	if on == '.' {
		return "-."
	}
	return prose.Symbols("." + string(on))
}

// writeFirstRecords gives the usual fields to the records of a pack that has none yet.
func (f *File) writeFirstRecords(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	if !f.layout.IsEmptyArray {
		return record.NewAnswerWriter(to, options).WriteAll(each(levels))
	}
	var array strings.Builder
	err := record.NewAnswerWriter(&array, options).WriteAll(each(levels))
	to.WriteString(strings.TrimSuffix(strings.TrimPrefix(array.String(), "["), "\n]\n"))
	return err
}

// writeRows writes CSV, and returns the splices that give the rows above any column that the new ones need.
func (f *File) writeRows(to *strings.Builder, levels []answer.Answer) (splices []splice) {
	columns, separator := f.columnsFor(levels), string(f.layout.Header.Separator)
	left, between, right := "", separator, "\n"
	if f.layout.IsFramed {
		left, between, right = "| ", " | ", " |\n"
	}
	cells := make([]string, len(columns))
	for i := range levels {
		for at, c := range columns {
			if c.cell != nil {
				cells[at] = record.QuoteCell(c.cell(&levels[i]).CSV, separator[0])
			}
		}
		to.WriteString(left + strings.Join(cells, between) + right)
	}

	for _, row := range f.layout.Rows {
		if len(columns) == len(f.layout.Header.Names) || row.Offset > f.layout.End {
			break
		}
		text := ""
		for _, c := range columns[min(row.Fields, len(columns)):] {
			text += separator + map[pack.RowKind]string{pack.HeaderRow: c.name, pack.RuleRow: "---"}[row.Kind]
		}
		splices = append(splices, splice{row.Offset, row.Offset, text})
	}
	return splices
}

// writeItems writes JSON, as the items of an array or one to a line.
func (f *File) writeItems(to *strings.Builder, levels []answer.Answer) {
	columns := slices.DeleteFunc(f.columnsFor(levels), func(c column) bool { return c.cell == nil })
	members := make([]string, len(columns))
	for i := range levels {
		for at, c := range columns {
			members[at] = jsontext.Quote(c.name) + ":" + c.cell(&levels[i]).JSON
		}
		switch item := "{" + strings.Join(members, ",") + "}"; {
		case f.layout.Format == "jsonl":
			to.WriteString(item + "\n")
		case f.layout.Header == nil && len(columns) == 1: // The pack lists bare boards.
			to.WriteString(",\n" + columns[0].cell(&levels[i]).JSON)
		default:
			to.WriteString(",\n" + item)
		}
	}
}
