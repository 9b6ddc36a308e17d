package puzzle

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"weak"
)

// wiring is a game's own buttons. Equal ones share one pointer, which keeps Game comparable.
type wiring struct {
	dark    Board
	buttons []wiredButton
	hash    string
	placed  bool // each button has a cell of its own

	indexed sync.Once
	index   *buttonIndex
}

type wiredButton struct {
	name string
	cell int
	adds []addition // in the order of their cells
}

// addition is how often a button lists a cell. It is not reduced, since a flag may yet change the states.
type addition struct{ cell, times int32 }

// toggles lists each cell as often as it is listed, but leaves whole cycles out of a run that is longer than any.
func (b wiredButton) toggles(states int) []int {
	cells := make([]int, 0, len(b.adds))
	for _, a := range b.adds {
		if a.times > MaxStates {
			a.times %= int32(states)
		}
		for range a.times {
			cells = append(cells, int(a.cell))
		}
	}
	return cells
}

func (b wiredButton) timesAt(cell int) int {
	at, found := slices.BinarySearchFunc(b.adds, cell, func(a addition, cell int) int { return int(a.cell) - cell })
	if !found {
		return 0
	}
	return int(b.adds[at].times)
}

// wirings holds a weak pointer to each wiring in use, by its whole hash.
var wirings sync.Map

func newWiring(dark Board, buttons []wiredButton) *wiring {
	key := hashOf(dark, buttons)
	made := &wiring{dark: dark, buttons: buttons, hash: hex.EncodeToString(key[:4]), placed: eachHasACell(buttons)}
	for {
		known, isOld := wirings.LoadOrStore(key, weak.Make(made))
		if !isOld {
			runtime.AddCleanup(made, func(entry any) { wirings.CompareAndDelete(key, entry) }, known)
			return made
		}
		if shared := known.(weak.Pointer[wiring]).Value(); shared != nil {
			return shared
		}
		wirings.CompareAndDelete(key, known)
	}
}

// hashOf names a wiring in stored tables and packs, so the text that it hashes must never change.
func hashOf(dark Board, buttons []wiredButton) [sha256.Size]byte {
	hash := sha256.New()
	text := bufio.NewWriterSize(hash, 512)
	fmt.Fprintln(text, dark)
	for _, button := range buttons {
		fmt.Fprintf(text, "%q %d [", button.name, button.cell)
		space := ""
		for _, a := range button.adds {
			for range a.times {
				_, _ = text.Write(strconv.AppendInt(append(text.AvailableBuffer(), space...), int64(a.cell), 10))
				space = " "
			}
		}
		fmt.Fprintln(text, "]")
	}
	_ = text.Flush() // a hash cannot fail
	return [sha256.Size]byte(hash.Sum(nil))
}

func eachHasACell(buttons []wiredButton) bool {
	taken := map[int]bool{}
	for _, button := range buttons {
		if button.cell == NoCell || taken[button.cell] {
			return false
		}
		taken[button.cell] = true
	}
	return true
}

func (w *wiring) String() string { return w.hash }

func (w *wiring) size() Size {
	if w == nil {
		return Size{}
	}
	return w.dark.Size()
}

// cutTo returns the wiring with more holes: their buttons are gone, and no press spills into them.
func (w *wiring) cutTo(dark Board) (*wiring, error) {
	if dark == w.dark {
		return w, nil
	}
	for cell := range dark.Size().Cells() {
		if w.dark.IsHole(cell) && !dark.IsHole(cell) {
			name := dark.Size().CellName(cell)
			return nil, fmt.Errorf("the shape has a light at %s, where the game's buttons have a hole", name)
		}
	}
	var buttons []wiredButton
	for _, button := range w.buttons {
		if button.cell == NoCell || !dark.IsHole(button.cell) {
			buttons = append(buttons, button.without(dark.IsHole))
		}
	}
	if len(buttons) == 0 {
		return nil, errors.New("the shape leaves the game no buttons")
	}
	return newWiring(dark, buttons), nil
}

func (b wiredButton) without(isDropped func(cell int) bool) wiredButton {
	b.adds = slices.DeleteFunc(slices.Clone(b.adds), func(a addition) bool { return isDropped(int(a.cell)) })
	return b
}

// json writes the buttons as a game file has them.
func (w *wiring) json() string {
	type entry struct {
		Name    string          `json:"name,omitempty"`
		At      string          `json:"at,omitempty"`
		Toggles json.RawMessage `json:"toggles"`
	}
	size, entries := w.size(), make([]entry, len(w.buttons))
	for i, button := range w.buttons {
		var e entry
		if button.cell != NoCell {
			e.At = size.CellName(button.cell)
		}
		if button.name != e.At {
			e.Name = button.name
		}
		var names strings.Builder
		for _, a := range button.adds {
			names.WriteString(strings.Repeat(`,"`+size.CellName(int(a.cell))+`"`, int(a.times)))
		}
		e.Toggles = json.RawMessage("[" + strings.TrimPrefix(names.String(), ",") + "]")
		entries[i] = e
	}
	text, _ := json.Marshal(entries) // plain data cannot fail
	return string(text)
}

// NewWiredGame returns a game whose buttons have no cells. Each is given by what it adds to each light.
func NewWiredGame(states int, amounts [][]byte) (Game, error) {
	if states < 2 || states > MaxStates || len(amounts) == 0 || len(amounts) > maxButtons {
		return Game{}, fmt.Errorf("a game cannot have %d states and %d buttons", states, len(amounts))
	}
	dark, err := graphBlank(len(amounts[0]))
	if err != nil {
		return Game{}, err
	}
	buttons := make([]wiredButton, len(amounts))
	for i, own := range amounts {
		if len(own) != len(amounts[0]) {
			return Game{}, fmt.Errorf("button %d has %d amounts, not %d", i+1, len(own), len(amounts[0]))
		}
		buttons[i] = wiredButton{name: fmt.Sprint("B", i+1), cell: NoCell}
		for cell, amount := range own {
			if amount > 0 {
				buttons[i].adds = append(buttons[i].adds, addition{int32(cell), int32(amount)})
			}
		}
	}
	values := [partCount]any{statesPart: states, shapePart: drawing{board: dark}, buttonsPart: newWiring(dark, buttons)}
	return Spec{values: values}.Game(Size{})
}
