package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lightsout/internal/jsontree"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// An unused field stops the run if its name and its value both say that it changes the game.

// suspect is an unused field that may be a part of the game: by its name, or since it has the rows of a board.
type suspect struct {
	name, text string
	column     string   // that it is, or is inside
	parts      []string // that its name hints at
	// cells is 0 unless it may be a board, and then no more than that would have.
	cells int
	// isAstray says that it is a real part, or would be one if --column named it, but is in no level nor around any.
	isAstray, isReal bool
}

// suspects appends those of a row.
func (in *Input) suspects(all []suspect) []suspect {
	for i := range in.doubtful {
		column := &in.doubtful[i]
		value := &in.Values[column.at]
		// A known column, such as a solution, has rows in every record, but only an object in it can matter.
		mayMatter := column.parts != nil || hasRowsOrObjects(value.Text) &&
			(column.mayBeGoal || strings.Contains(value.Text, "{"))
		if !mayMatter {
			continue
		}
		s := suspect{name: in.Name(column.at), text: value.Trimmed(), column: in.Name(column.at), parts: column.parts}
		switch {
		case !column.mayBeGoal || !mayBeBoard(s.text):
		case isArray(s.text):
			s.cells = 1 + strings.Count(s.text, ",")
		default:
			s.cells = cellsIn(s.text)
		}
		if s.cells > 0 || s.parts != nil && !isEmpty(s.text) {
			all = append(all, s)
		}
		// The members of any other object are columns already.
		if isArray(s.text) && strings.Contains(s.text, "{") || value.IsText && isObject(s.text) {
			root, err := jsontree.Parse(s.text)
			if err == nil {
				all = suspectsInside(all, root, s.name, s.name)
			}
		}
	}
	return all
}

func suspectsInside(all []suspect, n node, name, column string) []suspect {
	for child := range n.Children {
		inner := name + "[]"
		if n.IsObject() {
			inner = shortened(name) + "." + child.Key
			if parts, text := partsHintedBy(child.Key), jsontree.Plain(child.Text); parts != nil && !isEmpty(text) {
				all = append(all, suspect{name: inner, text: text, column: column, parts: parts, isAstray: true})
			}
		}
		if child.Index >= 0 && strings.Contains(child.Text, "{") {
			all = suspectsInside(all, child, inner, column)
		}
	}
	return all
}

// strays returns the suspects of a row with no board, in which even a real part changes no level.
func (in *Input) strays() []suspect {
	all := in.suspects(nil)
	for _, f := range in.ofGame {
		name := in.nameOf(f)
		s := suspect{name: name, text: in.text(f), column: name, parts: []string{f.String()}, isReal: true}
		if width, height := in.text(widthField), in.text(heightField); (f == widthField || f == heightField) &&
			width != "" && height != "" {
			s.text, s.parts = width+"x"+height, []string{"size"}
		}
		if s.text != "" {
			all = append(all, s)
		}
	}
	for i := range all {
		all[i].text, all[i].isAstray = strings.Clone(all[i].text), true
	}
	return all
}

// suspects are those that stand over many levels, and so are judged once for each game.
type suspects struct {
	all     []suspect
	clearIn sync.Map // of each game in which they leave no doubt, whatever the board
}

// doubter judges suspects. It remembers the values that change nothing, since most rows repeat a few.
type doubter struct{ harmless map[trial]bool }

type trial struct {
	part, text string
	game       puzzle.Game
	symbols    prose.Symbols
}

func (d *doubter) judgeShared(shared *suspects, level *Level, chosen map[string]string) error {
	if len(shared.all) == 0 {
		return nil
	}
	key := trial{game: level.Game, symbols: level.Symbols}
	if _, isClear := shared.clearIn.Load(key); isClear {
		return nil
	}
	dependsOnBoard, err := d.judge(shared.all, level, chosen)
	if err == nil && !dependsOnBoard {
		shared.clearIn.Store(key, true)
	}
	return err
}

// judge returns the error of the first suspect that would change a level's game, unless --column has settled its part.
func (d *doubter) judge(all []suspect, level *Level, chosen map[string]string) (dependsOnBoard bool, err error) {
	isOpen := func(s *suspect, part string) bool { _, isSettled := chosen[part]; return !isSettled || s.isReal }
	for i := range all {
		s := &all[i]
		for _, hinted := range s.parts {
			key := trial{hinted, s.text, level.Game, level.Symbols}
			if !isOpen(s, hinted) || !s.isReal && d.harmless[key] {
				continue
			}
			if part := s.changedPart(hinted, level); part != "" {
				return false, s.doubt(part, changesGame(level, hinted, s.text), hinted)
			}
			if d.harmless == nil || len(d.harmless) > 1000 {
				d.harmless = map[trial]bool{}
			}
			key.text = strings.Clone(key.text)
			d.harmless[key] = true
		}
		if s.cells == 0 || s.cells > level.Game.Size.Cells() || !isOpen(s, "goal") {
			continue
		}
		if board, fits := boardLike(level, s.text); fits && !belongsTo(level, board) &&
			changesGame(level, "goal", level.Symbols.Board(board.String())) {
			return false, s.doubt("goal", true, "goal")
		} else if fits {
			dependsOnBoard = true
		}
	}
	return dependsOnBoard, nil
}

// doubt says how to settle a suspect that changes a part. If it is readable, --column can take it for the hinted one.
func (s *suspect) doubt(part string, isReadable bool, hinted string) error {
	if s.name == "" {
		return errors.New("a column with no name looks like the goal; name it, or pass it over with --column goal=")
	}
	use := "use it with --column " + hinted + "=" + prose.ForShell(s.name)
	if s.isAstray || !isReadable {
		use = "say so with --" + flagOf(part)
	}
	what := strings.Replace("the game's "+hinted, "'s game", "", 1)
	return fmt.Errorf("%.60q looks like %s; %s, or pass it over with --column %s=", s.name, what, use,
		prose.ForShell(s.column))
}

func flagOf(part string) string {
	if part == "width" || part == "height" {
		return "size"
	} else if own := partNamed(part); own.Help != "" {
		return own.Flag()
	}
	return "game"
}

// changedPart returns the part of a level's game that the value changes, if its name hints at one, or else "".
func (s *suspect) changedPart(hinted string, level *Level) string {
	values := []string{s.text}
	if hinted == "game" && isArray(s.text) {
		values = nil
		for _, item := range jsontree.Items(s.text) {
			values = append(values, jsontree.Plain(item))
		}
	}
	for _, text := range values {
		_, notNumber := strconv.ParseFloat(text, 64)
		isBareNumber := notNumber == nil && (len(text) < 9 || len(text) != level.Game.Size.Cells())
		switch {
		case isSwitch(hinted):
			if saysNo(text) == (level.Game.Field(hinted) == true) {
				return hinted
			}
		case isBareNumber && hinted != "states" && !s.isReal:
		case hinted == "game" && partSaidBy(text) != "" && level.Game.Field(partSaidBy(text)) != true:
			return partSaidBy(text)
		case changesGame(level, hinted, text):
			return hinted
		}
	}
	return ""
}

// changesGame reports whether a text reads as a part, and would make the level's cells another game.
func changesGame(level *Level, part, text string) bool {
	spec := level.Game.Spec()
	if level.Symbols != "" {
		_ = spec.Set("symbols", string(level.Symbols)) // They have been read before.
	}
	if isSwitch(part) {
		text = asTruth(text)
	}
	said, err := gameTexts{part: text}.withWordsAsParts().spec(&scope{Options: Options{Game: spec}}, spec,
		level.Symbols.Board(level.Board.String()))
	game, unplayable := spec.OverriddenBy(said).Game(puzzle.Size{})
	return cmp.Or(err, unplayable) == nil && game != level.Game && game.Size.Cells() == level.Game.Size.Cells()
}

// boardLike reads a text as a board of the level's size.
func boardLike(level *Level, text string) (_ puzzle.Board, fits bool) {
	notation := level.Game.Spec().Notation(level.on)
	notation.Size, notation.Symbols = puzzle.Size{}, string(level.Symbols)
	board, err := notation.Parse(text)
	return board, err == nil && board.Size() == level.Game.Size
}

// belongsTo reports whether a board is the level's own, or solves it.
func belongsTo(level *Level, board puzzle.Board) bool {
	presses, err := level.Game.ParsePressText(board.String())
	return board == level.Board || err == nil && level.Game.IsSolved(level.Game.Press(level.Board, presses))
}

// headings holds the suspects of the latest rows with no board. They stand over the levels that follow or, if none
// does, over the last.
type headings struct {
	*suspects
	doubter
	lines      []int // of each suspect
	isFollowed bool
}

func (h *headings) add(strays []suspect, line int) {
	if h.suspects == nil || h.isFollowed {
		h.suspects, h.lines, h.isFollowed = new(suspects), nil, false
	}
	for _, s := range strays {
		isSame := func(other suspect) bool { return other.name == s.name && other.text == s.text }
		if !slices.ContainsFunc(h.all[max(0, len(h.all)-100):], isSame) {
			h.all, h.lines = append(h.all, s), append(h.lines, line)
		}
	}
}

// judgeOver returns the error of a heading that would change a level, with its line.
func (h *headings) judgeOver(level *Level, chosen map[string]string) (line int, err error) {
	if h.isFollowed = true; h.suspects == nil || h.judgeShared(h.suspects, level, chosen) == nil {
		return 0, nil
	}
	for at := 0; err == nil; at++ {
		_, err = h.judge(h.all[at:at+1], level, chosen)
		line = h.lines[at]
	}
	return line, fmt.Errorf("it has no board, but %w", err)
}
