package puzzle

import "fmt"

// Title names the game for a heading, such as "6×6 Lights Out on a torus".
func (g Game) Title() string {
	title := fmt.Sprintf("%d×%d Lights Out", g.Size.Width, g.Size.Height)
	if g.Wrap {
		title += " on a torus"
	}
	if g.Rule != (Rule{}) {
		title += ", rule " + g.Rule.String()
	}
	return title
}

// Describe says in plain words how the game is played.
func (g Game) Describe() string {
	toggled, named := map[string]string{
		"cross":     "it and the lights above, below and beside it",
		"x":         "it and its diagonal neighbours",
		"moore":     "it and the eight lights around it",
		"knight":    "it and the lights a knight's move away",
		"neighbors": "the lights above, below and beside it, but not itself",
		"rowcol":    "its whole row and column",
	}[g.Rule.String()]
	if !named {
		toggled = "the lights in the pattern " + g.Rule.String() + " centred on it"
	}
	if g.Wrap {
		toggled += ", wrapping round the edges"
	}
	return "Pressing a cell toggles " + toggled + ". The goal is to turn every light off."
}
