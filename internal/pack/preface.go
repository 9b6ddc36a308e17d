package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// preface checks a first line that gives the count of boards, or their size, as contest files do.
type preface struct {
	*reader
	line    line
	numbers []int // none if there is no such line

	boards   int
	allSized bool   // every board so far has the size that the numbers give
	held     *Level // the latest, which is not answered until more follow or all agree
}

var prefaceLine = regexp.MustCompile(`^(\d{1,9})(?:\s*[\s,;]\s*(\d{1,2})|\s*[xX×]\s*([2-9]|\d\d))?$`)

// takeLine reports false for a line that is not numbers, or that could be a row.
func (p *preface) takeLine(l line) bool {
	found := prefaceLine.FindStringSubmatch(l.text)
	if found == nil || p.numbers != nil || p.options.Numbers {
		return false
	}
	next, cells := tidy(p.source.nextFilled()), cellsIn(l.text)
	_, err := p.options.notation().Parse(l.text)
	onlyCells := !strings.ContainsFunc(l.text,
		func(r rune) bool { return cellsIn(string(r)) == 1 && !p.options.notation().IsCell(r) })
	// A list of numbers is left to the error that names --states and --numbers.
	isList := isDigits(l.text) && numberList.MatchString(next) && (cellsIn(next) == cells || !onlyCells && strings.TrimFunc(next, p.isCellOrGap) != "")
	if next == "" || isList || onlyCells &&
		(cellsIn(next) == cells || cells == p.options.Game.Size().Width || err == nil && cells > 1 || cells > 3) {
		return false
	}
	for _, text := range found[1:] {
		if number, err := strconv.Atoi(text); err == nil {
			p.numbers = append(p.numbers, number)
		}
	}
	p.line, p.allSized = l, true
	// The size settles a grid that could also be a list of flat boards.
	sides := []int{p.numbers[0], p.numbers[len(p.numbers)-1]}
	if at := slices.Index(sides, cellsIn(next)); at >= 0 && len(p.numbers) == 2 &&
		p.options.Game.Size() == (puzzle.Size{}) {
		if size := (puzzle.Size{Width: sides[at], Height: sides[1-at]}); size.Validate() == nil {
			p.options.Game = p.options.Game.Sized(size)
		}
	}
	return true
}

func (p *preface) isCellOrGap(r rune) bool { return r == ' ' || p.options.notation().IsCell(r) }

// take passes a level on.
func (p *preface) take(level Level, err error) {
	if p.numbers == nil {
		p.put(level, err)
		return
	}
	if p.held != nil {
		p.put(*p.held, nil)
		p.held = nil
	}
	p.boards++
	if err == nil {
		size, a, b := level.Game.Size, p.numbers[0], p.numbers[len(p.numbers)-1]
		p.allSized = p.allSized && (size == puzzle.Size{
			Width: a, Height: b,
		} || size == puzzle.Size{Width: b, Height: a})
		if !p.allSized && len(p.numbers) == 2 {
			err = fmt.Errorf("the board is %s, but line %d gives the size as %q", size, p.line.number, p.line.text)
		}
	}
	if err != nil {
		p.put(level, err)
	} else {
		p.held = new(level)
	}
}

func (p *preface) finish() {
	switch {
	case p.numbers == nil:
	case len(p.numbers) == 1 && p.numbers[0] == p.boards:
		p.note("preface", p.line.number, "skipped %q as the count of boards", p.line.text)
	case p.allSized && p.boards > 0:
		p.note("preface", p.line.number, "skipped %q as the size", p.line.text)
	case len(p.numbers) == 1:
		p.held = nil
		p.put(Level{Line: p.line.number},
			fmt.Errorf("%q is no row, and no count of the %s below it; for a table's board numbers, add --numbers",
				p.line.text, prose.Count(p.boards, "board")))
	}
	if p.held != nil {
		p.put(*p.held, nil)
	}
}
