package record

import (
	"math/big"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
)

// finders has one for each printed field of the schema.
var finders = map[string]finder{
	"name": {
		fill:      func(v *value, a *answer.Answer) { v.setText(a.Name, a.Name != "") },
		isLeftOut: func(a *answer.Answer) bool { return a.Name == "" },
	},
	"board":    {fill: func(v *value, a *answer.Answer) { v.setText(a.BoardText(), true) }},
	"rule":     {fill: func(v *value, a *answer.Answer) { v.setText(a.RuleText, a.RuleText != "") }},
	"wrap":     {fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Game.Wrap) }},
	"lights":   {fill: func(v *value, a *answer.Answer) { v.setInteger(a.Board.Count(), true) }},
	"solvable": {fill: func(v *value, a *answer.Answer) { v.setBoolean(a.Solvable) }},
	"solutions": {
		fill:    func(v *value, a *answer.Answer) { v.count, v.known = a.Solutions, true },
		largest: func(_, solutions *big.Int) *big.Int { return solutions },
	},
	"min_presses": {fill: func(v *value, a *answer.Answer) { v.setInteger(a.MinPresses, a.Proven) }},
	"optimal_solutions": {fill: func(v *value, a *answer.Answer) {
		v.setInteger(a.OptimalSolutions, a.Knows(schema.IfCounted))
	}},
	"solution": {fill: func(v *value, a *answer.Answer) {
		if a.Solvable {
			v.setText(a.Game.PressText(a.Solution), true)
		}
	}},
	"presses": {fill: fillPresses},
	"proof": {isLeftOut: isSolvable, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Cells.CellNames(), " ")
		}
	}},
	"repairs": {isLeftOut: isSolvable, fill: func(v *value, a *answer.Answer) {
		if a.Proof != nil {
			v.setList(a.Proof.Repairs.CellNames(), " ")
		}
	}},
	"all_solutions": {fill: fillAllSolutions},
	"game":          {fill: func(v *value, a *answer.Answer) { v.setText(a.GameText, true) }},
	"reaches": {
		fill:      func(v *value, a *answer.Answer) { v.setInteger(a.Reaches()) },
		isLeftOut: func(a *answer.Answer) bool { return !a.Game.GoalIsAnyState() },
	},

	"number": {
		fill:    fillNumber,
		largest: func(boards, _ *big.Int) *big.Int { return new(big.Int).Sub(boards, big.NewInt(1)) },
	},
	"min_presses_at_least": {fill: func(v *value, a *answer.Answer) {
		v.setInteger(max(a.MinPresses, a.AtLeast), a.Solvable)
	}},
	"canonical_board": {fill: func(v *value, a *answer.Answer) { v.setText(a.Canonical.String(), true) }},
	"lights_left": {fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setInteger(a.Closest.AtLeast, a.Closest.Proven)
		}
	}},
	"closest": {fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setText(a.Closest.Board.String(), true)
		}
	}},
	"closest_presses": {fill: func(v *value, a *answer.Answer) {
		if a.Closest != nil {
			v.setPresses(a.Names(a.Closest.Way), a)
		}
	}},

	"attempt_pressed": ofRating(func(v *value, a *answer.Answer) { v.setInteger(len(a.Pressed), true) }),
	"attempt_presses": ofRating(func(v *value, a *answer.Answer) { v.setPresses(a.Counted(), a) }),
	"attempt_solved": {isOfRating: true, fill: func(v *value, a *answer.Answer) {
		v.setBoolean(a.Rating != nil && a.AttemptSolves())
	}},
	"attempt_over_minimum": ofRating(func(v *value, a *answer.Answer) { v.setInteger(a.Rating.Over, a.Rating.Known) }),
	"attempt_left":         ofRating(func(v *value, a *answer.Answer) { v.setText(a.Rating.Left.String(), true) }),
	"attempt_rest": ofRating(func(v *value, a *answer.Answer) {
		if a.Rating.Rest.Solvable {
			v.setPresses(a.Names(a.Rating.Rest), a)
		}
	}),
	"attempt_optimal": {fill: func(v *value, a *answer.Answer) {
		v.setBoolean(a.Rating != nil && a.AttemptSolves() && len(a.Pressed) == a.MinPresses)
		v.known = a.Rating == nil || a.Knows(schema.IfProven)
	}},
	"attempt_error": {fill: func(v *value, a *answer.Answer) {
		if a.AttemptError != nil {
			v.setText(a.AttemptError.Error(), true)
		}
	}},
}

// ofRating makes a field null where the attempt could not be read.
func ofRating(fill func(v *value, a *answer.Answer)) finder {
	return finder{isOfRating: true, fill: func(v *value, a *answer.Answer) {
		if a.Rating != nil {
			fill(v, a)
		}
	}}
}

func isSolvable(a *answer.Answer) bool { return a.Solvable }

// maxExactInJSON is the largest number that JavaScript and DuckDB do not round.
var maxExactInJSON = big.NewInt(1 << 53)

func fillNumber(v *value, a *answer.Answer) {
	v.count, v.known = a.Game.Number(a.Game.Digits(a.Board)), true
	v.isQuoted = a.Boards().Cmp(maxExactInJSON) > 0
}

func fillPresses(v *value, a *answer.Answer) {
	switch {
	case !a.Solvable:
	case !a.NamesAreCells || a.PressesAs.IsNumbers():
		v.setPresses(a.Names(a.Result), a)
	default: // a new list for each record would be the top cost of solve
		names, all := v.list[:0], a.CellNames()
		for button := range linear.Vector(a.Solution.Number()).Bits() {
			names = append(names, all[button])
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
	return newField(*schema.Named("symbols"), finder{fill: func(v *value, a *answer.Answer) {
		symbols := a.Symbols
		if symbols == "" || symbols.MisreadDigits() || flagsMisreadDigits {
			symbols = prose.PlainDigits(a.Game.States())
		}
		v.setText(string(symbols), true)
	}})
}
