package pack

import (
	"cmp"
	"slices"

	"lightsout/puzzle"
)

// record is a row of CSV, JSON or Parquet, with the line that it starts on.
type record struct {
	Input
	line int
}

// isEmpty reports whether a row gives no level.
func (r *record) isEmpty() bool {
	return r.verbatim(boardField) == "" && r.text(scrambleField) == "" && r.text(litField) == ""
}

// judge turns rows into levels. What it makes of a row depends on no other, so any batch of rows can be judged by
// itself. It remembers only to save time, and all that spans rows is left to the output, in notes.
type judge struct {
	scope *scope
	out   *sink
	emit  emitter

	games    resolvedGames
	doubter  doubter
	suspects []suspect    // memory for the next row's
	header   *Header      // of the latest row
	claims   []takenClaim // that the output has been told of
}

// reader is a judge, with what it takes to make rows of JSON.
type reader struct {
	judge
	json   jsonReader
	shared *scope // that its own is a copy of
	row    record // memory for the next of CSV or Parquet
}

func newReader(out *sink) *reader {
	r := &reader{judge: judge{out: out}}
	r.json.judge = &r.judge
	return r
}

// in readies the reader for the rows at one place in a pack.
func (r *reader) in(s *scope, emit emitter) *reader {
	r.scope, r.emit = s, emit
	return r
}

// inCopyOf is for a worker, since a scope remembers its latest game.
func (r *reader) inCopyOf(s *scope) *reader {
	if s != r.shared {
		r.shared = s
		r.in(&scope{Options: s.Options, gameLine: s.gameLine, namedGame: s.namedGame}, r.out.put)
	}
	return r
}

// judgeTableRow is for CSV and Parquet, in which no row can give a level unless the header names one.
func (j *judge) judgeTableRow(rec *record) {
	if rec.givesLevel() {
		j.judgeRow(rec, "")
	} else {
		j.emit(lastFault(rec.line, adviseBoardColumn(j.scope, *rec)))
	}
}

// judgeRow gives a level with no name of its own the key that it stands under.
func (j *judge) judgeRow(rec *record, key string) {
	if rec.isEmpty() {
		j.withoutBoard(rec)
		return
	}
	j.noteHeader(rec.Header, true)
	var f levelOrFault
	if j.games.level(&f, j.scope, rec); f.err == nil {
		f.Claims, f.err = j.claimsOf(&rec.Input, j.scope.PressesAs), j.refuseDoubt(&rec.Input, &f.Level)
	}
	f.Line, f.Name = rec.line, cmp.Or(rec.verbatim(nameField), key)
	if rec.has(levelField) {
		f.ID = rec.text(levelField)
	}
	if rec.has(attemptField) {
		f.Attempt = new(rec.text(attemptField))
	}
	if kept := &j.out.kept; j.scope.givesInput() {
		f.Input = &keep(&kept.inputs, Input{rec.Header, keep(&kept.values, rec.Values...), rec.Outer})[0]
	}
	j.underOuter(&f, rec.Outer)
	j.emit(f)
}

// withoutBoard skips a heading or a planned level, and refuses a row that looks like a damaged one.
func (j *judge) withoutBoard(rec *record) {
	if j.scope.looksLikeLevel(rec.Input) {
		j.emit(fault(rec.line, adviseBoardColumn(j.scope, *rec)))
		return
	}
	j.noteHeader(rec.Header, false)
	strays, line := rec.strays(), rec.line
	j.out.note(func(o *output) {
		o.boardless++
		o.headings.add(strays, line)
	})
}

func (j *judge) refuseDoubt(in *Input, level *Level) error {
	if j.suspects = in.suspects(j.suspects[:0]); in.Outer != nil && in.Outer.isExport {
		j.suspects = slices.DeleteFunc(j.suspects, func(s suspect) bool { return isWithin(s.name, "fields") })
	}
	_, err := j.doubter.judge(j.suspects, level, j.scope.Columns)
	return err
}

// underOuter judges a level by the objects around it. A doubt there ends the pack, since it is the same for all.
func (j *judge) underOuter(f *levelOrFault, around *Outer) {
	if around != nil && f.Input == nil && j.scope.givesInput() {
		f.Input = &Input{Header: noColumns, Outer: around}
	}
	for ; around != nil && f.err == nil; around = around.Outer {
		f.err = j.doubter.judgeShared(&around.suspects, &f.Level, j.scope.Columns)
		f.isLast = f.err != nil
	}
}

func (j *judge) noteHeader(h *Header, isOfLevel bool) {
	switch {
	case !isOfLevel:
		j.out.note(func(o *output) { o.meet(h) })
	case h != j.header:
		j.header = h
		j.out.note(func(o *output) { o.meet(h); o.describe(h) })
	}
}

func (j *judge) noteOuter(outer *Outer, leftOut []string) {
	unused, h := outer.unused(&j.scope.Options), outer.Header
	for _, key := range leftOut {
		unused = append(unused, outer.label+key)
	}
	j.out.note(func(o *output) {
		for _, f := range h.ofGame {
			o.isMet[f] = true
		}
		for _, name := range unused {
			o.leaveUnused(name)
		}
	})
}

// claimsOf reads every column that states a number of presses. Those such as "moves" may list presses instead, so of
// them it takes the first that holds a number.
func (j *judge) claimsOf(in *Input, pressesAs puzzle.PressNotation) []Claim {
	claims := make([]Claim, 0, 2)
	for _, column := range in.claims {
		value := &in.Values[column.at]
		presses, isWhole := WholeNumber(value.Trimmed())
		isOnePress := pressesAs.IsNumbers() && column.at == in.at[pressesField]
		switch {
		case column.kind == Limit && (!isWhole || isOnePress || len(claims) > 0), !isWhole &&
			isNoClaim(value.Trimmed()):
			continue
		case !isWhole:
			presses = NoNumber
		}
		claims = append(claims, Claim{column.kind, presses, in.Name(column.at), *value})
	}
	hasMinimum := slices.ContainsFunc(claims, func(c Claim) bool { return c.Kind == Minimum })
	for i := range claims {
		if claims[i].Kind == Allowance && !hasMinimum {
			claims[i].Kind = Minimum
		}
		j.noteClaim(takenClaim{claims[i].Name, claims[i].Kind})
	}
	return keep(&j.out.kept.claims, claims...)
}

type takenClaim struct {
	name string
	kind ClaimKind
}

func (j *judge) noteClaim(taken takenClaim) {
	if !slices.Contains(j.claims, taken) {
		j.claims = append(j.claims[max(0, len(j.claims)-mostListed):], taken)
		j.out.note(func(o *output) { o.takeClaim(taken.name, taken.kind) })
	}
}
