package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/storage/graph6"
	"lightsout/puzzle"
)

// gameTexts is what a record says of its game, by the name of each field.
type gameTexts map[string]string

func (in *Input) gameTexts() gameTexts {
	texts := gameTexts{}
	for _, f := range in.ofGame {
		text := in.text(f)
		// Under the name wrap itself, x may be an axis and not a tick.
		if isSwitch(f.String()) && (text != "x" || FieldName(in.nameOf(f)) != f.String()) {
			text = asTruth(text)
		}
		if text != "" {
			texts[f.String()] = text
		}
	}
	return texts.withWordsAsParts()
}

// withWordsAsParts reads a game with no size or name, such as "wrap", as the parts that it says.
func (texts gameTexts) withWordsAsParts() gameTexts {
	if texts["game"] == "" {
		return texts
	}
	parts, err := puzzle.PartsIn(texts["game"])
	if _, unread := (puzzle.Spec{}).Read(parts); cmp.Or(err, unread) == nil && parts["buttons"] == "" {
		delete(texts, "game")
		maps.Copy(texts, parts)
	}
	return texts
}

// outerGame is the key of a game's text whose parts nearer fields may replace.
const outerGame = "the outer game"

// over puts an object's fields in the place of those of the objects around it. One that names its game has said all of
// it, but not how it is written or when boards count as the same.
func (texts gameTexts) over(outer gameTexts) gameTexts {
	all := maps.Clone(texts)
	for name, text := range outer {
		isReplaced := texts["game"] != "" && name != "symbols" && name != "all_symmetries"
		if name == "size" || name == "width" || name == "height" {
			isReplaced = isReplaced || texts["size"] != "" || name == "size" && texts["width"]+texts["height"] != ""
		} else if name == "game" && len(texts) > 0 {
			name = outerGame
		}
		if !isReplaced && all[name] == "" {
			all[name] = text
		}
	}
	return all
}

// resolvedGame is how the boards are read of all records that say the same of their game.
type resolvedGame struct {
	from, scope *scope
	header      *Header
	outer       gameTexts
	texts       []string // of the header's fields of the game, as they are written
	// outline, if set, is that of the board which gave a side or the lights of the wiring.
	outline string
}

// outlineOf keeps only a board's row ends and holes, with a 0 for each other cell.
func outlineOf(board string) string {
	return "0" + strings.Map(func(r rune) rune {
		if isPunctuation(r) || r == '_' {
			return r
		}
		return '0'
	}, board)
}

// leaveToBoard reports whether the board has a part in saying what the game is.
func (texts gameTexts) leaveToBoard() bool {
	return (texts["width"] == "") != (texts["height"] == "") || isArray(texts["size"]) ||
		texts["buttons"]+texts["edges"] != ""
}

func (g *resolvedGame) holdsFor(s *scope, rec *record) bool {
	if g.from != s || g.header != rec.Header {
		return false
	}
	for i, f := range rec.ofGame {
		if g.texts[i] != rec.Values[rec.at[f]].Text {
			return false
		}
	}
	return (g.outer == nil && rec.Outer == nil || maps.Equal(g.outer, rec.Outer.texts())) &&
		(g.outline == "" || g.outline == outlineOf(s.boardOf(rec)))
}

// resolvedGames holds the latest few, since a pack may go back and forth between them.
type resolvedGames struct {
	known  []resolvedGame
	latest int
}

func (r *resolvedGames) find(s *scope, rec *record) *resolvedGame {
	for i := range r.known {
		if at := (r.latest + i) % len(r.known); r.known[at].holdsFor(s, rec) {
			r.latest = at
			return &r.known[at]
		}
	}
	return nil
}

// level fills an empty one with all of a record that can be wrong: its game and its board.
func (r *resolvedGames) level(f *levelOrFault, s *scope, rec *record) {
	g := r.find(s, rec)
	if g != nil { // A fault is read afresh, to find the field that is to blame.
		if g.scope.levelOf(f, rec); f.err == nil {
			return
		}
	}
	board, own := s.boardOf(rec), rec.gameTexts()
	said, err := gameOf(s, own, rec.Outer.texts(), board)
	var inner *scope
	if err == nil {
		inner, err = s.with(said)
	}
	if *f = fault(rec.line, err); err != nil {
		return
	}
	const mostKnown, mostBytes = 32, 4 << 10
	if g == nil && len(r.known) > 0 && (len(r.known) == mostKnown || len(board) > mostBytes) {
		r.known = r.known[:0]
	}
	if g == nil {
		r.known, r.latest = append(r.known, resolvedGame{}), len(r.known)
		g = &r.known[r.latest]
	}
	*g = resolvedGame{from: s, scope: inner, header: rec.Header, outer: rec.Outer.texts()}
	if own.over(g.outer).leaveToBoard() {
		g.outline = outlineOf(board)
	}
	for _, part := range rec.ofGame {
		g.texts = append(g.texts, strings.Clone(rec.Values[rec.at[part]].Text))
	}
	if inner.levelOf(f, rec); f.err != nil && board != "" {
		f.err = blame(s, rec, f.err)
	}
}

// blame names the first field of the game that by itself keeps a board from being read, if any does.
func blame(s *scope, rec *record, cause error) error {
	board, texts := rec.verbatim(boardField), rec.gameTexts().over(rec.Outer.texts())
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		said, _ := gameTexts{name: texts[name]}.spec(s, s.Known, board)
		if alone, err := s.with(said); err == nil && alone.board(0, board).err != nil && s.board(0, board).err == nil {
			return passingOver(cause, strings.Replace(name, outerGame, "game", 1))
		}
	}
	return cause
}

// passingOver adds to the error of a field the flag that leaves it out.
func passingOver(err error, name string) error {
	if err == nil || errors.Is(err, puzzle.ErrNeedsGameFile) { // The field does name a game.
		return err
	}
	return fmt.Errorf("%w; if that means something else in this pack, add --column %s=", err, name)
}

// gameOf reads what a record says of its game. Its text may name the buttons of the objects around it by their hash.
func gameOf(s *scope, own, outer gameTexts, board string) (puzzle.Spec, error) {
	said, err := own.over(outer).spec(s, s.Known, board)
	if errors.Is(err, puzzle.ErrNeedsGameFile) {
		wiring := maps.Clone(own)
		delete(wiring, "game")
		if known, unknown := wiring.over(outer).spec(s, s.Known, board); unknown == nil {
			return own.over(outer).spec(s, s.Known.OverriddenBy(known), board)
		}
	}
	return said, err
}

// spec reads the fields, which must agree. The known spec has the buttons that the game's text may name by their hash.
func (texts gameTexts) spec(s *scope, known puzzle.Spec, board string) (said puzzle.Spec, err error) {
	if text := cmp.Or(texts["game"], texts[outerGame]); isDigits(text) && !slices.Contains(puzzle.GameNames(), text) {
		return said, passingOver(fmt.Errorf("the game is %s, but a number alone names no game", text), "game")
	} else if text != "" {
		if said, err = known.ReadGame(text); err != nil {
			return said, passingOver(err, "game")
		}
	}
	add := func(more puzzle.Spec, cause error) {
		if err = cmp.Or(err, cause); err != nil {
			return
		}
		if texts[outerGame] != "" {
			said = said.OverriddenBy(more)
		} else if said, err = said.Reconcile(more); err != nil {
			err = fmt.Errorf("the fields that say what the game is do not agree: %s",
				strings.Join(slices.Sorted(maps.Keys(texts)), ", "))
		}
	}

	parts, stated := map[string]string{}, puzzle.Spec{}
	for _, part := range puzzle.Parts() { // They are added one by one, to know which is at fault.
		if name := part.Name; texts[name] != "" && name != "buttons" && name != "edges" && err == nil {
			if parts[name] = texts[name]; name == "size" {
				parts[name] = sizeOfPair(sizeOfObject(texts[name]), board)
			}
			stated, err = s.Game.OverriddenBy(said).Read(parts)
			err = passingOver(err, name)
		}
	}
	add(stated, nil)
	if texts["width"]+texts["height"] != "" {
		add(sizeFromSides(texts["width"], texts["height"], board))
	}
	if texts["graph"] != "" {
		graph, cause := graph6.Parse(texts["graph"])
		add(graph.Game.Spec().Only("size", "shape", "buttons"), passingOver(cause, "graph"))
	}
	for _, name := range []string{"buttons", "edges"} {
		if texts[name] != "" && err == nil {
			add(wiringOf(s, said, name, texts[name], board))
		}
	}
	return said, err
}

// wiringOf reads buttons or edges, whose lights are those of the board.
func wiringOf(s *scope, said puzzle.Spec, name, text, board string) (puzzle.Spec, error) {
	inner, err := s.with(said)
	if err != nil {
		return said, err
	}
	f := inner.board(0, board)
	if board == "" {
		f = inner.goal(0)
	}
	if f.err != nil {
		return said, f.err
	}
	wired := f.Game.Spec().Only("size", "shape", "states")
	err = wired.Set(name, text)
	return wired.Only("size", "shape", "buttons"), passingOver(err, name)
}

// sizeFromSides works out a missing side from the board's cells.
func sizeFromSides(width, height, board string) (puzzle.Spec, error) {
	var sides [2]int
	for i, text := range []string{width, height} {
		side, isWhole := WholeNumber(text)
		if text != "" && (!isWhole || side == 0) {
			name := []string{"width", "height"}[i]
			return puzzle.Spec{}, passingOver(fmt.Errorf("the %s is %.60q, not a number of cells", name, text), name)
		}
		sides[i] = side
	}
	if board == "" && min(sides[0], sides[1]) == 0 {
		return puzzle.Spec{}, errScrambleNeedsSize
	}
	other := max(1, cellsIn(board)/max(sides[0], sides[1]))
	size := puzzle.Size{Width: cmp.Or(sides[0], other), Height: cmp.Or(sides[1], other)}
	return puzzle.Spec{}.Sized(size), size.Validate()
}

// sizeOfObject writes a size such as {"cols": 3, "rows": 2} as 3x2. Any other text stays.
func sizeOfObject(text string) string {
	if !isObject(text) {
		return text
	}
	var keys, sides []string
	for key, side := range jsontree.Members(text) {
		keys, sides = append(keys, key), append(sides, strings.TrimSuffix(jsontree.Plain(side), ".0"))
	}
	if h, _ := newHeader(keys, nil, nil); len(keys) == 2 && h.has(widthField) && h.has(heightField) {
		return sides[h.at[widthField]] + "x" + sides[h.at[heightField]]
	}
	return text
}

// sizeOfPair settles by a board's rows whether a size such as [3, 2] has its width first. Any other text stays.
func sizeOfPair(text, board string) string {
	var sides []int
	if json.Unmarshal([]byte(text), &sides) != nil || len(sides) != 2 {
		return text
	}
	drawn, _ := puzzle.ParseBoard(board)
	if size := drawn.Size(); slices.Contains(sides, size.Width) && size.Cells() == sides[0]*sides[1] {
		return size.String()
	} else if sides[0] == sides[1] {
		return strconv.Itoa(sides[0])
	}
	return text
}
