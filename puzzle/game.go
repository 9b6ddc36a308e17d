package puzzle

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"unique"

	"lightsout/internal/limits"
	"lightsout/internal/prose"
)

// MaxStates is the most states that a light may count through.
const MaxStates = 10

// Game is lights on a grid, buttons that each add 1 to some of them, a number of states that they count
// through, and a goal. Game{Size: Size{5, 5}} is the classic one. ParseGame, ParseGameFile and Spec make
// games with more states, a goal, holes or their own buttons.
//
// Games can be compared with ==, and are equal however they were spelled.
//
// A method that returns an error returns one for any bad argument. The others panic if the game is not valid, or if a
// board, a set of presses or a button is not the game's; Validate and CheckBoard tell beforehand.
type Game struct {
	Size Size
	Rule Rule // unused by a game with its own buttons
	Wrap bool // opposite edges are joined, making a torus

	extras unique.Handle[extras]
}

// extras is how a game differs from a full rectangle of two-state lights to be turned off by a rule.
type extras struct {
	moreStates int
	goal       goal
	dark       Board // the dark board, if it has holes
	wiring     *wiring

	switches [partCount]bool // the parts made by switchPart
}

func (g Game) with(e extras) Game {
	if g.IsHexagonal() { // It always has all its symmetries, and so has no need of a second spelling.
		e.switches[allSymmetriesPart] = false
	}
	g.extras = unique.Handle[extras]{}
	if e != (extras{}) {
		g.extras = unique.Make(e)
	}
	return g
}

func (g Game) extra() extras {
	if !g.hasExtras() {
		return extras{}
	}
	return g.extras.Value()
}

func (g Game) isOn(id partID) bool { return g.hasExtras() && g.extra().switches[id] }

// Classic returns the game meant where none is named: 5x5, with the rule cross.
func Classic() Game { return Game{Size: Size{Width: 5, Height: 5}} }

// hasExtras reports whether the game has more to it than its size, rule and wrap.
func (g Game) hasExtras() bool { return g.extras != unique.Handle[extras]{} }

// NeedsDescription reports whether a reader who knows only the classic game must be told how this one is played.
func (g Game) NeedsDescription() bool { return g.hasExtras() || g.IsHexagonal() }

// HasCellButtons reports whether every cell has a button that follows the rule, so that button and cell numbers agree.
func (g Game) HasCellButtons() bool { return !g.HasOwnButtons() && !g.extra().dark.isText }

// HasOwnButtons reports whether buttons take the place of the game's rule.
func (g Game) HasOwnButtons() bool { return g.hasExtras() && g.extra().wiring != nil }

// Validate reports a size that is out of range, and fields that were changed so that they no longer suit
// the game's goal, shape or buttons.
func (g Game) Validate() error {
	e := g.extra()
	for _, size := range []Size{e.goal.board.Size(), e.dark.Size(), e.wiring.size()} {
		if size != (Size{}) && size != g.Size {
			return fmt.Errorf("the game is %s, but its goal, shape or buttons are for %s", g.Size, size)
		}
	}
	if e.wiring != nil && (g.Wrap || g.Rule != Rule{}) {
		return errOwnButtons
	}
	if err := g.Size.Validate(); err != nil {
		return err
	}
	return g.checkPlayable()
}

// checkPlayable refuses parts that do not go together, or not at the game's size.
func (g Game) checkPlayable() error {
	switch {
	case g.IsHexagonal() && g.Wrap && g.Size.Height%2 != 0:
		return fmt.Errorf("a hexagonal board wraps only if its height is even, and this one is %s", g.Size)
	case g.Size.Cells() > limits.Small:
		return g.checkLarge()
	case g.IsLitOnly():
		return g.checkLitOnly()
	}
	return nil
}

// maxToggles bounds the lights that all of a rule's presses toggle between them. No small game passes it.
const maxToggles = 1 << 24

func (g Game) checkLarge() error {
	switch toggles := int64(g.lightCount()) * int64(g.Rule.mostToggled(g.Size)); {
	case g.IsLitOnly():
		return limits.NeedsSmall("lit-only play", g.Size.Cells())
	case g.isOn(allSymmetriesPart):
		return limits.NeedsSmall("all-symmetries", g.Size.Cells())
	case toggles > maxToggles:
		return fmt.Errorf("on %s the rule %s makes %s in all, but the limit is %s",
			g.Size, g.Rule, prose.Count(uint64(toggles), "toggle"), prose.Commas(big.NewInt(maxToggles)))
	}
	return nil
}

// States returns the number of states that a light counts through.
func (g Game) States() int { return 2 + g.extra().moreStates }

// Dark returns the board with every light at 0, which shows the game's holes.
func (g Game) Dark() Board {
	if dark := g.extra().dark; dark.isText {
		return dark
	}
	return NewBoard(g.Size)
}

// GoalIsAnyState reports whether the goal is "same": to bring all the lights to one state, whichever that is.
func (g Game) GoalIsAnyState() bool { return g.hasExtras() && g.extra().goal.kind == allSame }

// IsSolved reports whether one of the game's boards is a goal.
func (g Game) IsSolved(board Board) bool {
	if g.GoalIsAnyState() {
		return len(slices.Compact(g.Digits(board))) == 1
	}
	return slices.Equal(g.Digits(board), g.Digits(g.Goal()))
}

// Goal returns the board to reach. If any state will do, it is the dark board.
func (g Game) Goal() Board {
	switch goal := g.extra().goal; goal.kind {
	case allOn:
		return g.Dark().filled('1')
	case pattern:
		return goal.board
	}
	return g.Dark()
}

// WithoutGoal returns the game with every light off in place of a goal that is a board. Games that this makes equal
// have the same algebra.
func (g Game) WithoutGoal() Game {
	e := g.extra()
	if e.goal.kind != allSame {
		e.goal = goal{}
	}
	return g.with(e)
}

// Lights returns the cell of each light, in reading order. A light's number is its index here.
func (g Game) Lights() []int {
	dark, cells := g.extra().dark, make([]int, 0, g.Size.Cells())
	for cell := range g.Size.Cells() {
		if !dark.hasHoleAt(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

var errOwnButtons = errors.New("the game has its own buttons, so it takes no rule or wrap")
