package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// suspect is an unused field that may be a part of the game: by its name, or since it has the rows of a board.
type suspect struct {
	name, text string
	part       string // that its name hints at, or ""
}

// These members of what export prints hold the user's own fields of a level, and the data of the pack's solvers.
const exportedFields, exportedGames = "fields", "games"

// partHintedBy returns the part of a game whose word is in a name, or "game" for any words of a game's text, or "".
func partHintedBy(name string) string {
	letters := lettersOf(name[strings.LastIndex(name, ".")+1:])
	isIn := func(word string) bool { return strings.Contains(letters, strings.ReplaceAll(word, "_", "")) }
	for _, part := range append(puzzle.Parts(), puzzle.Part{Name: "game", Words: []string{"mode", "variant"}}) {
		if slices.ContainsFunc(part.Words, isIn) || letters == part.Name || part.Words == nil && isIn(part.Name) {
			return part.Name
		}
	}
	return ""
}

func (in Input) suspects() (all []suspect) {
	for _, s := range in.doubtful {
		text := in.Values[s.at].Trimmed()
		if text != "" && (s.part != "" || hasRows(text)) {
			all = append(all, suspect{in.Name(s.at), text, s.part})
		}
	}
	return all
}

func hasRows(text string) bool {
	return !isObject(text) &&
		(strings.ContainsAny(text, rowEnds+"\n") || strings.Count(text, "[") > 1 || strings.HasPrefix(text, `["`))
}

// refuseDoubt stops at a field that would change the level's game, until --column has settled it or its part.
func (r *recordReader) refuseDoubt(s *scope, suspects []suspect, level Level) error {
	for _, field := range suspects {
		if r.cleared[field] == level.Game {
			continue
		}
		part := field.part
		if !changesGame(level, part, field.text) {
			if part = "goal"; !hasRows(field.text) {
				r.clear(field, level.Game)
				continue
			} else if !changesGame(level, part, otherBoard(field.text, level)) {
				continue
			}
		}
		if _, isSettled := s.Columns[part]; isSettled {
			continue
		}
		if field.name == "" {
			return errors.New("a column with no name looks like the goal; name it, or pass it over with --column goal=")
		}
		what := strings.Replace("the game's "+part, "'s game", "", 1)
		return fmt.Errorf("%.60q looks like %s; use it with --column %s=%s, or pass it over with --column %[4]s=",
			field.name, what, part, prose.ForShell(field.name))
	}
	return nil
}

// clear spares most later records the cost of reading a value again.
func (r *recordReader) clear(field suspect, game puzzle.Game) {
	if r.cleared == nil || len(r.cleared) > 1000 {
		r.cleared = map[suspect]puzzle.Game{}
	}
	r.cleared[field] = game
}

// changesGame reports whether a text reads as a part, and would make the level's cells another game.
func changesGame(level Level, part, text string) bool {
	spec, texts := level.Game.Spec(), gameTexts{part: text}.withWordsAsParts()
	if level.Symbols != "" {
		_ = spec.Set("symbols", string(level.Symbols)) // They have been read before.
	}
	var err error
	for name, text := range texts {
		if name == "game" {
			spec, err = spec.ReadGame(text)
		} else {
			err = cmp.Or(err, spec.Set(name, text))
		}
	}
	game, unplayable := spec.Game(puzzle.Size{})
	return cmp.Or(err, unplayable) == nil && game != level.Game && game.Size.Cells() == level.Game.Size.Cells()
}

// otherBoard returns a board of the level's size, or "" if the text is none, is the level's own, or solves it.
func otherBoard(text string, level Level) string {
	notation := level.Game.Spec().Notation(level.on)
	notation.Size, notation.Symbols = puzzle.Size{}, string(level.Symbols)
	board, err := notation.Parse(text)
	if err != nil || board.Size() != level.Game.Size || board == level.Board {
		return ""
	}
	presses, err := level.Game.ParsePressText(board.String())
	if err == nil && level.Game.IsSolved(level.Game.Press(level.Board, presses)) {
		return ""
	}
	return level.Symbols.Board(board.String())
}
