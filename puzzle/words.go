package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Title names the game for a heading, such as "6×6 Lights Out on a torus".
func (g Game) Title() string {
	e := g.extra()
	title := fmt.Sprintf("%d×%d Lights Out", g.Size.Width, g.Size.Height)
	name, _ := g.base()
	base := namedGames()[name]
	if name != "" {
		title = base.title
	}
	add := func(applies bool, words string) {
		if applies {
			title += words
		}
	}
	add(g.Wrap, " on a torus")
	add(g.Rule != Rule{}, ", rule "+g.Rule.String())
	add(g.States() != base.game.States(), fmt.Sprintf(", %d states", g.States()))
	add(name == "" && e.blank.wide, ", with holes")
	add(name == "" && e.wiring != nil, ", with its own buttons")
	if usual := base.game.extra(); e.goalOn != usual.goalOn || e.goal != usual.goal {
		add(e.goalOn, ", all lights on")
		add(e.goal != Board{}, ", with a pattern as its goal")
		add(!e.goalOn && e.goal == Board{}, ", all lights off")
	}
	return title
}

var ruleWords = map[string]string{
	"cross":     "it and the lights above, below and beside it",
	"x":         "it and its diagonal neighbours",
	"moore":     "it and the eight lights around it",
	"knight":    "it and the lights a knight's move away",
	"neighbors": "the lights above, below and beside it, but not itself",
	"rowcol":    "its whole row and column",
}

// Describe says in plain words how the game is played.
func (g Game) Describe() string {
	e, verb := g.extra(), "toggles"
	var sentences []string
	if g.States() > 2 {
		verb = "adds 1 to"
		sentences = append(sentences, fmt.Sprintf("Each light counts from 0 to %d, and then starts again.", g.States()-1))
	}
	if e.blank.wide {
		sentences = append(sentences, fmt.Sprintf("Lights fill %d of the %d cells; the others are holes.", len(g.Lights()), g.Size.Cells()))
	}
	switch reach := cmp.Or(ruleWords[g.Rule.String()], "the lights in the pattern "+g.Rule.String()+" centred on it"); {
	case e.wiring != nil && len(e.wiring.buttons) == 1:
		sentences = append(sentences, "The one button "+verb+" its own set of lights.")
	case e.wiring != nil && e.wiring.neighbours() > 1:
		sentences = append(sentences, fmt.Sprintf("Pressing a cell %s it and the %d lights that are wired to it.", verb, e.wiring.neighbours()))
	case e.wiring != nil:
		sentences = append(sentences, fmt.Sprintf("Each of the %d buttons %s its own set of lights.", len(e.wiring.buttons), verb))
	case g.Wrap:
		sentences = append(sentences, "Pressing a cell "+verb+" "+reach+", wrapping round the edges.")
	default:
		sentences = append(sentences, "Pressing a cell "+verb+" "+reach+".")
	}
	switch {
	case e.goal != Board{}:
		sentences = append(sentences, "The goal is to reach "+e.goal.String()+".")
	case e.goalOn && g.States() > 2:
		sentences = append(sentences, "The goal is to bring every light to 1.")
	case e.goalOn:
		sentences = append(sentences, "The goal is to turn every light on.")
	default:
		sentences = append(sentences, "The goal is to turn every light off.")
	}
	return strings.Join(sentences, " ")
}

// neighbours returns how many other lights each button toggles besides its own, or 0 unless all are alike.
func (w *wiring) neighbours() int {
	count := len(w.buttons[0].Toggles)
	for _, button := range w.buttons {
		if !slices.Contains(button.Toggles, button.Cell) || len(button.Toggles) != count || len(slices.Compact(slices.Clone(button.Toggles))) != count {
			return 0
		}
	}
	return count - 1
}
