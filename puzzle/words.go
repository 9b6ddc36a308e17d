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
	isGraph := g.IsGraph()
	if name != "" {
		title = base.Name
	} else if isGraph {
		title = fmt.Sprintf("Lights Out on a %d-vertex graph", len(g.Lights()))
	}
	add := func(applies bool, words string) {
		if applies {
			title += words
		}
	}
	add(g.Wrap, " on a torus")
	add(g.IsHexagonal(), ", hexagonal")
	add(g.Rule != Rule{} && !g.IsHexagonal(), ", rule "+g.Rule.String())
	add(g.States() != base.Game.States(), fmt.Sprintf(", %d states", g.States()))
	add(name == "" && !isGraph && e.dark.isText && !g.IsHexagonal(), ", with holes")
	add(name == "" && !isGraph && e.wiring != nil, ", with its own buttons")
	add(e.goal != base.Game.extra().goal, goalTitles[e.goal.kind])
	add(g.IsLitOnly(), ", lit-only")
	return title
}

var goalTitles = []string{
	allOff:  ", all lights off",
	allOn:   ", all lights on",
	allSame: ", all lights alike",
	pattern: ", with a pattern as its goal",
}

var ruleWords = map[string]string{
	"cross":     "it and the lights above, below and beside it",
	"x":         "it and its diagonal neighbours",
	"moore":     "it and the eight lights around it",
	"knight":    "it and the lights a knight's move away",
	"neighbors": "the lights above, below and beside it, but not itself",
	"rowcol":    "its whole row and column",
	"rook":      "its row and column, as far as the first hole each way",
	"hex":       "it and its six neighbours",
}

// Describe says in plain words how the game is played.
func (g Game) Describe() string {
	var sentences []string
	if g.States() > 2 {
		sentences = append(sentences,
			fmt.Sprintf("Each light counts from 0 to %d, and then starts again.", g.States()-1))
	}
	if name, _ := g.base(); namedGames()[name].Description != "" { // A named game describes its own holes.
		sentences = append(sentences, namedGames()[name].Description)
	} else if g.extra().dark.HasHoles() && !g.IsHexagonal() {
		sentences = append(sentences,
			fmt.Sprintf("Lights fill %d of the %d cells; the others are holes.", len(g.Lights()), g.Size.Cells()))
	}
	sentences = append(sentences, g.describePress())
	if g.IsLitOnly() {
		sentences = append(sentences, "Only a light that is on may be pressed.")
	}
	return strings.Join(append(sentences, g.describeGoal()), " ")
}

func (g Game) describePress() string {
	verb := "toggles"
	if g.States() > 2 {
		verb = "adds 1 to"
	}
	switch wiring := g.extra().wiring; {
	case wiring == nil:
		reach := cmp.Or(ruleWords[g.Rule.String()], "the lights in the pattern "+g.Rule.String()+" centred on it")
		if g.Wrap {
			reach += ", wrapping round the edges"
		}
		return "Pressing a cell " + verb + " " + reach + "."
	case len(wiring.buttons) == 1:
		return "The one button " + verb + " its own set of lights."
	case wiring.neighbours() > 1:
		return fmt.Sprintf("Pressing a cell %s it and the %d lights that are wired to it.", verb, wiring.neighbours())
	default:
		return fmt.Sprintf("Each of the %d buttons %s its own set of lights.", len(wiring.buttons), verb)
	}
}

func (g Game) describeGoal() string {
	switch goal := g.extra().goal; {
	case goal.kind == pattern:
		return "The goal is to reach " + goal.String() + "."
	case goal.kind == allSame && g.States() > 2:
		return "The goal is to bring every light to the same state, whichever that is."
	case goal.kind == allSame:
		return "The goal is to turn every light off, or every light on."
	case goal.kind == allOn && g.States() > 2:
		return "The goal is to bring every light to 1."
	case goal.kind == allOn:
		return "The goal is to turn every light on."
	}
	return "The goal is to turn every light off."
}

// neighbours returns how many other lights each button toggles besides its own, or 0 unless all are alike.
func (w *wiring) neighbours() int {
	count := len(w.buttons[0].adds)
	for _, button := range w.buttons {
		repeats := slices.ContainsFunc(button.adds, func(a addition) bool { return a.times > 1 })
		if len(button.adds) != count || repeats || button.timesAt(button.cell) == 0 {
			return 0
		}
	}
	return count - 1
}
