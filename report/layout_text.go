package report

import (
	"bytes"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"lightsout/internal/prose"
)

type fact struct{ label, value string }

func (f *Figures) facts() []fact {
	power := func(n *big.Int) string {
		if n.BitLen() <= 11 {
			return prose.Commas(n)
		} else if prose.IsHuge(n) {
			return prose.Factors(n)
		}
		return fmt.Sprintf("%s (%s)", prose.Commas(n), prose.Factors(n))
	}
	facts := []fact{
		{"Boards", power(f.Boards)},
		{"Solvable boards", power(f.Solvable)},
		{"Solutions per solvable board", power(f.Solutions)},
		{"Symmetries of the grid", fmt.Sprint(len(f.Game.Symmetries()))},
	}
	if order := f.groupOrder(); order != nil {
		facts = append(facts, fact{"Symmetries in all", prose.Commas(order)})
	}
	if f.ByMinimum != nil {
		facts = append(facts, fact{"Mean minimum", f.Mean.FloatString(4)},
			fact{"Median minimum", forPrograms(mean{f.Median})})
	}
	return append(facts, fact{"Largest minimum", f.largest()})
}

func (f *Figures) largest() string {
	if f.Maximum() < 0 {
		return fmt.Sprintf("from %d to %d", f.AtLeast, f.AtMost)
	}
	return fmt.Sprint(f.Maximum())
}

func (f *Figures) headline(markdown bool) []byte {
	title, line, gallery := "Lights Out %s\n\n", "%-30s%s\n", "\n%s. %s.\n\n%s"
	if markdown {
		title, line, gallery = "# Lights Out %s\n\n", "- %s %s\n", "\n## %s\n\n%s.\n\n```text\n%s```\n"
	}
	literal := func(text string) string { return text }
	if markdown {
		literal = prose.Markdown
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, title, literal(prose.Abridged(f.symbols.GameInBrief(f.Game.String()))))
	if f.Game.NeedsDescription() {
		fmt.Fprintf(&text, "%s\n\n", prose.Wrap(literal(prose.Abridged(f.symbols.Description(f.Game.Describe())))))
	}
	for _, item := range f.facts() {
		fmt.Fprintf(&text, line, item.label+":", item.value)
	}
	if f.Note != "" {
		fmt.Fprintf(&text, "\n%s\n", prose.Wrap(f.Note))
	}
	for _, g := range f.Galleries() {
		drawings := make([][]string, len(g.Boards))
		for i, board := range g.Boards {
			drawings[i] = f.Game.Draw(board)
			if i < g.boardsOfLights {
				drawings[i] = f.symbols.Drawing(drawings[i])
			}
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
	for i, row := range t.readable(prose.Markdown) {
		text = fmt.Appendf(text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			text = fmt.Appendf(text, "|%s\n", strings.Repeat("--:|", len(row)))
		}
	}
	return text
}

// latex needs no package.
func (t *Table) latex() []byte {
	rows := t.readable(inTypewriter)
	escape := strings.NewReplacer("_", " ", "%", `\%`, "<", "$<$", ">", "$>$", "–", "--")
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

// inTypewriter sets a name for LaTeX, giving by its code each character that could mean something else there.
func inTypewriter(name string) string {
	var text strings.Builder
	for _, char := range name {
		if unicode.IsLetter(char) || unicode.IsDigit(char) {
			text.WriteRune(char)
		} else {
			fmt.Fprintf(&text, `{\char%d}`, char)
		}
	}
	return `\texttt{` + text.String() + "}"
}
