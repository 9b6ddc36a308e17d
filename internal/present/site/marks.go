package site

import (
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/puzzle"
)

// mark is a finding of the check, in words about levels and not about lines of a file.
type mark struct {
	Kind    string
	Text    string
	Earlier int    // the level that it links to, or 0
	Repair  string // shown once the level is opened
}

// markKinds lists the kinds of finding, worst first. A fault is one that makes the check fail.
var markKinds = []markKind{
	{"unsolvable", "Unsolvable", true},
	{"wrong_claim", "Wrong par", true},
	{"wrong_solution", "Wrong solution", true},
	{"duplicate", "Duplicate", false},
	{"already_solved", "Already solved", false},
	{"repeated_name", "Repeated name", false},
	{"long_solution", "Solution longer than the minimum", false},
	{"long_scramble", "Scramble longer than the minimum", false},
	{"unread_solution", "Solution could not be read", false},
	{"unverified", "Par could not be verified", false},
	{"missing_claim", "No par", false},
	{"stale_field", "Stale field", false},
}

type markKind struct {
	Name, Heading string
	IsFault       bool
}

func kindNamed(name string) markKind {
	return markKinds[slices.IndexFunc(markKinds, func(kind markKind) bool { return kind.Name == name })]
}

// IsFault tells a mark that needs mending from one that is only worth knowing.
func (m mark) IsFault() bool { return kindNamed(m.Kind).IsFault }

func (c levelCard) hasMark(kind string) bool {
	return slices.ContainsFunc(c.Marks, func(m mark) bool { return m.Kind == kind })
}

// Class styles a card by its worst mark, and names its kinds of mark for the filter.
func (c levelCard) Class() string {
	var classes []string
	for _, m := range c.Marks {
		if classes = append(classes, "marked", m.Kind); m.IsFault() {
			classes = append(classes, "fault")
		}
	}
	slices.Sort(classes)
	return strings.Join(slices.Compact(classes), " ")
}

func (p *Pack) markOf(finding audit.Finding, a *answer.Answer, drawn *layout) mark {
	m := mark{Kind: finding.Kind, Text: kindNamed(finding.Kind).Heading, Earlier: finding.Earlier}
	switch found := len(a.Names(a.Result)); {
	case m.Kind == "unsolvable":
		m.Repair = repairInWords(a, drawn)
	case m.Kind == "wrong_claim" && a.Proven:
		m.Text = fmt.Sprintf("Par is %s, but the minimum is %d", finding.Claim, a.MinPresses)
	case m.Kind == "wrong_claim":
		m.Text = fmt.Sprintf("Par is %s, but the minimum is from %d to %d", finding.Claim, a.AtLeast, found)
	case m.Kind == "wrong_solution":
		m.Text = "The stored solution does not solve it"
	case m.Kind == "stale_field":
		m.Text = "The field " + finding.Column + " is stale"
	case m.Kind == "repeated_name":
		m.Text = fmt.Sprint("The same name as level ", m.Earlier)
	case m.Kind == "duplicate":
		m.Text = fmt.Sprint("The same as level ", m.Earlier,
			likeness(a.Game, drawn, p.levels.All[m.Earlier-1].Board, a.Board))
	}
	return m
}

func repairInWords(a *answer.Answer, drawn *layout) string {
	text := view{a.Game, drawn}.Caption(a.RepairAdvice())
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// likeness ends the sentence that says how a board repeats an earlier one.
func likeness(game puzzle.Game, drawn *layout, earlier, board puzzle.Board) string {
	if earlier == board {
		return ""
	}
	how := ", under a symmetry"
	for _, symmetry := range game.Symmetries() {
		switch {
		case drawn.Kind == "graph" || symmetry.Apply(earlier) != board:
		case drawn.mirrors(symmetry, game.Lights()):
			return ", mirrored"
		default:
			how = ", rotated"
		}
	}
	return how
}

// findingList is the levels that have one kind of mark.
type findingList struct {
	markKind
	Levels []int
	More   int // that are not listed
}

func (p *Pack) findings() (lists []findingList) {
	const mostListed = 20
	for _, kind := range markKinds {
		list := findingList{markKind: kind}
		for _, card := range p.cards {
			if card.hasMark(kind.Name) {
				list.Levels = append(list.Levels, card.Number)
			}
		}
		list.More = max(0, len(list.Levels)-mostListed)
		if list.Levels != nil {
			list.Levels = list.Levels[:len(list.Levels)-list.More]
			lists = append(lists, list)
		}
	}
	return lists
}
