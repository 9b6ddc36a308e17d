package pack

import (
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// refuseDoubt stops at an unused field that looks like a part of the level's game, until --column has settled that
// part. In a record that names its whole game, a field that agrees with that leaves no doubt.
func refuseDoubt(s *scope, in Input, level Level, namesGame bool) error {
	for i := 0; in.Header != nil && i < len(in.unused); i++ {
		at := in.unused[i]
		name, text := in.Name(at), in.Values[at].Trimmed()
		part := partNamedBy(name)
		if part == "" && spellsOtherBoard(text, level) {
			part = "goal"
		}
		if part == "" || text == "" {
			continue
		}
		_, isSettled := s.Columns[part]
		if _, isPassedOver := s.Columns[FieldName(name)]; isSettled || isPassedOver ||
			namesGame && agrees(level, part, text) {
			continue
		}

		passOver := ""
		if f := fieldNamed(part); in.has(f) {
			passOver = prose.ForShell(in.nameOf(f))
		}
		if name == "" {
			return fmt.Errorf("a column with no name looks like the %s; name it, or pass it over with --column "+
				"%[1]s=%s",
				part, passOver)
		}
		return fmt.Errorf("%.60q looks like the game's %s; use it with --column %[2]s=%s, or pass it over with "+
			"--column %[2]s=%[4]s", name, part, prose.ForShell(name), passOver)
	}
	return nil
}

// partNamedBy returns the part of a game that a name such as settings.wrap ends in, or "".
func partNamedBy(name string) string {
	parent, member, isNested := strings.Cut(name, ".")
	if isNested && parent != exportedFields &&
		slices.ContainsFunc(puzzle.Parts(), func(p puzzle.Part) bool { return p.Name == FieldName(member) }) {
		return FieldName(member)
	}
	return ""
}

// These members of what export prints hold the user's own fields of a level, and the data of the pack's solvers.
const exportedFields, exportedGames = "fields", "games"

// spellsOtherBoard reports whether a text has the rows of a board of the level's size, and is no copy of its board.
func spellsOtherBoard(text string, level Level) bool {
	hasRows := strings.ContainsAny(text, rowEnds+"\n") || strings.Count(text, "[") > 1 || strings.HasPrefix(text, `["`)
	if !hasRows || len(text) > textfile.MaxRecordBytes {
		return false
	}
	notation := level.Game.Spec().Notation(level.on)
	notation.Size, notation.Symbols = puzzle.Size{}, string(level.Symbols)
	board, err := notation.Parse(text)
	return err == nil && board.Size() == level.Game.Size && board != level.Board
}

// agrees reports whether the level's game would be the same if a text were taken for one of its parts.
func agrees(level Level, part, text string) bool {
	game := level.Game.Spec()
	said, err := game.Read(map[string]string{part: text})
	if err == nil {
		_, err = game.Reconcile(said)
	}
	return err == nil
}
