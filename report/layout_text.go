package report

import (
	"bytes"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"lightsout/internal/linear"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const mostDrawn = 16

type fact struct{ label, value string }

func (f *Figures) facts() []fact {
	power := func(n *big.Int) string {
		if n.BitLen() <= 11 {
			return prose.Commas(n)
		}
		return fmt.Sprintf("%s (%s)", prose.Commas(n), linear.Factors(n))
	}
	facts := []fact{
		{"Boards", power(f.Boards)},
		{"Solvable boards", power(f.Solvable)},
		{"Solutions per solvable board", power(f.Solutions)},
		{"Symmetries", fmt.Sprint(f.symmetries)},
	}
	if f.ByMinimum == nil {
		return facts
	}
	return append(facts,
		fact{"Mean minimum", f.Mean.FloatString(4)},
		fact{"Median minimum", forPrograms(mean{f.Median})},
		fact{"Largest minimum", fmt.Sprint(f.Maximum())},
	)
}

// Gallery is a few boards to draw, each with a label that may be empty.
type Gallery struct {
	Title, Caption string
	Boards         []puzzle.Board
	Labels         []string
}

func (g *Gallery) add(board puzzle.Board, label string) {
	g.Boards, g.Labels = append(g.Boards, board), append(g.Labels, label)
}

// Galleries draws a game that is not plain, the quiet patterns and the hardest boards, as far as there are any.
func (f *Figures) Galleries() []Gallery {
	numberOf := func(digits []byte) string {
		if f.m.Power(len(digits)).Cmp(new(big.Int).Lsh(big.NewInt(1), 64)) > 0 {
			return ""
		}
		return f.Game.Number(digits).String()
	}
	quiet := Gallery{Title: "Quiet patterns", Caption: "Pressing all the marked cells changes nothing"}
	if !f.Game.IsPlain() {
		quiet.Caption = "Pressing each button as often as is marked changes nothing"
	}
	for _, pattern := range f.quiet[:min(len(f.quiet), mostDrawn)] {
		quiet.add(pattern, numberOf(f.Game.PressDigits(pattern)))
	}
	if f.quietIsBasis && len(f.quiet) > mostDrawn {
		quiet.Caption += fmt.Sprintf(". Every such pattern combines some of %d basic ones, of which %d are drawn", len(f.quiet), mostDrawn)
	} else if f.quietIsBasis {
		quiet.Caption += ". Every such pattern combines some of these"
	}
	hardest := Gallery{Title: "Hardest boards", Caption: "The lowest-numbered canonical boards that need " + prose.Count(f.Maximum(), "press")}
	for _, board := range f.Hardest {
		hardest.add(board, numberOf(f.Game.Digits(board)))
	}
	return slices.DeleteFunc([]Gallery{f.gameGallery(), quiet, hardest}, func(g Gallery) bool { return len(g.Boards) == 0 })
}

// gameGallery shows the goal, and what a middle press does or, if they differ, what each button does.
func (f *Figures) gameGallery() Gallery {
	g := Gallery{Title: "The game", Caption: "The goal, and what a press adds to the lights"}
	if f.Game.IsPlain() && !strings.Contains(f.Game.Rule.String(), "/") {
		return g
	}
	g.add(f.Game.Goal(), "goal")
	buttons := f.Game.Buttons()
	first, last := len(buttons)/2, len(buttons)/2
	if f.Game.HasOwnButtons() {
		first, last = 0, min(len(buttons), mostDrawn)-1
		if last+1 < len(buttons) {
			g.Caption += fmt.Sprintf(", for the first %d of the %d buttons", mostDrawn, len(buttons))
		}
	}
	for number := first; number <= last; number++ {
		g.add(f.m.Board(f.m.Toggles[number]), buttons[number].Name)
	}
	return g
}

func (f *Figures) headline(markdown bool) []byte {
	title, line, gallery := "Lights Out %s\n\n", "%-30s%s\n", "\n%s. %s.\n\n%s"
	if markdown {
		title, line, gallery = "# Lights Out %s\n\n", "- %s %s\n", "\n## %s\n\n%s.\n\n```text\n%s```\n"
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, title, f.Game)
	if !f.Game.IsPlain() {
		fmt.Fprintf(&text, "%s\n\n", prose.Wrap(f.Game.Describe()))
	}
	for _, item := range f.facts() {
		fmt.Fprintf(&text, line, item.label+":", item.value)
	}
	if f.Note != "" {
		fmt.Fprintf(&text, "\n%s\n", f.Note)
	}
	for _, g := range f.Galleries() {
		drawings := make([][]string, len(g.Boards))
		for i, board := range g.Boards {
			drawings[i] = f.Game.Draw(board)
			if g.Labels[i] != "" {
				drawings[i] = append(drawings[i], g.Labels[i])
			}
		}
		fmt.Fprintf(&text, gallery, g.Title, g.Caption, prose.SideBySide(drawings...))
	}
	return text.Bytes()
}

func (t *Table) text() []byte {
	return fmt.Appendf(nil, "%s\n\n%s", t.Title, prose.Columns(t.Readable(), false))
}

func (t *Table) markdown() []byte {
	text := fmt.Appendf(nil, "## %s\n\n", t.Title)
	for i, row := range t.Readable() {
		text = fmt.Appendf(text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			text = fmt.Appendf(text, "|%s\n", strings.Repeat("--:|", len(row)))
		}
	}
	return text
}

// latex needs no package.
func (t *Table) latex() []byte {
	rows, escape := t.Readable(), strings.NewReplacer("_", " ", "%", `\%`, "<", "$<$", ">", "$>$")
	text := fmt.Appendf(nil, "%% %s\n\\begin{tabular}{%s}\n\\hline\n", t.Title, strings.Repeat("r", len(rows[0])))
	for i, row := range rows {
		line := escape.Replace(strings.Join(row, " & "))
		text = fmt.Appendf(text, "%s \\\\\n", line)
		if i == 0 || i == len(rows)-1 {
			text = append(text, "\\hline\n"...)
		}
	}
	return append(text, "\\end{tabular}\n"...)
}
