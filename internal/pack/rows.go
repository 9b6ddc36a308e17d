package pack

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// row is a line, or an item of a JSON array, that holds one run of cells.
type row struct {
	line
	cells  int
	column bool // its cells are set apart by row ends, as in "1;1;0"
	indent int  // the empty spreadsheet cells before it
}

// across returns the row's cells with nothing between them that would end a row.
func (r row) across() string {
	if r.column {
		return strings.NewReplacer("/", ",", "|", ",", ";", ",").Replace(r.text) + "/"
	}
	return strings.NewReplacer("[", "", "]", "", "\n", " ").Replace(r.text)
}

// isMarked reports whether the row says where it ends, so that it cannot be a flattened square.
func (r row) isMarked() bool { return r.column || strings.ContainsAny(r.text, "/|") }

// rows decides which rows make one board.
type rows struct {
	*reader
	block  []row // on consecutive lines
	loose  []row // each set apart, by blank lines or brackets, and none a board by itself
	inList bool  // the line above was a whole board
	blanks int   // since the last row

	lone      row // the first of some that were set apart, and read as a board each
	loneCount int
}

func (s *rows) isEmpty() bool { return len(s.block)+len(s.loose) == 0 }

var markdownRule = regexp.MustCompile(`^(\| *:?-{3,}:? *){2,}\|$`)

// takeLine takes a line of cells, and the same line as it was before tidying.
func (s *rows) takeLine(l line, raw string) {
	if len(s.block) == 1 && s.block[0].column && markdownRule.MatchString(l.text) {
		s.note("rule", l.number, "skipped %.60q as the ruled line of a table", l.text)
		return
	}
	text, claim := splitClaim(l.text, s.options)
	several, size := hasSeveralRows(text), s.options.Game.Size()
	if claim != NoClaim || s.options.Numbers || several && (size.Width == 1 || !isColumn(text)) {
		l.text = text
		s.takeBoard(l, claim)
		return
	}
	r := row{line: l, cells: cellsIn(text), column: several}
	r.indent = strings.Count(strings.ReplaceAll(raw[:len(raw)-len(strings.TrimLeft(raw, " ,;"))], ";", ","), ",")
	if s.inList || len(s.block) == 0 && (r.cells > puzzle.MaxSide || r.cells == size.Cells() && !s.options.Mixed) {
		s.takeBoard(s.alone(r), NoClaim)
		return
	}
	s.blanks, s.block = 0, append(s.block, r)
	if len(s.block) <= puzzle.MaxSide {
		return
	}
	// No grid is this tall.
	s.finishLoose()
	if s.block[0].cells == size.Width {
		whole := len(s.block) - len(s.block)%size.Height
		s.grids(s.block[:whole])
		s.block = s.block[whole:]
	} else {
		s.blockAsList()
	}
}

// takeMatrix takes text in brackets.
func (s *rows) takeMatrix(l line) {
	text, claim := splitClaim(l.text, s.options)
	isFlat := strings.Count(text, "[") == 1 && !strings.ContainsAny(text,
		rowEnds+"=e") && (!strings.Contains(text, "\n") || json.Valid([]byte(text)))
	l.text = text
	if isFlat && claim == NoClaim {
		s.takeEnclosed(l)
	} else {
		s.takeBoard(l, claim)
	}
}

// takeEnclosed takes a run of cells that brackets or quotes set apart.
func (s *rows) takeEnclosed(l line) {
	s.finishBlock()
	s.takeApart(row{line: l, cells: cellsIn(l.text)})
}

func (s *rows) takeBoard(l line, claim int) {
	s.finishLoose()
	s.finishLone()
	s.blockAsList()
	s.board(l, claim)
}

func (s *rows) board(l line, claim int) {
	level, err := s.level(s.options, l.number, l.text)
	level.Claim, s.inList, s.layout.Drawn = claim, true, false
	s.headings.name(level, err)
}

// alone returns a row as the text of a whole board.
func (s *rows) alone(r row) line {
	if r.column && s.options.Game.Size().Cells() == r.cells {
		r.text = strings.TrimSuffix(r.across(), "/")
	} else if r.column {
		s.note("column", r.number, "read %.60q as a board of one column; if it is a row, give --size", r.text)
	}
	return r.line
}

func (s *rows) blockAsList() {
	block := s.block
	s.block = nil
	for _, r := range block {
		s.board(s.alone(r), NoClaim)
	}
}

// takeApart takes a row that stands by itself. It is a board if it can be, and otherwise one row of a grid.
func (s *rows) takeApart(r row) {
	size := s.options.Game.Size()
	isBoard := r.cells == size.Cells()
	if size == (puzzle.Size{}) || s.options.Mixed && r.cells != size.Width {
		isBoard = isBoard || isSquare(r.cells) || r.isMarked()
	}
	if isBoard || len(s.loose) > 0 && r.cells != s.loose[0].cells ||
		len(s.loose) == puzzle.MaxSide/max(1, size.Height)*max(1, size.Height) {
		s.finishLoose()
	}
	if !isBoard || r.cells != s.lone.cells {
		s.finishLone()
	}
	s.blanks = 0
	if !isBoard {
		s.loose = append(s.loose, r)
		return
	}
	if s.loneCount == 0 {
		s.lone = r
	}
	s.loneCount++
	if r.column && r.cells == size.Cells() {
		r.line = s.alone(r)
	}
	s.board(r.line, NoClaim)
}

func (s *rows) blank() {
	s.finishBlock()
	s.inList = false
	s.blanks++
	// Rows that only brackets set apart end at one blank line.
	if n := len(s.loose); s.blanks > 1 || n > 1 && s.loose[n-1].number == s.loose[n-2].number+1 {
		s.finishLoose()
	}
}

// finish ends whatever rows are waiting.
func (s *rows) finish() {
	s.finishBlock()
	s.finishLoose()
	s.finishLone()
	s.inList = false
}

func (s *rows) finishBlock() {
	block := s.block
	s.block = nil
	if len(block) == 1 {
		s.takeApart(block[0])
	} else if len(block) > 1 {
		s.finishLoose()
		s.finishLone()
		s.grids(block)
	}
}

func (s *rows) finishLoose() {
	loose := s.loose
	s.loose = nil
	if len(loose) == 0 {
		return
	}
	if s.options.Game.Size() == (puzzle.Size{}) && len(loose) > 1 {
		s.note("apart", loose[0].number, "read %d rows that are set apart as one %dx%[1]d board; "+
			"if each is a board, give its --size", len(loose), loose[0].cells)
	}
	s.grids(loose)
	if s.blanks > 0 {
		s.headings.blank()
	}
}

func (s *rows) finishLone() {
	if count, first := s.loneCount, s.lone; count > 1 && max(count, first.cells) <= puzzle.MaxSide &&
		s.options.Game.Size() == (puzzle.Size{}) {
		s.note("readings", first.number, "read %d boards of %s; if they are the rows of one board, give --size %dx%d",
			count, s.last.size, first.cells, count)
	}
	s.loneCount = 0
}

// grids reads rows as one grid or, if the size says so, as several boards.
func (s *rows) grids(rows []row) {
	size := s.options.Game.Size()
	switch width := rows[0].cells; {
	case width == size.Width && len(rows)%size.Height == 0:
		for grid := range slices.Chunk(rows, size.Height) {
			s.grid(grid)
		}
	case width == size.Cells(), slices.ContainsFunc(rows, func(r row) bool { return r.column != rows[0].column }):
		s.block = rows
		s.blockAsList()
	default:
		s.grid(rows)
	}
}

func (s *rows) grid(rows []row) {
	texts := make([]string, len(rows))
	for i, r := range rows {
		texts[i] = r.across()
	}
	level, err := s.level(s.options, rows[0].number, strings.Join(texts, "\n"))
	if inRow, ok := errors.AsType[*puzzle.RowError](err); ok {
		level.Line = rows[min(inRow.Row, len(rows))-1].number
	}
	shifted := slices.IndexFunc(rows, func(r row) bool { return r.indent != rows[0].indent })
	switch {
	case err != nil:
	case shifted >= 0:
		level.Line, err = rows[shifted].number, errors.New("a row starts with an empty cell; write 0 for off")
	case s.options.Game.Size() == puzzle.Size{} && isSquare(rows[0].cells) && !slices.ContainsFunc(rows, row.isMarked):
		flat, _ := s.options.notation().Parse(texts[0])
		err = fmt.Errorf("these %d lines could be one %s board or %d boards of %s; say which with --size",
			len(rows), level.Board.Size(), len(rows), flat.Size())
	}
	s.layout.Drawn = true
	s.headings.name(level, err)
	s.headings.release()
}
