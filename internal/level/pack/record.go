package pack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// recordReader turns records into levels. Most say of their game what the one before did, so it remembers that.
type recordReader struct {
	notes *notes
	game  resolvedGame
	// columns is the latest record's, and claimName the column that has been taken for min_presses.
	columns   *columns
	claimName string
}

// level reads a record, under what its pack's own object says.
func (r *recordReader) level(outer *scope, own, pack record, line int) (f found) {
	if own.has(boardField) {
		r.noteColumns(own, outer, line)
		f = r.board(outer, own, pack, line)
	} else {
		f = fault(line, fmt.Errorf(`the record has no "board"; %s`, adviseBoardColumn(own, &outer.Options)))
	}
	if f.err == nil {
		f.Claim, f.err = r.claim(own)
	}
	if at := own.at[nameField]; at >= 0 && at < len(own.values) { // even "null" is a name
		f.Name = strings.TrimSpace(own.values[at])
	}
	if own.has(levelField) {
		f.Number, _ = strconv.Atoi(own.value(levelField))
	}
	f.Stored = own.value(solutionField)
	if f.Game.IsLitOnly() {
		list := own.valueAt(slices.IndexFunc(own.names, func(name string) bool { return FieldName(name) == "presses" }))
		if _, isCount := wholeNumber(list); !isCount {
			f.StoredOrder = list
		}
	}
	if own.has(attemptField) {
		f.Attempt = new(own.value(attemptField))
	}
	if outer.KeepInput {
		f.Input = inputOf(own)
	}
	return f
}

// noteColumns is for a record whose fields may differ from the last one's. It tells the summary which were not taken.
func (r *recordReader) noteColumns(own record, outer *scope, line int) {
	if own.columns == r.columns {
		return
	}
	r.columns, r.notes.areRecords = own.columns, true
	if name := own.names[own.at[boardField]]; FieldName(name) != "board" && outer.Columns["board"] == "" {
		r.notes.takeAlias(name, "the board")
	}
	if wanted := outer.Columns[claimField.String()]; wanted != "" && !own.has(claimField) {
		r.notes.once("no such column", line, "the record has no %q", wanted)
	}
	r.notes.noteUnused(own.names, own.object, func(name string) bool {
		return own.isKnown(name) || outer.Carries != nil && outer.Carries(name)
	})
}

// isKnown reports whether a field is one that the reader takes, or that lightsout prints.
func (c *columns) isKnown(name string) bool {
	isTaken := slices.ContainsFunc(c.at, func(at int) bool { return at >= 0 && c.names[at] == name })
	return isTaken || slices.Contains(printedFields, FieldName(name))
}

// printedFields are the fields that lightsout itself prints, apart from those that it takes. They say nothing new of a
// level.
var printedFields = strings.Fields(`lights solvable solutions optimal_solutions presses proof repairs all_solutions
	canonical canonical_board reaches number attempt attempt_pressed attempt_presses attempt_solved attempt_over_minimum
	min_presses_at_least attempt_left attempt_rest attempt_optimal attempt_error`)

// noteUnused names each field that is not used. An object is named by its members, which are used if it is.
func (n *notes) noteUnused(names []string, object members, isUsed func(name string) bool) {
	for _, name := range names {
		parent, _, _ := strings.Cut(name, ".")
		isParent := len(object[name]) > 0 && object[name][0] == '{'
		if !isParent && !isUsed(name) && (object[parent] == nil || !isUsed(parent)) {
			n.leaveUnused(name)
		}
	}
}

func (r *recordReader) board(outer *scope, own, pack record, line int) found {
	board := own.value(boardField)
	// The last record's game may not fit this board, and then its fields are judged again.
	isKnown := r.game.holdsFor(outer, own, pack)
	var f found
	if isKnown {
		f = r.game.scope.board(line, board)
	}
	if !isKnown || f.err != nil {
		var err error
		if r.game, err = resolveGame(outer, own.gameTexts(), pack.gameTexts(), board, r.notes, line); err != nil {
			return fault(line, err)
		}
		f = r.game.scope.board(line, board)
	}
	return f
}

// claim takes min_presses strictly, and a column of another name only where it holds a whole number.
func (r *recordReader) claim(own record) (int, error) {
	if own.has(claimField) {
		r.claimName = own.names[own.at[claimField]]
		text := own.value(claimField)
		if claim, isWhole := wholeNumber(text); isWhole {
			return claim, nil
		} else if text != "" {
			return NoClaim, fmt.Errorf("min_presses is %q, not a number of presses", text)
		}
		return NoClaim, nil
	}
	candidates := own.claims
	if at := slices.IndexFunc(candidates, func(at int) bool { return own.names[at] == r.claimName }); at >= 0 {
		candidates = candidates[at : at+1]
	}
	for _, at := range candidates {
		if claim, isWhole := wholeNumber(own.valueAt(at)); isWhole {
			if r.claimName != own.names[at] {
				r.claimName = own.names[at]
				r.notes.takeAlias(r.claimName, "the claimed minimum")
			}
			return claim, nil
		}
	}
	return NoClaim, nil
}
