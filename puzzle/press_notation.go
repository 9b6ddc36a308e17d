package puzzle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// PressNotation is a way to write presses. The zero one is their names, such as R2C3.
type PressNotation struct {
	name   string
	first  int  // the number of the first row, column or index
	isPair bool // and otherwise one index
	// isColumnFirst has a pair give its column first, and an index run down the columns.
	isColumnFirst bool
}

var pressNotations = []PressNotation{
	{},
	{name: "index0"},
	{name: "index1", first: 1},
	{name: "matlab", first: 1, isColumnFirst: true},
	{name: "rowcol0", isPair: true},
	{name: "rowcol1", isPair: true, first: 1},
	{name: "xy0", isPair: true, isColumnFirst: true},
	{name: "xy1", isPair: true, isColumnFirst: true, first: 1},
}

// PressNotations returns every notation by its name, and those names in order.
func PressNotations() (byName map[string]PressNotation, names []string) {
	byName = map[string]PressNotation{}
	for _, n := range pressNotations {
		byName[n.String()], names = n, append(names, n.String())
	}
	return byName, names
}

func (n PressNotation) String() string { return cmp.Or(n.name, "names") }

// IsNumbers reports whether the notation is any but names.
func (n PressNotation) IsNumbers() bool { return n.name != "" }

// hasCellsForPresses reports whether a cell names a button. Otherwise an index is the button's place in their list.
func (g Game) hasCellsForPresses() bool { return !g.HasOwnButtons() || g.extra().wiring.placed }

// Check says why the notation cannot write a game's presses, or returns nil.
func (n PressNotation) Check(game Game) error {
	if n.isPair && !game.hasCellsForPresses() {
		return fmt.Errorf("the buttons of %s do not each have a cell, so %s cannot name them; use index0 or index1",
			game, n)
	}
	return nil
}

// Write writes each of some presses, which are given by their buttons' numbers. They stay in order, except that those
// of matlab ascend unless play is lit-only. It panics on a button that is not there.
func (n PressNotation) Write(game Game, buttons []int) []string {
	texts, size, wiring := make([]string, len(buttons)), game.Size, game.extra().wiring
	var lights, indices []int
	if wiring == nil && !game.HasCellButtons() {
		lights = game.Lights()
	}
	for i, button := range buttons {
		cell := button
		if wiring != nil {
			cell = wiring.buttons[button].cell
		} else if lights != nil {
			cell = lights[button]
		}
		major, minor, length := cell/size.Width, cell%size.Width, size.Width
		if n.isColumnFirst {
			major, minor, length = minor, major, size.Height
		}
		switch {
		case !n.IsNumbers() && wiring != nil:
			texts[i] = wiring.buttons[button].name
		case !n.IsNumbers():
			texts[i] = size.CellName(cell)
		case !game.hasCellsForPresses():
			indices = append(indices, button)
		case n.isPair:
			texts[i] = fmt.Sprintf("(%d,%d)", major+n.first, minor+n.first)
		default:
			indices = append(indices, major*length+minor)
		}
	}
	if n.isColumnFirst && !game.IsLitOnly() {
		slices.Sort(indices)
	}
	for i, index := range indices {
		texts[i] = strconv.Itoa(index + n.first)
	}
	return texts
}

// numbersIn returns the whole numbers of a text that holds nothing else but what may part them.
func numbersIn(text string) (numbers []int, areAll bool) {
	isParting := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;[](){}"'`, r) }
	for word := range strings.FieldsFuncSeq(text, isParting) {
		number, isNumber := lightNumber(word)
		if !isNumber {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// pairObject matches an object of two named numbers, as JSON, Python or JavaScript writes it.
var pairObject = regexp.MustCompile(`\{\s*["']?(\w+)["']?\s*:\s*["']?(-?[\d.]+)["']?\s*,` +
	`\s*["']?(\w+)["']?\s*:\s*["']?(-?[\d.]+)["']?\s*\}`)

// withPlainPairs writes each object such as {"row": 0, "col": 1} as the notation's own pair.
func (n PressNotation) withPlainPairs(text string) (_ string, err error) {
	if !strings.Contains(text, "{") {
		return text, nil
	}
	return pairObject.ReplaceAllStringFunc(text, func(object string) string {
		match := pairObject.FindStringSubmatch(strings.ToLower(object))
		named := map[string]string{match[1]: match[2], match[3]: match[4]}
		pair := []string{cmp.Or(named["row"], named["y"]), cmp.Or(named["col"], named["column"], named["x"])}
		switch {
		case slices.Contains(pair, ""):
			return object
		case !n.isPair:
			err = fmt.Errorf("%.60s is a pair; say where it counts from with --presses-as rowcol0 or rowcol1", object)
		case n.isColumnFirst:
			slices.Reverse(pair)
		}
		return "(" + strings.Join(pair, ",") + ")"
	}), err
}

// read returns the buttons that some numbers stand for.
func (n PressNotation) read(game Game, numbers []int) (buttons []int, err error) {
	perPress := 1
	if n.isPair {
		perPress = 2
	}
	if len(numbers)%perPress != 0 {
		return nil, fmt.Errorf("the last number, %d, is half a pair", numbers[len(numbers)-1])
	}
	for press := range slices.Chunk(numbers, perPress) {
		place, err := n.placeOf(game, press)
		if err != nil {
			written := strings.Trim(strings.ReplaceAll(fmt.Sprint(press), " ", ","), "[]")
			return nil, fmt.Errorf("in %s, %s %w", n, written, err)
		}
		buttons = append(buttons, place)
	}
	if !game.hasCellsForPresses() {
		return buttons, nil
	}
	if buttons, err = game.buttonsAt(buttons); err != nil {
		return nil, fmt.Errorf("in %s, %w", n, err)
	}
	return buttons, nil
}

// checkBrackets refuses pairs that would run across a bracket.
func (n PressNotation) checkBrackets(text string) error {
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("[](){}", r) }) {
		if numbers, _ := numbersIn(strings.TrimSuffix(piece, ".")); n.isPair && len(numbers)%2 != 0 {
			return fmt.Errorf("in %s a bracket holds whole pairs, and %.60q does not", n, piece)
		}
	}
	return nil
}

// placeOf returns a press's cell or, if cells do not name the game's buttons, its button.
func (n PressNotation) placeOf(game Game, press []int) (int, error) {
	major, size := press[0]-n.first, game.Size
	if !game.hasCellsForPresses() {
		if count := game.buttonCount(); major < 0 || major >= count {
			return 0, fmt.Errorf("is no button; they run from %d to %d", n.first, n.first+count-1)
		}
		return major, nil
	}
	length := size.Width
	if n.isColumnFirst {
		length = size.Height
	}
	row, column := major/length, major%length
	if n.isPair {
		row, column = major, press[1]-n.first
	}
	if n.isColumnFirst {
		row, column = column, row
	}
	if min(row, column) < 0 || row >= size.Height || column >= size.Width {
		return 0, fmt.Errorf("is off the %s board", size)
	}
	return row*size.Width + column, nil
}
