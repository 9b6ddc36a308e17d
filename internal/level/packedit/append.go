package packedit

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/form"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// Pack is a File that has been read, to add levels to.
type Pack struct {
	*File
	Levels []pack.Level // without their Input
	// Others are all the levels of the file, if --levels names only some.
	Others []pack.Level
	// Blank names the user's own fields of JSON, which the new levels have empty.
	Blank []string

	layout pack.Layout
	latest []pack.Level // the last few, which show how the pack is written
	wanted []uint64
	// boardNumbers counts the levels whose column called number has their board's, as a record does.
	boardNumbers int
	highest      map[labelKind]int
	holdsOthers  map[string]bool // of each column that is named as a claim, but holds such things as lists
}

// labelKind is the names, or the ids, that have the same text before their number.
type labelKind struct{ field, stem string }

// Read reads the whole pack.
func (f *File) Read() (*Pack, error) {
	// One level may not show all the symbols, or what parts two presses.
	const mostModels = 32
	p, e := &Pack{File: f, highest: map[labelKind]int{}, holdsOthers: map[string]bool{}}, new(edit)
	err := f.eachLevel(p.layout.Text, func(level pack.Level) {
		p.latest = append(p.latest[max(0, len(p.latest)+1-mostModels):], level)
		p.wanted = append(p.wanted, e.fingerprint(&level, nil))
		if level.Input != nil {
			number := level.Input.Own("number")
			if number != nil && number.Trimmed() == level.Game.Number(level.Game.Digits(level.Board)).String() {
				p.boardNumbers++
			}
			level.Input.NonClaims(func(name string) bool { p.holdsOthers[name] = true; return true })
		}
		p.Levels = append(p.Levels, p.counted(level))
	})
	if err == nil && f.options.Levels != nil {
		whole := *f
		whole.options.Levels, whole.say = nil, nil
		// Without the paths the file may well be in doubt, and then it has no others to keep clear of.
		_ = whole.eachLevel(pack.Text, func(level pack.Level) { p.Others = append(p.Others, p.counted(level)) })
	}
	return p, err
}

// counted notes the numbers in a level's name and id, and returns it without what is needed only of the latest.
func (p *Pack) counted(level pack.Level) pack.Level {
	for field, text := range map[string]string{"name": level.Name, "level": level.ID} {
		if label, isNumbered := form.LabelOf(text); isNumbered {
			kind := labelKind{field, label.Stem}
			p.highest[kind] = max(p.highest[kind], label.Number)
		}
	}
	level.Input, level.Claims = nil, nil
	return level
}

func (p *Pack) hasBoardNumbers() bool { return p.boardNumbers > 0 && p.boardNumbers == len(p.Levels) }

// Game returns what the objects around the last levels of a JSON pack say of their game.
func (p *Pack) Game() puzzle.Spec { return p.layout.OuterGame }

// Format returns the format that new levels are written in. The one asked for must be "" or the pack's own.
func (p *Pack) Format(asked string) (string, error) {
	if extension := strings.ToLower(filepath.Ext(p.path)); slices.Contains(record.OtherExtensions, extension) {
		return "", fmt.Errorf("cannot add to %s: a pack is text, CSV or JSON, not %s", p.path, extension)
	}
	if paths := p.layout.Paths; len(paths) > 1 {
		return "", fmt.Errorf("%s has levels in %s; say which to add to, as with --levels %s", p.path,
			strings.Join(paths, " and "), prose.ForShell(paths[len(paths)-1]))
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
		if id, _ := strconv.Atoi(level.ID); id != 0 && !areBoardNumbers {
			number = id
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
		splices, err = p.writeRows(&added, levels)
	default:
		err = p.writeItems(&added, levels)
	}
	if err != nil {
		return fmt.Errorf("cannot add to %s: %w", p.path, err)
	}

	return p.edit(func(e *edit) error {
		e.firstAdded, e.added = min(p.layout.LevelsBefore, len(p.wanted)), len(levels)
		e.wanted = slices.Clone(p.wanted[:e.firstAdded])
		for _, level := range levels {
			e.wanted = append(e.wanted, e.fingerprint(&pack.Level{Game: level.Game, Board: level.Board}, nil))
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
		return cmp.Or(err, e.splice(splice{text: lineEnd.ReplaceAllLiteralString(text, p.lineEnd)}))
	})
}

func (p *Pack) writeText(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	game, gameAbove := levels[0].Game, *cmp.Or(p.layout.Game, new(puzzle.Classic()))
	style := record.LevelStyle{IsDrawn: options.Format == "grid", Symbols: options.Symbols}
	switch {
	case p.layout.Symbols != "" && game == gameAbove:
		style.Symbols = p.layout.Symbols
	case options.On != 0:
		style.Symbols = prose.SymbolsWithOn(options.On)
	}
	style.NamesGame = func(puzzle.Game) bool { return game != gameAbove || style.Symbols != p.layout.Symbols }

	// Frames and labels have been taken off a board's text, so one that had them is no model.
	if models := p.boardModels(); len(models) > 0 && !strings.Contains(models[0].Text, "/\n") &&
		!strings.Contains(models[0].Text, "=") && style.Symbols == models[0].Level.NamedSymbols() {
		style.Spell = func(a *answer.Answer) (string, bool) {
			written, fits := form.Field{Name: "board", Level: a}.Like(models...)
			return written.Text, fits
		}
	}

	// A blank line ends the list or the grid above.
	if last := len(p.Levels) - 1; last >= 0 && (style.IsDrawn || p.layout.Game == nil && p.Levels[last].Game != game) {
		to.WriteString("\n")
	}
	return style.NewWriter(to).WriteAnswers(levels)
}

// writeFirstRecords gives the usual fields to the records of a pack that has none yet.
func (p *Pack) writeFirstRecords(to *strings.Builder, levels []answer.Answer, options record.Options) error {
	if !p.layout.IsEmptyArray {
		return record.NewAnswerWriter(to, options).WriteAnswers(levels)
	}
	var array strings.Builder
	err := record.NewAnswerWriter(&array, options).WriteAnswers(levels)
	to.WriteString(strings.TrimSuffix(strings.TrimPrefix(array.String(), "["), "\n]\n"))
	return err
}

// writeRows writes CSV, and returns the splices that give the rows above any column that the new ones need.
func (p *Pack) writeRows(to *strings.Builder, levels []answer.Answer) (splices []splice, err error) {
	added, err := p.rowsFor(levels)
	if err != nil {
		return nil, err
	}
	columns, separator := added.columns, string(p.layout.Header.Separator)
	left, between, right := "", separator, "\n"
	if p.layout.IsFramed {
		left, between, right = "| ", " | ", " |\n"
	}
	cells := make([]string, len(columns))
	for _, row := range added.rows {
		for at, value := range row {
			cells[at] = csvCell(value.Text, p.layout.Header.Separator)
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
	return splices, nil
}

// writeItems writes JSON, as the items of an array or one to a line.
func (p *Pack) writeItems(to *strings.Builder, levels []answer.Answer) error {
	added, err := p.rowsFor(levels)
	if err != nil {
		return err
	}
	for _, row := range added.rows {
		item := asJSON(row[0])
		if p.layout.Header != nil {
			item = p.objectLikeLast(added.columns, row)
		}
		if p.layout.Format == "jsonl" {
			to.WriteString(item + "\n")
		} else {
			to.WriteString("," + p.layout.Indent + item)
		}
	}
	return nil
}

// firstMember matches an object up to its first value, and takes the white space around that value's key.
var firstMember = regexp.MustCompile(`^\{(\s*)"(?:[^"\\]|\\.)*"(\s*:(\s*))`)

// objectLikeLast is the text of the last level, with other values in their places. It so has the same keys and layout.
func (p *Pack) objectLikeLast(columns []column, row []textfile.Value) string {
	last, model := p.latest[len(p.latest)-1].Input, p.layout.Last
	var splices []splice
	isFilled := make([]bool, len(last.Values))
	for at, old := range last.Values {
		parent := last.Parent(at)
		if isFilled[at] = columns[at].field != ""; parent >= 0 && isFilled[parent] {
			isFilled[at] = true
		} else if (isFilled[at] || !last.HasMembers(at)) && old.Offset > model.Start && old.End < model.End() {
			splices = append(splices, splice{old.Offset - model.Start, old.End - model.Start, asJSON(row[at])})
			if name := columns[at].name; !isFilled[at] && !slices.Contains(p.Blank, name) {
				p.Blank = append(p.Blank, name)
			}
		}
	}
	slices.SortFunc(splices, func(a, b splice) int { return a.start - b.start })
	gaps, end := firstMember.FindStringSubmatch(model.Text),
		len(strings.TrimRight(model.Text[:len(model.Text)-1], " \t\r\n"))
	for at := len(last.Values); at < len(columns); at++ {
		member := "," + cmp.Or(gaps[1], gaps[3]) + jsontree.Quote(columns[at].name) + gaps[2] + asJSON(row[at])
		splices = append(splices, splice{end, end, member})
	}

	var text strings.Builder
	copied := 0
	for _, s := range splices {
		text.WriteString(model.Text[copied:s.start] + s.text)
		copied = s.end
	}
	return text.String() + model.Text[copied:]
}

// asJSON keeps the white space inside a list or an object.
func asJSON(value textfile.Value) string {
	if value.IsText {
		return jsontree.Quote(value.Text)
	}
	return cmp.Or(value.Text, "null")
}
