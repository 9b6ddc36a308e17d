package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxButtons    = 4096
	maxNameLength = 64
)

// parseWiring reads a game file's "buttons" or "edges", for a game that has the right shape.
func parseWiring(game Game, key, text string) (*wiring, error) {
	reader := wiringReader{game, game.Dark(), game.Lights()}
	read := reader.buttons
	if key == "edges" {
		read = reader.edges
	}
	var items []json.RawMessage
	if json.Unmarshal([]byte(text), &items) != nil {
		return nil, fmt.Errorf("%q is not an array", key)
	}
	buttons, err := read(items)
	if err != nil {
		return nil, err
	}
	return newWiring(reader.blank, buttons), nil
}

type wiringReader struct {
	game   Game
	blank  Board
	lights []int
}

// cell reads a light's cell name or its number.
func (r wiringReader) cell(text string) (int, error) {
	if number, err := strconv.Atoi(text); err == nil {
		if number < 0 || number >= len(r.lights) {
			return 0, fmt.Errorf("light %d is off the board, whose lights run from 0 to %d", number, len(r.lights)-1)
		}
		return r.lights[number], nil
	}
	cells, err := r.blank.Size().ParseCells(text)
	switch {
	case err != nil:
		return 0, err
	case len(cells) != 1:
		return 0, fmt.Errorf("%.60q is not one light", text)
	case r.blank.IsHole(cells[0]):
		return 0, fmt.Errorf("%s is a hole", text)
	}
	return cells[0], nil
}

func (r wiringReader) cells(list []byte) (cells []int, err error) {
	var items []json.RawMessage
	if json.Unmarshal(list, &items) != nil {
		return nil, errors.New(`write its lights as an array, such as [0, "R1C2"]`)
	}
	cells = make([]int, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		cells[i], err = r.cell(jsonText(items[i]))
	}
	return cells, err
}

func (r wiringReader) buttons(items []json.RawMessage) ([]Button, error) {
	if len(items) < 1 || len(items) > maxButtons {
		return nil, fmt.Errorf("it has %d buttons, but the limit is from 1 to %d", len(items), maxButtons)
	}
	buttons, numbers := make([]Button, len(items)), map[string]int{}
	for i, item := range items {
		button, err := r.button(item, i+1)
		if first, repeated := numbers[strings.ToLower(button.Name)]; err == nil && repeated {
			err = fmt.Errorf("the name %q is repeated from button %d", button.Name, first)
		}
		if err != nil {
			return nil, fmt.Errorf("button %d: %w", i+1, err)
		}
		buttons[i], numbers[strings.ToLower(button.Name)] = button, i+1
	}
	return buttons, nil
}

func (r wiringReader) button(item []byte, number int) (button Button, err error) {
	fields, err := parseObject(item, []string{"name", "at", "toggles", "adds"})
	if err != nil {
		return button, err
	}
	button = Button{Name: fmt.Sprint("B", number), Cell: NoCell}
	if fields["at"] != "" {
		if button.Cell, err = r.cell(fields["at"]); err != nil {
			return button, err
		}
		button.Name = r.blank.Size().CellName(button.Cell)
	}
	button.Name = cmp.Or(strings.Join(strings.Fields(fields["name"]), " "), button.Name)
	if err := checkName(button.Name); err != nil {
		return button, err
	}
	switch toggles, adds := fields["toggles"], fields["adds"]; {
	case toggles != "" && adds != "":
		err = errors.New(`give "toggles" or "adds", not both`)
	case toggles != "":
		button.Toggles, err = r.cells([]byte(toggles))
	case adds != "":
		button.Toggles, err = r.added(adds)
	default:
		err = errors.New(`it has no "toggles" or "adds"`)
	}
	return button, err
}

// added reads what a button adds to each light: a board, or a run of one digit for each light.
func (r wiringReader) added(text string) (cells []int, err error) {
	written, err := Notation{States: MaxStates}.draw(text)
	if err != nil {
		return nil, fmt.Errorf(`"adds": %w`, err)
	}
	if written.isFlat && written.board.Size().Width == len(r.lights) {
		written = drawing{board: r.game.BoardFrom(Game{Size: written.board.Size()}.Digits(written.board))}
	}
	amounts, err := written.at(r.game.Size)
	if err == nil {
		amounts, err = fit(amounts, r.blank, "board")
	}
	if err != nil {
		return nil, fmt.Errorf(`"adds": %w`, err)
	}
	amounts.each(func(cell, amount int) { cells = append(cells, slices.Repeat([]int{cell}, amount)...) })
	return cells, nil
}

// checkName keeps out what would split a list of presses, or end a span of Markdown code.
func checkName(name string) error {
	hasPunctuation := strings.ContainsAny(name, ",;`") || strings.ContainsFunc(name, unicode.IsControl)
	if hasPunctuation || utf8.RuneCountInString(name) > maxNameLength {
		return fmt.Errorf("a name has at most %d characters, and no comma, semicolon, backquote or control character",
			maxNameLength)
	}
	return nil
}

// edges makes one button per light, which toggles it and its neighbours.
func (r wiringReader) edges(items []json.RawMessage) (buttons []Button, err error) {
	neighbours := map[int][]int{}
	for i, item := range items {
		ends, err := r.cells(item)
		if err == nil && len(ends) != 2 {
			err = fmt.Errorf("it has %d lights, not 2", len(ends))
		}
		if err != nil {
			return nil, fmt.Errorf("edge %d: %w", i+1, err)
		}
		neighbours[ends[0]] = append(neighbours[ends[0]], ends[1])
		neighbours[ends[1]] = append(neighbours[ends[1]], ends[0])
	}
	for _, cell := range r.lights {
		toggles := append([]int{cell}, neighbours[cell]...)
		slices.Sort(toggles)
		buttons = append(buttons, Button{r.blank.Size().CellName(cell), cell, slices.Compact(toggles)})
	}
	return buttons, nil
}

// json writes the buttons as a game file has them.
func (w *wiring) json() string {
	type entry struct {
		Name    string   `json:"name,omitempty"`
		At      string   `json:"at,omitempty"`
		Toggles []string `json:"toggles"`
	}
	size, entries := w.size(), make([]entry, len(w.buttons))
	for i, button := range w.buttons {
		e := entry{Toggles: []string{}}
		if button.Cell != NoCell {
			e.At = size.CellName(button.Cell)
		}
		if button.Name != e.At {
			e.Name = button.Name
		}
		for _, cell := range button.Toggles {
			e.Toggles = append(e.Toggles, size.CellName(cell))
		}
		entries[i] = e
	}
	text, _ := json.Marshal(entries) // plain data cannot fail
	return string(text)
}
