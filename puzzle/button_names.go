package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// ParseButtons reads names such as "R1C5 R2C2", and returns the buttons' numbers in order, with any repeats.
func (g Game) ParseButtons(text string) (numbers []int, err error) {
	if g.IsPlain() {
		return g.Size.ParseCells(text)
	}
	index := g.indexButtons()
	for words := splitNames(text); len(words) > 0; {
		number, length, err := index.first(words)
		if err != nil {
			return nil, err
		}
		numbers, words = append(numbers, number), words[length:]
	}
	return numbers, nil
}

// buttonIndex finds a game's buttons by name or by cell.
type buttonIndex struct {
	size      Size
	byName    map[string]int // in lower case
	byCell    map[int]int    // the first button at each
	mostWords int            // in one name
	example   string
}

func (g Game) indexButtons() buttonIndex {
	buttons := g.Buttons()
	index := buttonIndex{size: g.Size, byName: map[string]int{}, byCell: map[int]int{}, example: buttons[0].Name}
	for number, button := range slices.Backward(buttons) {
		index.byName[strings.ToLower(button.Name)] = number
		index.byCell[button.Cell] = number
		index.mostWords = max(index.mostWords, len(strings.Fields(button.Name)))
	}
	return index
}

// first returns the button that some words start with, and how many of them name it. The longest name wins.
func (index buttonIndex) first(words []string) (number, length int, err error) {
	for length := min(index.mostWords, len(words)); length > 0; length-- {
		if number, known := index.byName[strings.ToLower(strings.Join(words[:length], " "))]; known {
			return number, length, nil
		}
	}
	if !cellPattern.MatchString(words[0]) {
		return 0, 0, fmt.Errorf("%.60q is not a button; write its name, such as %s", words[0], index.example)
	}
	cells, err := index.size.ParseCells(words[0])
	if err != nil {
		return 0, 0, err
	}
	number, known := index.byCell[cells[0]]
	if !known {
		return 0, 0, fmt.Errorf("there is no button at %s", words[0])
	}
	return number, 1, nil
}
