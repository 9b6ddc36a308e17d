package pack

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// GameComment starts the line that names the game of the boards below it.
const GameComment = "# game:"

type line struct {
	number int
	text   string
}

// textReader sorts lines into boards of one line, grids of several, and the words above them.
type textReader struct {
	*sink
	lines        *lines
	flags, given Options // without and with the latest game comment

	heading *line  // words that no board has followed yet
	rows    []line // lines that each hold one run of cells: a grid, or flattened boards
	pending *Level // a one-line board whose heading is its name, unless a list follows

	started   bool // a board has been read
	inBlock   bool // one has been read since the last blank line
	inList    bool // the line above was a whole board
	lastNamed bool
}

func readText(input *lines, given Options, out *sink) {
	r := &textReader{sink: out, lines: input, flags: given, given: given}
	for !r.stopped {
		raw, err := input.next()
		if err != nil {
			r.finish(err)
			return
		}
		if !r.started && len(r.rows) == 0 {
			if header, ok := parseHeader(raw); ok {
				readCSV(input, header, r.given, out)
				return
			}
		}
		r.take(line{input.number, tidy(raw)})
	}
}

// tidy removes what a spreadsheet adds around a single column.
func tidy(text string) string {
	text = strings.TrimRight(strings.TrimSpace(text), ", \t")
	if len(text) >= 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	if strings.HasSuffix(text, ";;") {
		text = strings.TrimRight(text, ";")
	}
	return text
}

func (r *textReader) take(l line) {
	switch {
	case strings.Trim(l.text, ";=_") == "":
		r.endBlock()
		r.inBlock = false
	case len(l.text) >= len(GameComment) && strings.EqualFold(l.text[:len(GameComment)], GameComment):
		r.endBlock()
		r.nameGame(l)
	case isComment(l.text, r.given.notation()), !r.started && strings.EqualFold(l.text, "board"):
	case strings.IndexByte(l.text, 0) >= 0:
		r.giveUp(l.number, errors.New("this is not text; save the pack as UTF-8 text, CSV or JSON"))
	case l.text[0] == '{' || strings.HasPrefix(l.text, "[{"):
		r.giveUp(l.number, errors.New("JSON must start the file; remove what stands above it"))
	case strings.Contains(l.text, "[") && matrixStart.MatchString(l.text):
		r.takeBoard(r.completeMatrix(l))
	case isWords(l.text, r.given.notation()):
		r.takeHeading(l)
	case r.inList || r.isWholeBoard(l.text):
		r.takeBoard(l)
	default:
		if r.rows = append(r.rows, l); len(r.rows) > puzzle.MaxSide {
			r.rowsAsList()
		}
	}
}

func (r *textReader) isWholeBoard(text string) bool {
	if hasSeveralRows(text) {
		return true
	}
	_, claim := splitClaim(text, r.given.Game.Size())
	cells := cellsIn(text)
	return claim != NoClaim || len(r.rows) == 0 && (cells > puzzle.MaxSide || cells == r.given.Game.Size().Cells())
}

func (r *textReader) nameGame(l line) {
	game, err := puzzle.ParseGame(l.text[len(GameComment):])
	if err == nil {
		r.given.Game, err = r.flags.Game.With(game.Spec())
	}
	if err != nil {
		r.giveUp(l.number, err)
	}
}

// giveUp reports a fault after which the rest would be misread.
func (r *textReader) giveUp(number int, err error) {
	r.release()
	r.fail(number, err)
	r.stopped = true
}

// completeMatrix reads on to the bracket that closes a matrix, or to the end of what it may take.
func (r *textReader) completeMatrix(first line) line {
	var text strings.Builder
	open := 0
	for next, err := first.text, error(nil); err == nil && text.Len() <= maxRecordBytes; next, err = r.lines.next() {
		text.WriteString(next + "\n")
		if open += strings.Count(next, "[") - strings.Count(next, "]"); open <= 0 {
			break
		}
	}
	return line{first.number, strings.TrimSpace(text.String())}
}

// takeHeading accepts words only where a name or title can stand. Elsewhere they may be a lost board.
func (r *textReader) takeHeading(l line) {
	r.endBlock()
	switch {
	case r.inBlock && !r.lastNamed:
		r.notABoard(l)
		return
	case r.heading != nil && r.started:
		r.notABoard(*r.heading)
	}
	r.heading = &l
}

func (r *textReader) notABoard(l line) {
	r.fail(l.number, fmt.Errorf("%.60q is not a board, nor the name of one; start a comment with #", l.text))
}

func (r *textReader) takeBoard(l line) {
	r.rowsAsList()
	if r.pending != nil {
		r.pending.Name = "" // it was the title of a list
		r.release()
	}
	text, claim := splitClaim(l.text, r.given.Game.Size())
	level, err := r.given.Level(text)
	level.Line, level.Claim = l.number, claim
	r.inList = true
	if r.name(&level); r.lastNamed && err == nil {
		held := level
		r.pending = &held
		return
	}
	r.put(level, err)
}

func (r *textReader) name(level *Level) {
	r.started, r.inBlock, r.lastNamed = true, true, r.heading != nil
	if r.heading != nil {
		var claim int
		if level.Name, claim = splitHeading(r.heading.text); level.Claim == NoClaim {
			level.Claim = claim
		}
		r.heading = nil
	}
}

func (r *textReader) release() {
	if r.pending != nil {
		r.put(*r.pending, nil)
		r.pending = nil
	}
}

func (r *textReader) rowsAsList() {
	rows := r.rows
	r.rows = nil
	for _, row := range rows {
		r.takeBoard(row)
	}
}

func (r *textReader) endBlock() {
	if len(r.rows) > 1 {
		r.rowsAsGrid()
	}
	r.rowsAsList()
	r.release()
	r.inList = false
}

func (r *textReader) rowsAsGrid() {
	rows, width := r.rows, cellsIn(r.rows[0].text)
	r.rows = nil
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = row.text
	}
	level, err := r.given.Level(strings.Join(texts, "\n"))
	level.Line = rows[0].number
	if inRow, ok := errors.AsType[*puzzle.RowError](err); ok {
		level.Line = rows[min(inRow.Row, len(rows))-1].number
	}
	rowEndsMarked := slices.ContainsFunc(texts, func(text string) bool { return strings.ContainsAny(text, "/|") })
	if err == nil && r.given.Game.Size() == (puzzle.Size{}) && isSquare(width) && !rowEndsMarked {
		flat, _ := r.given.notation().Parse(texts[0])
		err = fmt.Errorf("these %d lines could be one %s board or %d boards of %s; say which with --size",
			len(rows), level.Board.Size(), len(rows), flat.Size())
	}
	r.name(&level)
	r.put(level, err)
}

func (r *textReader) finish(err error) {
	if !errors.Is(err, io.EOF) {
		r.giveUp(r.lines.number, err)
		return
	}
	if r.endBlock(); r.heading != nil {
		r.notABoard(*r.heading)
	}
}
