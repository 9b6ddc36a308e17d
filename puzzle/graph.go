package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// NewGraph returns the game in which each light is a button that toggles it and its neighbours. The lights are
// numbered from 0, and fill rows of up to 64; the rest of the last row is holes.
func NewGraph(lights int, edges iter.Seq2[int, int]) (Game, error) {
	dark, err := graphBlank(lights)
	if err != nil {
		return Game{}, err
	}
	joined := newAdjacency(dark)
	for from, to := range edges {
		if min(from, to) < 0 || max(from, to) >= lights {
			last := lights - 1
			return Game{}, fmt.Errorf("the edge %d-%d is off the graph, whose lights run from 0 to %d", from, to, last)
		}
		joined.join(from, to)
	}
	return Spec{values: [partCount]any{shapePart: drawing{board: dark}, buttonsPart: joined.wiring()}}.Game(Size{})
}

// IsGraph reports whether the game is one that NewGraph makes, perhaps with other states, another goal or the rule
// neighbors. Its lights then have numbers, and their places on the grid mean nothing.
func (g Game) IsGraph() bool {
	w := g.extra().wiring
	if w == nil || !w.isGraph() {
		return false
	}
	dark, _ := graphBlank(len(w.buttons)) // A wiring has a number of buttons that is in range.
	return dark == w.dark && !slices.ContainsFunc(w.buttons, func(b wiredButton) bool {
		return b.name != g.Size.CellName(b.cell)
	})
}

const graphWidth = 64

// graphBlank returns the dark board of a graph that was given no size.
func graphBlank(lights int) (Board, error) {
	if lights < 1 || lights > maxButtons {
		return Board{}, fmt.Errorf("the graph has %d lights, but the limit is from 1 to %d", lights, maxButtons)
	}
	size := Size{Width: min(lights, graphWidth), Height: (lights-1)/graphWidth + 1}
	symbols := append(bytes.Repeat([]byte{'0'}, lights), bytes.Repeat([]byte{hole}, size.Cells()-lights)...)
	return fromSymbols(size, symbols), nil
}

// adjacency says of each pair of cells whether an edge joins them.
type adjacency struct {
	dark   Board
	cells  int
	joined []bool
}

func newAdjacency(dark Board) adjacency {
	cells := dark.Size().Cells()
	return adjacency{dark, cells, make([]bool, cells*cells)}
}

func (a adjacency) join(from, to int) {
	a.joined[from*a.cells+to], a.joined[to*a.cells+from] = true, true
}

// wiring makes one button per light, which toggles it and its neighbours.
func (a adjacency) wiring() *wiring {
	buttons := make([]wiredButton, 0, a.cells)
	var adds []addition // reused, since a file may hold millions of graphs
	for cell := range a.cells {
		if a.dark.IsHole(cell) {
			continue
		}
		adds = adds[:0]
		for other, isJoined := range a.joined[cell*a.cells:][:a.cells] {
			if isJoined || other == cell {
				adds = append(adds, addition{int32(other), 1})
			}
		}
		buttons = append(buttons, wiredButton{name: a.dark.Size().CellName(cell), cell: cell, adds: slices.Clone(adds)})
	}
	return newWiring(a.dark, buttons)
}

// isGraph reports whether each light has one button, and those toggle each other's lights once or not at all.
func (w *wiring) isGraph() bool {
	if !w.placed || len(w.buttons) != w.dark.filled('1').Count() {
		return false
	}
	buttonAt := map[int32]wiredButton{}
	for _, button := range w.buttons {
		buttonAt[int32(button.cell)] = button
	}
	for _, button := range w.buttons {
		for _, a := range button.adds {
			if buttonAt[a.cell].timesAt(button.cell) != 1 {
				return false
			}
		}
	}
	return true
}

// under returns the wiring under a rule. The only one that suits a game's own buttons is neighbors, on a graph.
func (w *wiring) under(rule Rule) (*wiring, error) {
	switch {
	case rule == Rule{}:
		return w, nil
	case !rule.suitsGraphs():
		return nil, errOwnButtons
	case !w.isGraph():
		return nil, errors.New("the game's own buttons are not a graph, so it cannot take the rule neighbors")
	}
	buttons := make([]wiredButton, len(w.buttons))
	for i, button := range w.buttons {
		buttons[i] = button.without(func(cell int) bool { return cell == button.cell })
	}
	return newWiring(w.dark, buttons), nil
}

func (r Rule) suitsGraphs() bool { return r.String() == "neighbors" }
