package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// JSON is read in three steps, which are the same at every size:
//
//	json        holds a value: a document, a line of JSON Lines, or an item of a root array
//	json_find   finds its levels
//	json_rows   makes a row of each, which is then judged as a row of CSV is

type node = jsontree.Node

// jsonReader takes one held value at a time through the last two steps.
type jsonReader struct {
	*judge
	finder
	objects objectReader
	tree    jsontree.Tree

	held    textfile.Line // the text that is being read
	counted int           // an offset in that, up to which its lines have been counted
	line    int           // at that offset

	places     []place // of the latest value
	wereInItem bool
}

// json reads the value that comes next.
func (p *parser) json(emit emitter) {
	p.lines.take()
	p.out.note(func(o *output) {
		if o.layout.Format == "text" {
			o.layout.Format, o.layout.End = "json", NoList
		}
	})
	root := routeOf(p.scope.Levels)
	var held textfile.Line
	var err error
	if strings.HasPrefix(p.source.Opening(), "[") {
		held, err = p.rootArray(emit, root)
	} else if held, err = p.takeObjects(); err == nil {
		p.delegate(held.Text, emit, func(r *reader) { r.json.read(held, root, false) })
	}
	if err != nil && strings.HasPrefix(p.source.Below(0, isContent), "{{") {
		err = fmt.Errorf("%w; %s", err, layoutNotRead)
	}
	if err != nil {
		emit(lastFault(held.Number, err))
	}
}

// takeObjects takes the next, or many lines of JSON Lines without looking into them. Inside a value, a comma would
// stand between one object and the next.
func (p *parser) takeObjects() (textfile.Line, error) {
	isObjectLine := func(line string) bool { return strings.HasPrefix(line, `{"`) && strings.HasSuffix(line, "}") }
	if !p.spansRows() {
		if run := p.source.TakeLinesLike(isObjectLine, p.out.room()); run.Text != "" {
			return run, nil
		}
	}
	return p.source.TakeJSON()
}

// rootArray is always a list of levels, so its items are read as they arrive.
func (p *parser) rootArray(emit emitter, root route) (faulty textfile.Line, err error) {
	items := p.source.TakeJSONArray()
	p.out.note(func(o *output) { o.places.meet(root.ended) })
	p.reader.in(p.scope, emit).json.readList(&list{route: root, end: p.source.Offset(), isRoot: true},
		func() (item, bool) {
			if faulty, err = items.Next(); errors.Is(err, io.EOF) {
				err = nil
				return item{}, false
			}
			return item{Line: faulty, indent: items.Indent}, err == nil
		}, func(next item, at route) {
			held := next.Line
			p.delegate(held.Text, emit, func(r *reader) { r.json.read(held, at, true) })
		})
	return faulty, err
}

// read takes the values of a text, or one item of a root array, from step to step.
func (j *jsonReader) read(held textfile.Line, at route, isItem bool) {
	j.held, j.counted, j.line = held, 0, held.Number
	for root, err := range j.tree.Parse(held.Text) {
		if syntax, isSyntax := errors.AsType[*jsontree.Error](err); isSyntax {
			j.emit(lastFault(j.lineAt(syntax.Offset), err))
		}
		if err != nil || j.out.stopped {
			return
		}
		if root.IsArray() { // Like the root array that it is in, it is sure to be a list of levels.
			root.Key = "levels"
		}
		places := j.findAll(j.scope, root, j.tree.Size(), at)
		if j.notePlaces(places, isItem && j.roleOf(root) != isLevel); areInDoubt(places) {
			continue
		}
		if !isItem && j.roleOf(root) == isLevel && j.scope.keepsLayout {
			j.out.noteLayout(func(l *Layout) {
				l.Format, l.End, l.LevelsBefore = "jsonl", math.MaxInt, math.MaxInt
				l.outer, l.OuterGame = nil, puzzle.Spec{}
			})
		}
		j.rowsOf(root, at, nil)
	}
}

// notePlaces tells the output where a value's levels are, unless those of the value before it were there too.
func (j *jsonReader) notePlaces(places []place, areInItem bool) {
	if met := j.met; len(met) > 0 {
		j.out.note(func(o *output) { o.places.meet(met) })
	}
	if len(places) == 0 || slices.Equal(places, j.places) && areInItem == j.wereInItem {
		return
	}
	j.places, j.wereInItem = places, areInItem
	for _, found := range places {
		line := 0
		if found.kind == bare || found.kind == unsure {
			line = j.lineAt(found.offset)
		}
		if areInItem {
			found.path = "[]" + found.path
		}
		found.path = cmp.Or(strings.TrimPrefix(found.path, "."), ".")
		j.out.note(func(o *output) { o.places.add(found, line) })
	}
}

// lineAt returns the line of an offset in the held text. It is quick for offsets in rising order.
func (j *jsonReader) lineAt(offset int) int {
	if offset < j.counted {
		j.line -= jsontree.LineEnds(j.held.Text[offset:j.counted])
	} else {
		j.line += jsontree.LineEnds(j.held.Text[j.counted:offset])
	}
	j.counted = offset
	return j.line
}

func (j *jsonReader) lineOf(n node) textfile.Line {
	return textfile.Line{Number: j.lineAt(n.Offset), Text: n.Text, Start: j.held.Start + n.Offset}
}
