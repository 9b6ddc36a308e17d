package pack

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// record is a level's own fields, and what the JSON objects around it say.
type record struct {
	Input
	outer *surround // or nil
	line  int
}

// isEmpty reports whether a record gives no level.
func (r record) isEmpty() bool {
	return r.verbatim(boardField) == "" && r.text(scrambleField) == "" && r.text(litField) == ""
}

func (r record) outerTexts() gameTexts {
	if r.outer == nil {
		return nil
	}
	return r.outer.game
}

// recordReader turns records into levels. Most say of their game what the one before did, so it remembers that.
type recordReader struct {
	out  *output
	game resolvedGame

	header    *Header                 // of the latest record
	isMet     map[field]bool          // in some record
	cleared   map[suspect]puzzle.Game // in which each leaves no doubt
	countName string                  // of the column such as "moves" that has been taken for the claim
}

// row reads a record of CSV or Parquet.
func (p *parser) row(rec record) {
	if !rec.givesLevel() { // nor does any other
		p.giveUp(rec.line, adviseBoardColumn(p.scope, rec))
	} else if !rec.isEmpty() {
		p.emit(p.records.read(p.scope, rec))
	} else if err := p.records.withoutBoard(p.scope, rec); err != nil {
		p.emit(fault(rec.line, err))
	}
}

// withoutBoard skips a heading or a planned level, and returns the error of a record that looks like a damaged one.
func (r *recordReader) withoutBoard(s *scope, rec record) error {
	if s.looksLikeLevel(rec.Input) {
		return adviseBoardColumn(s, rec)
	}
	r.out.boardless++
	return nil
}

// looksLikeLevel reports whether a record has a claim, or any value that spells a board.
func (o *Options) looksLikeLevel(in Input) bool {
	isNumber := func(c claimColumn) bool { _, isWhole := WholeNumber(in.Values[c.at].Trimmed()); return isWhole }
	spellsBoard := func(v Value) bool { return o.spellsRows(v.Text) || boardStretch.MatchString(v.Text) }
	return slices.ContainsFunc(in.claims, isNumber) || slices.ContainsFunc(in.Values, spellsBoard)
}

// spellsRows reports whether a text has the rows of a board. If they are three by three, any symbols will do.
func (o *Options) spellsRows(text string) bool {
	if !hasRows(text) {
		return false
	}
	rows := strings.Split(text, "/")
	isUneven := func(row string) bool { return len(row) != len(rows[0]) || strings.Contains(row, " ") }
	board, _ := puzzle.ParseBoard(text)
	level, err := o.parse(text)
	return err == nil && level.Game.Size.Height > 1 || min(board.Size().Width, board.Size().Height) >= 3 ||
		min(len(rows), len(rows[0])) >= 3 && !slices.ContainsFunc(rows, isUneven)
}

// holdsBoard reports whether a value under a name such as "layout" is meant as a board, however mistyped.
func (o *Options) holdsBoard(text string) bool {
	if text == "" || isObject(text) {
		return false
	}
	if level, err := o.parse(text); err == nil {
		return level.Game.Size.Cells() > 1
	}
	board, _ := puzzle.ParseBoard(text)
	return board.Size().Cells() > 1 || hasRows(text) && !isWords(text, o.notation()) || boardStretch.MatchString(text)
}

func (r *recordReader) read(s *scope, rec record) levelOrFault {
	if rec.Header != r.header {
		r.header, r.out.areRecords = rec.Header, true
		r.noteHeader(rec.Input, s.Carries)
	}

	f := r.game.level(s, rec)
	if f.err == nil {
		f.Claims, f.err = r.claimsOf(rec.Input, s.PressesAs), r.refuseDoubt(s, rec.suspects(), f.Level)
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
	r.noteUnused(in, isCarried)
}

func (r *recordReader) noteUnused(in Input, isCarried func(name string) bool) {
	for f := range fieldCount {
		r.isMet[f] = r.isMet[f] || in.has(f)
	}
	hasMembers := map[string]bool{} // An object is named by those.
	for _, name := range in.all[len(in.Names):] {
		hasMembers[parentOf(name)] = true
	}
	for _, at := range in.unused {
		parent, _, _ := strings.Cut(in.all[at], ".")
		if !hasMembers[in.all[at]] && !isObject(in.Values[at].Text) &&
			(isCarried == nil || !isCarried(parent) && !isCarried(in.all[at])) {
			r.out.leaveUnused(in.all[at])
		}
	}
}

// unmetChoice returns the error of a --column that no record had. In JSON that is known only at the end.
func (r *recordReader) unmetChoice() error {
	for f := range fieldCount {
		if name := r.out.options.Columns[f.String()]; name != "" && (r.header != nil || r.out.boardless > 0) &&
			!r.isMet[f] {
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
