package form

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// drawing is a board or a set of presses as a pack has written it: a symbol for each cell, and what stands between.
type drawing struct {
	digits  string   // of the cells that are written, with _ for a hole
	width   int      // of its rows, counting any holes
	symbols []string // one for each of those digits
	gaps    []string // before each symbol, and after the last
	// omitsHoles says that the rows differ in length, as centred ones do.
	omitsHoles bool
}

// A cell is a word or a JSON value if there are as many of those as cells, and otherwise a character.
var cellPatterns = []*regexp.Regexp{
	regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[^\s,;/|\[\]()]+`),
	regexp.MustCompile(`\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}|\\.|[^\s,;/|\[\]()"']`),
}

func rowsOf(board string) []string { return strings.Split(strings.TrimSuffix(board, "/"), "/") }

// drawingOf finds the cells of a board, as its String has them, in a text that was read as that.
func drawingOf(text, board string) (drawing, bool) {
	rows := rowsOf(board)
	d := drawing{digits: strings.Join(rows, ""), width: len(rows[0])}
	lights, start := strings.ReplaceAll(d.digits, "_", ""), 0
	if name, _, isNamed := strings.Cut(text, "["); isNamed && strings.Contains(name, "=") { // as in b = [1 0]
		start = len(name)
	}
	for _, pattern := range cellPatterns {
		cells := slices.DeleteFunc(pattern.FindAllStringIndex(text, -1), func(cell []int) bool {
			return cell[0] < start || text[cell[0]] == '\\' && cell[1]-cell[0] == len(`\n`)
		})
		if len(cells) != len(d.digits) && len(cells) != len(lights) || len(cells) == 1 && len(d.digits) > 1 {
			continue
		}
		if d.omitsHoles = len(cells) < len(d.digits); d.omitsHoles {
			d.digits = lights
		}
		end := 0
		for _, cell := range cells {
			d.gaps, d.symbols, end = append(d.gaps, text[end:cell[0]]), append(d.symbols, text[cell[0]:cell[1]]),
				cell[1]
		}
		d.gaps = append(d.gaps, text[end:])
		return d, true
	}
	return d, false
}

// alphabet has the symbol for each digit, and for a hole.
type alphabet map[byte]string

// learn adds the symbols of a drawing, unless they are at odds with those that are known.
func (a alphabet) learn(d drawing) {
	own := alphabet{}
	for at, symbol := range d.symbols {
		own[d.digits[at]] = symbol
	}
	for digit, symbol := range own {
		if a[digit] != "" && a[digit] != symbol {
			return
		}
	}
	for digit, symbol := range own {
		a[digit] = symbol
	}
}

// partners has the usual symbol for the other of two states.
var partners = map[string]string{
	"true": "false", "True": "False", "TRUE": "FALSE", "false": "true", "False": "True", "FALSE": "TRUE",
	".": "#", "-": "x", "·": "●", "○": "●", "●": "·", "x": "-",
}

// symbolOf completes the alphabet, for a state that no model has. The user may have named the symbols.
func (a alphabet) symbolOf(digit byte, named prose.Symbols) string {
	known := byte('0')
	for a[known] == "" && known < '9' {
		known++
	}
	core := strings.Trim(a[known], `"`)
	like := func(symbol string) string { return strings.Replace(a[known], core, symbol, 1) }
	isWord := len(core) > len("●") && core[0] != '\\' && core[0] != known
	switch {
	case a[digit] != "":
		return a[digit]
	case digit == '_' && (isWord || core[0] == known && a['[']+a[known] == "["+core):
		return a.symbolOf('0', named) // Where cells are numbers or flags, the game says where the holes are.
	case digit == '_':
		return like("_")
	case named != "" && int(digit-'0') < len([]rune(named)) && strings.EqualFold(core, named.State(int(known-'0'))):
		return like(named.State(int(digit - '0')))
	case strings.HasPrefix(core, string(known)):
		return like(string(digit) + core[1:])
	case digit > '1':
		return ""
	}
	return like(cmp.Or(partners[core], map[byte]string{'0': ".", '1': "#"}[digit]))
}

// redraw writes another board with the drawing's gaps, or returns "" if a state has no symbol.
func (d drawing) redraw(board string, symbolOf func(digit byte) string) string {
	rows := rowsOf(board)
	digits, gaps := strings.Join(rows, ""), d.gaps
	if d.omitsHoles {
		digits = strings.ReplaceAll(digits, "_", "")
	}
	if len(digits) != len(d.digits) || len(rows[0]) != d.width {
		digits, gaps = strings.Join(rows, ""), d.gapsFor(len(rows[0]), len(rows))
	}
	var text strings.Builder
	symbols := alphabet{}
	for at, digit := range []byte(digits) {
		if symbols[digit] == "" {
			if symbols[digit] = symbolOf(digit); symbols[digit] == "" {
				return ""
			}
		}
		text.WriteString(gaps[at])
		text.WriteString(symbols[digit])
	}
	return text.String() + gaps[len(digits)]
}

// gapsFor lays out a board of another size.
func (d drawing) gapsFor(width, height int) []string {
	first, last := d.gaps[0], d.gaps[len(d.symbols)]
	inRow, betweenRows := d.innerGaps()
	if !strings.Contains(first, "[") && betweenRows == "/" {
		if last = ""; height == 1 {
			last = "/"
		}
	}
	gaps := slices.Repeat([]string{inRow}, width*height+1)
	for row := 1; row < height; row++ {
		gaps[row*width] = betweenRows
	}
	gaps[0], gaps[width*height] = first, last
	return gaps
}

// innerGaps returns what parts two cells and two rows. A single row or column shows only one of those.
func (d drawing) innerGaps() (inRow, betweenRows string) {
	first, last, inner := d.gaps[0], d.gaps[len(d.symbols)], d.gaps[1:len(d.symbols)]
	isArray := strings.Contains(first, "[")
	switch {
	case d.width > 1 && len(inner) > 0:
		inRow = inner[0]
	case isArray && !strings.HasSuffix(first, `"`):
		inRow = ","
	}
	switch other := slices.IndexFunc(inner, func(gap string) bool { return gap != inRow }); {
	case len(d.symbols) > d.width && !d.omitsHoles:
		return inRow, inner[d.width-1]
	case other >= 0:
		return inRow, inner[other]
	case !isArray:
		return inRow, "/"
	case strings.Count(first, "[") == 1 && !strings.HasSuffix(first, `"`): // It is flat.
		return inRow, inRow
	}
	return inRow, betweenItems(first, last)
}

// betweenItems returns what parts two items of an array, from what stands before and after its only one.
func betweenItems(before, after string) string {
	_, before, _ = strings.Cut(before, "[")
	return strings.TrimRight(after[:max(0, strings.LastIndex(after, "]"))], " \t\r\n") + "," + before
}

// cellsLike writes a board's text as the first of some models has its own, which boardOf returns.
func cellsLike(board string, named prose.Symbols, models []Model, boardOf func(Model) string) (textfile.Value, bool) {
	first, isDrawn := drawingOf(models[0].Trimmed(), boardOf(models[0]))
	if !isDrawn {
		return textfile.Value{}, false
	}
	symbols := alphabet{}
	if symbols.learn(first); strings.Contains(first.gaps[0], "[") && !strings.HasSuffix(first.gaps[0], `"`) {
		symbols['['] = "["
	}
	text := first.redraw(board, func(digit byte) string {
		for ; symbols[digit] == "" && len(models) > 1; models = slices.Delete(slices.Clone(models), 1, 2) {
			other, isDrawn := drawingOf(models[1].Trimmed(), boardOf(models[1]))
			if isDrawn && other.gaps[0] == first.gaps[0] && models[1].Level.Symbols == models[0].Level.Symbols {
				symbols.learn(other)
			}
		}
		return symbols.symbolOf(digit, named)
	})
	return textfile.Value{Text: text, IsText: models[0].IsText}, text != ""
}

func (f Field) boardLike(models []Model) (textfile.Value, bool) {
	board := f.Level.Board.String()
	if len(models) == 0 {
		return textfile.Value{Text: f.Level.Symbols.Board(board), IsText: true}, true
	}
	return cellsLike(board, models[0].Level.NamedSymbols(), models,
		func(m Model) string { return m.Level.Board.String() })
}

// patternLike writes a goal or a shape, which may be a word or a board.
func (f Field) patternLike(models []Model) (textfile.Value, bool) {
	boardOf := func(game puzzle.Game) string {
		if f.Name == "goal" {
			return game.Goal().String()
		}
		return strings.NewReplacer("0", "1", "_", "0").Replace(game.Dark().String())
	}
	cell, symbols := f.cell(), prose.Symbols("")
	if len(models) > 0 && f.Name == "goal" && models[0].Level.Game.States() == f.Level.Game.States() {
		symbols = models[0].Level.Symbols
	}
	if len(models) > 0 && (f.Name == "shape" || !f.Level.Game.GoalIsAnyState()) && !isWord.MatchString(models[0].Text) {
		written, fits := cellsLike(boardOf(f.Level.Game), symbols, models,
			func(m Model) string { return boardOf(m.Level.Game) })
		if fits {
			return written, true
		}
	}
	if cell.Text != "" && !isWord.MatchString(cell.Text) {
		cell = plain(symbols.Board(cell.Text))
	}
	return f.cellLike(cell, models)
}

var isWord = regexp.MustCompile(`^(?i)\s*(all )?(on|off|same)\s*$`)
