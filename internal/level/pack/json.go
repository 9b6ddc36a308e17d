package pack

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// jsonReader finds levels by one rule, at any depth: an object that has a board, a scramble or lit cells is a level,
// and so is each board of a list of boards.
type jsonReader struct {
	*parser
	emit   emitter
	found  int // levels and faults
	latest Level
}

type node = textfile.JSONNode

// surround is what the objects around a value say.
type surround struct {
	path     string    // of the value, such as worlds[].levels
	game     gameTexts // with each part from the nearest that states it
	suspects []suspect
	cleared  puzzle.Game // in which those leave no doubt
}

func (p *parser) json(emit emitter) {
	p.lines.take()
	j := jsonReader{parser: p, emit: emit}
	stream := textfile.JSONStream{Source: p.source, MustHold: j.isNeededWhole}
	if p.layout.Format == "text" {
		p.layout.Format, p.layout.End = "json", NoList
	}
	if root := stream.Root(); stream.Err == nil && j.value(root, new(surround), true) {
		p.layout.Format, p.layout.End, p.layout.LevelsBefore = "jsonl", math.MaxInt, math.MaxInt
		p.layout.Outer, p.layout.OuterGame = nil, puzzle.Spec{}
	}
	if stream.Err != nil && strings.HasPrefix(p.source.Below(0, isContent), "{{") {
		stream.Err = fmt.Errorf("%w; %s", stream.Err, layoutNotRead)
	}
	if stream.Err != nil {
		emit(lastFault(stream.ErrLine, stream.Err))
	}
}

// value reads the levels in an array or an object, and reports whether it is a level itself. Unless it is sure to be
// about levels, it is one that was too long to look into beforehand.
func (j *jsonReader) value(n node, around *surround, isSure bool) (isLevel bool) {
	if isObject(n.Text) {
		return j.object(n, around, isSure)
	}
	j.list(n, around, isSure)
	return false
}

func (j *jsonReader) object(n node, around *surround, isSure bool) (isLevel bool) {
	fields, inner := j.objects.spare[:0], []node(nil)
	j.objects.spare = nil
	isLevel = n.IsHeld() && j.givesLevel("", n.Text)
	isKeyed := n.IsHeld() && !isLevel && slices.ContainsFunc(slices.Collect(n.Children), j.isLevel)
	here, early, before, length := around, 0, j.found, 0
	for member := range n.Children {
		isKeyed = isKeyed || !n.IsHeld() && j.isLevel(member)
		switch {
		case j.out.stopped:
			return false
		case member.IsHeld() && !j.holdsLevels(member, isLevel) && (!isKeyed || !j.isDamaged(member)):
			if fields, length = append(fields, member), length+len(member.Text); length > textfile.MaxRecordBytes {
				j.emit(lastFault(member.Number, textfile.ErrTooLong))
			}
		case n.IsHeld():
			inner = append(inner, member)
		default: // Only the fields so far can count.
			if j.found == before {
				here, early = j.surroundOf(n, fields, around), len(fields)
			}
			j.member(member, here)
		}
	}
	if j.found > before {
		j.refuseLate(n, fields[early:])
	}
	if !n.IsHeld() {
		isLevel = slices.ContainsFunc(fields, func(m node) bool { return j.givesLevelBy(m.Key, m.Text) })
	}
	if isLevel || isSure && inner == nil && here == around {
		j.record(n, fields, around, isLevel)
	}
	if inner != nil {
		here = j.surroundOf(n, fields, around)
	}
	for _, member := range inner {
		j.member(member, here)
	}
	j.objects.spare = fields
	return isLevel
}

func (j *jsonReader) member(n node, around *surround) {
	if !n.IsHeld() && !j.isSearched(n.Key) {
		skip(n)
		return
	}
	inside := *around
	inside.path = strings.TrimPrefix(around.path+"."+n.Key, ".")
	if j.value(n, &inside, n.IsHeld() || isNamedAsLevels(n.Key)) {
		addOnce(&j.out.places, "the keys of "+cmp.Or(around.path, "the file"))
	}
	around.cleared = inside.cleared
}

func skip(n node) {
	if !n.IsHeld() {
		n.Children(func(child node) bool { skip(child); return true })
	}
}

// surroundOf adds an object's fields to what those around it say.
func (j *jsonReader) surroundOf(n node, fields []node, around *surround) *surround {
	in, err := j.objects.inputOf(fields, j.scope.Columns)
	if err != nil {
		j.emit(lastFault(n.Number, err))
	}
	j.records.noteUnused(in, nil)
	return &surround{
		path: around.path, game: in.gameTexts().over(around.game),
		suspects: append(slices.Clip(around.suspects), in.suspects()...),
	}
}

// refuseLate is for the fields that came after some levels, in an object that was too long to be held.
func (j *jsonReader) refuseLate(n node, fields []node) {
	late := j.surroundOf(n, fields, new(surround))
	err := j.records.refuseDoubt(j.scope, late.suspects, j.latest)
	if len(late.game) > 0 {
		err = fmt.Errorf("%q comes after the levels, which were answered without it; move it above them",
			slices.Min(slices.Collect(maps.Keys(late.game))))
	}
	if err != nil {
		j.emit(fault(n.Number, err))
	}
}

func (j *jsonReader) record(n node, fields []node, around *surround, isLevel bool) {
	in, err := j.objects.inputOf(fields, j.scope.Columns)
	if err == nil && holdsColumns(in) {
		err = errors.New(`the file holds columns, not a record for each level; save it with pandas' orient="records"`)
	}
	rec := record{in, around, n.Number}
	switch {
	case err != nil:
		j.put(fault(n.Number, err), around)
	case !isLevel || rec.isEmpty():
		if err := j.records.withoutBoard(j.scope, rec); err != nil {
			j.put(fault(n.Number, err), around)
		}
	default:
		j.layout.Header, j.layout.IsNested = in.Header, isArray(in.text(boardField))
		f := j.records.read(j.scope, rec)
		f.Name = cmp.Or(f.Name, n.Key)
		j.put(f, around)
	}
}

// put stops at an outer field in doubt, since that is the same for every level.
func (j *jsonReader) put(f levelOrFault, around *surround) {
	if j.found++; f.err == nil && f.Game != around.cleared {
		f.err = j.records.refuseDoubt(j.scope, around.suspects, f.Level)
		j.latest, around.cleared, f.isLast = f.Level, f.Game, f.err != nil
	}
	j.emit(f)
}

func (j *jsonReader) list(n node, around *surround, isSure bool) {
	next, stop := iter.Pull(n.Children)
	defer stop()
	last := n.Start + len("[") // the offset after the last item
	var item node              // The rules of rows never look past one that is nested.
	items := tokens{read: func() token {
		var exists bool
		if !item.IsHeld() { // It has just been read to its end.
			last = j.source.Offset()
		}
		if item, exists = next(); !exists {
			return token{kind: end}
		}
		if last = item.End(); j.isNested(item) {
			return token{kind: nested, Line: item.Line}
		}
		return itemToken(item.Text, item.Line, &j.scope.Options)
	}}
	inside, isEmpty, hasLevels := *around, items.peek(0).kind == end, false
	inside.path += "[]"
	rows := rowReader{tokens: &items, scope: j.scope, out: j.out, unit: "an item"}
	rows.emit = func(f levelOrFault) { j.put(f, around) }
	for !j.out.stopped && items.peek(0).kind != end {
		first := items.peek(0)
		isSure = isSure || item.IsHeld() && (j.spellsBoard(item.Text) || j.holdsLevels(item, false))
		switch {
		case !isSure && item.IsHeld():
			items.take()
		case first.kind == nested:
			items.take()
			hasLevels = j.value(item, &inside, isSure) || hasLevels
		default:
			j.layout.Header, j.layout.IsNested, hasLevels = nil, isArray(first.raw), true
			if len(around.game) == 0 {
				rows.boards()
				break
			}
			board := node{Key: cmp.Or(j.scope.Columns["board"], "board"), Line: first.Line}
			board.Text = items.take().raw
			in, _ := j.objects.inputOf([]node{board}, j.scope.Columns)
			j.put(j.records.read(j.scope, record{in, around, board.Number}), around)
		}
	}
	if hasLevels || isEmpty && isSure {
		addOnce(&j.out.places, around.path)
		l := &j.layout
		l.Format, l.End, l.IsEmptyArray, l.LevelsBefore, l.Outer = "json", last, isEmpty, j.found, around.game
		l.OuterGame, _ = around.game.spec(j.scope, j.scope.Known, "")
	}
}
