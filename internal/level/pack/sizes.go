package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// This file reads the lines that contest files have above their boards:
//
//	sizes = cases | ( count | size ) boards
//	cases = [ count ] size grid { size grid } [ "0" ]

var numbersLine = regexp.MustCompile(`^(\d{1,9})(?:\s*[\s,;]\s*(\d{1,7})|\s*[xX×]\s*([2-9]|\d{2,7}))?$`)

// numbersOf returns the one or two numbers that make up a line, or none.
func numbersOf(text string) (numbers []int) {
	for i, part := range numbersLine.FindStringSubmatch(text) {
		if number, err := strconv.Atoi(part); i > 0 && err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// sizeAbove reads a line as the size of a grid of the given width. Its two sides may come in either order.
func sizeAbove(text string, width int) (puzzle.Size, bool) {
	numbers := numbersOf(text)
	if len(numbers) == 1 {
		numbers = append(numbers, numbers[0])
	}
	at := slices.Index(numbers, width)
	if at < 0 {
		return puzzle.Size{}, false
	}
	size := puzzle.Size{Width: width, Height: numbers[1-at]}
	return size, size.Validate() == nil
}

// isSizeOfNext reports whether a line gives the size of a grid that starts with the next, and is no row of that.
func isSizeOfNext(text, next string, notation puzzle.Notation) (puzzle.Size, bool) {
	text, width := trimLine(text), cellsIn(trimLine(next))
	size, fits := sizeAbove(text, width)
	return size, fits && (cellsIn(text) != width || !hasOnlyCells(text, notation))
}

// isCountOrSize reports whether a line is one or two numbers that cannot be a board or a row.
func isCountOrSize(v *lineContext) bool {
	if v.options.Numbers || numbersOf(v.text) == nil {
		return false
	}
	notation, next := v.options.notation(), trimLine(v.below(0))
	if _, isSize := isSizeOfNext(v.text, next, notation); isSize || countsCases(v.text, v.below, notation) {
		return true
	}
	count := cellsIn(v.text)
	if hasOnlyCells(v.text, notation) {
		fitsSize := count == notation.Size.Width || count == notation.Size.Cells()
		const mostDigits = 3 // more, all of them cells, are a board
		return next != "" && cellsIn(next) != count && !fitsSize && count <= mostDigits
	}
	// A list of numbers is left to the error that names --states and --numbers.
	isNextANumber := numberList.MatchString(next) && (cellsIn(next) == count || !hasOnlyCells(next, notation))
	return next != "" && (!isDigits(v.text) || !isNextANumber)
}

// countsCases reports whether a line is one number, above a size and its grid.
func countsCases(text string, below func(int) string, notation puzzle.Notation) bool {
	if len(numbersOf(text)) != 1 || numbersOf(trimLine(below(0))) == nil {
		return false
	}
	_, isSize := isSizeOfNext(below(0), below(1), notation)
	return isSize
}

// startsCases reports whether a line is the size of a grid that another size, or a last 0, follows.
func startsCases(text string, below func(int) string, notation puzzle.Notation) bool {
	size, isSize := isSizeOfNext(text, below(0), notation)
	if !isSize {
		return false
	}
	after, next := trimLine(below(size.Height)), below(size.Height+1)
	_, anotherSize := isSizeOfNext(after, next, notation)
	return anotherSize || isZeros(after) && next == "" && cellsIn(after) != size.Width
}

func isZeros(text string) bool {
	numbers := numbersOf(text)
	return numbers != nil && slices.Max(numbers) == 0
}

// sizeHeader is what the lines below a count or a size show it to be.
type sizeHeader struct {
	countsCases, startsCases bool
	size                     puzzle.Size // of the grid below, if it gives that
}

func sizeHeaderOf(text string, below func(int) string, notation puzzle.Notation) sizeHeader {
	h := sizeHeader{countsCases: countsCases(text, below, notation), startsCases: startsCases(text, below, notation)}
	if size, isSize := isSizeOfNext(text, below(0), notation); isSize {
		h.size = size
	}
	return h
}

func (p *parser) countOrSize(t token) {
	switch numbers := numbersOf(t.Text); {
	case t.sizes.countsCases:
		p.countHeader = &countHeader{Line: t.Line, numbers: numbers}
		p.cases(p.takeNonBlank())
	case t.sizes.startsCases:
		p.cases(t)
	default:
		p.countHeader = &countHeader{Line: t.Line, numbers: numbers, couldBeSize: true}
		// The size settles a grid that could also be a list of flat boards.
		if len(numbers) == 2 && p.scope.sizeIsOpen() {
			p.scope = p.scope.sized(t.sizes.size)
		}
	}
}

// takeNonBlank takes the next line that is not blank, whatever kind it would be elsewhere.
func (p *parser) takeNonBlank() token {
	for p.lines.peek(0).kind == blank {
		p.lines.take()
	}
	return p.lines.take()
}

// cases reads the rest of the pack as grids, each of exactly the size above it.
func (p *parser) cases(above token) {
	p.skipTitle()
	p.started = true
	p.out.note(func(o *output) { o.infer("each of the size on the line above it") })
	for ; !p.out.stopped && above.kind != end; above = p.takeNonBlank() {
		if above.isFinal {
			p.out.skipEnd(above.Line)
			return
		}
		rows := []token{asRow(p.takeNonBlank())}
		size, fits := sizeAbove(above.Text, cellsIn(rows[0].Text))
		if !fits {
			p.giveUp(above.Number, fmt.Errorf("%.60q is not the size of a board below it", above.Text))
			return
		}
		for len(rows) < size.Height {
			rows = append(rows, asRow(p.takeNonBlank()))
		}
		sized, err := p.scope.with(puzzle.Spec{}.Sized(size))
		if err != nil {
			p.giveUp(above.Number, err)
			return
		}
		p.rowsIn(sized, p.emit).grid(rows)
	}
}

func asRow(t token) token { return token{Line: t.Line, column: isColumn(t.Text)} }

// countHeader is a first line that gives the count of all the boards, or the size of each.
type countHeader struct {
	textfile.Line
	numbers     []int
	couldBeSize bool // of every board so far

	boards int
	held   *levelOrFault // the latest, which is not answered until more follow or all agree
}

func (p *countHeader) check(f levelOrFault, out *sink) {
	p.release(out)
	p.boards++
	if f.err == nil {
		size, fits := sizeAbove(p.Text, f.Game.Size.Width)
		p.couldBeSize = p.couldBeSize && fits && size == f.Game.Size
		if !p.couldBeSize && len(p.numbers) == 2 {
			f.err = fmt.Errorf("the board is %s, but line %d gives the size as %q", f.Game.Size, p.Number, p.Text)
		}
	}
	if f.err != nil {
		out.put(f)
	} else {
		p.held = new(f)
	}
}

func (p *countHeader) release(out *sink) {
	if p.held != nil {
		out.put(*p.held)
		p.held = nil
	}
}

// finish is called at the end of the pack, and does nothing if there is no countHeader.
func (p *countHeader) finish(out *sink) {
	switch {
	case p == nil:
		return
	case len(p.numbers) == 1 && p.numbers[0] == p.boards:
		out.skip(p.Text, "the count of boards")
	case p.couldBeSize && p.boards > 0:
		out.skip(p.Text, "the size")
	case len(p.numbers) == 1:
		err := fmt.Errorf("%q is no row, and no count of the %s below it", p.Text, prose.Count(p.boards, "board"))
		if count := p.numbers[0]; p.boards == 1 && p.held != nil && count > 0 && p.held.Game.Size.Height%count == 0 {
			size := puzzle.Size{Width: p.held.Game.Size.Width, Height: p.held.Game.Size.Height / count}
			err = fmt.Errorf("%w; --size %s would take that for %d boards", err, size, count)
		}
		p.held = new(fault(p.Number, err))
	}
	p.release(out)
}
