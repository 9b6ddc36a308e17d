package pack

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// gridReader has the rules by which rows make boards, for lines and for the items of a JSON array alike:
//
//	boards  = list | stacked | apart
//	list    = { row } wholeBoard { wholeBoard | row }     each is a board
//	stacked = row row { row }                             on consecutive lines
//	apart   = single { [blank] single }                   each enclosed, or with no row beside it
type gridReader struct {
	*tokens
	scope    *scope
	out      *sink
	unit     string // what holds a row or a board: "a line", or "an item" in JSON
	emit     emitter
	drewGrid bool
	// delegateList, if set, takes any boards that come next in a list and can be read elsewhere.
	delegateList func()
}

// usualSide is as long and as many as lines can be, and still be the rows of a grid if each could be a board too.
const usualSide = 64

func (r *gridReader) boards() {
	first, size := r.peek(0), r.scope.size()
	isLong, fitsSize := first.kind == row && first.cells > usualSide, first.cells == size.Cells()
	switch {
	case first.kind == wholeBoard, first.kind == row && fitsSize && (isLong || !r.scope.Mixed):
		r.list(nil)
	case isLong && !first.isMarked() && r.mayStartList():
		r.longLines(r.peek(0).cells)
	case r.isSingle(0):
		r.apart()
	default:
		r.stacked()
	}
}

// mayStartList reports whether the next row can be a board, and is not the top of a hexagon.
func (r *gridReader) mayStartList() bool {
	cells := r.peek(0).cells
	return r.canBeBoard(r.peek(0)) && (!r.scope.notation().IsHexagonal || r.peek(1).cells != cells+1)
}

// longLines reads a board from each, unless they make a square, which could be either.
func (r *gridReader) longLines(cells int) {
	var rows []token
	for len(rows) < cells && cells <= puzzle.MaxCells/cells && r.peek(0).kind == row && r.peek(0).cells == cells {
		rows = append(rows, r.take())
	}
	if len(rows) < cells || r.inList(0) {
		r.list(rows)
	} else {
		r.grid(rows)
	}
}

// inList reports whether the n'th token ahead goes on a list.
func (r *gridReader) inList(n int) bool {
	next := r.peek(n).kind
	return next == wholeBoard || next == row
}

// isSingle reports whether the n'th token ahead is a row that stands by itself.
func (r *gridReader) isSingle(n int) bool {
	own := r.peek(n).kind
	return own == enclosedRow || own == row && !r.inList(n+1)
}

// list reads a board from each of some rows, and from each line that follows them directly.
func (r *gridReader) list(rows []token) {
	for i := range rows {
		r.emit(r.alone(&rows[i]))
	}
	for !r.out.stopped && r.inList(0) {
		if r.emit(r.alone(new(r.take()))); r.delegateList != nil {
			r.delegateList()
		}
	}
}

// alone reads a token as a whole board.
func (r *gridReader) alone(t *token) levelOrFault {
	if t.kind == wholeBoard {
		f := r.scope.board(t.Number, t.board)
		f.Claims = t.claims
		return f
	}
	if t.column && r.scope.size().Cells() == t.cells {
		return r.scope.board(t.Number, strings.TrimSuffix(t.across(), "/"))
	}
	f := r.scope.board(t.Number, t.Text)
	if t.column || f.inferred != "" {
		r.scope.infer(&f, "one to "+r.unit)
	}
	return f
}

// across returns a row's cells with nothing between them that would end a row.
func (t *token) across() string {
	if t.column {
		return columnGaps.Replace(t.Text) + "/"
	}
	return brackets.Replace(t.Text)
}

var (
	columnGaps = strings.NewReplacer("/", ",", "|", ",", ";", ",")
	brackets   = strings.NewReplacer("[", "", "]", "", "\n", " ")
)

// isMarked reports whether a row says where it ends, so that it cannot be a flattened square.
func (t token) isMarked() bool { return t.column || strings.ContainsAny(t.Text, "/|") }

func (r *gridReader) stacked() {
	var rows []token
	size, width, mayBeList := r.scope.size(), r.peek(0).cells, r.mayStartList()
	for !r.out.stopped && r.peek(0).kind == row && fitOneBoard(len(rows)-1, width) {
		switch rows = append(rows, r.take()); {
		case width == size.Width && len(rows) > max(usualSide, size.Height+1): // Those are several grids.
			whole := len(rows) - len(rows)%size.Height
			r.grids(rows[:whole])
			rows = rows[whole:]
		case len(rows) > usualSide && mayBeList && (width <= usualSide || size.Height == 1):
			r.list(rows)
			return
		}
	}
	if r.peek(0).kind == wholeBoard {
		r.list(rows)
	} else if len(rows) > 0 {
		r.grids(rows)
	}
}

func fitOneBoard(rows, width int) bool { return rows <= puzzle.MaxCells/max(1, width) }

// canBeBoard reports whether a single row is taken for a whole board.
func (r *gridReader) canBeBoard(t *token) bool {
	size := r.scope.size()
	if r.scope.sizeIsOpen() || r.scope.Mixed && t.cells != size.Width {
		return t.cells == size.Cells() || isSquare(t.cells) || t.isMarked()
	}
	return t.cells == size.Cells()
}

// apart reads single rows as a board each if they can be, and otherwise as one grid.
func (r *gridReader) apart() {
	if !r.canBeBoard(r.peek(0)) {
		r.apartAsGrid()
		return
	}
	for more := true; more; more = !r.out.stopped && r.peek(0).kind == enclosedRow && r.canBeBoard(r.peek(0)) {
		r.emit(r.alone(new(r.take())))
	}
}

func (r *gridReader) apartAsGrid() {
	height, rows := r.scope.size().Height, []token{r.take()}
	for fitOneBoard(len(rows), rows[0].cells) && (height == 0 || len(rows) < max(1, usualSide/height)*height) {
		// One blank line may stand between rows, unless those so far were on consecutive lines.
		gap, last := 0, len(rows)-1
		if r.peek(0).kind == blank && (last == 0 || rows[last].Number != rows[last-1].Number+1) {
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
	r.grids(rows)
}

var darkRule = regexp.MustCompile(`^(\| *- *)+\|$`)

// grids reads rows as one grid or, if the size says so, as several boards.
func (r *gridReader) grids(rows []token) {
	size, width := r.scope.size(), rows[0].cells
	if rows = r.withoutSizeRow(rows); len(rows) > 1 && rows[1].column && darkRule.MatchString(rows[1].Text) {
		if r.scope.sizeIsOpen() {
			r.emit(fault(rows[1].Number, errors.New("this may be a Markdown ruler or a dark row, so give --size")))
			return
		} else if len(rows) == size.Height+1 {
			r.out.skip(rows[1].Text, "a ruled line")
			rows = slices.Delete(rows, 1, 2)
		}
	}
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

// withoutSizeRow skips a first row, such as "2 2" with three states, that repeats the size which a flag gave.
func (r *gridReader) withoutSizeRow(rows []token) []token {
	size, fits := sizeAbove(rows[0].Text, rows[0].cells)
	isSize := fits && len(numbersOf(rows[0].Text)) == 2 && r.scope.size() == size && size.Height > 1
	if !isSize || len(rows) == 1 || (len(rows)-1)%size.Height != 0 {
		return rows
	}
	r.out.skip(rows[0].Text, "the size")
	return rows[1:]
}

func (r *gridReader) grid(rows []token) {
	texts := make([]string, len(rows))
	for i := range rows {
		// Its indentation matters.
		texts[i] = rows[i].across()
		if r.scope.notation().IsHexagonal && rows[i].kind == row {
			texts[i] = rows[i].raw[:len(rows[i].raw)-len(strings.TrimLeft(rows[i].raw, " \t"))] + texts[i]
		}
	}
	f := r.scope.board(rows[0].Number, strings.Join(texts, "\n"))
	if inRow, ok := errors.AsType[*puzzle.RowError](f.err); ok {
		f.Line = rows[min(inRow.Row, len(rows))-1].Number
	}
	shifted := slices.IndexFunc(rows, func(t token) bool { return t.indent != rows[0].indent })
	couldBeFlat := isSquare(cellsIn(texts[0])) && !slices.ContainsFunc(rows, token.isMarked) &&
		!slices.ContainsFunc(rows, func(t token) bool { return t.cells != rows[0].cells })
	switch {
	case f.err != nil:
	case shifted >= 0:
		f.Line, f.err = rows[shifted].Number, errors.New("a row starts with an empty cell; write 0 for off")
	case r.scope.sizeIsOpen() && couldBeFlat:
		flat, _ := r.scope.notation().Parse(texts[0])
		f.err = errTwoReadings("lines", f.Board.Size(), flat.Size())
	}
	r.scope.infer(&f, "one row to "+r.unit)
	r.drewGrid, f.isLast = true, f.err != nil && !fitOneBoard(len(rows), rows[0].cells) // More of its rows may follow.
	r.emit(f)
}

func errTwoReadings(rows string, whole, flat puzzle.Size) error {
	return fmt.Errorf("these %d %s could be one %s board or %[1]d boards of %[4]s; say which with --size",
		whole.Height, rows, whole, flat)
}
