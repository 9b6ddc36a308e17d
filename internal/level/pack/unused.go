package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"lightsout/puzzle"
)

// This file keeps one rule: a column that could change the answer is used, or named with the flag that would use it.

// unusedColumn is a column that no field takes.
type unusedColumn struct {
	at      int
	hinted  []field // that its name hints at
	couldBe []field // of the game: those, or else any that its value might show it to be

	judged   string // its last value, which need not be judged again
	reported bool
}

// printedFields are those that solve prints, and that say nothing new of a level.
var printedFields = []string{
	"lights", "solvable", "solutions", "optimal_solutions", "presses", "proof", "repairs", "all_solutions",
	"canonical", "canonical_board", "reaches",
}

func unusedColumns(c *columns, chosen map[string]string) (unused []unusedColumn) {
	for at, name := range c.names {
		spelled := FieldName(name)
		isOwn := slices.Contains(printedFields, spelled) || strings.HasPrefix(spelled, "attempt_")
		if isOwn || slices.Contains(c.at[:], at) || slices.Contains(Fields(), spelled) {
			continue
		}
		column := unusedColumn{at: at}
		for f := range fieldCount {
			if matches(hints[f.String()], name) {
				column.hinted = append(column.hinted, f)
			}
		}
		column.couldBe = slices.DeleteFunc(slices.Clone(column.hinted), func(f field) bool { return !f.isOfGame() })
		if len(column.hinted) == 0 && !matches(aliases[levelField], name) {
			column.couldBe = []field{field(slices.Index(fieldNames, "rule")), field(slices.Index(fieldNames, "goal"))}
		}
		// The user has said where such a field is, or to ignore it.
		isChosen := func(f field) bool { _, found := chosen[f.String()]; return found }
		column.hinted = slices.DeleteFunc(column.hinted, isChosen)
		column.couldBe = slices.DeleteFunc(column.couldBe, isChosen)
		unused = append(unused, column)
	}
	return unused
}

// noteUnused names each column that, taken for some field, would put the level in another game.
func (r *recordReader) noteUnused(other record, outer *scope, f *found) {
	for i := range other.unused {
		column := &other.unused[i]
		value := other.valueAt(column.at)
		if column.reported || value == "" || value == column.judged {
			continue
		}
		column.judged = value
		name := other.names[column.at]
		for _, candidate := range column.couldBe {
			isHinted := slices.Contains(column.hinted, candidate)
			if r.game.own[candidate.String()]+r.game.pack[candidate.String()] != "" || !isHinted &&
				!looksLike(candidate, value, f) {
				continue
			}
			if doubt := doubtAbout(name, value, candidate, outer, r.game, f); doubt != "" {
				r.notes.once("unused "+name, f.Line, "%s", doubt)
				column.reported = true
				break
			}
		}
	}
}

// looksLike reports whether a value, whatever its name, is a named rule or has as many cells as the board.
func looksLike(candidate field, value string, f *found) bool {
	if candidate.String() == "rule" {
		return slices.Contains([]string{"moore", "knight", "neighbors", "rowcol"}, strings.ToLower(value))
	}
	_, isNumber := wholeNumber(value)
	count := cellsIn(strings.ReplaceAll(value, `"`, ""))
	return count > 1 && count == f.Game.Size.Cells() && (!isNumber || isDigits(f.text))
}

// doubtAbout tries a column as a field, and says what to do if that would matter. Otherwise it returns "".
func doubtAbout(name, value string, candidate field, outer *scope, said resolvedGame, f *found) string {
	own := gameTexts{}
	maps.Copy(own, said.own)
	own[candidate.String()] = value
	game, err := resolveGame(outer, own, said.pack, f.text, nil, f.Line)
	if err == nil {
		tried, err := game.scope.parse(f.text)
		if err == nil && (f.err != nil || tried.Game != f.Game) {
			what := fmt.Sprintf("is %.40s", value)
			if candidate.String() == "goal" && cellsIn(value) >= tried.Game.Size.Cells() {
				what = "holds a board of the same size"
			}
			return fmt.Sprintf("the unused field %q %s; if it gives the %s, add %s",
				name, what, candidate, columnFlag(candidate, name))
		}
	}
	if flag := flagFor(candidate, value, f.Game); flag != "" {
		return fmt.Sprintf("the unused field %q may change the game, in a form that is not read; say so with %s",
			name, flag)
	}
	return ""
}

// flagFor returns the flag that could say what a list or a true value, which is no field's text, seems to.
func flagFor(candidate field, value string, game puzzle.Game) string {
	var items []json.RawMessage
	isList := json.Unmarshal([]byte(value), &items) == nil && len(items) > 0
	switch {
	case candidate.String() == "states" && isList && len(items) != game.States() && len(items) <= puzzle.MaxStates:
		return "--states"
	case candidate.String() == "rule" && (isList || strings.EqualFold(value, "true")):
		return "--rule"
	case candidate.String() == "shape" && isList && strings.ContainsAny(value, "123456789t"):
		return "--shape"
	case (candidate.String() == "buttons" || candidate.String() == "edges") && isList &&
		strings.ContainsAny(value, "0123456789"):
		return "--game FILE"
	}
	return ""
}

// noteUnusedClaims names the columns that might have been the claim, of a record that has none.
func (r *recordReader) noteUnusedClaims(own record, line int) {
	var names []string
	for _, column := range own.unused {
		if slices.Contains(column.hinted, claimField) && !column.reported {
			if _, isWhole := wholeNumber(own.valueAt(column.at)); isWhole {
				names = append(names, own.names[column.at])
			}
		}
	}
	if len(names) > 0 && !r.notes.told["claims"] {
		r.notes.once("claims", line, "found no claimed minimum; if it is in an unused field, add %s",
			columnFlags(claimField, names))
	}
}

// boardColumns returns the names of a record's columns that hold its largest boards, of more than one cell.
func boardColumns(r record, options *Options) (names []string) {
	anyStates, most := options.notation(), 2
	anyStates.States = cmp.Or(anyStates.States, puzzle.MaxStates)
	for at, name := range r.names {
		value := r.valueAt(at)
		level, err := options.parse(value)
		if err != nil && !isDigits(value) {
			level.Board, err = anyStates.Parse(value)
		}
		if err != nil {
			continue
		}
		if count := level.Board.Size().Cells(); count > most {
			most, names = count, []string{name}
		} else if count == most {
			names = append(names, name)
		}
	}
	return names
}

// adviseBoardColumn says how to read a record in which no column is named as the board.
func adviseBoardColumn(r record, options *Options) string {
	names := boardColumns(r, options)
	likely := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return matches(hints["goal"], name) || matches(hints["solution"], name)
	})
	switch {
	case len(likely) > 0:
		return "name it with " + columnFlags(boardField, likely)
	case len(names) > 0:
		return "name it with " + columnFlags(boardField, names)
	case slices.ContainsFunc(r.values, func(value string) bool { return strings.HasPrefix(value, "[") }):
		return "none of its fields holds one, and a list of lit cells is not read; " + convertingAdvice
	}
	return "name its field with --column board=NAME"
}

// columnFlags lists a flag for each candidate, since advice never guesses between them.
func columnFlags(f field, names []string) string {
	flags := make([]string, len(names))
	for i, name := range names {
		flags[i] = columnFlag(f, name)
	}
	return strings.Join(flags, " or ")
}

// columnFlag is safe to paste into a shell.
func columnFlag(f field, name string) string {
	name = strings.TrimSpace(name)
	needsQuotes := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if strings.ContainsFunc(name, needsQuotes) {
		name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return fmt.Sprintf("--column %s=%s", f, name)
}
