package pack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// rowReader has the rules by which rows make boards, for lines and for the items of a JSON array alike:
//
//	boards  = list | stacked | apart
//	list    = { row } wholeBoard { wholeBoard | row }     each is a board
//	stacked = row row { row }                             on consecutive lines
//	apart   = single { [blank] single }                   each enclosed, or with no row beside it
type rowReader struct {
	*tokens
	scope    *scope
	notes    *notes
	emit     emitter
	drewGrid bool
}

func (r *rowReader) boards() {
	first := r.peek(0)
	isWhole := first.cells > puzzle.MaxSide || first.cells == r.scope.size().Cells() && !r.scope.Mixed
	switch {
	case first.kind == wholeBoard, first.kind == row && isWhole:
		r.list(nil)
	case r.isSingle(0):
		r.apart()
	default:
		r.stacked()
	}
}

// inList reports whether the n'th token ahead goes on a list.
func (r *rowReader) inList(n int) bool {
	next := r.peek(n).kind
	return next == wholeBoard || next == row
}

// isSingle reports whether the n'th token ahead is a row that stands by itself.
func (r *rowReader) isSingle(n int) bool {
	own := r.peek(n).kind
	return own == enclosedRow || own == row && !r.inList(n+1)
}

// list reads a board from each of some rows, and from each line that follows them directly.
func (r *rowReader) list(rows []token) {
	for i := range rows {
		r.emit(r.alone(&rows[i]))
	}
	for !r.notes.stopped && r.inList(0) {
		next := r.take()
		r.emit(r.alone(&next))
	}
}

// alone reads a token as a whole board.
func (r *rowReader) alone(t *token) found {
	if t.kind == wholeBoard {
		f := r.scope.board(t.number, t.board)
		f.Claim = t.claim
		return f
	}
	if t.column && r.scope.size().Cells() == t.cells {
		return r.scope.board(t.number, strings.TrimSuffix(t.across(), "/"))
	}
	if t.column {
		r.notes.once("column", t.number, "read %.60q as a board of one column; if it is a row, give --size", t.text)
	}
	return r.scope.board(t.number, t.text)
}

// across returns a row's cells with nothing between them that would end a row.
func (t *token) across() string {
	if t.column {
		return columnGaps.Replace(t.text) + "/"
	}
	return brackets.Replace(t.text)
}

var (
	columnGaps = strings.NewReplacer("/", ",", "|", ",", ";", ",")
	brackets   = strings.NewReplacer("[", "", "]", "", "\n", " ")
)

// isMarked reports whether a row says where it ends, so that it cannot be a flattened square.
func (t token) isMarked() bool { return t.column || strings.ContainsAny(t.text, "/|") }

func (r *rowReader) stacked() {
	var rows []token
	for size := r.scope.size(); !r.notes.stopped && r.peek(0).kind == row; {
		rows = append(rows, r.take())
		if len(rows) <= puzzle.MaxSide {
			continue
		}
		// No grid is this tall, so these are several grids or a list.
		if rows[0].cells != size.Width {
			r.list(rows)
			return
		}
		whole := len(rows) - len(rows)%size.Height
		r.grids(rows[:whole])
		rows = rows[whole:]
	}
	if r.peek(0).kind == wholeBoard {
		r.list(rows)
	} else if len(rows) > 0 {
		r.grids(rows)
	}
}

// canBeBoard reports whether a single row is taken for a whole board.
func (r *rowReader) canBeBoard(t *token) bool {
	size := r.scope.size()
	if r.scope.sizeIsOpen() || r.scope.Mixed && t.cells != size.Width {
		return t.cells == size.Cells() || isSquare(t.cells) || t.isMarked()
	}
	return t.cells == size.Cells()
}

// apart reads single rows as a board each if they can be, and otherwise as one grid.
func (r *rowReader) apart() {
	if !r.canBeBoard(r.peek(0)) {
		r.apartAsGrid()
		return
	}
	for more := true; more; {
		t := r.take()
		f := r.alone(&t)
		f.couldBeRow = r.scope.sizeIsOpen()
		r.emit(f)
		more = !r.notes.stopped && r.peek(0).kind == enclosedRow && r.canBeBoard(r.peek(0))
	}
}

func (r *rowReader) apartAsGrid() {
	height := max(1, r.scope.size().Height)
	rows := []token{r.take()}
	for len(rows) < puzzle.MaxSide/height*height {
		// One blank line may stand between rows, unless those so far were on consecutive lines.
		gap, last := 0, len(rows)-1
		if r.peek(0).kind == blank && (last == 0 || rows[last].number != rows[last-1].number+1) {
			gap = 1
		}
		if !r.isSingle(gap) || r.peek(gap).cells != rows[0].cells || r.canBeBoard(r.peek(gap)) {
			break
		}
		if gap == 1 {
			r.take()
		}
		rows = append(rows, r.take())
	}
	if r.scope.sizeIsOpen() && len(rows) > 1 {
		r.notes.once("apart", rows[0].number,
			"read %d rows that are set apart as one %dx%[1]d board; if each is a board, give its --size",
			len(rows), rows[0].cells)
	}
	r.grids(rows)
}

// grids reads rows as one grid or, if the size says so, as several boards.
func (r *rowReader) grids(rows []token) {
	size, width := r.scope.size(), rows[0].cells
	rows = r.withoutSizeRow(rows)
	isMixed := slices.ContainsFunc(rows, func(t token) bool { return t.column != rows[0].column })
	switch {
	case width == size.Width && len(rows)%size.Height == 0:
		for grid := range slices.Chunk(rows, size.Height) {
			r.grid(grid)
		}
	case width == size.Cells(), isMixed:
		r.list(rows)
	default:
		r.grid(rows)
	}
}

// withoutSizeRow deals with a first row, such as "2 2" with three states, that could also give the size of the rest.
func (r *rowReader) withoutSizeRow(rows []token) []token {
	size, fits := sizeAbove(rows[0].text, rows[0].cells)
	if !fits || len(numbersOf(rows[0].text)) != 2 || len(rows) == 1 {
		return rows
	}
	switch rest := len(rows) - 1; {
	case r.scope.sizeIsOpen() && rest == size.Height:
		r.notes.once("size row", rows[0].number, "read %q as a row; if it is the size, give --size %s",
			rows[0].text, size)
	case r.scope.size() == size && size.Height > 1 && rest%size.Height == 0:
		r.notes.once("size", rows[0].number, "skipped %q as the size", rows[0].text)
		return rows[1:]
	}
	return rows
}

func (r *rowReader) grid(rows []token) {
	texts := make([]string, len(rows))
	for i := range rows {
		texts[i] = rows[i].across()
	}
	f := r.scope.board(rows[0].number, strings.Join(texts, "\n"))
	if inRow, ok := errors.AsType[*puzzle.RowError](f.err); ok {
		f.Line = rows[min(inRow.Row, len(rows))-1].number
	}
	shifted := slices.IndexFunc(rows, func(t token) bool { return t.indent != rows[0].indent })
	couldBeFlat := isSquare(cellsIn(texts[0])) && !slices.ContainsFunc(rows, token.isMarked)
	switch {
	case f.err != nil:
	case shifted >= 0:
		f.Line, f.err = rows[shifted].number, errors.New("a row starts with an empty cell; write 0 for off")
	case r.scope.sizeIsOpen() && couldBeFlat:
		flat, _ := r.scope.notation().Parse(texts[0])
		f.err = fmt.Errorf("these %d lines could be one %s board or %d boards of %s; say which with --size",
			len(rows), f.Board.Size(), len(rows), flat.Size())
	}
	r.drewGrid = true
	r.emit(f)
}
