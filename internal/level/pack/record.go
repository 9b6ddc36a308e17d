package pack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// record is a level's own fields, and those that the JSON object around the levels has for them all.
type record struct {
	Input
	outer Input // with no Header if there is no such object
	line  int
}

// recordReader turns records into levels. Most say of their game what the one before did, so it remembers that.
type recordReader struct {
	out  *output
	game resolvedGame

	header    *Header        // of the latest record
	isMet     map[field]bool // in some record
	countName string         // of the column such as "moves" that has been taken for the claim
}

func (r *recordReader) read(s *scope, rec record) levelOrFault {
	if !rec.givesLevel() {
		return lastFault(rec.line, adviseBoardColumn(s, rec))
	}
	if rec.Header != r.header {
		r.header, r.out.areRecords = rec.Header, true
		r.noteHeader(rec.Input, s.Carries)
	}

	f := r.game.level(s, rec)
	if f.err != nil {
		f.err = advisePassingOver(s, rec, f.err)
	} else {
		f.err = refuseDoubt(s, rec.Input, f.Level, rec.text(gameField) != "")
	}
	f.Line, f.Name = rec.line, rec.verbatim(nameField)
	f.StoredSolution, f.StoredPresses = rec.text(solutionField), rec.text(pressesField)
	if _, isCount := WholeNumber(f.StoredPresses); isCount && !s.PressesAs.IsNumbers() {
		f.StoredPresses = ""
	}
	if rec.has(levelField) {
		f.Number, _ = strconv.Atoi(rec.text(levelField))
	}
	if rec.has(attemptField) {
		f.Attempt = new(rec.text(attemptField))
	}
	if claim, isCount := r.countAsClaim(rec, s.PressesAs); isCount {
		f.Claims = []Claim{claim}
	}
	if s.KeepInput {
		f.Input = &Input{rec.Header, slices.Clone(rec.Values)}
	}
	return f
}

// noteHeader tells the summary which columns were taken under another name, and which not at all.
func (r *recordReader) noteHeader(in Input, isCarried func(name string) bool) {
	for f := range fieldCount {
		r.isMet[f] = r.isMet[f] || in.has(f)
	}
	isInferred := func(f field, name string) bool {
		return FieldName(name) != f.String() && r.out.options.Columns[f.String()] == ""
	}
	if in.has(boardField) && isInferred(boardField, in.nameOf(boardField)) {
		r.out.takeAlias(in.nameOf(boardField), "the board")
	}
	for _, at := range in.claims {
		if isInferred(claimField, in.all[at]) {
			r.out.takeAlias(in.all[at], "the claimed minimum")
		}
	}
	hasMembers := map[string]bool{} // An object is named by those.
	for _, name := range in.all[len(in.Names):] {
		parent, _, _ := strings.Cut(name, ".")
		hasMembers[parent] = true
	}
	for _, at := range in.unused {
		parent, _, _ := strings.Cut(in.all[at], ".")
		isEmptyObject := in.Values[at].Written == "{}"
		if !hasMembers[in.all[at]] && !isEmptyObject &&
			(isCarried == nil || !isCarried(parent) && !isCarried(in.all[at])) {
			r.out.leaveUnused(in.all[at])
		}
	}
}

// unmetChoice returns the error of a --column that no record had. In JSON that is known only at the end.
func (r *recordReader) unmetChoice() error {
	for f := range fieldCount {
		if name := r.out.options.Columns[f.String()]; name != "" && r.header != nil && !r.isMet[f] {
			return fmt.Errorf("--column %s=%s names no field of any record", f, name)
		}
	}
	return nil
}

// claimsOf reads every column that states a minimum.
func claimsOf(in Input) (claims []Claim, err error) {
	for _, at := range in.claims {
		name, text := in.Name(at), in.Values[at].Trimmed()
		if presses, isWhole := WholeNumber(text); isWhole {
			claims = append(claims, Claim{Presses: presses, Column: at, Name: name})
		} else if text != "" {
			return nil, fmt.Errorf("%s is %.60q, not a number of presses", name, text)
		}
	}
	return claims, nil
}

// countAsClaim takes the first column such as "moves" that holds a number, and keeps to that column.
func (r *recordReader) countAsClaim(rec record, pressesAs puzzle.PressNotation) (Claim, bool) {
	for _, at := range rec.counts {
		if pressesAs.IsNumbers() && at == rec.at[pressesField] { // One number there is one press.
			continue
		}
		presses, isWhole := WholeNumber(rec.Values[at].Trimmed())
		if isWhole && r.countName == "" {
			r.countName = rec.Name(at)
			r.out.takeAlias(r.countName, "the claimed minimum")
		}
		if isWhole && rec.Name(at) == r.countName {
			return Claim{Presses: presses, Column: at, Name: r.countName}, true
		}
	}
	return Claim{}, false
}
