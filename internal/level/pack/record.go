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
	if f.err == nil {
		f.Claims, f.err = r.claimsOf(rec.Input, s.PressesAs),
			refuseDoubt(s, rec.Input, f.Level, rec.text(gameField) != "")
	}
	f.Line, f.Name = rec.line, rec.verbatim(nameField)
	if rec.has(levelField) {
		f.Number, _ = strconv.Atoi(rec.text(levelField))
	}
	if rec.has(attemptField) {
		f.Attempt = new(rec.text(attemptField))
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
	for _, claim := range in.claims {
		if name := in.all[claim.at]; claim.kind == Allowance {
			r.out.takeAlias(name, "an allowance")
		} else if claim.kind == Minimum && isInferred(claimField, name) {
			r.out.takeAlias(name, "the claimed minimum")
		}
	}
	hasMembers := map[string]bool{} // An object is named by those.
	for _, name := range in.all[len(in.Names):] {
		parent, _, _ := strings.Cut(name, ".")
		hasMembers[parent] = true
	}
	for _, at := range in.unused {
		parent, _, _ := strings.Cut(in.all[at], ".")
		isEmptyObject := in.Values[at].Text == "{}"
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

// claimsOf reads every column that states a number of presses. Those such as "moves" may list presses instead, so it
// takes the first that holds a number, and keeps to that one.
func (r *recordReader) claimsOf(in Input, pressesAs puzzle.PressNotation) (claims []Claim) {
	for _, column := range in.claims {
		claim := Claim{Kind: column.kind, Name: in.Name(column.at), Value: in.Values[column.at]}
		presses, isWhole := WholeNumber(claim.Value.Trimmed())
		if claim.Presses = presses; !isWhole {
			claim.Presses = NoNumber
		}
		isOnePress := pressesAs.IsNumbers() && column.at == in.at[pressesField]
		if claim.Kind == Limit && isWhole && !isOnePress && r.countName == "" {
			r.countName = claim.Name
			r.out.takeAlias(claim.Name, "the claimed minimum")
		}
		if claim.Kind != Limit || isWhole && claim.Name == r.countName {
			claims = append(claims, claim)
		}
	}
	return claims
}
