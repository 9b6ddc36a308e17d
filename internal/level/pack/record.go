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
		r.noteColumnAliases(own.columns, outer, line)
		f = r.board(outer, own, pack, line)
	} else {
		f = fault(line, fmt.Errorf(`the record has no "board"; %s`, adviseBoardColumn(own, &outer.Options)))
	}
	if f.err == nil {
		f.Claim, f.err = r.claim(own, line)
	}
	if at := own.at[nameField]; at >= 0 && at < len(own.values) { // even "null" is a name
		f.Name = strings.TrimSpace(own.values[at])
	}
	if own.has(levelField) {
		f.Number, _ = strconv.Atoi(own.value(levelField))
	}
	f.Stored = own.value(solutionField)
	if own.has(attemptField) {
		f.Attempt = new(own.value(attemptField))
	}
	if outer.KeepInput {
		f.Input = inputOf(own)
	}
	return f
}

// noteColumnAliases says what is taken under another name, and what the user chose that is not there.
func (r *recordReader) noteColumnAliases(c *columns, outer *scope, line int) {
	if c == r.columns {
		return
	}
	r.columns = c
	if name := c.names[c.at[boardField]]; FieldName(name) != "board" && outer.Columns["board"] == "" {
		r.notes.once("board", line, "took %q as the board", name)
	}
	if wanted := outer.Columns[claimField.String()]; wanted != "" && !c.has(claimField) {
		r.notes.once("no such column", line, "the record has no %q", wanted)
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
	for _, other := range []record{own, pack} {
		if other.columns != nil {
			r.noteUnused(other, outer, &f)
		}
	}
	return f
}

// claim takes min_presses strictly, and a column of another name only where it holds a whole number.
func (r *recordReader) claim(own record, line int) (int, error) {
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
		name, text := own.names[at], own.valueAt(at)
		if claim, isWhole := wholeNumber(text); isWhole {
			if r.claimName != name {
				r.claimName = name
				r.notes.once("claim "+FieldName(name), line,
					"took %q as the claimed minimum; --column min_presses= ignores it", name)
			}
			return claim, nil
		} else if text != "" {
			r.notes.once("no claim", line, "%q is %.40q, which is no claimed minimum%s",
				name, text, adviseAttempt(name, text))
		}
	}
	if r.claimName == "" {
		r.noteUnusedClaims(own, line)
	}
	return NoClaim, nil
}
