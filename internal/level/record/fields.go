package record

import (
	"math/big"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/prose"
)

var (
	nameField = field{
		name: "name", fill: func(v *value, a *answer.Answer) { v.setText(a.Name, a.Name != "") },
		isLeftOut: func(a *answer.Answer) bool { return a.Name == "" },
	}
	gameField    = field{name: "game", fill: func(v *value, a *answer.Answer) { v.setText(a.GameText, true) }}
	reachesField = field{
		name: "reaches", kind: integer, needs: minimum,
		fill:      func(v *value, a *answer.Answer) { v.setInteger(a.Reaches()) },
		isLeftOut: func(a *answer.Answer) bool { return !a.Game.GoalIsAnyState() },
	}
	allSolutionsField = field{name: "all_solutions", kind: stream, fill: fillAllSolutions}
	attemptField      = field{name: "attempt", kind: group, needs: minimum, parts: attemptParts()}
)

// boardFields say which board a record is about.
var boardFields = []field{
	{name: "board", isBoard: true, fill: func(v *value, a *answer.Answer) { v.setText(a.Board.String(), true) }},
	{name: "rule", fill: func(v *value, a *answer.Answer) { v.setText(a.RuleText, a.RuleText != "") }},
	{name: "wrap", kind: boolean, fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Game.Wrap) }},
}

// namedOnlyFields appear only when they are asked for by name.
var namedOnlyFields = []field{
	{name: "number", kind: count, fill: fillNumber, largest: func(boards, _ *big.Int) *big.Int {
		return new(big.Int).Sub(boards, big.NewInt(1))
	}},
	{name: "min_presses_at_least", kind: integer, needs: minimum, fill: func(v *value, a *answer.Answer) {
		v.setInteger(max(a.MinPresses, a.AtLeast), a.Solvable)
	}},
	{name: "canonical_board", isBoard: true, needs: canonicalForm, fill: func(v *value, a *answer.Answer) {
		v.setText(a.Canonical.String(), true)
	}},
	{name: "lights_left", kind: integer, needs: closestBoard, fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setInteger(a.Closest.AtLeast, a.Closest.Proven)
		}
	}},
	{name: "closest", isBoard: true, needs: closestBoard, fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setText(a.Closest.Board.String(), true)
		}
	}},
	{name: "closest_presses", kind: list, needs: closestBoard, fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setPresses(a.Names(a.Closest.Way), a)
		}
	}},
}

// maxExactInJSON is the largest number that JavaScript and DuckDB do not round.
var maxExactInJSON = big.NewInt(1 << 53)

func fillNumber(v *value, a *answer.Answer) {
	v.count, v.known = a.Game.Number(a.Game.Digits(a.Board)), true
	v.isQuoted = a.Boards.Cmp(maxExactInJSON) > 0
}

// resultFields say what was found of it.
var resultFields = []field{
	{name: "lights", kind: integer, fill: func(v *value, a *answer.Answer) { v.setInteger(a.Board.Count(), true) }},
	{name: "solvable", kind: boolean, fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Solvable) }},
	{
		name: "solutions", kind: count, fill: func(v *value, a *answer.Answer) { v.count, v.known = a.Solutions, true },
		largest: func(_, solutions *big.Int) *big.Int { return solutions },
	},
	{name: "min_presses", kind: integer, needs: minimum, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.MinPresses, a.Proven)
	}},
	{name: "optimal_solutions", kind: integer, needs: minimum, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.OptimalSolutions, a.OptimalSolutions > 0 || !a.Solvable)
	}},
	{name: "solution", isBoard: true, needs: minimum, fill: func(v *value, a *answer.Answer) {
		if a.Solvable {
			v.setText(a.Game.PressText(a.Solution), true)
		}
	}},
	{name: "presses", kind: list, needs: minimum, fill: fillPresses},
	{name: "proof", kind: list, needs: proof, isLeftOut: isSolvable, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Cells.CellNames(), " ")
		}
	}},
	{name: "repairs", kind: list, needs: proof, isLeftOut: isSolvable, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Repairs.CellNames(), " ")
		}
	}},
}

func isSolvable(a *answer.Answer) bool { return a.Solvable }

// scoringFields appear only when they are asked for by name.
var scoringFields = []field{
	{name: "attempt_optimal", kind: boolean, needs: minimum, fill: func(v *value, a *answer.Answer) {
		v.setBoolean(a.Rating != nil && a.AttemptSolves() && len(a.Pressed) == a.MinPresses)
		v.known = a.Rating == nil || a.Proven || !a.Solvable
	}},
	{name: "attempt_error", needs: attemptError, fill: func(v *value, a *answer.Answer) {
		if a.AttemptError != nil {
			v.setText(a.AttemptError.Error(), true)
		}
	}},
}

func attemptParts() []field {
	parts := slices.Clone(ratingFields)
	for i := range parts {
		parts[i].isOfAttempt = true
	}
	return parts
}

var ratingFields = []field{
	{name: "pressed", kind: integer, fill: func(v *value, a *answer.Answer) { v.setInteger(len(a.Pressed), true) }},
	{name: "presses", kind: list, fill: func(v *value, a *answer.Answer) {
		v.setPresses(a.Counted(), a)
	}},
	{name: "solved", kind: boolean, fill: func(v *value, a *answer.Answer) { v.setBoolean(a.AttemptSolves()) }},
	{name: "over_minimum", kind: integer, needs: minimum, fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.Rating.Over, a.Rating.Known)
	}},
	{name: "left", isBoard: true, fill: func(v *value, a *answer.Answer) { v.setText(a.Rating.Left.String(), true) }},
	{name: "rest", kind: list, needs: minimum, fill: func(v *value, a *answer.Answer) {
		if a.Rating.Rest.Solvable {
			v.setPresses(a.Names(a.Rating.Rest), a)
		}
	}},
}

func fillPresses(v *value, a *answer.Answer) {
	switch {
	case !a.Solvable:
	case !a.NamesAreCells || a.PressesAs.IsNumbers():
		v.setPresses(a.Names(a.Result), a)
	default: // a new list for each record would be the top cost of solve
		names, buttons := v.list[:0], a.AllButtons()
		for button := range linear.Vector(a.Solution.Number()).Bits() {
			names = append(names, buttons[button].Name)
		}
		v.setList(names, " ")
	}
}

func fillAllSolutions(v *value, a *answer.Answer) {
	v.known = true
	v.stream = func(yield func(string) bool) {
		for solution := range a.All {
			if !yield(a.Game.PressText(solution)) {
				return
			}
		}
	}
}

// symbolsField says what a record's board is written in, where a reader would otherwise misread its digits.
func symbolsField(flagsMisreadDigits bool) field {
	return field{name: "symbols", fill: func(v *value, a *answer.Answer) {
		symbols := a.Symbols
		if symbols == "" || symbols.MisreadDigits() || flagsMisreadDigits {
			symbols = prose.PlainDigits(a.Game.States())
		}
		v.setText(string(symbols), true)
	}}
}
