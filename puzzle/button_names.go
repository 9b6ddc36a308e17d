package puzzle

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// ParseButtons reads names such as "R1C5 R2C2", and returns the buttons' numbers in order, with any repeats.
// Where words can be read as names in two ways the longest name wins, but a comma or a semicolon ends one.
func (g Game) ParseButtons(text string) (numbers []int, err error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	if !g.HasOwnButtons() {
		cells, err := g.Size.ParseCells(text)
		if err != nil {
			return nil, err
		}
		return g.buttonsAt(cells)
	}
	index, parts := g.buttonIndex(), []string{text}
	if index.isAmbiguous {
		parts = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
	}
	for _, part := range parts {
		more, err := index.read(splitNames(part))
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, more...)
	}
	return numbers, nil
}

// buttonsAt turns cells into the numbers of their buttons, in a game whose buttons each have a cell.
func (g Game) buttonsAt(cells []int) ([]int, error) {
	if g.HasCellButtons() {
		return cells, nil
	}
	lights := g.Lights()
	for i, cell := range cells {
		button, exists := slices.BinarySearch(lights, cell)
		if !exists {
			return nil, fmt.Errorf("there is no button at %s, which is a hole", g.Size.CellName(cell))
		}
		if g.HasOwnButtons() {
			button, exists = g.buttonIndex().byCell[cell]
		}
		if cells[i] = button; !exists {
			return nil, fmt.Errorf("there is no button at %s", g.Size.CellName(cell))
		}
	}
	return cells, nil
}

// NameSeparator returns what to put between the names of presses so that ParseButtons reads them back: a space or,
// if some words could be read as names in two ways, a comma and a space.
func (g Game) NameSeparator() string {
	if g.HasOwnButtons() && g.buttonIndex().isAmbiguous {
		return ", "
	}
	return " "
}

// buttonIndex finds a game's buttons by name or by cell.
type buttonIndex struct {
	size        Size
	byName      map[string]int // in lower case
	byCell      map[int]int    // the first button at each
	mostWords   int            // in one name
	example     string
	isAmbiguous bool
}

// buttonIndex is for a game that has its own buttons.
func (g Game) buttonIndex() *buttonIndex {
	w := g.extra().wiring
	w.indexed.Do(func() { w.index = newButtonIndex(g.Size, g.Buttons()) })
	return w.index
}

func newButtonIndex(size Size, buttons []Button) *buttonIndex {
	index := &buttonIndex{size: size, byName: map[string]int{}, byCell: map[int]int{}, example: buttons[0].Name}
	for number, button := range slices.Backward(buttons) {
		index.byName[strings.ToLower(button.Name)] = number
		index.byCell[button.Cell] = number
		index.mostWords = max(index.mostWords, 1+strings.Count(button.Name, " "))
	}
	index.isAmbiguous = index.mostWords > 1 && splitsInTwoWays(index.byName)
	return index
}

// cuts yields a text's words before and after each of its spaces.
func cuts(text string) iter.Seq2[string, string] {
	return func(yield func(head, tail string) bool) {
		for i := range len(text) {
			if text[i] == ' ' && !yield(text[:i], text[i+1:]) {
				return
			}
		}
	}
}

// splitsInTwoWays is Sardinas and Patterson's test. Of two lists of names that start alike, one is ahead by some
// words. It follows each such lead, to see whether the other list can catch up exactly.
func splitsInTwoWays(names map[string]int) bool {
	var leads []string
	endings, isMet := map[string][]string{}, map[string]bool{} // of the names, by how they start
	for name := range names {
		for head, tail := range cuts(name) {
			endings[head] = append(endings[head], tail)
		}
	}
	for name := range names {
		leads = append(leads, endings[name]...)
	}
	for ; len(leads) > 0; leads = leads[1:] {
		lead := leads[0]
		if _, isName := names[lead]; isName {
			return true
		}
		if isMet[lead] {
			continue
		}
		isMet[lead], leads = true, append(leads, endings[lead]...)
		for head, tail := range cuts(lead) {
			if _, isName := names[head]; isName {
				leads = append(leads, tail)
			}
		}
	}
	return false
}

// read takes each time the longest name after which the rest are names too. Failing that, it takes the longest name
// or else a cell.
func (index *buttonIndex) read(words []string) (numbers []int, err error) {
	exact, longest := make([]int, len(words)+1), make([]int, len(words)) // the lengths of those, from each word
	exact[len(words)] = 1
	for at := range slices.Backward(words) {
		for length := 1; length <= min(index.mostWords, len(words)-at); length++ {
			if _, known := index.named(words[at:][:length]); !known {
				continue
			}
			longest[at] = length
			if exact[at+length] > 0 {
				exact[at] = length
			}
		}
	}
	for at := 0; at < len(words); {
		length := cmp.Or(exact[at], longest[at], 1)
		number, known := index.named(words[at:][:length])
		if !known {
			if number, err = index.atCell(words[at]); err != nil {
				return nil, err
			}
		}
		numbers, at = append(numbers, number), at+length
	}
	return numbers, nil
}

func (index *buttonIndex) named(words []string) (number int, known bool) {
	number, known = index.byName[strings.ToLower(strings.Join(words, " "))]
	return number, known
}

func (index *buttonIndex) atCell(word string) (number int, err error) {
	if _, _, isCell := parseCellName(word); !isCell {
		return 0, fmt.Errorf("%.60q is not a button; write its name, such as %s", word, index.example)
	}
	cells, err := index.size.ParseCells(word)
	if err != nil {
		return 0, err
	}
	number, known := index.byCell[cells[0]]
	if !known {
		return 0, fmt.Errorf("there is no button at %s", word)
	}
	return number, nil
}
