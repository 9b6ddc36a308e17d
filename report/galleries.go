package report

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/engine/census"
	"lightsout/internal/limits"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const mostDrawn = 16

// Gallery is a few boards to draw, each with a label that may be empty.
type Gallery struct {
	Title, Caption string
	Boards         []puzzle.Board
	Labels         []string

	boardsOfLights int // that come first; the rest show presses, or what a press adds
}

func (g *Gallery) add(board puzzle.Board, label string) {
	g.Boards, g.Labels = append(g.Boards, board), append(g.Labels, label)
}

// Galleries draws a game that needs describing, the quiet patterns and the hardest boards, as far as there are any.
// It draws no board of more than 4,096 cells.
func (f *Figures) Galleries() []Gallery {
	if f.Game.Size.Cells() > limits.Small {
		return nil
	}
	all := []Gallery{f.gameGallery(), f.quietGallery(), f.hardestGallery()}
	return slices.DeleteFunc(all, func(g Gallery) bool { return len(g.Boards) == 0 })
}

// label returns the number that some digits make, if a table could hold it.
func (f *Figures) label(digits []byte) string {
	if f.m.Power(len(digits)).Cmp(new(big.Int).Lsh(big.NewInt(1), 64)) > 0 {
		return ""
	}
	return f.Game.Number(digits).String()
}

func (f *Figures) quietGallery() Gallery {
	g := Gallery{Title: "Quiet patterns", Caption: "Pressing all the marked cells changes nothing"}
	if !f.m.HasTwoStates() || f.Game.HasOwnButtons() {
		g.Caption = "Pressing each button as often as is marked changes nothing"
	}
	if f.Game.GoalIsAnyState() {
		g.Caption = "Pressing each button as often as is marked adds the same to every light"
	}
	for _, pattern := range f.quiet[:min(len(f.quiet), mostDrawn)] {
		g.add(pattern, f.label(f.Game.PressDigits(pattern)))
	}
	if f.quietIsBasis && len(f.quiet) > mostDrawn {
		g.Caption += fmt.Sprintf(". Every such pattern combines some of %d basic ones, of which %d are drawn",
			len(f.quiet), mostDrawn)
	} else if f.quietIsBasis {
		g.Caption += ". Every such pattern combines some of these"
	}
	return g
}

func (f *Figures) hardestGallery() (g Gallery) {
	switch presses := prose.Count(f.AtLeast, "press"); {
	case f.Maximum() < 0:
		g = Gallery{Title: "The hardest board found", Caption: "It needs " + presses + ", but harder ones may exist"}
	case f.Method != string(census.ByEnumeration):
		g = Gallery{Title: "A hardest board", Caption: "It needs " + presses}
	default:
		g = Gallery{Title: "Hardest boards", Caption: "The lowest-numbered canonical boards that need " + presses}
	}
	for _, board := range f.Hardest {
		g.add(board, f.label(f.Game.Digits(board)))
	}
	g.boardsOfLights = len(g.Boards)
	return g
}

// gameGallery shows the goal, and what a typical press does or, if they differ, what each button does.
func (f *Figures) gameGallery() Gallery {
	g := Gallery{Title: "The game", Caption: "The goal, and what a press adds to the lights"}
	if !f.Game.NeedsDescription() && !strings.Contains(f.Game.Rule.String(), "/") {
		return g
	}
	g.add(f.Game.Goal(), "goal")
	for state := 1; state < f.m.Goals; state++ {
		g.add(f.m.Board(f.m.Shift(f.m.New(f.m.Lights), state)), "or")
	}
	g.boardsOfLights = len(g.Boards)
	buttons := f.Game.Buttons()
	first := showcase(f.Game.Size, buttons)
	last := first
	if f.Game.HasOwnButtons() {
		const mostCellsDrawn = 600
		first, last = 0, min(len(buttons), mostDrawn, 1+mostCellsDrawn/f.Game.Size.Cells())-1
		if last+1 < len(buttons) {
			g.Caption += fmt.Sprintf(", for the first %d of the %d buttons", last+1, len(buttons))
		}
	}
	for number := first; number <= last; number++ {
		g.add(f.m.Board(f.m.Toggles()[number]), buttons[number].Name)
	}
	return g
}

// showcase returns a button that shows the whole rule: of those that change the most lights, the nearest to the middle.
func showcase(size puzzle.Size, buttons []puzzle.Button) (number int) {
	offCentre := func(b puzzle.Button) int {
		across, down := 2*(b.Cell%size.Width)+1-size.Width, 2*(b.Cell/size.Width)+1-size.Height
		return across*across + down*down
	}
	for i, button := range buttons {
		if best := buttons[number]; cmp.Or(len(button.Toggles)-len(best.Toggles),
			offCentre(best)-offCentre(button)) > 0 {
			number = i
		}
	}
	return number
}
