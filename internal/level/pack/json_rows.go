package pack

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lightsout/internal/storage/textfile"
)

// rowsOf judges the rows that a value is or holds. An object that is neither is a row with no board.
func (j *jsonReader) rowsOf(n node, at route, around *Outer) {
	switch own := j.roleOf(n); {
	case own == isLeftOut:
		j.out.note(func(o *output) { o.leftOut++ })
	case own == holdsLevel && n.IsObject():
		j.rowsInObject(n, at, around)
	case n.IsArray():
		j.rowsInList(n, at, around)
	case n.IsObject():
		j.rowOf(n, at, around)
	default:
		j.bareRow(n.Key, j.lineOf(n), around)
	}
}

func (j *jsonReader) rowsInObject(n node, at route, around *Outer) {
	var fields []node
	var leftOut []string
	levels, isMap, isExport := 0, j.isMap(n), false
	for member := range n.Children {
		switch j.roleOf(member) {
		case isField:
			fields = append(fields, member)
		case isLeftOut:
			leftOut, isExport = append(leftOut, member.Key), isExport || isExportedGames(member)
		case isLevel:
			levels++
		default:
			levels += 2 // at least, for all that matters here
		}
	}
	in, err := j.objects.inputOf(fields, nil, j.held.Start, j.scope.Columns)
	if err != nil {
		j.emit(lastFault(j.lineAt(n.Offset), err))
		return
	}
	in.Values, in.Outer = slices.Clone(in.Values), around
	outer := newOuter(in, at, levels == 1, &j.scope.Options)
	outer.isExport = isExport
	j.noteOuter(outer, leftOut)
	for member := range n.Children {
		if own := j.roleOf(member); !j.out.stopped && (own == isLevel || own == holdsLevel) {
			inner := at.member(member.Key)
			inner.label = at.label + keyInPath(member.Key, isMap) + "."
			j.rowsOf(member, inner, outer)
		}
	}
}

func (j *jsonReader) rowOf(n node, at route, around *Outer) {
	j.objects.members = n.AppendMembers(j.objects.members[:0])
	in, err := j.objects.inputOf(j.objects.members, around, j.held.Start, j.scope.Columns)
	line := j.lineAt(n.Offset)
	if err == nil && holdsColumns(in) {
		err = errors.New(`the file holds columns, not a record for each level; save it with pandas' orient="records"`)
	}
	if err == nil && in.levelLists != nil {
		err = j.refuseLevelsInside(in, at)
	}
	switch rec := (&record{in, line}); {
	case err != nil:
		j.emit(fault(line, err))
	case j.roleOf(n) != isLevel && colour.MatchString(rec.text(rec.sourceField())):
		j.withoutBoard(rec)
	default:
		if j.scope.keepsLayout && !rec.isEmpty() {
			header, last := in.Header, j.lineOf(n)
			j.out.noteLayout(func(l *Layout) { l.Header, l.Last = header, last })
		}
		j.judgeRow(rec, n.Key)
	}
}

// refuseLevelsInside stops at a world that is taken for a level, since it has a board of its own, such as an icon.
func (j *jsonReader) refuseLevelsInside(in Input, at route) error {
	for _, column := range in.levelLists {
		list := in.Values[column].Text
		if !at.isInside && !in.Values[column].IsText && len(list) > len("[]") && j.scope.isListOfLevels(list) &&
			!j.scope.passesOver(nil, in.Name(column)) {
			return fmt.Errorf("it has a board, but also a list called %q; say with --levels which are the levels",
				in.Name(column))
		}
	}
	return nil
}

// bareRow judges a board that is in no object, as if that were its only field.
func (j *jsonReader) bareRow(key string, board textfile.Line, around *Outer) {
	member := node{Key: cmp.Or(j.scope.Columns["board"], "board"), Text: board.Text}
	in, _ := j.objects.inputOf([]node{member}, around, board.Start, j.scope.Columns)
	j.judgeRow(&record{in, board.Number}, key)
}

// list is one that holds levels.
type list struct {
	route
	around *Outer
	isRoot bool
	end    int    // the offset after its last item
	indent string // before that item
	// hasLevels says that some items are levels themselves. Of a root array's objects only the output knows that.
	hasLevels bool
}

// item is one of those of a list. One of a root array has no node yet.
type item struct {
	textfile.Line
	node   node
	indent string // the white space before it
}

func (j *jsonReader) rowsInList(n node, at route, around *Outer) {
	take, stop := iter.Pull(n.Children)
	defer stop()
	l := &list{route: at, around: around, end: j.held.Start + n.Offset + len("[")}
	j.readList(l, func() (item, bool) {
		next, exists := take()
		if !exists {
			return item{}, false
		}
		return item{j.lineOf(next), next, textfile.TrailingSpace(j.held.Text[:next.Offset])}, true
	}, func(nested item, at route) {
		l.hasLevels = l.hasLevels || j.roleOf(nested.node) == isLevel
		j.rowsOf(nested.node, at, around)
	})
}

// readList reads the bare boards of a list itself, since several items may be the rows of one.
func (j *jsonReader) readList(l *list, take func() (item, bool), readNested func(item, route)) {
	var next item
	var at route
	index, isWaiting, exists := 0, false, true
	peek := func() bool { // at the next item that --levels does not leave out
		for exists && !isWaiting && !j.out.stopped {
			if next, exists = take(); !exists {
				break
			}
			at, l.end, l.indent, index = l.item(index), next.End(), next.indent, index+1
			if isWaiting = !at.isOff() || strings.Contains(next.Text, "{"); !isWaiting {
				j.out.note(func(o *output) { o.leftOut++ })
			}
		}
		return exists && !j.out.stopped
	}
	isNested := func() bool {
		return isObject(next.Text) || j.scope.isListOfLevels(next.Text) || isArray(next.Text) && at.isOutside
	}
	bare := tokens{read: func() token {
		if !peek() || isNested() {
			return token{kind: end}
		}
		if isWaiting = false; l.isRoot && (!l.hasLevels || at.ended != nil) {
			ended := at.ended
			j.out.note(func(o *output) { o.places.add(place{path: "."}, 0); o.places.meet(ended) })
		}
		l.hasLevels = true
		return itemToken(next.Line, &j.scope.Options)
	}}
	isEmpty := !peek() && index == 0
	for peek() {
		if !isNested() {
			j.bareBoards(&bare, l.around)
			continue
		}
		isWaiting = false
		readNested(next, at)
	}
	j.noteEnd(l, isEmpty)
}

// noteEnd says where more levels would belong.
func (j *jsonReader) noteEnd(l *list, isEmpty bool) {
	s := j.scope
	j.out.note(func(o *output) {
		if !isEmpty && !l.hasLevels && (!l.isRoot || !slices.Contains(o.places.all, place{path: "."})) {
			return
		}
		layout := &o.layout
		layout.Format, layout.End, layout.IsEmptyArray, layout.LevelsBefore = "json", l.end, isEmpty, o.count
		if layout.outer = l.around; !isEmpty {
			layout.Indent = l.indent
		}
		if s.keepsLayout {
			layout.OuterGame, _ = l.around.texts().spec(s, s.Known, "")
		}
	})
}

// bareBoards reads some up to the next nested item. If the objects around them say what the game is, each is whole.
func (j *jsonReader) bareBoards(items *tokens, around *Outer) {
	grids := gridReader{tokens: items, scope: j.scope, out: j.out, unit: "an item"}
	grids.emit = func(f levelOrFault) { j.underOuter(&f, around); j.emit(f) }
	for !j.out.stopped && items.peek(0).kind != end {
		if j.scope.keepsLayout {
			j.out.noteLayout(func(l *Layout) { l.Header = nil })
		}
		if around.saysNothing() {
			grids.boards()
		} else {
			board := items.take()
			j.bareRow("", textfile.Line{Number: board.Number, Text: board.raw, Start: board.Start}, around)
		}
	}
	items.ahead = items.ahead[:0]
}
