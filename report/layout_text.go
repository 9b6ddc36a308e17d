package report

import (
	"bytes"
	"fmt"
	"math/big"
	"slices"
	"strings"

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
		return fmt.Sprintf("%s (2^%d)", prose.Commas(n), n.BitLen()-1)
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

// Gallery is a few boards to draw.
type Gallery struct {
	Title, Caption string
	Boards         []puzzle.Board
}

// Galleries returns the quiet patterns and the hardest boards, as far as there are any.
func (f *Figures) Galleries() []Gallery {
	quiet := Gallery{"Quiet patterns", "Pressing all the marked cells changes nothing", f.quiet[:min(len(f.quiet), mostDrawn)]}
	if f.quietIsBasis {
		quiet.Caption += fmt.Sprintf(". Every such pattern combines some of %d basic ones, of which %d are drawn", f.nullity, len(quiet.Boards))
	}
	hardest := Gallery{"Hardest boards", "The lowest-numbered canonical boards that need " + prose.Count(f.Maximum(), "press"), f.Hardest}
	return slices.DeleteFunc([]Gallery{quiet, hardest}, func(g Gallery) bool { return len(g.Boards) == 0 })
}

func (f *Figures) headline(markdown bool) []byte {
	title, line, gallery := "Lights Out %s\n\n", "%-30s%s\n", "\n%s. %s.\n\n%s"
	if markdown {
		title, line, gallery = "# Lights Out %s\n\n", "- %s %s\n", "\n## %s\n\n%s.\n\n```text\n%s```\n"
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, title, f.Game)
	for _, item := range f.facts() {
		fmt.Fprintf(&text, line, item.label+":", item.value)
	}
	if f.Note != "" {
		fmt.Fprintf(&text, "\n%s\n", f.Note)
	}
	for _, g := range f.Galleries() {
		drawings := make([][]string, len(g.Boards))
		for i, board := range g.Boards {
			drawings[i] = board.Draw()
			if board.Size().Cells() <= 64 {
				drawings[i] = append(drawings[i], fmt.Sprint(board.Number()[0]))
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
