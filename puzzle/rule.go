package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const maxStencilSide = 15

// Rule says which cells a press toggles. The zero Rule is "cross", the classic one.
type Rule struct {
	stencil Board // centred on the pressed cell; unset for cross, rowcol, rook and hex
	rowCol  bool
	isRook  bool // a press along the row and column stops at a hole
	isHex   bool
}

var crossStencil = mustParse("010/111/010")

var namedRules = map[string]Rule{
	"cross":     {},
	"x":         {stencil: mustParse("101/010/101")},
	"moore":     {stencil: mustParse("111/111/111")},
	"knight":    {stencil: mustParse("01010/10001/00100/10001/01010")},
	"neighbors": {stencil: mustParse("010/101/010")},
	"rowcol":    {rowCol: true},
	"rook":      {rowCol: true, isRook: true},
	"hex":       {isHex: true},
}

// ruleNames lists the named rules, the most usual first.
var ruleNames = []string{"cross", "x", "moore", "knight", "neighbors", "rowcol", "rook", "hex"}

var ruleChoices = strings.Join(ruleNames, ", ") + ", or a stencil such as 010/110/000"

func mustParse(text string) Board {
	stencil, err := ParseBoard(text)
	if err != nil {
		panic(err)
	}
	return stencil
}

// parseRule reads cross, x, moore, knight, neighbors, rowcol, rook, hex, or a stencil such as "010/110/000".
// A stencil has odd sides and is centred on the pressed cell.
// Rules that toggle the same offsets are equal, however they were written.
func parseRule(text string) (Rule, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if rule, named := namedRules[text]; named {
		return rule, nil
	}
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && r != 'x' }) {
		return Rule{}, fmt.Errorf("%q is not a rule; use %s", text, ruleChoices)
	}
	if !strings.ContainsAny(text, "/|;[\n") {
		text += "/" // a stencil of one row, never a flattened square
	}
	stencil, err := Notation{}.Parse(text)
	if err != nil {
		return Rule{}, fmt.Errorf("the rule's stencil: %w", err)
	}
	switch size := stencil.Size(); {
	case size.Width%2 == 0 || size.Height%2 == 0:
		return Rule{}, fmt.Errorf("a %s stencil has no centre; both sides must be odd", size)
	case max(size.Width, size.Height) > maxStencilSide:
		return Rule{}, fmt.Errorf("a %s stencil is too large; the limit is %d a side", size, maxStencilSide)
	case stencil.isText:
		return Rule{}, errors.New("a stencil has no holes; write 0 for a cell that is not toggled")
	case stencil.Count() == 0:
		return Rule{}, errors.New("the stencil toggles nothing; set at least one cell")
	}
	stencil = trimmed(stencil)
	if stencil == crossStencil {
		return Rule{}, nil
	}
	return Rule{stencil: stencil}, nil
}

// trimmed drops a stencil's empty margins, down to 3x3, and keeps its centre.
func trimmed(stencil Board) Board {
	offsets := Rule{stencil: stencil}.offsets(Size{})
	rows, columns := 1, 1
	for _, o := range offsets {
		rows, columns = max(rows, o.row, -o.row), max(columns, o.column, -o.column)
	}
	size := Size{Width: 2*columns + 1, Height: 2*rows + 1}
	cells := make([]int, len(offsets))
	for i, o := range offsets {
		cells[i] = (o.row+rows)*size.Width + o.column + columns
	}
	return BoardOf(size, cells...)
}

// Stencil returns the cells that a press toggles, centred on the pressed cell.
// It reports false for rowcol, rook and hex, whose reach depends on the board or the row.
func (r Rule) Stencil() (Board, bool) {
	if r == (Rule{}) {
		return crossStencil, true
	}
	return r.stencil, !r.rowCol && !r.isHex
}

// String returns the rule's name, or its stencil if it has none.
func (r Rule) String() string {
	if at := slices.IndexFunc(ruleNames, func(name string) bool { return namedRules[name] == r }); at >= 0 {
		return ruleNames[at]
	}
	return r.stencil.String()
}

// mostToggled returns how many lights a press toggles where no edge or hole is in its way.
func (r Rule) mostToggled(size Size) int {
	switch stencil, _ := r.Stencil(); {
	case r.rowCol:
		return size.Width + size.Height - 1
	case r.isHex:
		return len(hexOffsets(0))
	default:
		return stencil.Count()
	}
}

type offset struct{ row, column int }

// offsets lists where a press reaches on a board of the given size, relative to the pressed cell.
// It is empty for hex, which has hexOffsets.
func (r Rule) offsets(size Size) []offset {
	var offsets []offset
	stencil, _ := r.Stencil()
	if r.rowCol {
		for row := 1 - size.Height; row < size.Height; row++ {
			offsets = append(offsets, offset{row: row})
		}
		for column := 1 - size.Width; column < size.Width; column++ {
			offsets = append(offsets, offset{column: column})
		}
		return offsets
	}
	width, height := stencil.Size().Width, stencil.Size().Height
	for _, cell := range stencil.Cells() {
		offsets = append(offsets, offset{cell/width - height/2, cell%width - width/2})
	}
	return offsets
}
