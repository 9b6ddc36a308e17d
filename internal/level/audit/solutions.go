package audit

import (
	"errors"
	"fmt"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
)

// judgeSolutions plays a record's stored solution, and its stored list of presses.
func (j *judgement) judgeSolutions(level *answer.Answer, columns []int) {
	for _, at := range columns {
		field := level.Input.FieldAt(at)
		if !level.Solvable || !holdsSolution(field) {
			continue
		}
		text, subject := level.Input.Values[at].Trimmed(), "the stored solution"
		if field.Form == schema.Presses {
			subject = "the stored list of presses"
		}
		if text == "" || isCount(level, field, text) || isOwnSolution(level, text) {
			continue
		}
		finding := judgePresses(level, subject, text)
		if finding.Kind == "wrong_solution" && level.Proven {
			finding.Fix = optimalLike(level, at)
		}
		if finding.Kind != "" {
			j.report(finding)
		}
	}
}

// isOwnSolution reports whether a text is the level's solution as a record has it, and so need not be played.
func isOwnSolution(level *answer.Answer, text string) bool {
	var comparer record.Comparer
	return comparer.IsAsPrinted(text, "solution", level) || comparer.IsAsPrinted(text, "presses", level)
}

func holdsSolution(field *schema.Field) bool {
	return field.Name == "solution" || field.Name == "presses"
}

// isCount reports whether a column called presses says how many, and not which.
func isCount(level *answer.Answer, field *schema.Field, text string) bool {
	if field.Form != schema.Presses || level.PressesAs.IsNumbers() {
		return false
	}
	_, isWhole := pack.WholeNumber(text)
	return isWhole
}

// judgePresses returns the zero Finding for presses that solve a level as well as any can.
func judgePresses(level *answer.Answer, subject, text string) (f Finding) {
	switch buttons, left, err := level.Play(text); {
	case errors.Is(err, answer.ErrUnreadable):
		f.Kind, f.Message = "unread_solution", fmt.Sprintf("could not read %s: %v", subject, err)
	case err != nil:
		f.Kind, f.Message = "wrong_solution", fmt.Sprintf("%s cannot be played: %v", subject, err)
	case !level.Game.IsSolved(left):
		f.Kind = "wrong_solution"
		f.Message = subject + " does not solve it, but leaves " + level.Spell(left) + level.UnderGameLine()
	case level.Proven && len(buttons) > level.MinPresses:
		f.Kind = "long_solution"
		f.Message = fmt.Sprintf("%s has %s, but the minimum is %d", subject, prose.Count(len(buttons), "press"),
			level.MinPresses)
	}
	return f
}

// optimalLike writes the level's solution in the form of the wrong one in a column, or returns nil if it cannot.
func optimalLike(level *answer.Answer, column int) *Fix {
	fix := fixOf(level.Input.FieldAt(column).Name, level, level.Input.Name(column), level.Input.Values[column])
	if fix == nil || !isOwnSolution(level, fix.New) && judgePresses(level, "", fix.New).Kind != "" {
		return nil
	}
	return fix
}
