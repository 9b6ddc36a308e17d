package packedit

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Pack is a File that has been read, to add levels to.
type Pack struct {
	*File
	Levels []pack.Level // of which only the last keeps its Input

	layout pack.Layout
	wanted []uint64
	// boardNumbers counts the levels whose column called number has their board's, as a record does.
	boardNumbers int
}

// Read reads the whole pack.
func (f *File) Read() (*Pack, error) {
	p, e := &Pack{File: f}, new(edit)
	return p, f.eachLevel(p.layout.Read, func(level pack.Level) error {
		if len(p.Levels) > 0 {
			p.Levels[len(p.Levels)-1].Input = nil
		}
		for at := 0; level.Input != nil && at < len(level.Input.Names); at++ {
			if pack.FieldName(level.Input.Name(at)) == "number" &&
				level.Input.Values[at].Trimmed() == level.Game.Number(level.Game.Digits(level.Board)).String() {
				p.boardNumbers++
			}
		}
		p.Levels, p.wanted = append(p.Levels, level), append(p.wanted, e.fingerprint(level, nil))
		return nil
	})
}

func (p *Pack) hasBoardNumbers() bool { return p.boardNumbers > 0 && p.boardNumbers == len(p.Levels) }

// Game returns what the objects around the last levels of a JSON pack say of their game.
func (p *Pack) Game() puzzle.Spec { return p.layout.OuterGame }

// Format returns the format that new levels are written in. The one asked for must be "" or the pack's own.
func (p *Pack) Format(asked string) (string, error) {
	if extension := strings.ToLower(filepath.Ext(p.path)); slices.Contains(record.OtherExtensions, extension) {
		return "", fmt.Errorf("cannot add to %s: a pack is text, CSV or JSON, not %s", p.path, extension)
	}
	if p.layout.End == pack.NoList {
		return "", fmt.Errorf("cannot add to %s, whose levels are in no list", p.path)
	}
	ifNew, own := cmp.Or(asked, record.ExtensionOf(p.path)), p.layout.Format
	switch last := len(p.Levels) - 1; {
	case own == "csv" && p.layout.Header.Separator == '\t' && asked != "csv":
		own = "tsv"
	case own != "text":
	case p.isBlank && slices.Contains(record.PackFormats, ifNew), last < 0 && (ifNew == "jsonl" || ifNew == "grid"):
		own = ifNew
	case last >= 0 && (p.layout.IsDrawn || p.Levels[last].Name != ""):
		own = "grid"
	}
	if asked != "" && asked != own {
		return "", fmt.Errorf("%s is in the format %s, not %s; leave out --format", p.path, own, asked)
	}
	return own, nil
}

var lastNumber = regexp.MustCompile(`(\d{1,9})\D*$`)

// LastNumber returns the number that new levels go on from: the count of levels, or any larger number that a level
// has, in its name or in a column. So no name repeats.
func (p *Pack) LastNumber() int {
	most, areBoardNumbers := 0, p.hasBoardNumbers()
	for _, level := range p.Levels {
		number := most + 1
		if level.Number != 0 && !areBoardNumbers {
			number = level.Number
		} else if match := lastNumber.FindStringSubmatch(level.Name); match != nil {
			number, _ = strconv.Atoi(match[1])
		}
		most = max(most, number)
	}
	return max(most, len(p.Levels))
}

// Append adds levels of one game after the pack's last, in its Format.
func (p *Pack) Append(levels []answer.Answer, options record.Options) error {
	if len(levels) == 0 {
		return nil
	}
	var added strings.Builder
	var splices []splice
	var err error
	switch hasColumns := p.layout.Header != nil || len(p.Levels) > 0; {
	case record.NeedsOnlyLevels(options.Format):
		err = p.writeText(&added, levels, options)
	case !hasColumns:
		err = p.writeFirstRecords(&added, levels, options)
	case p.layout.Format == "csv":
		splices = p.writeRows(&added, levels)
	default:
		p.writeItems(&added, levels)
	}
	if err != nil {
		return err
	}

	return p.edit(func(e *edit) error {
		e.firstAdded, e.added = min(p.layout.LevelsBefore, len(p.wanted)), len(levels)
		e.wanted = slices.Clone(p.wanted[:e.firstAdded])
		for _, level := range levels {
			e.wanted = append(e.wanted, e.fingerprint(pack.Level{Game: level.Game, Board: level.Board}, nil))
		}
		e.wanted = append(e.wanted, p.wanted[e.firstAdded:]...)
		for _, s := range splices {
			err = cmp.Or(err, e.splice(s))
		}
		err, text := cmp.Or(err, e.copyTo(p.layout.End)), added.String()
		if p.layout.Format != "json" && e.isInLine {
			text = "\n" + text
		} else if p.layout.IsEmptyArray {
			text = strings.TrimPrefix(text, ",")
		}
		return cmp.Or(err, e.splice(splice{text: strings.ReplaceAll(text, "\n", p.lineEnd)}))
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

func (p *Pack) writeText(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	game, gameAbove := levels[0].Game, *cmp.Or(p.layout.Game, new(puzzle.Classic()))
	style := record.LevelStyle{IsDrawn: options.Format == "grid", Symbols: options.Symbols}
	switch {
	case p.layout.Symbols != "" && game == gameAbove:
		style.Symbols = p.layout.Symbols
	case options.On != 0:
		style.Symbols = symbolsWithOn(options.On)
	}
	style.NamesGame = func(puzzle.Game) bool { return game != gameAbove || style.Symbols != p.layout.Symbols }

	// A blank line ends the list or the grid above.
	if last := len(p.Levels) - 1; last >= 0 && (style.IsDrawn || p.layout.Game == nil && p.Levels[last].Game != game) {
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
func (p *Pack) writeFirstRecords(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	if !p.layout.IsEmptyArray {
		return record.NewAnswerWriter(to, options).WriteAll(each(levels))
	}
	var array strings.Builder
	err := record.NewAnswerWriter(&array, options).WriteAll(each(levels))
	to.WriteString(strings.TrimSuffix(strings.TrimPrefix(array.String(), "["), "\n]\n"))
	return err
}

// writeRows writes CSV, and returns the splices that give the rows above any column that the new ones need.
func (p *Pack) writeRows(to *strings.Builder, levels []answer.Answer) (splices []splice) {
	columns, separator := p.columnsFor(levels), string(p.layout.Header.Separator)
	left, between, right := "", separator, "\n"
	if p.layout.IsFramed {
		left, between, right = "| ", " | ", " |\n"
	}
	cells := make([]string, len(columns))
	for i := range levels {
		for at, c := range columns {
			if c.cell != nil {
				cells[at] = csvCell(c.cell(&levels[i]).Text, p.layout.Header.Separator)
			}
		}
		to.WriteString(left + strings.Join(cells, between) + right)
	}

	for _, row := range p.layout.Rows {
		if len(columns) == len(p.layout.Header.Names) || row.Offset > p.layout.End {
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
func (p *Pack) writeItems(to *strings.Builder, levels []answer.Answer) {
	columns := slices.DeleteFunc(p.columnsFor(levels), func(c column) bool { return c.cell == nil })
	members := make([]string, len(columns))
	for i := range levels {
		for at, c := range columns {
			members[at] = jsontree.Quote(c.name) + ":" + c.cell(&levels[i]).JSON
		}
		switch item := "{" + strings.Join(members, ",") + "}"; {
		case p.layout.Format == "jsonl":
			to.WriteString(item + "\n")
		case p.layout.Header == nil && len(columns) == 1: // The pack lists bare boards.
			to.WriteString(",\n" + columns[0].cell(&levels[i]).JSON)
		default:
			to.WriteString(",\n" + item)
		}
	}
}
