package site

import (
	"html/template"
	"math/big"
	"strings"

	"lightsout/report"
)

// columnKeys ends a sentence that starts with a column's name.
var columnKeys = map[string]string{
	"unique_optimum": "counts the boards that have just one shortest solution.",
	"up_to_symmetry": "counts a board and its images under the symmetries, such as its mirror image, as one.",
	"press_sets":     "counts the ways to press that many different buttons.",
	"minimal_sets":   "counts those ways that make a board with no shorter solution.",
	"chance":         "is the share of the ways that do.",

	"mean_min_presses": "is the average minimum of the row’s solvable boards.",
	"cumulative_share": "is the share that need at most that many presses.",
	"low":              "and high bound the true share, with 95% confidence.",
}

// noteForReaders is a report's note, for someone who has no command line.
func noteForReaders(f *report.Figures) string {
	_, noTies := f.Table("optimal")
	switch {
	case f.Note == "" || f.Game.IsLitOnly():
		return ""
	case f.ByMinimum == nil && f.Maximum() < 0:
		return "This game is too large to count its boards by minimum. The largest minimum is proven to lie in the " +
			"range shown."
	case f.ByMinimum == nil:
		return "This game is too large to count its boards by minimum, but its largest minimum is proven."
	case noTies != nil:
		return "This game has too many boards to go through one by one. They are counted exactly by minimum, " +
			"but not by lights, by symmetry or by their number of shortest solutions."
	}
	return "This game has too many boards to go through one by one. They are counted exactly, " +
		"but not by lights or by symmetry."
}

// shareInWords can always name a whole number, since the solvable boards are a subgroup moved by the goal.
func shareInWords(f *report.Figures) template.HTML {
	words := strings.Fields("two three four five six seven eight nine ten")
	switch boards := new(big.Int).Quo(f.Boards, f.Solvable); {
	case boards.Cmp(big.NewInt(1)) == 0:
		return "Every board is solvable."
	case boards.Cmp(big.NewInt(10)) <= 0:
		return template.HTML("One board in " + words[boards.Int64()-2] + " is solvable.")
	default:
		return "One board in " + shortCount(boards) + " is solvable."
	}
}
